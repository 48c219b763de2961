// Release builds what is shipped. The Makefile runs it at the top of the checkout.
package main

import (
	"errors"
	"fmt"
	"os"

	"brinkmanship/cmd/release/build"
	"brinkmanship/engine/rules"
)

const checkout = build.Checkout(".")

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 2 && args[0] == "site":
		site, err := checkout.Site()
		if err != nil {
			return err
		}
		return build.Publish(site, args[1])
	case len(args) >= 2 && args[0] == "archives":
		return pack(args[1], args[2:])
	}
	return errors.New("say either “site FOLDER” or “archives FOLDER [NAME...]”")
}

// pack builds the named archives, or all of them.
func pack(dir string, names []string) error {
	var chosen []build.Archive
	for _, name := range names {
		i, err := rules.Lookup("archive", name, build.Archives, func(a build.Archive) string { return a.Name })
		if err != nil {
			return err
		}
		chosen = append(chosen, build.Archives[i])
	}
	if chosen == nil {
		chosen = build.Archives
	}
	for _, archive := range chosen {
		path, err := checkout.Pack(archive, dir)
		if err != nil {
			return err
		}
		fmt.Println(path)
	}
	return build.WriteChecksums(dir)
}
