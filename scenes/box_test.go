//go:build !js

package scenes_test

import (
	"testing"

	"brinkmanship/game"
	"brinkmanship/scenes"
	"brinkmanship/scenes/coldwar"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/newcoldwar"
	"brinkmanship/scenes/session"
)

func TestABoardIsMadeOnceAndOnlyWhenItIsNeeded(t *testing.T) {
	app, made := scenes.NewApp(session.NewShelf(forgetful{}), nil), map[string]int{}
	for id, box := range map[string]scenes.Box{"midnight": midnight.Box(), "newcoldwar": newcoldwar.Box(), "coldwar": coldwar.Box()} {
		unpack := box.Unpack
		box.Unpack = func() (scenes.Board, error) { made[id]++; return unpack() }
		app.Offer(id, box)
	}
	for _, listing := range game.Listings() {
		if _, offered := app.Stage().Locate("new " + listing.ID); !offered || len(made) > 0 {
			t.Fatalf("the title offers %s: %t; it made the boards %v", listing.ID, offered, made)
		}
	}
	for _, key := range []string{"new coldwar", "start"} {
		if !app.Stage().Click(key) {
			t.Fatalf("no %q to click", key)
		}
	}
	if app.Stage().Tree(); len(made) != 1 || made["coldwar"] != 1 {
		t.Errorf("starting Cold War made the boards %v", made)
	}
}
