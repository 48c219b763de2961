package newcoldwar

import "testing"

func (g *fixture) controlledBy(region string, p Power) {
	g.T.Helper()
	g.Equal("the holder of "+region, g.regionHolder(g.regionNamed(region)).name(), p.name())
}

// 2.1.2.1
func TestARegionNeedsTheMinimumAndTheMostVP(t *testing.T) {
	g := setUp(t, "us: countries mexico panama guatemala el-salvador; russia: countries cuba haiti dominican-republic honduras nicaragua")
	g.controlledBy("central-america", US)

	g.set("empty guatemala")
	g.controlledBy("central-america", Nobody)
	g.set("empty nicaragua")
	g.controlledBy("central-america", Nobody)
	g.Equal("what the US lacks", g.missing(US, g.regionNamed("central-america")), "Needs 1 more country")
	g.Equal("what Russia lacks", g.missing(Russia, g.regionNamed("central-america")), "Needs 2 more VP")
}

func TestRivalsAreComparedOneByOneAndAnAllyIsOne(t *testing.T) {
	g := setUp(t, "russia: countries cuba haiti honduras nicaragua; us: countries mexico guatemala; eu: countries panama costa-rica")
	g.controlledBy("central-america", Russia)
	g.set("china: holds mexico guatemala")
	g.controlledBy("central-america", Nobody)
}

// 2.3.2
func TestAModifierCanCostARegion(t *testing.T) {
	g := setUp(t, "russia: countries cuba haiti dominican-republic honduras nicaragua costa-rica; us: countries mexico panama guatemala")
	g.controlledBy("central-america", Russia)
	g.event(Russia, "modifier -1 central-america")
	g.controlledBy("central-america", Nobody)
}

func TestACountrysModifierIsPaidByItsHolderOrItsNext(t *testing.T) {
	g := setUp(t, "china: countries peru")
	g.event(US, "penalty 1 argentina peru")
	g.want("china: vp 19; penalties argentina 1")
	g.set("turn 3")
	g.finishTurn()
	g.set("round 1")
	g.spend(EU, 2, "control argentina")
	g.want("eu: vp 19; no penalties")
}

// 2.1.3.2
func TestASubregionPaysItsFirstHolderOnceAtTheEndOfATurn(t *testing.T) {
	g := setUp(t, "eu: countries morocco algeria tunisia; us: countries kazakhstan; china: countries afghanistan")
	g.spend(EU, 2, "control libya")
	g.want("eu: vp 20")
	g.finishTurn()
	g.want("eu: vp 23; claimed maghreb eu")

	g.set("russia: holds morocco algeria tunisia libya")
	g.finishTurn()
	g.want("russia: vp 20; claimed maghreb eu")
}

// 2.1.2.2
func TestALockedRegionIsClosedToOpsAndEvents(t *testing.T) {
	g := setUp(t, "eu: locked central-america; us: countries honduras")
	g.spend(EU, 4)
	g.Refuses("control haiti", "oust honduras", "coup honduras", "destabilise cuba", "stabilise honduras")
	g.Explains("", "haiti", "no access to Central America yet")
	g.event(EU, "take haiti chad")
	g.want("eu: countries chad")

	g.reveals("eu event pope-visits-cuba")
	g.spend(EU, 1, "control haiti")
	g.want("eu: no locked")
}

func TestChinaNeverEntersEurope(t *testing.T) {
	g := setUp(t, "china: locked africa middle-east")
	g.reveals("china event diplomatic-mission")
	g.OffersOnly("region africa", "region middle-east")
	g.play("region middle-east")
	g.want("china: locked africa")

	g.event(China, "open europe\ntake romania")
	g.spend(China, 4)
	g.Refuses("control romania")
	g.Explains("", "romania", "can never enter Europe")
	g.want("china: no countries")
}

func TestTurnFiveOpensAfricaToChinaAndSouthAmericaToTheEU(t *testing.T) {
	g := setUp(t, "china: locked africa south-america; eu: locked asia south-america")
	g.openTurn(4)
	g.want("china: locked africa south-america; eu: locked asia south-america")
	g.openTurn(5)
	g.want("china: locked south-america; eu: locked asia")
}
