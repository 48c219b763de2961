package coldwar

import (
	"slices"
	"testing"

	"brinkmanship/engine/rules"
)

func TestEveryEntryHasAKindAndFewAreMomentous(t *testing.T) {
	for seed, player := range []string{"normal", "random"} {
		var log rules.Log
		end := playOut(player, uint64(seed), func(s *state, next Move) { s.Clone().Apply(next.Pack(), &log) })
		kinds, momentous := map[rules.EventKind]int{}, 0
		for _, e := range log.Entries {
			kinds[e.Kind]++
			momentous += oneIf(e.Weight == rules.Momentous)
			if e.Kind == rules.ControlChanged && (len(e.IDs(rules.Place)) != 1 || e.Seat < 0) {
				t.Errorf("%q lacks its place or its power", e.Text)
			}
		}
		if kinds[rules.Remark] > 0 || kinds[rules.TurnBegun] != end.Turn() || kinds[rules.GameEnded] != 1 || momentous == 0 || momentous > 3*end.Turn() {
			t.Errorf("%s: %d turns have %d momentous entries, and these kinds: %v", player, end.Turn(), momentous, kinds)
		}
	}
}

func TestAPowerVacuumIsNewsOnlyIfItIsContested(t *testing.T) {
	for pieces, want := range map[string]rules.Importance{"korea: na faction": rules.Ordinary, "korea: na faction, su agent": rules.Notable} {
		g := position(t, "na event", "turn 4", pieces)
		g.play("event airlift-to-israel")
		opening := g.Record.Entries[slices.IndexFunc(g.Record.Entries, func(e rules.Entry) bool { return e.Kind == rules.Auction })]
		g.Equal("the weight with "+pieces, opening.Weight, want)
	}
}
