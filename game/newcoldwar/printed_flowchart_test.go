package newcoldwar

import (
	"strings"
	"testing"
)

// alone is a bare solitaire game against the bots of the other three powers.
func alone(t *testing.T, player Power, clauses ...string) *fixture {
	t.Helper()
	return startScenario(t, "solo-"+player.ID()).bare(clauses...)
}

// botSpends has a bot play for so many OPs, and checks each of its moves with the step that the log gives for it.
func (g *fixture) botSpends(p Power, ops int8, want string) {
	g.T.Helper()
	g.botPlays(p, g.invent(card{Ops: ops}), want)
}

// botPlays has a bot play a card, and checks the moves that follow.
func (g *fixture) botPlays(p Power, id, want string) {
	g.T.Helper()
	g.choosing(Only(p))
	g.give(p, id)
	g.Make("play " + id)
	g.botMakes(want)
}

// botMakes runs the printed bots' moves, and checks those that cite a rule.
func (g *fixture) botMakes(want string) {
	g.T.Helper()
	var made []string
	for !g.resting() && !g.facing(stepDeal) && g.ending == unfinished && g.Actor() < 0 {
		name, line := g.Legal()[0], len(g.Record.Entries)
		if g.Make(name); line < len(g.Record.Entries) && strings.HasSuffix(g.Record.Entries[line].Text.Plain(), ").") {
			_, cited, _ := strings.Cut(g.Record.Entries[line].Text.Plain(), " (")
			made = append(made, name+" ("+strings.TrimSuffix(strings.TrimPrefix(cited, "flowchart step "), "."))
		}
	}
	g.Equal("the bot's play", strings.Join(made, ", "), want)
}

// 6.2.1.2
func TestReinforcedControlNeedsASpareCountryAndALeadOfTwo(t *testing.T) {
	const russians = "russia: countries cuba haiti honduras nicaragua"
	for position, want := range map[string]bool{
		"us: countries mexico panama guatemala el-salvador costa-rica":                                  true,
		"us: countries mexico panama guatemala el-salvador":                                             false,
		"us: countries mexico dominican-republic guatemala el-salvador costa-rica":                      true,
		"us: countries panama dominican-republic guatemala el-salvador costa-rica":                      false,
		"us: countries mexico panama guatemala el-salvador costa-rica; eu: modifiers central-america 7": false,
	} {
		g := alone(t, Russia, russians, position)
		g.Equal("reinforced control at "+position, g.reinforced(US, g.regionNamed("central-america")), want)
	}
}

// The examples of 6.6, in order.

func TestFlowchartExample1(t *testing.T) {
	g := alone(t, Russia, "us: countries israel iraq saudi-arabia gulf-states; russia: countries jordan egypt iran haiti mexico panama dominican-republic")
	g.botSpends(US, 2, "control yemen (1), control guatemala (1)")
	g.Logged("The US takes control of Yemen, for 1 OP (flowchart step 1).")
}

func TestFlowchartExample2A(t *testing.T) {
	g := alone(t, Russia, "us: countries israel iraq yemen syria; russia: countries jordan egypt iran lebanon")
	g.botSpends(US, 2, "coup lebanon (2.A)")
	g.want("us: vp 21")
}

func TestFlowchartExample2B(t *testing.T) {
	g := alone(t, Russia, "us: countries israel iraq yemen syria; russia: countries jordan egypt iran lebanon; red-tokens lebanon")
	g.botSpends(US, 2, "oust jordan (2.B)")
	g.want("empty jordan")
}

func TestFlowchartExample2C(t *testing.T) {
	g := alone(t, Russia, "us: countries turkey; russia: countries ukraine belarus")
	g.botSpends(EU, 1, "destabilise ukraine (2.C)")
	g.want("blue-tokens ukraine")
}

func TestFlowchartExample2D(t *testing.T) {
	g := alone(t, Russia, "us: countries turkey; russia: countries ukraine belarus; red-tokens ukraine, blue-tokens belarus")
	g.botSpends(EU, 1, "remove-token ukraine (2.D)")
	g.want("no red-tokens, blue-tokens belarus")
}

func TestFlowchartExample3(t *testing.T) {
	g := alone(t, Russia, "us: countries turkey; eu: countries mali mauritania; russia: countries chad")
	g.botSpends(EU, 1, "control niger (3, then 1)")
}

// China has reinforced its first two regions. In Africa all that it could reach with 2 OPs is
// another bot's, which it has attacked there already.
const chinaAtAStandstill = `china: countries india pakistan bangladesh taiwan afghanistan laos cambodia myanmar thailand sudan, attacked africa
	eu: countries somalia kenya ethiopia congo cameroon angola mozambique botswana ivory-coast nigeria libya niger chad mauritania mali`

func TestFlowchartExamples4And5(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill)
	g.botSpends(China, 1, "reserve (4)")
	g.botSpends(China, 1, "prestige (5)")
	g.want("china: prestige 1, no reserve")
}

