package midnight

import "testing"

func TestARerollIsLeftToAnOrderOnlyWhileAway(t *testing.T) {
	for _, c := range []struct {
		name, clauses, script string
		dice                  []int
		own, matters          string
	}{
		{"my failure", "", "influence-roll usa iran", []int{5}, "reroll 5 intelligence", "reroll 5 intelligence"},
		{"my success", "", "influence-roll usa iran", []int{6}, "keep", "keep"},
		{"their success that takes control", "turkey: usa 1", "influence-roll ussr turkey", []int{6}, "keep", "reroll 6 intelligence"},
		{"the high die of their coup", "iran: usa 1", "coup iran", []int{4, 6}, "keep", "reroll 6 intelligence"},
		{"the low die of my coup", "iran: ussr 1", "coup iran", []int{4, 1}, "reroll 1 intelligence", "reroll 1 intelligence"},
		{"an event that starts my crisis", "usa: unrest 2", "roll\n  on 6\n    unrest usa +1", []int{6}, "keep", "reroll 6 intelligence"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := setUp(t, "usa: rerolls 1", c.clauses)
			g.run(c.script)
			g.roll(c.dice...)
			g.ordered(c.own, "away", "away-rerolls=own")
			g.ordered(c.matters, "away", "away-rerolls=matters")
			g.ordered("keep", "away", "away-rerolls=keep")
			g.ordered("", "away", "rerolls=always")
			g.ordered("", "away-rerolls=matters", "rerolls=always")
		})
	}
}

func TestResearchCarriesOnOnlyWhatWasBegun(t *testing.T) {
	g := setUp(t, "ussr: techs atomic-research")
	g.run("research-action ussr")
	g.ordered("", "away", "away-research=continue")
	g.Make("research atomic-bomb")
	g.run("research-action ussr")
	g.ordered("research atomic-bomb", "away", "away-research=continue")
	g.ordered("", "away")
}
