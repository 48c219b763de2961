package bots

import (
	"testing"

	ncw "brinkmanship/game/newcoldwar"
)

// Russia has built up in Europe and nowhere else, so the objective that asks for Europe is the one to fear.
func TestTheExpertSuspectsTheObjectiveThatARivalIsNear(t *testing.T) {
	believed := func(countries string) int {
		g := position(t, "standard", `'turn': 4, 'round': 2, 'russia': {'objectives': ['a-say-in-europe'], 'countries': [`+countries+`]},
			'steps': ['us: spend 1', `+thenRest, "")
		own := g.Secret(ncw.Russia)
		for _, a := range judgeOf(g.Trial.Position, ncw.US, hard().Weights(g.State(), 0), expert.Trusted()).aims[ncw.Russia].aims {
			if own.Has(a.id) {
				return a.belief
			}
		}
		t.Fatal("it does not reckon with Russia's objective")
		return 0
	}
	near, far := believed(`'caucasus', 'ukraine', 'belarus', 'balkans'`), believed(`'iran', 'syria', 'lebanon', 'yemen'`)
	if near < 2*far {
		t.Errorf("it believes in that objective by %d when Russia is near it, and by %d when Russia is busy elsewhere", near, far)
	}
}