func TestFlowchartExample6A(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill, "china: reserve 1, prestige 3")
	g.botSpends(China, 1, "media (6.A)")
	g.want("media -1")
}

func TestFlowchartExample6B(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill)
	g.botSpends(China, 2, "reserve (4), media-reserve (6.B)")
}

func TestFlowchartExample7B(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill, "turn 7; china: reserve 1, media-reserve 1")
	g.botPlays(China, "terrorism-in-europe", "stabilise sudan (7.B)")
	g.want("red-tokens sudan")
}

func TestStepSevenClearsTokensFirstAndThenReturnsToTheFirstRegion(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill, "china: media-reserve 1; blue-tokens sudan pakistan")
	for _, want := range []string{"remove-token sudan (7.A)", "stabilise sudan (7.B)", "remove-token pakistan (7.A)", "stabilise india (7.B)"} {
		g.set("turn 3, round 3")
		g.botSpends(China, 1, want)
	}
}

func TestABotBuysNoReserveAsADecadeEndsButClearsANegativeOne(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill, "turn 6, round 3")
	g.botSpends(China, 2, "prestige (5)")
	g.set("china: reserve -1")
	g.botSpends(China, 1, "reserve (4)")
	g.want("china: no reserve")
}

func TestABotBuysNoPrestigeOnTurnNine(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill, "turn 9; eu: holds south-africa")
	g.botSpends(China, 3, "reserve (4), media (6.A)")
}

func TestABotSkipsWhatItCannotAffordAndWhatItsTablesOmit(t *testing.T) {
	g := alone(t, Russia)
	g.botSpends(US, 4, "control israel (1), control iraq (1)")

	g = alone(t, US, chinaAtAStandstill, "us: countries zimbabwe; empty tanzania tunisia")
	g.botSpends(China, 2, "reserve (4), media-reserve (6.B)")
}

func TestABotWaitsForAccessToItsRegion(t *testing.T) {
	const twoRegions = "eu: countries turkey libya" + inEurope + inAfrica
	alone(t, US, twoRegions).botSpends(EU, 2, "control brazil (1)")
	alone(t, US, twoRegions, "eu: locked south-america").botSpends(EU, 2, "reserve (4), media-reserve (6.B)")
}

func TestABotAttacksItsAllyToo(t *testing.T) {
	g := alone(t, China, "china: countries venezuela ecuador bolivia")
	g.botSpends(Russia, 1, "oust venezuela (2.B)")
}

// 6.5
func TestABotAttacksOtherBotsOnceInARegionEachTurn(t *testing.T) {
	const contested = "countries venezuela ecuador bolivia syria iraq yemen lebanon"
	g := alone(t, US, "eu: "+contested)
	g.botSpends(Russia, 1, "oust venezuela (2.B)")
	g.set("russia: holds venezuela")
	g.botSpends(Russia, 1, "oust syria (3, then 2.B)")
	g.set("russia: holds syria; us: holds bolivia")
	g.botSpends(Russia, 1, "oust bolivia (2.B)")
	g.set("russia: holds bolivia")
	g.botSpends(Russia, 1, "reserve (4)")
	g.nextTurn()
	g.set("russia: no reserve")
	g.botSpends(Russia, 1, "oust ecuador (2.B)")
}

func TestAttacksOnAPlayerOrByEventAreNotLimited(t *testing.T) {
	const allButBrazil = "countries venezuela ecuador bolivia colombia peru paraguay argentina uruguay"
	g := alone(t, US, "russia: countries brazil; us: "+allButBrazil)
	g.botSpends(Russia, 2, "coup venezuela (2.A)")
	g.botSpends(Russia, 2, "coup ecuador (2.A)")
	g.want("russia: no attacked")

	g = alone(t, US, "russia: countries brazil, attacked south-america; eu: "+allButBrazil)
	g.botPlays(Russia, g.invent(card{Owner: "russia", Effects: "ops 4 south-america only stability-1"}), "coup venezuela (2.A), coup ecuador (2.A)")
}

// 6.4
func TestAnEventsOpsUseOnlyStepsOneTwoAndSeven(t *testing.T) {
	g := alone(t, Russia, "us: countries lebanon; russia: countries yemen")
	g.botPlays(US, g.invent(card{Owner: "us", Effects: "ops 6 yemen chad lebanon"}), "control chad (1), coup yemen (2.A), stabilise lebanon (7.B)")
	g.want("media 0; us: prestige 0, no reserve, no media-reserve")
}

func TestAnEventsOpsAreSpentEvenInAReinforcedRegion(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill)
	g.botPlays(China, g.invent(card{Owner: "china", Effects: "ops 2 south-east-asia"}), "control indonesia (1)")
}

func TestTheOpsOfTheTopPrestigeBoxStayInABotsRegions(t *testing.T) {
	g := alone(t, US, chinaAtAStandstill, "turn 2; china: prestige 5; us: holds somalia")
	g.endRounds()
	g.botMakes("oust somalia (2.B), stabilise india (7.B)")
}
