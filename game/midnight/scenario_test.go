package midnight

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules/ruletest"
)

// printedSetups holds the mats, charts and force pools of 9.0. Technologies are
// given by row and box where the rulebook does not name them: "navy3".
var printedSetups = map[string]struct {
	facts         string
	nuclear       int
	spies, armies [2]int
	// removed counts bombers, ICBMs, SLBMs and nukes.
	removed [2][4]int
	money   [2]int
}{
	"1946": {`
		turn 1, debt 1, president containment trade, oil-production 0, oil-price 1, plan farming, leader stalin
		no progressive-allowed, reforms 1, no reform-cubes, no trade-items, theft-box 1, conventional -2, naval 1
		usa: markers 1, progress 3, intelligence 1, no rerolls, pool bomber 7 nuke 1, box bomber 1, no cubes
		usa: techs atomic-bomb computer-research carriers land-air1
		ussr: markers 1, progress 3, intelligence 1, no rerolls, no pool, no box, cubes launch-vehicle 1
		ussr: techs atomic-research missile-research`,
		2, [2]int{5, 6}, [2]int{2, 1}, [2][4]int{}, [2]int{5, 5}},
	"1956": {`
		turn 3, debt 4, president containment trade, oil-production 0, oil-price 1, plan farming, leader reformer
		no progressive-allowed, reforms 2, no reform-cubes, trade-items oil, no theft-box, conventional -2, naval 0
		usa: markers 1, progress 5, intelligence 1, no rerolls, pool bomber 6, box uk-nukes 1
		usa: techs atomic-bomb missile-research mainframe carriers land-air1, cubes nuclear-subs 1 land-air2 1 recon 1
		ussr: markers 2, progress 2, intelligence 1, no rerolls, pool bomber 2 nuke 1, no box
		ussr: techs atomic-bomb launch-vehicle mainframe carriers farming1, cubes icbm 1 first-satellite 1 lunar-probe 1`,
		1, [2]int{4, 3}, [2]int{1, 3}, [2][4]int{{2}, {2}}, [2]int{6, 6}},
	"1966": {`
		turn 5, debt 5, president containment, oil-production 5+, oil-price 1, plan industry, leader old-guard
		no progressive-allowed, reforms 2, reform-cubes 2, trade-items technology, theft-box 1, conventional -2, naval 1
		usa: markers 1, progress 0, intelligence 2, no rerolls, pool bomber 5 icbm 3 slbm 3 nuke 1, box uk-nukes 1
		usa: techs slbm first-satellite human-flight supercomputer navy3 land-air2 recon
		usa: cubes comms 1 spy-satellites 1 moon-landing 1 land-air3 1
		ussr: markers 3, progress 3, intelligence 2, no rerolls, pool bomber 2 icbm 3 slbm 6 nuke 1, no box
		ussr: techs slbm first-satellite human-flight mainframe nuclear-subs land-air1 recon farming1, cubes farming2 1`,
		1, [2]int{3, 0}, [2]int{1, 3}, [2][4]int{{3, 1, 2, 2}, {2, 2, 1, 2}}, [2]int{7, 7}},
	"1976": {`
		turn 7, debt 6, president trade intervention, oil-production 1, oil-price 1, plan industry, leader old-guard
		progressive-allowed, reforms 3, reform-cubes 2, trade-items oil, no theft-box, conventional -1, naval 1
		usa: markers 1, progress 0, intelligence 3, no rerolls, pool bomber 3 icbm 2 slbm 2 mobile 1 mirv 1 nuke 1, box uk-nukes 1
		usa: techs mirv comms spy-satellites space-station moon-landing smart-weapons silicon navy4 land-air3 recon
		usa: cubes digital-satellites 1 probes 1 navy5 1
		ussr: markers 2, progress 3, intelligence 4, rerolls 1, pool bomber 1 icbm 2 slbm 4 nuke 1, no box
		ussr: techs slbm comms spy-satellites space-station human-flight supercomputer nuclear-subs land-air2 recon farming1
		ussr: cubes mirv 1 smart-weapons 1 navy3 1 land-air3 1`,
		1, [2]int{1, 0}, [2]int{2, 3}, [2][4]int{{5, 2, 3, 2}, {3, 3, 3, 2}}, [2]int{8, 8}},
	"cuba": {`
		turn 4, debt 6, president intervention, oil-production 0, oil-price 1, plan land-air, leader reformer, oil-equipment
		no progressive-allowed, reforms 3, no reform-cubes, no trade-items, no theft-box, conventional -1, naval 0
		usa: markers 1, progress 1, intelligence 2, rerolls 1, pool bomber 5 icbm 4 nuke 2, box uk-nukes 1
		usa: techs icbm launch-vehicle mainframe nuclear-subs land-air2 recon, cubes supercomputer 1
		ussr: markers 3, progress 2, intelligence 1, no rerolls, pool bomber 1 icbm 5 nuke 3, no box
		ussr: techs icbm first-satellite mainframe nuclear-subs land-air1 farming2, cubes lunar-probe 1 recon 1`,
		1, [2]int{3, 2}, [2]int{2, 3}, [2][4]int{{3}, {3}}, [2]int{6, 7}},
	"1986": {`
		turn 9, debt 7, president trade, oil-production 2, oil-price 1, plan land-air, leader progressive
		progressive-allowed, reforms 4, no reform-cubes, trade-items farming, theft-box 1, conventional -1, naval 2
		usa: markers 1, progress 3, intelligence 4, rerolls 2, pool bomber 1 slbm 2 mobile 1 mirv 1 nuke 1, box bomber 1 icbm 1
		usa: techs mirv comms spy-satellites space-station moon-landing smart-weapons silicon navy5 land-air5 recon
		usa: cubes stealth 1 asat 1 automation 1
		ussr: markers 3, progress 2, intelligence 2, no rerolls, pool slbm 1 mobile 1 mirv 1 nuke 1, box slbm 1, no cubes
		ussr: techs mirv comms spy-satellites space-station human-flight smart-weapons silicon navy3 land-air3 recon farming2`,
		2, [2]int{0, 0}, [2]int{2, 2}, [2][4]int{{6, 3, 3, 2}, {4, 5, 5, 2}}, [2]int{9, 8}},
}

