package main

import (
	"syscall/js"

	"brinkmanship/scenes"
	"brinkmanship/scenes/session"
)

// readRequest reads the page's address. Any parameter without a meaning of its
// own is an option of the new game, and is ignored if there is no new game.
func readRequest() session.Request {
	r := session.Request{Options: map[string]string{}}
	fields := map[string]*string{"save": &r.Save, "game": &r.Game, "scenario": &r.Scenario, "seats": &r.Seats, "seed": &r.Seed, "speed": &r.Speed}
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	pairs := js.Global().Get("Array").Call("from", query)
	options := map[string]string{}
	for i := range pairs.Length() {
		name, value := pairs.Index(i).Index(0).String(), pairs.Index(i).Index(1).String()
		if field, ok := fields[name]; ok {
			*field = value
		} else {
			options[name] = value
		}
	}
	if r.StartsGame() {
		r.Options = options
	}
	return r
}

// open never stops the program: the title screen says what is wrong with an address.
func open(app *scenes.App, _ *session.Shelf, r session.Request) error {
	_ = app.Open(r)
	return nil
}
