package midnight

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

func (g *fixture) view() *View { return g.View(rules.Nobody).(*View) }

func TestTheViewShowsTheOpeningPosition(t *testing.T) {
	g := startScenario(t, "1946")
	v := g.view()
	g.Equal("the turn and the deck", []int{v.Turn, v.LastTurn, len(v.Deck)}, []int{1, 9, 32})
	for p, want := range [2][]int{{1, 3, 6, 0, 5, 5}, {1, 3, 4, 1, 5, 6}} {
		side := v.Sides[p]
		g.Equal("the "+side.ID+" mat", []int{side.Markers, side.Progress, side.Lap, side.Unrest, side.Money, side.Spies}, want)
	}
	uk, germany := v.Countries[g.place("uk")], v.Countries[g.place("west-germany")]
	g.Equal("the UK", []any{uk.Controller, uk.Worth, uk.FullWorth, uk.Secrets, uk.Factories[1].Cover}, []any{"usa", 2, 4, 1, "trade"})
	g.Equal("West Germany", []any{germany.Worth, germany.Occupied, germany.Unrest, germany.CoupLimit}, []any{0, true, 0, 4})
	g.Equal("the bomb", v.Techs[g.tech("atomic-bomb")].Done, [2]bool{true, false})
	var leaders []string
	for _, track := range v.Outlook {
		leaders = append(leaders, track.Leader)
	}
	g.Equal("the outlook", leaders, []string{"usa", "ussr", "usa", ""})
}

func TestTheViewMarksEachTrackWhereItStands(t *testing.T) {
	g := startScenario(t, "1986")
	v := g.view()
	marked := map[string]int{}
	for _, track := range slices.Concat(v.Sides[USA].Tracks, v.Sides[USSR].Tracks) {
		marked[track.ID] = 1 + slices.IndexFunc(track.Boxes, func(b BoxView) bool { return b.Marks > 0 })
	}
	for id, box := range map[string]int{"debt": 7, "theft": 2, "leader": 4, "reforms": 4, "oil": 4, "oil-price": 1, "western-trade": 1} {
		g.Equal("the box marked on "+id, marked[id], box)
	}
}

func TestTheViewShowsTheDiceAsTheyFall(t *testing.T) {
	g := setUp(t, "iran: usa 1")
	g.run("coup iran")
	g.roll(4)
	g.Equal("the roll", []any{g.view().Dice, g.view().DiceFor}, []any{[]int{4}, "the coup in Iran"})
	g.roll(2)
	g.Equal("the last roll", g.view().Dice, []int{4, 2})
}

func TestTheEndOfATurnBelongsToThatTurn(t *testing.T) {
	var log rules.Log
	s, err := New().New(rules.Setup{}, &log)
	if err != nil {
		t.Fatal(err)
	}
	for rng, ends := rules.Rand(1), 0; s.Actor() != rules.Nobody || ends == 0; s.Apply(rules.Sample(s, s.Moves(nil), &rng), &log) {
		v := s.View(0).(*View)
		begun := len(slices.DeleteFunc(slices.Clone(log.Entries), func(e rules.Entry) bool { return e.Level != rules.Chapter }))
		if v.Turn != begun {
			t.Fatalf("%d turns have begun, and the view says turn %d at %q", begun, v.Turn, s.Prompt().Text)
		}
		if v.EndOfTurn {
			ends++
		}
		if begun == 3 {
			return
		}
	}
}

// 9.0: the USSR needs a lead of two victory markers.
func TestOnlyCubaSaysThatItIsWonAnotherWay(t *testing.T) {
	for scenario, want := range map[string]bool{"cuba": true, "1946": false} {
		s, err := New().New(rules.Setup{Scenario: scenario}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if said := s.View(0).(*View).Victory; strings.Contains(said, "2 victory markers ahead") != want {
			t.Errorf("%s says %q", scenario, said)
		}
	}
}
