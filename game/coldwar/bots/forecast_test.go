package bots

import (
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

// Both can reach 24. A bid of 23 would be beaten and lost, and one of 24 cannot be.
func TestHardShutsOutAnEqualBidder(t *testing.T) {
	for seed := range uint64(3) {
		g := congoVacuum(t, "congo: su alliance economic-control, ch alliance factory military, we vital", "su has 9", "ch has 9", "we has 0", "na has 0")
		g.play("pass", "bid 20", "bid 22")
		g.Equal("the move", g.choice("hard", seed), "bid 24")
	}
}

func TestHardBuildsInSetup(t *testing.T) {
	for seed := range uint64(2) {
		g, rng := fixtureOf(t, must(coldwar.New().New(rules.Setup{}, nil))), rules.Stream(seed, 0)
		for g.state.Turn() == 0 {
			if g.state.Actor() == rules.Chance {
				g.state.Apply(rules.Sample(g.state, g.state.Moves(nil), &rng), nil)
			} else {
				g.Make(g.choice("hard", seed))
			}
		}
		for _, p := range coldwar.Powers {
			if held := coldwar.Read(g.state).Side(p).Influence().Len(); held < 2 {
				t.Errorf("seed %d: seat %d starts with a foothold in %d regions", seed, p, held)
			}
		}
	}
}
