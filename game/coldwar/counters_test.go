package coldwar

import "testing"

// The table of Degradation.
func TestWhereEachDegradedPieceGoes(t *testing.T) {
	for _, c := range []struct{ piece, left, box string }{
		{"faction", "", "Establish"}, {"factory", "", "Establish"},
		{"military", "", "Purchase"}, {"diplomat", "", "Purchase"}, {"agent", "", "Purchase"}, {"military-control", "", "Purchase"},
		{"political-control", "alliance", ""}, {"economic-control", "factory", ""}, {"alliance", "faction", ""},
	} {
		g := position(t, "na action", "brazil: su "+c.piece)
		before := g.view(su).Powers[su]
		g.degrade(su, must(findPiece(c.piece)), must(g.board.place("brazil")))
		after := g.view(su).Powers[su]
		g.want("brazil: su "+c.left, "deploy:")
		g.Equal("the boxes changed by "+c.piece, []bool{after.Establish != before.Establish, after.Purchase != before.Purchase},
			[]bool{c.box == "Establish", c.box == "Purchase"})
	}
}

// scarce gives each power one counter of each kind of marker.
func scarce(t *testing.T, phase string, facts ...string) *fixture {
	t.Helper()
	g := position(t, phase, facts...)
	g.counters.FactionAlliance, g.counters.AlliancePolitical, g.counters.FactoryEconomic = 1, 1, 1
	if err := g.Audit(); err != nil {
		t.Fatal(err)
	}
	return g
}

func TestWithoutACounterThereIsNoAttempt(t *testing.T) {
	g := scarce(t, "na action", "brazil: na political-control, su factory", "andes: na alliance factory", "japan: na diplomat")
	g.Refuses("faction japan", "political-control andes", "factory brazil", "expropriate brazil su factory")
	g.Explains("Political control", "andes", "counters are in use")
	g.Offers("economic-control andes")
}

func TestAnAllianceSwapsWithTheBoxToFreeACounter(t *testing.T) {
	g := scarce(t, "na action", "andes: na alliance", "japan: na diplomat")
	g.play("faction japan", "political-control andes")
	g.want("andes: na political-control", "japan: na diplomat faction")

	g = scarce(t, "na action", "andes: na alliance", "na backs andes", "japan: na military-control")
	g.play("political-control japan")
	g.want("andes: na alliance", "japan: na military political-control")
}

func TestAlliancesNeverSwapBetweenRegions(t *testing.T) {
	g := scarce(t, "na action", "andes: na alliance", "japan: na alliance", "na backs japan")
	g.Offers("political-control japan")
	g.Refuses("political-control andes")
}

func TestAnAllianceWithNoFactionCounterToFallToIsRemoved(t *testing.T) {
	g := scarce(t, "su action", "andes: na faction", "japan: na alliance, su political-control", "na backs japan")
	g.play("degrade japan na alliance")
	g.want("japan: su political-control")

	g = scarce(t, "su action", "japan: na alliance, su political-control", "na backs japan")
	g.play("degrade japan na alliance")
	g.want("japan: na faction, su political-control")
}
