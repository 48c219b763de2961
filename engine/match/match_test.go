package match

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

const north, east rules.Seat = 0, 1

// duel starts the toy with North holding the 9 and the 4, and East the 7 and the 2.
func duel(t *testing.T) *Match {
	t.Helper()
	m, err := New(toy.Game{}, rules.Config{Setup: rules.Setup{Scenario: "duel"}, ManualChance: true})
	if err != nil {
		t.Fatal(err)
	}
	play(t, m, "deal 9", "deal 4", "deal 7", "deal 2")
	return m
}

func play(t *testing.T, m *Match, moves ...string) {
	t.Helper()
	for _, move := range moves {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
	}
}

// advance makes up to n moves: the dice, and each player's last legal move.
func advance(t *testing.T, m *Match, n int) {
	t.Helper()
	for ; n > 0 && !m.Over(); n-- {
		if !m.Chance() {
			moves := m.State().Moves(nil)
			play(t, m, m.State().Name(moves[len(moves)-1]))
		}
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got error %v, want one with %q", err, words)
	}
}

func reads(m *Match, seat rules.Seat, words string) bool {
	return slices.ContainsFunc(m.Log(seat), func(e rules.Entry) bool { return strings.Contains(string(e.Text), words) })
}

func TestAnIllegalMoveIsRefusedWithTheNearestName(t *testing.T) {
	m := duel(t)
	before := m.Save()
	wantError(t, m.Play("steak"), `did you mean "stake"`)
	if !bytes.Equal(before, m.Save()) {
		t.Error("the refusal changed the match")
	}
}

func TestUndoGoesBackMoveByMove(t *testing.T) {
	m := duel(t)
	var saves [][]byte
	for _, move := range []string{"stake", "seal 4", "done"} {
		saves = append(saves, m.Save())
		play(t, m, move)
	}
	for _, want := range slices.Backward(saves) {
		if err := m.Undo(); err != nil || !bytes.Equal(m.Save(), want) {
			t.Fatalf("undo gave %v and\n%s\nwant\n%s", err, m.Save(), want)
		}
	}
	wantError(t, m.Undo(), "nothing to undo")
}

func TestUndoStopsAtAnotherSeatARevealAndARoll(t *testing.T) {
	m := duel(t)
	for _, step := range []struct {
		move   string
		undoer rules.Seat
	}{{"seal 4", north}, {"done", north}, {"seal 7", east}, {"done", rules.Nobody}, {"roll 3", rules.Nobody}} {
		if play(t, m, step.move); m.Undoer() != step.undoer {
			t.Errorf("after %q seat %d can undo, want %d", step.move, m.Undoer(), step.undoer)
		}
	}
}

func TestAStandingOrderIsNotedForItsOwnerAlone(t *testing.T) {
	m := duel(t)
	if m.Routine(rules.Orders{}) {
		t.Fatal("a move was made with no order for it")
	}
	if !m.Routine(rules.Orders{Choices: map[string]string{"seal": "highest"}}) {
		t.Fatal("the order was not followed")
	}
	if !reads(m, north, "Standing order: Choose the 9") || reads(m, east, "Standing order") || reads(m, rules.Nobody, "the 9") {
		t.Errorf("the log is %v", m.FullLog())
	}
}

func TestDoneIsNotPlayedForSomeoneWhoCouldUndo(t *testing.T) {
	m := duel(t)
	if play(t, m, "seal 4"); m.Routine(rules.Orders{}) {
		t.Error("the turn was ended for the player")
	}
}
