package newcoldwar

import (
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

func TestAJudgeThatRemembersAgreesWithOneThatDoesNot(t *testing.T) {
	for _, scenario := range []string{"standard", "solo-china"} {
		var remembers *judge
		n := 0
		botGame(t, scenario, 3, func(g *fixture, _ rules.Move) {
			if n++; n%20 == 1 {
				remembers = judgeOf(g.state, g.next().side, student().Learned(g.state, g.Actor()))
			}
			forgets := *remembers
			forgets.mapCache = mapCache{}
			if kept, fresh := remembers.prospects(g.state), forgets.prospects(g.state); kept != fresh {
				t.Fatalf("%s, decision %d: it came to %v, and afresh to %v", scenario, n, kept, fresh)
			}
		}, "normal", "random")
	}
}

func (g *fixture) hardAdvice(seed uint64) string {
	rng := rules.Stream(seed, 0)
	return g.Name(bot.Decide(botNamed("hard").Play, g.state, &rng, 0))
}

func TestHardCompletesItsSecondObjective(t *testing.T) {
	for seed := range uint64(3) {
		g := setUp(t, "turn 5, round 3", "russia: declared return-to-africa, objectives a-say-in-europe, holds caucasus ukraine belarus balkans")
		g.spend(Russia, 2)
		for !g.resting() {
			g.play(g.hardAdvice(seed))
		}
		g.Equal("its control of Europe", g.controls(Russia, g.regionNamed("europe")), true)
	}
}

func TestASketchedRoundSpendsOnlyPoints(t *testing.T) {
	g, rng := setUp(t, "turn 3, round 2"), rules.Stream(1, 0)
	g.choosing(Everyone)
	hands, spent := g.powers, map[Power]int8{}
	g.sketchRound(&rng)
	for g.next().kind == stepSpend {
		spent[g.next().side] = g.next().amount
		g.Apply(MoveForfeit.Plain(), nil)
		if g.next().kind == stepConfirm {
			g.Apply(MoveDone.Plain(), nil)
		}
	}
	for _, p := range Powers {
		if spent[p] < 2 || spent[p] > 3 || g.powers[p].hand != hands[p].hand {
			t.Errorf("%s had %d OPs, or lost a card", p.ID(), spent[p])
		}
	}
}

func TestHalving(t *testing.T) {
	for span, want := range map[int]int{0: 800, 5: 600, 10: 400, 15: 300, 30: 100, 1000: 0} {
		if got := halved(800, span, 10); got != want {
			t.Errorf("after %d, 800 became %d and not %d", span, got, want)
		}
	}
}
