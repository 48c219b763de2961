// Brinkmanship is the game, for the browser and the desktop.
package main

import (
	"fmt"
	"os"

	"brinkmanship/engine/store"
	"brinkmanship/engine/words"
	"brinkmanship/game/local"
	"brinkmanship/scenes"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/coldwar"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/newcoldwar"
)

func main() {
	paceCollector(0)
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "brinkmanship:", words.Plain(err.Error()))
		os.Exit(1)
	}
}

func run() error {
	request, unreadable := readRequest()
	saves, err := store.Open()
	if err != nil {
		saves = store.Unavailable(err)
	}
	app := scenes.NewApp(local.NewDevice(saves), map[string]board.Box{
		"midnight": midnight.Box(), "newcoldwar": newcoldwar.Box(), "coldwar": coldwar.Box(),
	})
	app.Report(unreadable)
	if err := open(app, request); err != nil {
		return err
	}
	return app.Run()
}
