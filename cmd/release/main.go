// Release builds what is shipped. The Makefile runs it at the top of the checkout.
package main

import (
	"errors"
	"fmt"
	"os"

	"brinkmanship/engine/rules"
	"brinkmanship/release"
)

const checkout = release.Checkout(".")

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
		return release.Publish(site, args[1])
	case len(args) >= 2 && args[0] == "archives":
		return pack(args[1], args[2:])
	}
	return errors.New("say either “site FOLDER” or “archives FOLDER [NAME...]”")
}

// pack builds the named archives, or all of them.
func pack(dir string, names []string) error {
	var chosen []release.Archive
	for _, name := range names {
		i, err := rules.Lookup("archive", name, release.Archives, func(a release.Archive) string { return a.Name })
		if err != nil {
			return err
		}
		chosen = append(chosen, release.Archives[i])
	}
	if chosen == nil {
		chosen = release.Archives
	}
	for _, archive := range chosen {
		path, err := checkout.Pack(archive, dir)
		if err != nil {
			return err
		}
		fmt.Println(path)
	}
	return release.WriteChecksums(dir)
}
