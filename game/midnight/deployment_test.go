package midnight

import "testing"

func TestANukeTakesThePlaceOfAnInvestmentInALoyalCountry(t *testing.T) {
	g := setUp(t, "usa: techs icbm, pool nuke 2", "west-germany: usa 1; france: empty; iran: usa 1")
	g.spend(USA, "action two-investments")
	g.Equal("the prompt", g.Prompt().Text, "USA: choose where to invest or deploy a nuke.")
	g.Refuses("deploy-nuke france", "deploy-nuke iran", "deploy-nuke usa")
	g.play("deploy-nuke west-germany", "deploy-nuke west-germany")
	g.want("west-germany: usa 1, usa-nukes 2", "usa: no pool")
	g.spend(USA, "action two-investments")
	g.Refuses("deploy-nuke west-germany")
}

func TestEachNukeWithinTwoLinksAddsUnrestUntilSLBMs(t *testing.T) {
	for techs, unrest := range map[string]string{"icbm": "2", "slbm": "0"} {
		g := quietYear(t, "usa: techs icbm", "ussr: techs "+techs, "west-germany: usa 1, usa-nukes 2; australia: usa 1, usa-nukes 1")
		g.finishTurn()
		g.want("ussr: unrest "+unrest, "usa: unrest 0")
	}
}

func TestNukesInWestGermanyAndCubaAreWithdrawnTogether(t *testing.T) {
	for _, techs := range []string{"icbm", "slbm"} {
		g := quietYear(t, "usa: techs "+techs, "ussr: techs icbm", "west-germany: usa 1, usa-nukes 1; cuba: communist, ussr 1, ussr-nukes 1")
		g.finishTurn()
		g.want("west-germany: usa 1; cuba: communist, ussr 1", "usa: unrest 0, no pool", "ussr: unrest 0, no pool")
	}
}

func TestTheOwnerChoosesWhichNukeAnAgreementRemoves(t *testing.T) {
	g := quietYear(t, "usa: techs icbm", "ussr: techs icbm",
		"west-germany: usa 1, usa-nukes 1; sweden: democratic, usa 1, usa-nukes 1; cuba: communist, ussr 1, ussr-nukes 1")
	g.finishTurn()
	g.asks(USA, "pick")
	g.play("pick sweden")
	g.want("west-germany: usa 1, usa-nukes 1", "sweden: democratic, usa 1", "ussr: unrest 1", "usa: unrest 0")
}

func TestCapturedNukesGiveOneInfluenceWithinTwoLinks(t *testing.T) {
	g := setUp(t, "usa: techs icbm", "west-germany: usa 1, usa-nukes 2")
	g.run("government west-germany authoritarian")
	g.want("west-germany: authoritarian, usa 1, usa-nukes 2")
	g.run("government west-germany communist")
	g.asks(USSR, "pick")
	g.Refuses("pick australia", "pick ussr")
	g.play("pick france")
	g.want("west-germany: communist, usa 1", "france: ussr 1", "usa: no pool")
	g.asks(Neither, "draw")
}

func TestANationalBombThreatensNobody(t *testing.T) {
	g := quietYear(t, "west-germany: usa 1")
	g.placeMarker("west-germany", marker{Nuclear: true})
	g.finishTurn()
	g.want("ussr: unrest 0")
	g.run("government west-germany communist")
	g.asks(Neither, "draw")
}