// byBox replaces each "navy3" with the id of that box on the row's main line.
func (g *fixture) byBox(facts string) string {
	for _, t := range g.board.techs {
		if t.Lane == 0 {
			facts = strings.ReplaceAll(facts, g.board.phrase("%%", t.Row, t.Cost), t.ID)
		}
	}
	return facts
}

func TestSetupsMatchThePrintedLists(t *testing.T) {
	for id, printed := range printedSetups {
		t.Run(id, func(t *testing.T) {
			g := startScenario(t, id)
			g.Equal("the number of spaces listed", strings.Count(printedMaps[id], ":"), len(g.board.countries))
			g.want(printedMaps[id], g.byBox(printed.facts), "no embargo, no war-cards, no borrowed")
			g.want("usa: no owed, no computing", "ussr: no owed, no computing")
			g.Equal("the nuclear balance", g.ledger.nuclear, printed.nuclear)
			g.Equal("the naval balance", g.navalBalance(), g.naval)
			g.Equal("the number of coups due", g.ledger.coupsDue.Len(), 0)
			for _, p := range Powers {
				me := &g.sides[p]
				g.Equal(p.ID()+" spies in the pool", me.spies, printed.spies[p])
				g.Equal(p.ID()+" armies in the pool", me.armies, printed.armies[p])
				for i, u := range []Unit{bomber, icbm, slbm, Nuke} {
					g.Equal(p.ID()+" removed "+u.ID(), me.units[u].removed, printed.removed[p][i])
				}
				g.Equal(p.ID()+" bunkers to research", me.units[Bunker].locked, 1)
				g.Equal(p.ID()+" money", g.moneyInDeck(p), printed.money[p])
			}
		})
	}
}

