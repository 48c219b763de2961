// Brinkmanship is the game, for the browser and the desktop.
package main

import (
	"fmt"
	"os"

	"brinkmanship/engine/store"
	"brinkmanship/scenes"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/session"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "brinkmanship:", err)
		os.Exit(1)
	}
}

func run() error {
	request := readRequest()
	saves, err := store.Open()
	if err != nil {
		return err
	}
	board, err := midnight.NewBoard()
	if err != nil {
		return err
	}
	shelf := session.NewShelf(saves)
	app := scenes.NewApp(shelf, map[string]scenes.Board{"midnight": board})
	if err := open(app, shelf, request); err != nil {
		return err
	}
	return app.Run()
}
