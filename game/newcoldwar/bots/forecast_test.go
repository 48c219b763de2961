package bots

import (
	"testing"

	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

func TestAJudgeThatRemembersAgreesWithOneThatDoesNot(t *testing.T) {
	for _, scenario := range []string{"standard", "solo-china"} {
		var remembers *judge
		n := 0
		botGame(t, scenario, 3, func(s rules.State, _ rules.Move) {
			now := ncw.Read(s)
			if n++; n%20 == 1 {
				remembers = judgeOf(now, now.Asked(), hard().Weights(s, s.Actor()), nil)
			}
			forgets := *remembers
			forgets.mapCache = mapCache{}
			if kept, fresh := remembers.prospects(now), forgets.prospects(now); kept != fresh {
				t.Fatalf("%s, decision %d: it came to %v, and afresh to %v", scenario, n, kept, fresh)
			}
		}, "normal", "random")
	}
}

func TestASketchedRoundSpendsOnlyPoints(t *testing.T) {
	g := position(t, "standard", `'turn': 3, 'round': 2, 'us': {'hand': ['cis'], 'play': {'status': 'choosing', 'mode': 'ops'}},
		'steps': ['us: play', `+thenRest, "")
	hand, spent, rng := g.Hand(ncw.US), map[ncw.Power]int{}, rules.Stream(1, 0)
	for g.SketchRound(sketchedOps(&rng), ncw.Nobody, ncw.Play{}); g.Question() == ncw.AskCardOps; g.Make("forfeit", "done") {
		spent[g.Asked()] = g.OpsLeft()
	}
	g.Equal("the hand", g.Hand(ncw.US), hand)
	for _, p := range ncw.Powers {
		if spent[p] < 2 || spent[p] > 3 {
			t.Errorf("%s had %d OPs", p.ID(), spent[p])
		}
	}
}

func TestASketchedRoundCanHaveOneRealCard(t *testing.T) {
	g := position(t, "standard", `'turn': 3, 'round': 2, 'us': {'hand': ['cis'], 'play': {'status': 'choosing', 'mode': 'ops'}},
		'steps': ['us: play', `+thenRest, "")
	card := ncw.SealedBy(ncw.Unpack(g.Moves(nil)[0]))
	printed := g.OpsFor(ncw.US, card)
	g.SketchRound([4]int8{ncw.EU: 4, ncw.China: 4, ncw.Russia: 4}, ncw.US, card)
	var spenders []ncw.Power
	for g.Round() == 2 {
		if g.Question() == ncw.AskCardOps {
			if spenders = append(spenders, g.Asked()); g.Asked() == ncw.US {
				g.Equal("the OPs of the real card", g.OpsLeft(), printed)
			}
		}
		moves := g.Moves(nil)
		g.Apply(moves[len(moves)-1])
	}
	// Cards for OPs are resolved from the highest (4.3.1).
	if len(spenders) != 4 || spenders[3] != ncw.US || g.Hand(ncw.US).Any() {
		t.Errorf("OPs were spent by %v, and the US still holds %d cards", spenders, g.Hand(ncw.US).Len())
	}
}

func TestHalving(t *testing.T) {
	for span, want := range map[int]int{0: 800, 5: 600, 10: 400, 15: 300, 30: 100, 1000: 0} {
		if got := halved(800, span, 10); got != want {
			t.Errorf("after %d, 800 became %d and not %d", span, got, want)
		}
	}
}

// A hint adds lines to the expert's only one, and they are played out with the same knowledge of its hand.
func TestAPlannerWithOneLineStillRatesItsHand(t *testing.T) {
	g := position(t, "standard", `'turn': 2, 'round': 1, 'us': {'vetoes': ['2'], 'countries': ['peru'], 'hand': ['cis'],
		'play': {'status': 'resolving', 'card': 'test-event', 'mode': 'event', 'event': true}},
		'steps': ['us: veto', 'us: perform', 'us: finish', `+thenRest, "take peru")
	rng := rules.Stream(1, 0)
	p := newPlanner(expert.Trusted(), g.State(), &rng).(*turnPlanner)
	g.Equal("the number of lines", len(p.lines), 1)
	g.Equal("whether a play of its card is rated", len(p.gains()) > 0, true)
}
