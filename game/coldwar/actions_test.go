package coldwar

import (
	"strings"
	"testing"
)

// The Game Action Summary.
func TestWhatEachInfluenceActionCostsAndPlaces(t *testing.T) {
	for _, c := range []struct {
		action, before, after string
		cost                  int
	}{
		{"faction", "diplomat", "diplomat faction", 3},
		{"alliance", "faction", "alliance", 4},
		{"military-control", "military", "military-control", 5},
		{"military-control", "military military alliance", "military military-control alliance", 5},
		{"political-control", "alliance", "political-control", 5},
		{"political-control", "military-control", "military political-control", 5},
		{"political-control", "military-control faction", "military political-control", 5},
		{"factory", "faction", "faction factory", 3},
		{"factory", "alliance", "alliance factory", 3},
		{"factory", "political-control", "political-control factory", 3},
		{"factory", "military-control", "military-control factory", 3},
		{"economic-control", "factory alliance", "economic-control alliance", 5},
		{"economic-control", "factory political-control", "economic-control political-control", 5},
		{"economic-control", "factory military-control", "economic-control military-control", 5},
	} {
		g := position(t, "na action", "brazil: na "+c.before)
		g.play(c.action + " brazil")
		g.want("brazil: na " + c.after)
		g.Equal("the cost of "+c.action, 40-g.sides[na].points, c.cost)
	}
}

func TestWhatBarsEachInfluenceAction(t *testing.T) {
	for _, c := range []struct{ verb, pieces, why string }{
		{"Faction", "na agent", "need a diplomat"},
		{"Faction", "na diplomat faction", "already"},
		{"Faction", "na diplomat alliance", "already"},
		{"Faction", "na diplomat political-control", "already"},
		{"Faction", "na diplomat military-control", "already"},
		{"Alliance", "na diplomat", "need a faction"},
		{"Alliance", "na faction military-control", "already"},
		{"Military control", "na alliance", "need a military presence"},
		{"Military control", "na military, su military", "rival has a military presence"},
		{"Military control", "na military, su military-control", "rival has political or military"},
		{"Military control", "na military, su political-control", "rival has political or military"},
		{"Military control", "na military political-control", "already"},
		{"Military control", "na military military-control", "already"},
		{"Political control", "na faction", "need an alliance"},
		{"Political control", "na alliance, su political-control", "rival has political or military"},
		{"Political control", "na alliance, su military-control", "rival has political or military"},
		{"Political control", "na political-control", "already"},
		{"Factory", "na diplomat military", "need a faction"},
		{"Factory", "na faction factory", "already"},
		{"Factory", "na alliance economic-control", "already"},
		{"Economic control", "na alliance", "need a factory"},
		{"Economic control", "na faction factory", "need an alliance"},
		{"Economic control", "na alliance factory, su economic-control", "rival has economic control"},
		{"Economic control", "na alliance economic-control", "already"},
	} {
		g := position(t, "na action", "brazil: "+c.pieces)
		g.Refuses(strings.ReplaceAll(strings.ToLower(c.verb), " ", "-") + " brazil")
		g.Explains(c.verb, "brazil", c.why)
	}
	g := position(t, "na action", "brazil: na faction", "na has 3")
	g.OffersOnly("factory brazil", "done")
	g.Explains("Alliance", "brazil", "costs 4 SP")
}

func TestARivalsRuleBarsOnlyRule(t *testing.T) {
	g := position(t, "na action", "brazil: na diplomat, su political-control", "andes: na faction, su military-control", "japan: na alliance factory, su political-control factory",
		"india: na alliance, su military alliance")
	g.Offers("faction brazil", "alliance andes", "factory andes", "economic-control japan", "political-control india")
}

func TestARegionTakesOneActionOfEachColumn(t *testing.T) {
	start := func() *fixture {
		return position(t, "na action", "brazil: na faction agent military, su factory", "andes: na faction",
			"na holds destabilization coup insurgency insurgency insurgency")
	}
	g := start()
	g.play("factory brazil")
	g.Refuses("alliance brazil")
	g.Offers("alliance andes", "insurgency brazil")
	g.play("destabilization brazil")
	g.Refuses("insurgency brazil", "coup brazil")

	g = start()
	g.play("destabilization brazil")
	g.Refuses("coup brazil")
	g.Offers("alliance brazil", "insurgency brazil")

	g = start()
	g.play("insurgency brazil")
	g.Offers("alliance brazil", "coup brazil")
	g.play("insurgency brazil")
	g.Refuses("insurgency brazil", "alliance brazil", "coup brazil")
}

func TestANewMarkerWorksAtOnce(t *testing.T) {
	g := position(t, "na action", "brazil: na alliance, su factory diplomat")
	g.play("political-control brazil", "expropriate brazil su factory", "expel brazil su diplomat")
	g.want("brazil: na political-control factory")
}

func TestAFailedInfluenceActionSpendsItsPointsAndItsColumn(t *testing.T) {
	g := position(t, "na action", "brazil: na faction, su agent", "su holds doublecross-b")
	g.play("alliance brazil", "play doublecross-b")
	g.want("brazil: na faction, su agent", "na has 36", "su has 38")
	g.OffersOnly("done")
}

func TestAMarkerOutlivesWhatItNeeded(t *testing.T) {
	g := position(t, "su action", "brazil: na faction economic-control diplomat, su agent", "su holds destabilization")
	g.play("destabilization brazil")
	g.want("brazil: na economic-control, su agent")
}
