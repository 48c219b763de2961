//go:build !js

package scenes_test

import (
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/store/storetest"
	"brinkmanship/engine/ui"
	"brinkmanship/game/local"
	"brinkmanship/scenes"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/coldwar"
	"brinkmanship/scenes/lobby"
)

func archiveOf(t *testing.T, games int) []byte {
	device := local.NewDevice(storetest.New())
	for range games {
		if _, err := device.Open(local.Request{Game: "coldwar"}); err != nil {
			t.Fatal(err)
		}
	}
	export, err := device.Shelf.ExportAll()
	if err != nil {
		t.Fatal(err)
	}
	for export.Step() {
	}
	return export.Archive
}

func TestAnImportStopsOnlyWhenToldToAndThenListsWhatCame(t *testing.T) {
	archive, device := archiveOf(t, 3), local.NewDevice(storetest.New())
	app := scenes.NewApp(device, map[string]board.Box{"coldwar": coldwar.Box()})
	begin := func() (step func() bool) {
		transfer, err := device.ImportAll(archive)
		if err != nil {
			t.Fatal(err)
		}
		lobby.ShowImport(app, transfer)
		app.Stage().Invalidate()
		return transfer.Step
	}
	want := func(news string, games int) {
		t.Helper()
		app.Stage().Invalidate()
		if listed := strings.Count(strings.Join(app.Stage().Tree().Words(), " "), "Rename"); listed != games || !strings.HasPrefix(app.State().Prompt, news) {
			t.Fatalf("%d games are listed under %q, want %d under %q", listed, app.State().Prompt, games, news)
		}
	}
	begin()()
	app.Stage().Click("veil")
	app.Stage().Press(ui.Enter)
	if !app.Stage().Click("stop") {
		t.Fatal("a stray click or key ended the import")
	}
	want("1 game imported. Import the file again for the other 2.", 1)

	for begin(); app.Update(time.Now()).Busy; {
	}
	want("2 games imported. Already here: 1.", 3)
}
