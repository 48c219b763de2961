package midnight

import "testing"

func TestAUnitCanBeRemovedBeforeItIsResearched(t *testing.T) {
	g := setUp(t, "ussr: techs atomic-research")
	g.run("scrap usa")
	g.asks(USA, "scrap")
	g.play("scrap bomber locked")
	g.run("advance ussr atomic-bomb 2")
	g.want("ussr: pool bomber 3 nuke 1")
}

func TestDisarmingTakesOnlyABuiltWeapon(t *testing.T) {
	g := setUp(t, "usa: techs icbm, pool bomber 1, box icbm 1")
	g.run("disarm ussr", "disarm usa")
	g.OffersOnly("scrap icbm built")
	g.play("scrap icbm built")
	g.Equal("the nuclear balance", g.ledger.nuclear, 0)
}

func TestTheBritishDeterrentIsRemovedAsABomberIs(t *testing.T) {
	for _, effect := range []string{"scrap ussr", "scrap-bomber ussr"} {
		g := setUp(t)
		g.run(effect)
		g.Refuses("scrap uk-nukes locked")
		g = setUp(t)
		g.run("uk-nukes", effect)
		g.play("scrap uk-nukes built")
		g.Equal("the nuclear balance", g.ledger.nuclear, 0)
	}
}
