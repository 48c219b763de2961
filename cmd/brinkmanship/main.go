// Brinkmanship is the game, for the browser and the desktop.
package main

import (
	"errors"
	"fmt"
	"os"

	"brinkmanship/engine/store"
	"brinkmanship/engine/words"
	"brinkmanship/game/thinker"
	"brinkmanship/scenes"
	"brinkmanship/scenes/coldwar"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/newcoldwar"
	"brinkmanship/scenes/session"
)

func main() {
	thinker.ServeIfWorker()
	startWithoutCollecting()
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
	boards, err := newBoards()
	if err != nil {
		return err
	}
	shelf := session.NewShelf(saves)
	app := scenes.NewApp(shelf, boards)
	app.Refuse(unreadable)
	if err := open(app, shelf, request); err != nil {
		return err
	}
	return app.Run()
}

// newBoards returns each game's part of the table, by the game's id.
func newBoards() (map[string]scenes.Board, error) {
	boards := map[string]scenes.Board{}
	var faults []error
	add := func(id string) func(scenes.Board, error) {
		return func(board scenes.Board, err error) { boards[id], faults = board, append(faults, err) }
	}
	add("midnight")(midnight.NewBoard())
	add("newcoldwar")(newcoldwar.NewBoard())
	add("coldwar")(coldwar.NewBoard())
	return boards, errors.Join(faults...)
}
