//go:build !js

package scenes_test

import (
	"testing"

	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
	"brinkmanship/game/local"
	"brinkmanship/scenes"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/coldwar"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/newcoldwar"
)

func TestABoardIsMadeOnceAndOnlyWhenItIsNeeded(t *testing.T) {
	made, boxes := map[string]int{}, map[string]board.Box{"midnight": midnight.Box(), "newcoldwar": newcoldwar.Box(), "coldwar": coldwar.Box()}
	for id, box := range boxes {
		unpack := box.Unpack
		box.Unpack = func() (board.Board, error) { made[id]++; return unpack() }
		boxes[id] = box
	}
	app := scenes.NewApp(local.NewDevice(storetest.New()), boxes)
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
