package match

import (
	"slices"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

func TestResigningEndsADuelInTheOthersFavour(t *testing.T) {
	m := duel(t)
	play(t, m, "stake")
	if err := m.Resign(north); err != nil {
		t.Fatal(err)
	}
	for _, m := range []*Match{m, open(t, m.Save())} {
		result := m.State().Result()
		if !m.Over() || !slices.Equal(result.Winners, []rules.Seat{east}) || result.Reason != "North resigned in turn 1." {
			t.Errorf("the result is %+v", result)
		}
		wantError(t, m.Play("seal 9"), "the game is over")
		wantError(t, m.Undo(), "nothing to undo")
		wantError(t, m.Resign(east), "the game is over")
		play(t, m.Timeline().Branch(len(m.Record()), 1), "seal 9")
	}
}

func TestNobodyWinsWhenOneOfFourResigns(t *testing.T) {
	m, err := New(toy.Game{}, rules.Config{})
	if err != nil {
		t.Fatal(err)
	}
	wantError(t, m.Resign(rules.Chance), "only a player")
	if err := m.Resign(east); err != nil || !m.Over() || len(m.State().Result().Winners) != 0 || m.Resigner() != east {
		t.Errorf("the result is %+v (%v)", m.State().Result(), err)
	}
}

func TestChangesOfSeatsAreSaved(t *testing.T) {
	m := duel(t)
	before := m.Config()
	m.SetPlayer(east, "random")
	m.SetSolo(true)
	if c := open(t, m.Save()).Config(); !slices.Equal(c.Players, []string{rules.Human, "random"}) || !c.Solo || before.Players[east] != rules.Human {
		t.Errorf("the configuration went from %+v to %+v", before, c)
	}
}
