package main

import (
	"syscall/js"

	"brinkmanship/engine/direct"
	"brinkmanship/game/local"
	"brinkmanship/scenes"
)

// readRequest reads the page's address.
func readRequest() (local.Request, error) {
	if link := readLink(); link != "" {
		return local.Request{Link: link}, nil
	}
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

// readLink returns the page's address if that is a link to a game with friends.
func readLink() string {
	location := js.Global().Get("location")
	// A link that differs from the open page only after its # loads nothing by itself.
	js.Global().Call("addEventListener", "hashchange", js.FuncOf(func(js.Value, []js.Value) any {
		if direct.IsLink(location.Get("hash").String()) {
			location.Call("reload")
		}
		return nil
	}))
	if !direct.IsLink(location.Get("hash").String()) {
		return ""
	}
	return location.Get("href").String()
}
