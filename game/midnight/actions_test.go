package midnight

import "testing"

func TestAMoneyCardOffersTheActionsThatAreOpen(t *testing.T) {
	always := []string{
		"action two-influence", "action influence-and-invest", "action two-investments", "action three-investments",
		"action spy-and-one", "action two-spies", "action research",
	}
	g := setUp(t)
	g.spend(USSR)
	g.OffersOnly(always...)
	g.Equal("the number of actions explained as closed", len(g.Prompt().Barred), 6)

	g = setUp(t, "conventional -2", "ussr: techs atomic-bomb, pool bomber 1", "georgia: ussr 1; hungary: ussr 1, occupied; iran: ussr 1, war 1")
	g.borders("iran", "georgia", "")
	g.spend(USSR)
	g.OffersOnly(append(always,
		"action build", "action army", "action minor-aggression", "action major-aggression", "action occupy", "action end-occupation")...)
}

func TestThePartsOfAnActionComeInAnyOrder(t *testing.T) {
	for _, c := range []struct {
		action, first string
		next, never   []string
	}{
		{"two-influence", "influence", []string{"influence"}, []string{"invest", "spy"}},
		{"influence-and-invest", "influence", []string{"invest"}, []string{"influence", "spy"}},
		{"influence-and-invest", "invest", []string{"influence"}, []string{"invest", "spy"}},
		{"two-investments", "invest", []string{"invest"}, []string{"influence", "spy"}},
		{"spy-and-one", "spy", []string{"influence", "invest"}, []string{"spy"}},
		{"spy-and-one", "invest", []string{"spy"}, []string{"influence", "invest"}},
		{"spy-and-one", "influence", []string{"spy"}, []string{"influence", "invest"}},
		{"two-spies", "spy", []string{"spy"}, []string{"influence", "invest"}},
	} {
		t.Run(c.action+" "+c.first, func(t *testing.T) {
			g := setUp(t)
			part := func(verb string) {
				if g.play(verb + " iran"); verb == "influence" {
					g.roll(1)
				}
			}
			g.spend(USA, "action "+c.action)
			part(c.first)
			for _, verb := range c.next {
				g.Offers(verb + " iran")
			}
			for _, verb := range c.never {
				g.Refuses(verb + " iran")
			}
			part(c.next[0])
			g.Refuses("influence iran", "invest iran", "spy iran")
		})
	}
}

func TestThreeInvestmentsGoOnlyToSmallEconomies(t *testing.T) {
	g := setUp(t, "west-germany: trade 1 2 3", "uk: trade 2", "ussr: trade 1 2 3")
	g.spend(USSR, "action three-investments")
	g.Refuses("invest uk", "invest ussr")
	g.play("invest west-germany", "invest iran", "invest iran")
	g.want("west-germany: ussr-investment 1, trade 1 2 3", "iran: ussr-investment 2")
}

func TestACrisisTakesTheFirstPartOfTheAction(t *testing.T) {
	g := setUp(t, "usa: unrest 3")
	g.spend(USA)
	g.OffersOnly("action influence-and-invest", "action two-investments", "action spy-and-one")
	g.play("action spy-and-one")
	g.OffersOnly("invest usa")
	g.play("invest usa")
	g.Offers("spy iran", "calm usa")

	g = setUp(t, "ussr: unrest 3")
	g.spend(USSR, "action two-spies")
	g.OffersOnly("spy ussr")
	g.play("spy ussr")
	g.Offers("spy iran")
}

func TestASpyCanEndTheCrisisBeforeTheAction(t *testing.T) {
	g := setUp(t, "ussr: unrest 3, ussr-spies 1")
	g.spend(USSR)
	g.Refuses("action research")
	g.play("use-spy ussr", "suppress ussr")
	g.roll(5, 1)
	g.Offers("action research")
}
