//go:build !js

package host

import (
	"slices"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

func TestSealedCardsAreChosenInAnyOrder(t *testing.T) {
	s := serve(t, Options{})
	screens := s.gather(planFor("newcoldwar", human, human, human, human))
	id := screens[0].room.ID
	inTurn := func() *screen {
		screens[0].catchUp()
		c := screens[screens[0].room.Waiting]
		c.catchUp()
		return c
	}
	for _, kind := range []string{"drop-objective", "give"} {
		for c := inTurn(); c.told.Question.Kind != kind; c = inTurn() {
			wantWords(t, c.request(c.firstMove()), "")
		}
		for _, c := range slices.Backward(screens) {
			if c.catchUp(); c.told.Question == nil || c.told.Question.Kind != kind {
				t.Fatalf("while others choose, seat %d is asked %+v, not %s", c.room.Seat, c.told.Question, kind)
			}
			wantWords(t, c.request(c.firstMove()), "")
		}
		wantWords(t, screens[0].request(screens[0].firstMove()), "")
		if next := inTurn().told.Question; next.Kind == kind {
			t.Fatalf("after all have chosen, one is asked %q", next.Text)
		}
	}
	for _, c := range screens {
		if c.catchUp(); c.told.Question == nil || c.told.Question.Kind != "play" || !c.room.YourMove {
			t.Fatalf("seat %d is asked %+v", c.room.Seat, c.told.Question)
		}
	}

	first := inTurn()
	var chosen []rules.Played
	for i, c := range screens {
		if c == first {
			continue
		}
		mistake, heard := c.firstMove(), len(first.heard)
		wantWords(t, c.request(seat.Request{Kind: seat.Move, Question: mistake.Question, Move: "launch"}), "no legal move")
		wantWords(t, c.request(mistake), "")
		wantWords(t, c.request(mistake), "no longer open")
		if c.told.Question != nil || !c.told.CanUndo || c.told.Company.Sealed == "" || c.room.YourMove {
			t.Fatalf("after choosing, seat %d is told %+v", c.room.Seat, c.told.Company)
		}
		c.request(seat.Request{Kind: seat.Undo})
		move := c.lastMove()
		wantWords(t, c.request(move), "")
		chosen = append(chosen, rules.Played{Seat: c.room.Seat, Move: move.Move})
		if first.catchUp(); len(first.heard) != heard+1 {
			t.Errorf("another's choice sent %q", first.heard[heard:])
		}
		if kept := s.record(id); kept.Sealed[c.room.Seat].Move != move.Move {
			t.Errorf("the stored choices are %v", kept.Sealed)
		}
		screens[i] = s.join(id, c.room.Token)
		if screens[i].told.Question != nil {
			t.Error("a choice is asked for again on another screen")
		}
	}
	first.request(first.firstMove())
	first.request(first.firstMove())
	m, err := match.Open([]byte(s.stored(id)), game.Rules)
	must(t, err)
	for _, played := range append(chosen, rules.Played{Seat: rules.Chance, Move: "reveal"}) {
		if !slices.Contains(m.Record(), played) {
			t.Errorf("%v was not played", played)
		}
	}
}
