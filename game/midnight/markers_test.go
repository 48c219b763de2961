package midnight

import "testing"

func TestAnEventMarkerModifiesRollsInItsCountry(t *testing.T) {
	g := frontier(t, "conventional 1", "iran: usa-spies 1, secrets 1, destroyed 1")
	g.placeMarker("iran", marker{Influence: [2]int8{2, 0}, Trade: [2]int8{1, 0}, Guard: [2]int8{1, 0}, Defence: 1, Stability: 1})
	iran := g.place("iran")
	g.Equal("the coup limit", g.coupLimit(iran), 3)
	g.Equal("the attack modifier", g.attackModifier(do(opTarget, USA), iran, nil), -1)
	g.Equal("the Soviet need for influence", g.influenceNeed(USSR, iran, nil), 6)
	g.spend(USA, "action influence-and-invest")
	g.ShowsOdds("influence iran", 50, "+2 Test Marker")
	g.ShowsOdds("influence iraq", 17)
	g.play("invest iran", "influence iraq")
	g.roll(1)
	g.ShowsOdds("trade-roll iran", 75, "+1 Test Marker")
	g.play("use-spy iran")
	g.ShowsOdds("secure iran", 75, "+1 Test Marker")
}

func TestLosingAMarkersStabilityCanBringACoup(t *testing.T) {
	g := setUp(t)
	g.placeMarker("iran", marker{Stability: 1})
	g.run("unrest iran +2")
	g.asks(Neither, "draw")
	g.run("remove-marker test-marker")
	g.asks(Neither, "dice")
}
