//go:build !js

package table_test

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
	"brinkmanship/game/local"
	"brinkmanship/scenes"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/coldwar"
	"brinkmanship/scenes/midnight"
	"brinkmanship/scenes/newcoldwar"
	"brinkmanship/scenes/page"
)

// These tests build and drop many screens on a small heap, so the collector would otherwise hardly rest.
func TestMain(m *testing.M) {
	debug.SetGCPercent(600)
	m.Run()
}

// boards has every game's, and all the tests here run on each.
var boards = map[string]func() board.Box{"midnight": midnight.Box, "newcoldwar": newcoldwar.Box, "coldwar": coldwar.Box}

// program is the whole app, without a window.
type program struct {
	*scenes.App
	saves *storetest.Memory
}

func newApp(testing.TB) *program {
	boxes, saves := map[string]board.Box{}, storetest.New()
	for id, box := range boards {
		boxes[id] = box()
	}
	return &program{scenes.NewApp(local.NewDevice(saves), boxes), saves}
}

func opened(t testing.TB, r local.Request) *program {
	t.Helper()
	app := newApp(t)
	if err := app.Open(r); err != nil {
		t.Fatal(err)
	}
	return app
}

// Settle runs the table on to its next question, or to the end.
func (p *program) Settle() {
	for p.Update(time.Now()).Busy {
		runtime.Gosched()
	}
	p.Stage().Invalidate()
}

func (p *program) Question() *seat.Question { return p.Table().Question() }

// Play makes a move as the page's buttons do.
func (p *program) Play(move string) {
	p.Command(page.Play, fmt.Sprint(p.Table().Speech().Question, " ", move))
	p.Stage().Invalidate()
}

// Stored is the game on the table, as its save has it.
func (p *program) Stored(t testing.TB) *match.Match {
	t.Helper()
	m, err := match.Open(p.saves.Values["save-"+p.Settings().OnTable+".json"], game.Rules)
	if err != nil {
		t.Fatal(err)
	}
	return m
}
