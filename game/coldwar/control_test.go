package coldwar

import "testing"

func TestARulerExpelsDegradesAndExpropriatesFreeAndUnopposed(t *testing.T) {
	for _, rule := range []string{"political-control", "military-control"} {
		g := position(t, "na action", "na has 0", "su holds masterspy",
			"brazil: na "+rule+", su diplomat agent military alliance factory, ch faction economic-control")
		g.OffersOnly("done", "expel brazil su diplomat", "degrade brazil su alliance", "degrade brazil su factory", "degrade brazil ch faction",
			"degrade brazil ch economic-control", "expropriate brazil su factory", "expropriate brazil ch economic-control")
		g.play("expel brazil su diplomat", "degrade brazil su alliance", "degrade brazil ch faction", "degrade brazil su factory", "expropriate brazil ch economic-control")
		g.want("brazil: na "+rule+" economic-control, su agent military faction", "deploy: su diplomat")
		g.Equal("the actions used", g.place("brazil").Actions, 0)
	}
}

func TestEconomicControlGivesNoSuchPowers(t *testing.T) {
	position(t, "na action", "na has 0", "brazil: na alliance economic-control, su diplomat faction factory").OffersOnly("done")
}

func TestAHostExpelsDiplomatsButNotAgents(t *testing.T) {
	g := position(t, "na action", "na: su diplomat agent")
	g.OffersOnly("expel na su diplomat", "done")
	g.play("expel na su diplomat")
	g.want("na: su agent", "deploy: su diplomat")
}

// The first example of Degradation.
func TestEconomicControlInIndonesiaFallsOneStepOnly(t *testing.T) {
	g := position(t, "na action", "indonesia: na political-control, su economic-control")
	g.play("degrade indonesia su economic-control")
	g.want("indonesia: na political-control, su factory")
	g.Refuses("degrade indonesia su factory")
	g.play("expropriate indonesia su factory")
	g.want("indonesia: na political-control factory")
}

// The second.
func TestAfterAnInsurgencyInIndiaThereAreTwoWaysOn(t *testing.T) {
	for _, moves := range [][]string{{"insurgency india"}, {"political-control india", "degrade india su alliance"}} {
		g := position(t, "na action", "india: na agent military alliance, su political-control", "na holds insurgency insurgency")
		g.play("insurgency india")
		g.want("india: na agent military alliance, su alliance")
		g.Refuses("degrade india su alliance")
		g.play(moves...)
		g.Equal("the Soviet marker", g.place("india").Pieces[su].Politics, "faction")
	}
}

func TestExpropriationNeverGivesASecondFactory(t *testing.T) {
	g := position(t, "na action", "brazil: na political-control factory, su factory, ch economic-control")
	g.Refuses("expropriate brazil su factory")
	g.play("expropriate brazil ch economic-control")
	g.want("brazil: na political-control economic-control, su factory")
	g.Refuses("expropriate brazil su factory")
}
