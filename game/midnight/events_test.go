package midnight

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

func TestAWholeGamesEventsHaveKindsAndFewAreMomentous(t *testing.T) {
	for seed := range uint64(5) {
		g := startScenario(t, "1946")
		for rng := rules.Stream(seed, 0); g.ending == unfinished; {
			g.Apply(rules.Sample(g.state, g.Moves(nil), &rng), &g.Record)
		}
		turns, momentous := 0, 0
		for _, e := range g.Record.Entries {
			if e.Kind == rules.Remark {
				t.Errorf("%q has no kind", e.Text)
			}
			turns += mark(e.Kind == rules.TurnBegun)
			momentous += mark(e.Weight == rules.Momentous)
		}
		g.Equal("the number of turns begun", turns, g.turn)
		if momentous < 1 || momentous > 5*turns {
			t.Errorf("seed %d has %d momentous events in %d turns", seed, momentous, turns)
		}
	}
}

func TestAnEventNamesItsDoerAndItsPlace(t *testing.T) {
	g := setUp(t, "italy: usa 1")
	g.spend(USSR, "action two-influence", "influence italy")
	g.roll(6)
	i := slices.IndexFunc(g.Record.Entries, func(e rules.Entry) bool { return strings.HasPrefix(e.Text.Plain(), "The USA loses 1 influence") })
	loss := g.Record.Entries[i]
	g.Equal("its kind", loss.Kind, rules.PiecesChanged)
	g.Equal("its doer", loss.Seat, USSR.seat())
	g.Equal("its places", loss.IDs(rules.Place), []string{"italy"})
}
