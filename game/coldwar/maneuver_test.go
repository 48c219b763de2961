package coldwar

import "testing"

func TestOperativesMoveFreeAnywhereButHomeAndSea(t *testing.T) {
	for _, k := range []string{"diplomat", "agent"} {
		g := position(t, "na maneuver", "deploy: na "+k, "andes: na "+k)
		g.play("move " + k + " deploy")
		g.Refuses("to na", "to mediterranean")
		g.play("to australia", "move "+k+" andes", "to deploy")
		g.want("australia: na "+k, "deploy: na "+k, "andes:", "na has 40")
	}
}

func TestEachPieceMovesOnceInAPhase(t *testing.T) {
	g := position(t, "na maneuver", "andes: na agent", "brazil: na agent")
	g.play("move agent andes", "to brazil", "move agent brazil", "to japan")
	g.OffersOnly("done")
	g.Explains("Move agent", "japan", "already moved")
}

func TestMilitaryCostsFiveToMoveAndNeedsInfluenceInARegion(t *testing.T) {
	g := position(t, "na maneuver", "na has 14", "deploy: na military military", "north-pacific: na military",
		"egypt: na faction", "israel: na alliance", "korea: na political-control", "japan: na military-control", "india: na diplomat factory")
	g.play("move military deploy")
	g.Offers("to na", "to mediterranean", "to egypt", "to israel", "to korea", "to japan")
	g.Refuses("to su", "to india", "to brazil")
	g.play("to egypt", "move military north-pacific", "to deploy")
	g.want("egypt: na faction military", "deploy: na military military", "na has 4")
	g.Refuses("move military deploy")
}

func TestWhoNeedsPermissionToEnter(t *testing.T) {
	for _, c := range []struct {
		piece, place string
		host         Power
	}{
		{"diplomat", "ch", ch}, {"diplomat", "egypt", su}, {"diplomat", "india", we}, {"military", "egypt", su}, {"military", "india", we},
		{"agent", "ch", Nobody}, {"agent", "egypt", Nobody}, {"diplomat", "japan", Nobody}, {"military", "japan", Nobody}, {"diplomat", "korea", Nobody},
	} {
		g := position(t, "na maneuver", "deploy: na "+c.piece, "korea: na political-control",
			"egypt: su political-control, na faction", "india: we military-control, na faction", "japan: su alliance economic-control, na faction")
		g.play("move "+c.piece+" deploy", "to "+c.place)
		if c.host != Nobody {
			g.asks(c.host, "permit")
			g.play("allow")
		}
		g.asks(na, "maneuver")
		g.want("deploy:")
	}
}

func TestARefusalCostsNothingAndStandsForThePhase(t *testing.T) {
	g := position(t, "na maneuver", "deploy: na military", "egypt: su political-control, na faction")
	g.play("move military deploy", "to egypt", "refuse")
	g.asks(na, "destination")
	g.Refuses("to egypt")
	g.play("stay")
	g.want("na has 40", "deploy: na military")
}

// Maneuver Phase: "you must have a player's permission to move your Diplomat", which is said of each.
func TestAPermissionAdmitsOnePiece(t *testing.T) {
	g := position(t, "na maneuver", "deploy: na diplomat diplomat")
	g.play("move diplomat deploy", "to su", "allow", "move diplomat deploy", "to su")
	g.asks(su, "permit")
	g.play("refuse")
	g.want("su: na diplomat")
}

func TestOwnMarkersCanBeDegradedOneStep(t *testing.T) {
	g := position(t, "na maneuver", "egypt: na vital political-control economic-control", "india: na military-control faction")
	g.Refuses("step-down vital egypt")
	g.play("step-down political-control egypt", "step-down economic-control egypt", "step-down military-control india", "step-down faction india")
	g.want("egypt: na vital alliance factory", "india:", "na has 40")
	g.OffersOnly("done")
}

func TestMilitaryControlCanTurnBackIntoAPresence(t *testing.T) {
	g := position(t, "na maneuver", "india: na military-control")
	g.play("demobilize india")
	g.want("india: na military")
	g.Offers("move military india")
}
