package coldwar

import (
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// hard is the move that the hard bot would make with some luck.
func (g *fixture) hard(seed uint64) string {
	rng := rules.Stream(seed, 0)
	return g.Name(bot.Decide(profile("hard").Play, g.state, &rng, 0))
}

// Both can reach 24. A bid of 23 would be beaten and lost, and one of 24 cannot be.
func TestHardShutsOutAnEqualBidder(t *testing.T) {
	for seed := range uint64(3) {
		g := congoVacuum(t, "congo: su alliance economic-control, ch alliance factory military, we vital", "su has 9", "ch has 9", "we has 0", "na has 0")
		g.play("pass", "bid 20", "bid 22")
		g.equal("the move", g.hard(seed), "bid 24")
	}
}

func TestHardBuildsInSetup(t *testing.T) {
	for seed := range uint64(2) {
		g, rng := newFixture(t, nil), rules.Stream(seed, 0)
		for g.turn == 0 {
			if g.Actor() == rules.Chance {
				g.Apply(rules.Sample(g.state, g.Moves(nil), &rng), nil)
			} else {
				g.apply(g.hard(seed))
			}
		}
		for _, p := range powers {
			if held := g.sides[p].influence().count(); held < 2 {
				t.Errorf("seed %d: %s starts with a foothold in %d regions", seed, g.board.powerID(p), held)
			}
		}
	}
}
