package newcoldwar

import (
	"strings"
	"testing"
)

// letItHappen passes the veto windows that are open.
func (g *fixture) letItHappen() {
	g.T.Helper()
	for g.facing(stepVeto) {
		g.play("pass")
	}
}

// vetoes passes for the powers ahead of one, which then uses a marker.
func (g *fixture) vetoes(p Power, marker string) {
	g.T.Helper()
	for g.facing(stepVeto) && g.next().side != p {
		g.play("pass")
	}
	g.asks(p, "veto")
	g.play("veto " + marker)
}

// spends checks who has how many OPs once the vetoes are passed, and makes moves with them.
func (g *fixture) spends(p Power, ops int, moves ...string) {
	g.T.Helper()
	g.letItHappen()
	g.hasLeft(p, ops)
	g.play(moves...)
}

func (g *fixture) wantRemoved(ids string) {
	g.T.Helper()
	for _, id := range strings.Fields(ids) {
		g.Equal("the removal of "+id, g.removed.Has(g.cardNamed(id)), true)
	}
}

// Section 7.1. The powers choose in the order US, EU, China, Russia.
func TestTheTutorialOfTurnOne(t *testing.T) {
	g := startScenario(t, "standard", "objectives=turn-2")
	g.draws("atlanta-1996 gulf-monarchies israeli-palestinian-conflict india-pakistan-nuclear-escalation")
	g.draws("tiananmen-square ibero-american-summit schengen-area tibetan-conflict")
	g.draws("asian-financial-crisis suharto balkan-wars farc")
	g.draws("cis war-lords algerian-civil-war pope-visits-cuba")
	g.play("deploy b", "deploy a", "deploy a", "deploy a")
	g.play("give gulf-monarchies")
	g.Refuses("give tiananmen-square")
	g.play("give ibero-american-summit", "give asian-financial-crisis", "give cis")

	g.play("event atlanta-1996", "event tiananmen-square", "ops suharto", "event war-lords")
	g.want("china: prestige -3, vp 18; media 1; us: prestige 2")
	g.spends(Russia, 4, "control libya", "control congo", "control ethiopia", "control somalia")
	g.want("us: prestige 3, media-reserve 1")
	g.spends(China, 2, "control pakistan")
	g.want("us: holds indonesia, modifiers south-east-asia 1; played war-lords")

	g.play("ops ibero-american-summit", "event schengen-area", "ops balkan-wars", "ops asian-financial-crisis")
	g.play("pick bulgaria", "pick romania")
	g.spends(Russia, 3, "control brazil", "reserve")
	g.want("china: vp 20; empty indonesia")
	g.vetoes(Russia, "2")
	g.want("russia: vp 18")
	g.spends(US, 2, "control iraq", "control yemen")
	g.spends(China, 2, "prestige")
	g.want("china: prestige -2; eu: holds balkans, vp 22; media 0")

	g.play("ops india-pakistan-nuclear-escalation", "ops tibetan-conflict", "ops cis", "ops algerian-civil-war reserve")
	g.spends(Russia, 2, "coup iraq")
	g.want("russia: vp 19, coups 1")
	g.spends(China, 2, "control myanmar", "media-reserve")
	g.vetoes(China, "1")
	g.want("china: vp 19")
	g.spends(EU, 1, "control romania")
	g.spends(US, 1, "stabilise yemen")

	g.want(`turn 2, media 0, blue-tokens bulgaria yemen, red-tokens algeria, penalties india 1, no claimed
		eu: vp 22, prestige 1, media-reserve -1, no reserve, vetoes 1 2 3, countries poland slovakia balkans romania
		eu: locked central-america south-america middle-east asia south-east-asia
		us: vp 20, prestige 3, media-reserve 1, no reserve, vetoes 1 2 3 extra, countries panama colombia south-korea yemen
		us: modifiers south-east-asia 1
		russia: vp 19, prestige -2, no media-reserve, no reserve, vetoes 1 3 extra
		russia: countries cuba caucasus belarus syria iraq vietnam kazakhstan libya congo ethiopia somalia brazil
		china: vp 18, prestige -2, media-reserve 1, no reserve, vetoes 2 3, countries north-korea laos pakistan myanmar
		played tibetan-conflict war-lords ibero-american-summit
		leftover gulf-monarchies israeli-palestinian-conflict farc pope-visits-cuba`,
		"removed tiananmen-square asian-financial-crisis atlanta-1996 suharto india-pakistan-nuclear-escalation cis schengen-area balkan-wars algerian-civil-war")

	g.dealAny()
	g.asks(US, "drop-objective")
}

