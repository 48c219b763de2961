package main

import (
	"syscall/js"

	"brinkmanship/game/local"
	"brinkmanship/scenes"
)

// readRequest reads the page's address.
func readRequest() (local.Request, error) {
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	pairs := js.Global().Get("Array").Call("from", query)
	parameters := make([][2]string, pairs.Length())
	for i := range parameters {
		parameters[i] = [2]string{pairs.Index(i).Index(0).String(), pairs.Index(i).Index(1).String()}
	}
	return local.ReadAddress(parameters)
}

// open never stops the program: the title screen says what is wrong with an address.
func open(app *scenes.App, r local.Request) error {
	_ = app.Open(r)
	return nil
}
