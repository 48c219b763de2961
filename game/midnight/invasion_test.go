package midnight

import "testing"

func TestAttackResults(t *testing.T) {
	for _, c := range []struct {
		name, before string
		dice         []int
		choice       string
		after        string
	}{
		{"failure", "usa 1", []int{3, 2}, "", "iran: usa 1, unrest 1; ussr: unrest 1"},
		{"failure with a 1", "usa 1", []int{3, 1}, "", "iran: usa 1, unrest 1; ussr: unrest 2"},
		{"political influence", "empty", []int{4, 1}, "take-influence", "iran: ussr 1; ussr: unrest 0"},
		{"political influence in a war", "usa 1, war 1, french-army", []int{4, 1}, "take-influence", "iran: war 1, french-army"},
		{"political investment", "empty", []int{4, 1}, "take-investment", "iran: unrest 1, ussr-investment 1"},
		{"success", "usa 3", []int{5, 1}, "", "iran: communist, ussr 1, occupied, destroyed 1; ussr: unrest 0"},
		{"success adds to friendly cubes", "ussr 1", []int{5, 1}, "", "iran: communist, ussr 2, occupied, destroyed 1"},
		{"a war goes on, with an army", "war 2", []int{4, 1, 1}, "", "iran: communist, ussr 1, occupied, destroyed 1, war 2, army ussr"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := frontier(t, "iran: "+c.before)
			g.run("aggression ussr minor")
			g.play("attack iran")
			if g.roll(c.dice...); c.choice != "" {
				g.play(c.choice)
			}
			g.want(c.after)
		})
	}
}

func TestAModifiedDieBelowOneCountsAsOne(t *testing.T) {
	g := frontier(t)
	g.borders("iran", "georgia,uk", "")
	g.run("aggression ussr minor")
	g.play("attack iran")
	g.roll(1, 4)
	g.want("ussr: unrest 2")
}

func TestABlitzkriegRollsOnAtNoFurtherCost(t *testing.T) {
	g := frontier(t, "turkey: occupied")
	g.borders("iran", "georgia,turkey,iraq,uk", "")
	g.borders("iraq", "iran", "")
	g.set("uk: authoritarian")
	g.run("aggression ussr minor")
	g.play("attack iran")
	g.roll(6, 1)
	g.OffersOnly("attack iraq", "pass")
	g.play("attack iraq")
	g.roll(5, 1)
	g.want("iraq: communist, ussr 1, occupied, destroyed 1", "embargo 2")
	g.asks(Neither, "draw")
}

func TestTheNavyTakesOneBeyondTheCapAndRisksUnrest(t *testing.T) {
	for die, unrest := range map[int]string{3: "1", 4: "0"} {
		g := frontier(t, "naval 1")
		g.borders("iran", "georgia,uk,france,usa", "")
		g.run("aggression ussr minor")
		g.play("attack iran")
		g.roll(6, 6)
		g.Equal("the hint", g.Prompt().Hint, "It stands as a political success, and would be a failure.")
		g.play("use-navy")
		g.roll(die)
		g.want("iran: unrest 1", "usa: unrest "+unrest)
	}
}

// 3.6 places an army in a conquered civil war, and 1.5 lets it come from the map.
func TestAConquestMayTakeItsArmyFromTheMap(t *testing.T) {
	g := frontier(t, "iran: war 2", "cuba: war 1, army ussr", "angola: war 1, army ussr", "syria: war 1, army ussr")
	g.run("aggression ussr minor")
	g.play("attack iran")
	g.roll(4, 1)
	g.OffersOnly("move-army cuba", "move-army angola", "move-army syria", "pass")
	g.play("move-army cuba")
	g.roll(1)
	g.want("cuba: war 1", "iran: communist, ussr 1, occupied, destroyed 1, war 2, army ussr")
}