// Section 7.2, whose opening position is the short game's.
func TestTheTutorialOfTurnFour(t *testing.T) {
	g := startScenario(t, "short")
	for region, vp := range map[string][4]int{
		"europe": {2, 6, 0, 4}, "asia": {3, 0, 9, 1}, "central-america": {3, 1, 0, 0}, "south-east-asia": {0, 0, 4, 0},
		"south-america": {1, 0, 0, 8}, "africa": {0, 7, 0, 3}, "middle-east": {7, 0, 0, 5},
	} {
		for _, p := range Powers {
			g.Equal(p.ID()+"'s count in "+region, g.regionVP(p, g.regionNamed(region)), vp[p])
		}
	}
	g.Equal("the number of withdrawn cards", g.removed.Len(), 27)
	g.draws("afghanistan-and-iraq-wars exercise-malabar orange-revolution boko-haram")
	g.draws("september-11 ibero-american-summit central-american-relations uighur-conflict")
	g.draws("us-military-bases investment-surge-in-africa beijing-2008 beslan-massacre")
	g.draws("asean-plus-three war-lords european-migration-crisis industrial-relocation")
	g.play("give exercise-malabar", "give ibero-american-summit", "give beijing-2008", "give industrial-relocation")

	g.Refuses("event afghanistan-and-iraq-wars")
	g.play("ops ibero-american-summit", "event september-11", "event investment-surge-in-africa", "ops asean-plus-three")
	g.want("us: prestige -1, vp 22; red-tokens saudi-arabia")
	g.play("pick nigeria", "pick angola")
	g.spends(Russia, 3, "prestige", "reserve")
	g.want("red-tokens saudi-arabia japan south-korea")
	g.play("pick cambodia")
	g.spends(US, 2, "control panama")
	g.play("pick haiti", "pick paraguay")

	g.play("ops boko-haram", "ops exercise-malabar", "ops beslan-massacre", "ops war-lords")
	g.vetoes(China, "2")
	g.want("china: vp 19")
	g.spends(EU, 2, "destabilise libya", "reserve")
	g.spends(Russia, 2, "coup iraq")
	g.want("russia: vp 25")
	for ; g.facing(stepVeto); g.play("pass") {
		g.Equal("China's being asked for a second veto", g.next().side == China, false)
	}
	g.spends(US, 1, "media-reserve")
	g.want("empty nigeria")
	g.vetoes(Russia, "1")
	g.spends(China, 1, "media-reserve")

	g.play("event afghanistan-and-iraq-wars", "ops uighur-conflict reserve", "ops us-military-bases", "ops european-migration-crisis")
	g.letItHappen()
	g.want("us: holds afghanistan iraq, vp 24; media 1")
	g.spends(China, 3, "control south-korea")
	g.spends(EU, 2, "coup libya")
	g.want("eu: vp 27; media 2")
	g.spends(Russia, 1, "oust iraq")

	g.want(`turn 5, media 1, red-tokens saudi-arabia japan, no blue-tokens, claimed sahel eu indian-subcontinent china korean-peninsula china
		eu: vp 26, prestige 2, no media-reserve, no reserve, vetoes 1 3, locked middle-east asia south-east-asia
		eu: countries balkans poland czech-republic slovakia bulgaria dominican-republic haiti paraguay algeria libya mauritania mali niger chad sudan
		us: vp 24, prestige -1, media-reserve 1, no reserve, vetoes 2 3
		us: countries turkey israel egypt jordan saudi-arabia mexico panama honduras peru japan afghanistan thailand malaysia
		russia: vp 24, prestige -2, no media-reserve, reserve 1, vetoes 2 3
		russia: countries caucasus ukraine belarus iran syria lebanon yemen kazakhstan brazil venezuela ecuador bolivia uruguay zimbabwe
		china: vp 23, prestige -1, media-reserve 1, no reserve, vetoes 1 3, locked middle-east central-america south-america
		china: countries india pakistan bangladesh north-korea south-korea indonesia laos myanmar cambodia angola`,
		"leftover beijing-2008 central-american-relations gulf-war israeli-palestinian-conflict kyoto-protocol north-korea-nuclear-crisis orange-revolution industrial-relocation")
	g.wantRemoved("boko-haram beslan-massacre afghanistan-and-iraq-wars us-military-bases")
	g.Equal("September 11's being in force", g.active(g.cardNamed("september-11")), true)
	east := g.regionNamed("middle-east")
	g.Equal("the count in the Middle East", []int{g.regionVP(US, east), g.regionVP(Russia, east)}, []int{5, 5})

	for range Powers {
		g.dealAny()
		g.play(g.Legal()[0])
	}
	g.dealAny()
	for _, p := range Powers {
		g.Equal("the number of "+p.ID()+"'s objectives", g.powers[p].secret.Len(), 3)
	}
}
