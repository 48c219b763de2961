// Brinkmanship is the game, for the browser and the desktop.
package main

import (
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
	paceCollector()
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
	shelf := session.NewShelf(saves)
	app := scenes.NewApp(shelf, nil)
	app.Offer("midnight", midnight.Box())
	app.Offer("newcoldwar", newcoldwar.Box())
	app.Offer("coldwar", coldwar.Box())
	app.Refuse(unreadable)
	if err := open(app, shelf, request); err != nil {
		return err
	}
	return app.Run()
}
