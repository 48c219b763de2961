package main

import (
	"errors"
	"flag"
)

func defineHost(*flag.FlagSet) func(string) error {
	return func(string) error { return errors.New("a host cannot run as WebAssembly") }
}
