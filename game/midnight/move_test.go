package midnight

import (
	"slices"
	"testing"

	"brinkmanship/engine/rules"
)

// TestEveryClosedTargetHasAReason plays at random, and wherever a verb is on offer
// checks that a place or a technology is explained as closed exactly when it is.
func TestEveryClosedTargetHasAReason(t *testing.T) {
	for seed, id := range []string{"cuba", "1986", "intro"} {
		g, rng := startScenario(t, id), rules.Rand(seed)
		for start := g.turn; g.Actor() != rules.Nobody && g.turn < start+2; {
			moves := g.Moves(nil)
			if g.Actor() != rules.Chance {
				g.checkReasons(moves)
			}
			g.Apply(rules.Sample(g.state, moves, &rng), nil)
		}
	}
}

func (g *fixture) checkReasons(moves []rules.Move) {
	open := map[string][]rules.Target{}
	for _, m := range moves {
		if c := g.Describe(m); c.Verb != "" {
			open[c.Verb] = append(open[c.Verb], c.Target)
		}
	}
	for verb, targets := range open {
		var all []rules.Target
		if targets[0].Kind == Tech {
			for _, t := range g.board.techs {
				all = append(all, rules.Target{Kind: Tech, ID: t.ID})
			}
		} else {
			for _, c := range g.board.countries {
				all = append(all, g.target(c.ID))
			}
		}
		for _, target := range all {
			if why := g.WhyNot(verb, target); (why == "") != slices.Contains(targets, target) {
				g.T.Fatalf("at %q, %s %s has the reason %q", g.Prompt().Text, verb, target.ID, why)
			}
		}
	}
}
