//go:build !js

package table_test

import (
	"slices"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/game/local"
)

const alone = "human,random,random,random"

// atDeployment is New Cold War's first question, which one move answers.
func atDeployment(t *testing.T, seats, order string) *program {
	app := opened(t, local.Request{Game: "newcoldwar", Seats: seats, Solo: "on", Seed: "1"})
	app.Table().Send(seat.Request{Kind: seat.SetOrder, Order: "done", Value: order})
	app.hurry()
	return app
}

func (p *program) hurry() {
	p.Table().Hurry()
	p.Settle()
}

func (p *program) pickFirst() { p.Table().Pick(p.Question().Options[0].Name) }

func (p *program) asksForDone() bool { return p.Question() != nil && p.Question().Kind == "confirm" }

func TestASingleMoveWaitsForUndoInsteadOfDone(t *testing.T) {
	app := atDeployment(t, alone, "")
	asked, moves, before := app.Question().Text, app.Table().Told().Played, time.Now()
	app.pickFirst()
	if app.Update(before.Add(1999 * time.Millisecond)); app.Question() != nil || !app.Table().Told().CanUndo || app.Table().Told().Played != moves+1 {
		t.Fatalf("play did not wait for Undo: it asks %+v", app.Question())
	}
	app.Stage().Press("z")
	if app.Update(before.Add(time.Hour)); app.Question() == nil || app.Question().Text != asked || app.Table().Told().Played != moves {
		t.Fatalf("Undo did not return to %q", asked)
	}
	app.pickFirst()
	app.Update(time.Now().Add(2 * time.Second))
	if made := app.Stored(t).Record()[moves:]; len(made) < 2 || made[1].Move != "done" {
		t.Errorf("after the wait the moves are %v", made)
	}
}

func TestDoneIsStillAskedOfThoseWhoNeedIt(t *testing.T) {
	ordered, shared, unhurried, hasty := atDeployment(t, alone, "always"), atDeployment(t, "human,human,random,random", "never"), atDeployment(t, alone, "never"), atDeployment(t, alone, "")
	ordered.pickFirst()
	shared.pickFirst()
	unhurried.Play(unhurried.Question().Options[0].Name)
	hasty.Change(func(s *settings.Settings) { s.Speed = settings.Instant })
	hasty.pickFirst()
	if !ordered.asksForDone() || !shared.asksForDone() || !unhurried.asksForDone() || !hasty.asksForDone() {
		t.Errorf("asked for Done: by order %v, at a shared screen %v, through the page's buttons %v, at instant speed %v",
			ordered.asksForDone(), shared.asksForDone(), unhurried.asksForDone(), hasty.asksForDone())
	}
}

func TestSeveralMovesEndWithDoneUnlessOrderedOtherwise(t *testing.T) {
	for order, want := range map[string]bool{"several": true, "never": false} {
		app := opened(t, local.Request{Game: "midnight", Seats: "human,random", Seed: "1"})
		app.Table().Send(seat.Request{Kind: seat.SetOrder, Order: "done", Value: order})
		for app.hurry(); ; app.hurry() {
			if _, offered := app.Question().Option("action two-investments"); offered {
				break
			}
			options := app.Question().Options
			app.Table().Pick(options[len(options)-1].Name)
		}
		for i, move := range []string{"action two-investments", "invest canada", "invest canada"} {
			if app.Table().Pick(move); app.Table().WouldAskForDone() != (want && i == 2) {
				t.Errorf("with the order %q, after %d moves Done would be asked for: %v", order, i+1, app.Table().WouldAskForDone())
			}
		}
	}
}

func TestNewsHoldsPlayUpUntilItsTimeOrASkip(t *testing.T) {
	app, now := opened(t, local.Request{Seats: "random,random", Seed: "1"}), time.Now()
	// The lines of a bot's turn wait for nothing, so only the cards count.
	logged := func() int {
		return len(slices.DeleteFunc(slices.Clone(app.Table().Speech().Log), func(e rules.Entry) bool { return e.Level == rules.Line }))
	}
	for range 10 {
		for before := logged(); logged() == before; app.Update(now) {
			app.Stage().Press(ui.Space)
		}
		held := app.Table().Told().Played
		if app.Update(now.Add(50 * time.Millisecond)); app.Table().Told().Played != held {
			t.Fatal("play went on during the pause")
		}
	}
}
