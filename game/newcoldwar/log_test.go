package newcoldwar

import (
	"slices"
	"testing"

	"brinkmanship/engine/rules"
)

func TestEveryEntryOfAWholeGameIsAnEventOfSomeKind(t *testing.T) {
	for seed, scenario := range []string{"standard", "three-eu-bot", "solo-china"} {
		g, rng := startScenario(t, scenario), rules.Stream(uint64(seed), 0)
		for g.Actor() != rules.Nobody {
			g.Apply(rules.Sample(g.state, g.Moves(nil), &rng), &g.Record)
		}
		turns, momentous := 0, 0
		for _, e := range g.Record.Entries {
			turns += int(oneIf(e.Kind == rules.TurnBegun))
			momentous += int(oneIf(e.Weight == rules.Momentous))
			onMap := e.Kind == rules.ControlChanged || e.Kind == rules.Coup || e.Kind == rules.PiecesChanged
			if e.Kind == rules.Remark || onMap && (e.Seat == rules.Nobody || len(e.IDs(rules.Place)) == 0) {
				t.Errorf("%s: %q lacks its kind, its actor or its place", scenario, e.Text)
			}
		}
		g.Equal("the number of turns begun", turns, g.turn)
		if momentous == 0 || momentous > 3*turns {
			t.Errorf("%s: %d events of %d turns are momentous", scenario, momentous, turns)
		}
	}
}

func TestAnEventsEntriesNameItsPowerAndLinkItsCountries(t *testing.T) {
	g := setUp(t, "china: holds cuba")
	g.event(US, "oust cuba\nrivals bar panama until decade")
	last := g.Record.Entries[len(g.Record.Entries)-2:]
	g.Equal("the loss", []any{last[0].Kind, last[0].Seat, last[0].IDs(rules.Place)}, []any{rules.ControlChanged, g.seat(US), []string{"cuba"}})
	g.Equal("the ban", []any{last[1].Weight, last[1].IDs(rules.Place)}, []any{rules.Notable, []string{"panama"}})
	g.Logged("No power other than the US can act in Panama until the decade ends.")
}

func TestAVetoIsNewsOnlyIfItAvertsAWarOrLeavesItsVictimNoOPs(t *testing.T) {
	for play, want := range map[string]rules.Importance{
		"russia event cis":      rules.Notable,
		"china ops chechen-war": rules.Notable,
		"china ops cis":         rules.Ordinary,
	} {
		g := setUp(t, "us: vetoes 2")
		g.reveals(play)
		g.play("veto 2")
		veto := g.Record.Entries[slices.IndexFunc(g.Record.Entries, func(e rules.Entry) bool { return e.Kind == rules.Veto })]
		g.Equal("the weight of a veto of "+play, veto.Weight, want)
	}
}
