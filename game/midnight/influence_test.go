package midnight

import "testing"

func TestInfluenceInTurkey(t *testing.T) {
	for _, c := range []struct {
		name, ukraine, turkey string
		need, percent         int
		details               []string
	}{
		{"unaided", "ussr 1", "empty", 6, 17, []string{"Succeeds on a 6"}},
		{"beside full alignment", "ussr 2", "empty", 5, 33, []string{"+1 a fully aligned neighbour"}},
		{"beside the enemy's", "usa 2", "empty", 6, 17, nil},
		{"with investment", "ussr 2", "ussr-investment 2", 3, 67, []string{"+2 your investment", "+1 a fully aligned neighbour"}},
		{"government and neighbour give one between them", "ussr 2", "communist", 5, 33, []string{"+1 your type of government"}},
		{"a 2 always fails", "ussr 2", "ussr-investment 4", 3, 67, []string{"A 1 or a 2 always fails"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			for die := 1; die <= 6; die++ {
				g := setUp(t, "ukraine: "+c.ukraine, "turkey: "+c.turkey)
				turkey := g.place("turkey")
				invested, won := g.at(turkey).Invested(USSR), oneIf(die >= c.need)
				g.spend(USSR, "action two-influence")
				g.ShowsOdds("influence turkey", c.percent, c.details...)
				g.play("influence turkey")
				g.roll(die)
				g.Equal("the influence", g.at(turkey).Cubes(USSR), won)
				g.Equal("the investment", g.at(turkey).Invested(USSR), max(0, invested-won))
			}
		})
	}
}

func TestWhatASuccessfulInfluenceRollDoes(t *testing.T) {
	for _, c := range []struct{ name, before, choice, after string }{
		{"removes an enemy cube first", "usa 2", "", "usa 1"},
		{"leaves enemy investment", "usa-investment 1", "", "ussr 1, usa-investment 1"},
		{"may add a cube", "ussr 1", "add-cube", "ussr 2"},
		{"may change the government", "ussr 1", "change-government", "communist, ussr 1, unrest 1"},
		{"only adds a cube under occupation", "ussr 1, occupied", "", "ussr 2, occupied"},
		{"changes an occupied government with two cubes", "ussr 2, occupied", "change-government", "communist, ussr 2, occupied, unrest 1"},
		{"can only change the government with three", "ussr 3", "", "communist, ussr 3, unrest 1"},
		{"adds a third cube", "communist, ussr 2", "", "communist, ussr 3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := setUp(t, "iran: "+c.before)
			g.spend(USSR, "action two-influence", "influence iran")
			if g.roll(6); c.choice != "" {
				g.play(c.choice)
			}
			g.asks(USSR, "parts")
			g.want("iran: " + c.after)
		})
	}
}

func TestANewGovernmentCanFaceACoupAtOnce(t *testing.T) {
	g := setUp(t, "turkey: ussr 1, unrest 2")
	g.spend(USSR, "action two-influence", "influence turkey")
	g.roll(6)
	g.play("change-government")
	g.Equal("the roll", g.Prompt().Text, "Rolling for the coup in Turkey.")
}

func TestWhereInfluenceCannotBeTried(t *testing.T) {
	g := setUp(t, "iran: war 1", "iraq: democratic, usa 3")
	g.placeMarker("sweden", marker{Influence: [2]int8{-1, 0}})
	g.spend(USA, "action two-influence")
	g.Refuses("influence iran", "influence iraq", "influence usa", "influence ussr", "influence sweden")
	g.Equal("the reason", g.WhyNot("Influence", g.target("iran")), "No influence can be placed during a civil war.")
}

func TestEventsPlaceNoInfluenceInACivilWar(t *testing.T) {
	g := setUp(t, "iran: war 1")
	g.run("influence usa iran", "influence-roll usa iran", "influence usa iraq")
	g.want("iran: war 1", "iraq: usa 1")
}
