package coldwar

import "testing"

func TestPiecesCostFiveAndGoToTheDeployBox(t *testing.T) {
	g := position(t, "na purchase", "na has 19")
	g.play("buy diplomat", "buy agent", "buy military")
	g.want("deploy: na diplomat agent military", "na has 4")
	g.OffersOnly("done")
}

func TestOnlyWhatIsInThePurchaseBoxCanBeBought(t *testing.T) {
	g := position(t, "na purchase", "brazil: na agent agent agent diplomat diplomat diplomat", "na: na military military military", "andes: na military-control")
	g.Refuses("buy military")
	g.play("buy agent")
	g.Refuses("buy agent", "buy diplomat")
}

func TestOperativesTurnOverFreeInTheDeployBoxAlone(t *testing.T) {
	g := position(t, "na purchase", "deploy: na diplomat", "brazil: na agent")
	g.Refuses("convert agent")
	g.play("convert diplomat")
	g.want("deploy: na agent", "brazil: na agent", "na has 40")
	g.play("done")
	g.Refuses("convert agent")
}

func TestUpkeepIsFiveForMilitaryAtSeaOrWithoutInfluence(t *testing.T) {
	for place, want := range map[string]string{
		"mediterranean: na military military":        "30",
		"egypt: na military factory diplomat":        "35",
		"egypt: na military vital, su alliance":      "35",
		"egypt: na military faction":                 "40",
		"egypt: na military alliance":                "40",
		"egypt: na military political-control":       "40",
		"egypt: na military military-control":        "40",
		"na: na military":                            "40",
		"deploy: na military":                        "40",
		"mediterranean: su military, we military   ": "40",
	} {
		g := position(t, "na purchase", place)
		g.play("done")
		g.Equal("the points left with "+place, g.sides[na].points, want)
	}
}

func TestMilitaryThatIsNotPaidForIsLost(t *testing.T) {
	g := position(t, "na purchase", "na has 9", "mediterranean: na military", "egypt: na military", "na: na military")
	g.Refuses("done", "disband na")
	g.play("disband egypt", "done")
	g.want("egypt:", "mediterranean: na military", "na has 4")
	g.Equal("the Purchase box", g.spareMilitary(na), 2)
}

// The example of the Maneuver Phase.
func TestMilitaryOutstaysItsAllianceAtFiveATurn(t *testing.T) {
	g := position(t, "su action", "egypt: na alliance military, su political-control agent", "su holds destabilization", "na has 50")
	g.play("degrade egypt na alliance", "destabilization egypt", "done", "event coffee-boom")
	g.want("egypt: na military, su political-control agent")
	g.play("done")
	g.want("na has 45")
}