// moneyInDeck counts what the turn track promises a side, which leaves out oil.
func (g *fixture) moneyInDeck(p Power) int {
	oil, _, _ := g.copies("oil-production")
	return int(g.piles.money[p]) - oil*int(p)
}

func TestOpeningDecksHoldTheirCarriedCards(t *testing.T) {
	for id, carried := range map[string]string{
		"1946": "",
		"1956": "soviet-diplomacy soviet-oil",
		"1966": "soviet-diplomacy soviet-oil restless-dictatorships nasa civil-rights consumer-goods indo-pakistan soviet-grain",
		"1976": `soviet-diplomacy soviet-oil nasa civil-rights consumer-goods soviet-grain us-oil-thirst african-unrest
			empty-shelves latin-american-unrest arms-limitation gaddafi us-china-relations southeast-asian-unrest
			operation-condor oil-production`,
		"cuba": "soviet-diplomacy soviet-oil nasa french-israeli-bomb khrushchev-thaw restless-dictatorships civil-rights consumer-goods",
		"1986": `soviet-diplomacy consumer-goods civil-rights soviet-grain us-oil-thirst empty-shelves gaddafi
			latin-american-unrest solidarity trigger-happy new-oil-and-gas oil-production oil-production`,
	} {
		t.Run(id, func(t *testing.T) {
			g := startScenario(t, id)
			var older []string
			for c, card := range g.board.cards {
				if card.Always || slices.Contains(card.Turns, g.turn) {
					g.inDeck(card.ID, int(card.due(g.turn)))
				} else {
					older = append(older, slices.Repeat([]string{card.ID}, int(g.piles.deck[c]))...)
				}
			}
			g.Equal("the list of carried cards", ruletest.AsWords(older), ruletest.AsWords(strings.Fields(carried)))
		})
	}
}

func TestTheFirstDeckHas32Cards(t *testing.T) {
	g := startScenario(t, "1946")
	g.Equal("the size of the deck", g.piles.left, 32)
}

func TestTheIntroductionIsTheCampaignCutDown(t *testing.T) {
	g := startScenario(t, "intro")
	g.Equal("the size of the deck", g.piles.left, 27)
	g.Equal("the money", g.piles.money, [2]int{4, 4})
	for _, id := range []string{"indonesian-independence", "chinese-civil-war", "proxy-war"} {
		g.inDeck(id, 0)
	}
	g.want(g.byBox(printedSetups["1946"].facts))
	for clause := range strings.SplitSeq(strings.ReplaceAll(printedMaps["1946"], "\n", ";"), ";") {
		if id, _, ok := strings.Cut(strings.TrimSpace(clause), ":"); ok && g.scenario.area.Has(g.place(id)) {
			g.want(clause)
		}
	}
	for _, id := range []string{"usa", "algeria", "libya", "egypt", "syria", "kazakhstan", "ussr", "canada", "greece", "israel"} {
		g.Equal(id+" being in play", g.scenario.area.Has(g.place(id)), true)
	}
	g.spend(USA, "action two-investments")
	g.Refuses("invest mexico", "invest cuba", "invest sudan", "invest iraq", "invest iran", "invest china", "invest japan")
}

func TestEffectsOutsideThePlayAreaDoNothing(t *testing.T) {
	g := startScenario(t, "intro")
	g.run("unrest iran +1", "pick usa 1 iran,iraq", "  invest usa it 1")
	g.asks(Neither, "draw")
	g.Equal("the unrest in Iran", g.at(g.place("iran")).Unrest, 0)
}

func TestMoneyFollowsTheTurnTrack(t *testing.T) {
	money := [9][2]int{{5, 5}, {6, 6}, {6, 6}, {6, 7}, {7, 7}, {8, 7}, {8, 8}, {9, 8}, {9, 8}}
	g := quietYear(t)
	for turn, want := range money {
		if turn > 0 {
			g.finishTurn()
		}
		g.Equal("the turn", g.turn, turn+1)
		g.Equal("its money", g.piles.money, want)
	}
}
