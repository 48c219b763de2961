package midnight

import (
	"slices"
	"testing"
)

func TestThePresidentRollGivesTwoEffects(t *testing.T) {
	for _, c := range []struct {
		clauses string
		dice    []int
		after   string
	}{
		{"", []int{1, 6}, "president civil-rights intervention"},
		{"", []int{2, 3}, "president economy economy"},
		{"president intervention economy", []int{4, 5}, "president containment trade"},
		{"usa: unrest 2", []int{2, 4}, "president civil-rights economy"},
		{"ussr: markers 2", []int{3, 6}, "president containment intervention"},
		{"", []int{1, 1}, "president civil-rights; usa: unrest 1"},
	} {
		g := setUp(t, c.clauses)
		g.run("new-president")
		g.roll(c.dice...)
		g.want(c.after)
	}
}

func TestCivilRightsAndEconomyCanBeUsedAsSoonAsRolled(t *testing.T) {
	g := setUp(t, "usa: unrest 1")
	g.debtTrack(make([]debtBox, 9)...)
	g.runOut()
	g.roll(2, 2, 2, 1, 2)
	g.OffersOnly("president civil-rights", "president economy", "continue")
	g.play("president civil-rights", "president economy")
	g.want("usa: unrest 0", "debt 3, no president")
	g.asks(Neither, "draw")
}

func TestThePresidentActsOnceAndOnlyOnUSCards(t *testing.T) {
	g := setUp(t, "president civil-rights trade", "usa: unrest 2", "turkey: unrest 1")
	for _, colour := range []Power{Neither, USSR} {
		g.drawEvent(colour, "unrest ussr +1")
		for g.Actor() >= 0 {
			g.OffersOnly("resolve")
			g.Make("resolve")
		}
	}
	g.spend(USA, "president civil-rights", "president trade", "invest turkey", "calm turkey")
	g.Refuses("president civil-rights", "president trade")
	g.want("usa: unrest 1", "turkey: empty")
	g.Offers("action research")
}

func TestContainmentRerollsOnlyFailedUSInfluence(t *testing.T) {
	g := setUp(t, "president containment")
	g.run("influence-roll ussr iran", "influence-roll usa iran", "coup iraq")
	for _, die := range []string{"roll 1", "roll 6", "roll 2"} {
		g.Make(die)
	}
	g.asks(Neither, "draw")
}

func TestInterventionBuysOneMinorAggression(t *testing.T) {
	g := frontier(t, "conventional -2, president intervention")
	g.spend(USA)
	g.Refuses("action major-aggression")
	g.play("action minor-aggression", "attack iran")
	g.want("no president", "usa: unrest 1")

	g = frontier(t, "conventional 1, president intervention")
	g.spend(USA, "action minor-aggression")
	g.want("president intervention")
}

func TestUSTradeWarsTurnsInterventionIntoAnEmbargo(t *testing.T) {
	g := startScenario(t, "cuba")
	g.draw("military-exports")
	g.asks(USSR, "action")

	g = startScenario(t, "cuba", "trade-wars=on")
	g.draw("military-exports")
	g.play("embargo")
	g.want("embargo 1, no president")
	g.Equal("a second embargo", slices.Contains(g.Legal(), "embargo"), false)
	g.play("resolve")
	g.Equal("the roll", g.Prompt().Text, "Rolling for exports under embargo.")
}
