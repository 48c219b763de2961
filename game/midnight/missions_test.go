package midnight

import (
	"fmt"
	"testing"
)

func TestSuppressionAtHomeAndFromGeorgia(t *testing.T) {
	g := setUp(t, "ussr: unrest 2, ussr-spies 1", "georgia: ussr-spies 1")
	g.spend(USSR, "use-spy ussr")
	g.ShowsOdds("suppress ussr", 56)
	g.play("suppress ussr")
	g.roll(4, 4)
	g.play("use-spy georgia")
	g.ShowsOdds("suppress ussr", 33)
	g.play("suppress ussr")
	g.roll(5)
	g.asks(USSR, "action")
	g.want("ussr: unrest 1, ussr-spent 1", "georgia: ussr-spent 1")
}

func TestMissionOddsAgreeWithTheirRolls(t *testing.T) {
	for _, c := range []struct {
		p                      Power
		mission, id, pieces    string
		need, percent          int
		modifier, afterTwoHits string
	}{
		{USA, "subvert", "turkey", "democratic", 6, 31, "", "unrest 2"},
		{USA, "subvert", "west-germany", "trade 1 2 3, unrest 1", 5, 56, "+1 unrest in a country worth 0 or 1", "trade 1 2 3, unrest 3"},
		{USA, "subvert", "west-germany", "trade 1 2 3, occupied", 5, 56, "+1 unrest in a country worth 0 or 1", "trade 1 2 3, occupied, unrest 2"},
		{USSR, "subvert", "west-germany", "unrest 1", 6, 31, "", "unrest 3"},
		{USSR, "suppress", "hungary", "unrest 2", 5, 56, "", "communist"},
		{USSR, "steal", "uk", "secrets 2", 6, 31, "", "democratic"},
		{USSR, "steal", "uk", "secrets 1, unrest 1", 5, 56, "+1 unrest there", "unrest 1"},
		{USA, "secure", "uk", "secrets 2", 5, 56, "", "democratic"},
		{USA, "counter", "uk", "ussr-spent 1", 6, 31, "", "democratic"},
		{USA, "counter", "uk", "ussr-spies 2, ussr-spent 1", 5, 56, "+1 several enemy spies", "ussr-spent 1"},
		{USSR, "counter", "uk", "usa-spies 1", 5, 56, "+1 Soviet counterintelligence", "democratic"},
		{USSR, "counter", "uk", "usa-spies 2", 4, 75, "+1 several enemy spies", "democratic"},
	} {
		t.Run(c.mission+" "+c.pieces, func(t *testing.T) {
			for die, after := range map[int]string{c.need - 1: c.pieces, c.need: c.afterTwoHits} {
				g := setUp(t, fmt.Sprintf("%s: %s, %s-spies 1", c.id, c.pieces, c.p.ID()))
				g.spend(c.p, "use-spy "+c.id)
				name := c.mission + " " + c.id
				if g.ShowsOdds(name, c.percent); c.modifier != "" {
					g.ShowsOdds(name, c.percent, c.modifier)
				}
				g.play(name)
				g.roll(die, die)
				g.want(fmt.Sprintf("%s: %s, %s-spent 1", c.id, after, c.p.ID()))
			}
		})
	}
}

func TestEachSideHasItsOwnMissions(t *testing.T) {
	start := func(p Power) *fixture {
		g := setUp(t, "iran: usa-spies 1, ussr-spies 1, secrets 1, unrest 1", "hungary: unrest 1", "iraq: war 1", "trade-items oil")
		g.borders("iran", "iraq,ussr", "hungary")
		g.spend(p, "use-spy iran")
		return g
	}
	start(USA).OffersOnly("subvert iran", "subvert hungary", "subvert ussr", "counter iran", "secure iran", "block-trade")
	start(USSR).OffersOnly("subvert iran", "subvert hungary", "counter iran", "steal iran", "suppress hungary")
}

func TestAUSSpyInTheUSSRMayPushForReform(t *testing.T) {
	g := setUp(t, "ussr: usa-spies 1, unrest 1")
	g.spend(USA, "use-spy ussr")
	g.ShowsOdds("subvert ussr", 31)
	g.ShowsOdds("agitate ussr", 31)
	g.play("agitate ussr")
	g.roll(6, 6)
	g.want("reform-cubes 2", "ussr: unrest 1")
}
