//go:build !js

package session

import (
	"testing"
	"time"
)

// atDeployment is New Cold War's first question, which one move answers.
func atDeployment(t *testing.T, seats, order string) *Session {
	t.Helper()
	s := open(t, emptyShelf(t), Request{Game: "newcoldwar", Seats: seats, Solo: "on", Seed: "1"})
	t.Cleanup(s.Close)
	if err := s.SetOrder(0, DoneOrder, order); err != nil {
		t.Fatal(err)
	}
	runOn(s)
	return s
}

func pickFirst(t *testing.T, s *Session) {
	t.Helper()
	if err := s.Pick(s.Decision.Options[0].Name, noon); err != nil {
		t.Fatal(err)
	}
}

func asksForDone(s *Session) bool { return s.Decision != nil && s.Decision.Kind == "confirm" }

const alone = "human,random,random,random"

func TestASingleMoveWaitsForUndoInsteadOfDone(t *testing.T) {
	s := atDeployment(t, alone, "")
	asked, moves := s.Decision.Text, len(s.Match.Record())
	pickFirst(t, s)
	if s.Advance(noon.Add(undoPause - time.Millisecond)); !s.Lingering() || s.Decision != nil || !s.CanUndo() {
		t.Fatalf("play did not wait for Undo: it asks %+v", s.Decision)
	}
	s.Undo()
	if s.Advance(noon.Add(time.Hour)); s.Decision == nil || s.Decision.Text != asked || len(s.Match.Record()) != moves {
		t.Fatalf("Undo did not return to %q", asked)
	}
	pickFirst(t, s)
	if s.Advance(noon.Add(undoPause)); len(s.Match.Record()) < moves+2 || s.Match.Record()[moves+1].Move != "done" {
		t.Errorf("after the wait the moves are %v", s.Match.Record()[moves:])
	}
}

func TestDoneIsStillAskedOfThoseWhoNeedIt(t *testing.T) {
	ordered, shared, unhurried := atDeployment(t, alone, "always"), atDeployment(t, "human,human,random,random", "never"), atDeployment(t, alone, "never")
	pickFirst(t, ordered)
	pickFirst(t, shared)
	hasty := atDeployment(t, alone, "")
	hasty.shelf.Settings.Speed = Instant
	pickFirst(t, hasty)
	if err := unhurried.Play(unhurried.Decision.Options[0].Name, noon); err != nil {
		t.Fatal(err)
	}
	if !asksForDone(ordered) || !asksForDone(shared) || !asksForDone(unhurried) || !asksForDone(hasty) {
		t.Errorf("asked for Done: by order %v, at a shared screen %v, through the page's buttons %v, at instant speed %v",
			asksForDone(ordered), asksForDone(shared), asksForDone(unhurried), asksForDone(hasty))
	}
}

func TestSeveralMovesEndWithDoneUnlessOrderedOtherwise(t *testing.T) {
	for order, want := range map[string]bool{"several": true, "never": false} {
		s, asked := atDeployment(t, alone, order), false
		for ; s.Match.State().Turn() < 3 && !s.Match.Over(); runOn(s) {
			if record := s.Match.Record(); asksForDone(s) {
				if asked = true; record[len(record)-2].Seat != 0 {
					t.Fatalf("Done was asked after the single move %v", record[len(record)-1])
				}
			}
			pickFirst(t, s)
		}
		if asked != want {
			t.Errorf("with the order %q, asked for Done: %v", order, asked)
		}
	}
}
