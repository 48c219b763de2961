package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/game/midnight"
)

// features are what the expert's corrections to the score are learned from. Like the score, they count in the
// USA's favour. A table that both sides share is counted for the USA and against the USSR.
var features bot.Features

// The map. Countries are told apart mostly by their worth, so that the same weights serve for a pack's.
var (
	fStanding        = features.Add("government-by-influence-and-worth", 25, 3, 7, worthClasses)
	fStandingByWorth = features.Add("worth-by-government-and-influence", 20, 3, 7)
	fStandingByCover = features.Add("covered-worth-by-government-and-influence", 12, 3, 7)
	fHoldByLinks     = features.Add("links-by-government-and-influence", 5, 3, 7)
	fUnrest          = features.Add("unrest-short-of-a-coup", 25, 4, 3, 5)
	fUnrestByWorth   = features.Add("worth-by-unrest-short-of-a-coup", 15, 4, 3, 5)
	fInvestment      = features.Add("investment-by-holder", 25, 7, 5, 2)
	fInvestedWorth   = features.Add("worth-by-investment-and-holder", 10, 7, 5)
	fNextFactory     = features.Add("next-factory-by-investment", 25, 2, 4, 3, 3)
	fWar             = features.Add("war-by-defender-and-army", 50, 3, 2, 3)
	fWarByWorth      = features.Add("worth-by-war-and-army", 25, 2, 3)
	fWarFunds        = features.Add("investment-in-a-war", 30, 7, 2)
	fOccupation      = features.Add("occupation", 40, 3, 3)
	fArmy            = features.Add("army", 40, 2)
	fSpies           = features.Add("spies-by-holder", 25, 2, 3, 3)
	fSpiesByWorth    = features.Add("worth-by-spies-and-holder", 8, 2, 3)
	fNukes           = features.Add("nukes", 30, 2)
	fSecrets         = features.Add("secrets", 30, 2)
	fOil             = features.Add("oil-by-alignment", 30, 3)
	fCountry         = features.Add("each-country-by-holder", 25, midnight.MaxPlaces, 5)
	fCountryMeans    = features.Add("each-country-investment-unrest-spies", 10, midnight.MaxPlaces, 5)
	fHomeUnrest      = features.Add("unrest-at-home", 70, 2, 7)
	fHomeFunds       = features.Add("investment-at-home", 40, 2, 4, 2)
	fHomeSpies       = features.Add("spies-in-a-homeland", 40, 2, 2, 4)
	fHomeCover       = features.Add("covered-worth-at-home", 40, 2)
	fWrittenLand     = features.Add("written-score-of-a-country", 45, 4)
)

// Arms and technology.
var (
	fTech         = features.Add("each-technology", 60, midnight.MaxTechs, 2)
	fTechOfEither = features.Add("each-technology-of-either-side", 60, midnight.MaxTechs)
	fTechCubes    = features.Add("cubes-on-each-technology", 15, midnight.MaxTechs, 2)
	fCubes        = features.Add("cubes-by-what-is-lacking", 20, 4, 2, 2)
	fDiscs        = features.Add("cost-of-finished-technologies", 20, 2)
	fNuclear      = features.Add("nuclear-balance", 50, 15, 2)
	fNuclearSteps = features.Add("steps-of-nuclear-balance", 30, 2)
	fRearming     = features.Add("nuclear-lead-by-who-can-build", 70, 2, 4, 4)
	fPool         = features.Add("force-pool", 30, int(midnight.UnitKinds), 2)
	fConventional = features.Add("conventional-balance", 40, 9)
	fNaval        = features.Add("naval-balance", 20, 9)
	fBalances     = features.Add("steps-of-balance-and-intelligence", 30, 4)
	fIntelligence = features.Add("intelligence", 25, 8, 2)
	fWrittenArms  = features.Add("written-score-of-arms", 45, 1)
)

// The tracks.
var (
	fLead         = features.Add("lead-by-victory-rule", 70, 11, victoryRules)
	fVictoryRule  = features.Add("victory-rule", 1000, victoryRules)
	fLeadLate     = features.Add("lead-by-victory-rule-as-the-deck-ends", 120, 11, victoryRules)
	fProgress     = features.Add("progress", 25, 2, 2)
	fMeans        = features.Add("money-debts-and-rerolls", 40, 2, 3)
	fMeansLate    = features.Add("money-debts-and-rerolls-as-the-deck-ends", 30, 2, 3)
	fDebt         = features.Add("debt-box", 80, 10)
	fDebtLate     = features.Add("debt-box-as-the-deck-ends", 80, 10)
	fPresident    = features.Add("president", 25, int(midnight.Policies))
	fOilMarket    = features.Add("oil-production-and-price", 30, 4, 5)
	fEconomy      = features.Add("oil-and-trade", 40, 5)
	fReform       = features.Add("reform-box", 100, 8)
	fReformCubes  = features.Add("reform-cubes-lacking", 50, 8, 4)
	fWrittenParts = features.Add("written-score-of-the-tracks", 45, writtenParts)
	fTurn         = features.Add("turn", 800, 10, 2)
	fDeck         = features.Add("deck-left-by-turn", 700, 10)
	fCard         = features.Add("each-event-in-the-deck", 200, cardKinds)
)

const (
	worthClasses = 4
	// victoryRules are none at this turn's end, sudden death, the final count, and a lead that the USSR must keep.
	victoryRules = 4
	writtenParts = 8
	// cardKinds is how many of the first cards are told apart.
	cardKinds = 160
)

func worthClass(worth int) int { return min(worth, 2) + int(oneIf(worth >= 4)) }

// holder places a country on a scale from 0, loyal to the USSR, through aligned to it and to nobody, to 4, loyal to the USA.
func holder(l *midnight.Land) int {
	p := l.Aligned()
	if p == midnight.Neither {
		return 2
	}
	return 2 + favour(p, 1+int(oneIf(l.Loyal(p))))
}

// countLand counts the features of a space that has some hand-written score.
func countLand(t *bot.Tally, s midnight.Table, c midnight.Place, l *midnight.Land, written int) {
	worth := s.Worth(c, l)
	covered := s.FullWorth(c) - worth
	if l.Secrets > 0 {
		t.Count(fSecrets.At(int(oneIf(s.IsHomeland(c)))), int(l.Secrets))
	}
	if s.IsHomeland(c) {
		countHomeland(t, l, covered)
		t.Add(fWrittenLand.At(0), written)
		return
	}
	government, influence, held := int(l.Government), int(l.Influence)+3, holder(l)
	t.Add(fWrittenLand.At(1+int(oneIf(l.War > 0))+2*int(oneIf(l.War == 0 && l.Unrest > 0))), written)
	t.Mark(fCountry.At2(int(c), held))
	t.Count(fOil.At(int(max(-1, min(1, l.Influence)))+1), int(s.Oil(c)))
	for _, p := range midnight.Powers {
		if spies := int(l.Agents(p)); spies > 0 {
			side := (held + 1) / 2
			t.Mark(fSpies.At3(int(p), side, spies-1))
			t.Count(fSpiesByWorth.At2(int(p), side), worth)
			t.Count(fCountryMeans.At2(int(c), int(p)), spies)
		}
		if l.Nukes[p] > 0 {
			t.Count(fNukes.At(int(p)), int(l.Nukes[p]))
		}
		if l.Invested(p) > 0 {
			t.Count(fCountryMeans.At2(int(c), 2+int(p)), int(l.Invested(p)))
		}
	}
	if l.Army != midnight.Neither {
		t.Mark(fArmy.At(int(l.Army)))
	}
	if l.War > 0 {
		defender, army := int(l.Defender()), min(2, int(l.Army))
		t.Mark(fWar.At3(int(l.War)-1, defender, army))
		t.Count(fWarByWorth.At2(defender, army), worth)
		t.Mark(fWarFunds.At2(int(l.Investment)+3, defender))
		return
	}
	t.Mark(fStanding.At3(government, influence, worthClass(worth)))
	t.Count(fStandingByWorth.At2(government, influence), worth)
	t.Count(fStandingByCover.At2(government, influence), covered)
	t.Count(fHoldByLinks.At2(government, influence), s.Links(c).Len())
	if l.Occupied {
		t.Mark(fOccupation.At2(government, int(max(l.Influence, -l.Influence))-1))
	}
	if l.Unrest > 0 {
		short := int(s.CoupLimit(c, l.Government) - l.TotalUnrest())
		t.Mark(fUnrest.At3(short, government, held))
		t.Count(fUnrestByWorth.At3(short, government, held), worth)
		t.Count(fCountryMeans.At2(int(c), 4), int(l.Unrest))
	}
	if l.Investment != 0 {
		t.Mark(fInvestment.At3(int(l.Investment)+3, held, int(oneIf(covered > 0))))
		t.Count(fInvestedWorth.At2(int(l.Investment)+3, held), worth)
	}
	if p := l.Aligned(); covered > 0 && p != midnight.Neither && l.Loyal(p) {
		next, modifier := s.NextFactory(p, c, l)
		t.Mark(fNextFactory.At4(int(p), int(l.Invested(p)), next-1, modifier+1))
	}
}

func countHomeland(t *bot.Tally, l *midnight.Land, covered int) {
	owner := midnight.Power(l.Government)
	t.Mark(fHomeUnrest.At2(int(owner), int(l.Unrest)))
	t.Mark(fHomeFunds.At3(int(owner), int(l.Invested(owner)), covered))
	t.Count(fHomeCover.At(int(owner)), covered)
	for _, p := range midnight.Powers {
		t.Mark(fHomeSpies.At3(int(owner), int(p), int(l.Agents(p))))
	}
}

// countArms counts the features of arms and technology, which have some hand-written score.
func (e *evaluator) countArms(t *bot.Tally, s midnight.Table, written int) {
	t.Add(fWrittenArms.At(0), written)
	outlook, balance := s.Outlook(), int(s.Arsenal(midnight.USA)-s.Arsenal(midnight.USSR))
	t.Mark(fNuclear.At2(balance+7, int(oneIf(s.LeadToKeep() > 0))))
	t.Count(fNuclearSteps.At(int(oneIf(balance > 0))), balance)
	t.Mark(fConventional.At(int(outlook.Conventional) + 4))
	t.Mark(fNaval.At(int(outlook.Naval) + 4))
	t.Count(fBalances.At(0), int(outlook.Conventional))
	t.Count(fBalances.At(1), int(outlook.Naval))
	for _, p := range midnight.Powers {
		if lead := favour(p, balance); lead > 0 {
			builders := int(oneIf(s.CanBuild(p)) + 2*oneIf(s.CanBuild(p.Enemy())))
			t.Mark(fRearming.At3(int(p), lead-int(s.NuclearEnd())+2, builders))
		}
		t.Mark(fIntelligence.At2(int(s.Intelligence(p)), int(p)))
		t.Count(fBalances.At(2+int(p)), int(s.Intelligence(p)))
		for u := range midnight.UnitKinds {
			t.Count(fPool.At2(int(u), int(p)), int(s.Pool(p, u)))
		}
		earned, rivals := s.Chart(p).Earned, s.Chart(p.Enemy()).Earned
		for id := range midnight.TechID(s.Techs()) {
			if cubes := int(s.Cubes(p, id)); earned.Has(id) {
				t.Mark(fTech.At2(int(id), int(p)))
				t.Count(fTechOfEither.At(int(id)), favour(p, 1))
				t.Count(fDiscs.At(int(p)), int(e.costs[id]))
			} else if cubes > 0 {
				t.Count(fTechCubes.At2(int(id), int(p)), cubes)
				t.Count(fCubes.At3(int(e.costs[id])-cubes-1, int(p), int(oneIf(rivals.Has(id)))), cubes)
			}
		}
	}
}

// victoryRule says how the end of the present turn could decide the game.
func victoryRule(s midnight.Table) int {
	switch {
	case s.LeadToKeep() > 0:
		return 3
	case s.Turn() >= s.LastTurn() && !s.BetweenDecks():
		return 2
	}
	return int(oneIf(s.AtStake()))
}

// countTracks counts the features of the tracks and mats, and of the parts of their hand-written score.
func (e *evaluator) countTracks(t *bot.Tally, s midnight.Table, parts *[writtenParts]int) {
	for i, written := range parts {
		t.Add(fWrittenParts.At(i), written)
	}
	lead, rule, late := int(s.Lead(midnight.USA))+5, victoryRule(e.root), bot.Whole*(100-deckLeft(e.root))/100
	t.Mark(fLead.At2(lead, rule))
	t.Add(fLeadLate.At2(lead, rule), late)
	for _, p := range midnight.Powers {
		mat := s.Mat(p)
		t.Count(fProgress.At2(int(p), rule/2), int(mat.Progress))
		for i, n := range [...]int8{mat.Money, mat.Owed, mat.Rerolls} {
			t.Count(fMeans.At2(int(p), i), int(n))
			t.Add(fMeansLate.At2(int(p), i), late*int(n))
		}
	}
	box, best, _ := s.Debt()
	t.Mark(fDebt.At(best - box))
	t.Add(fDebtLate.At(best-box), late)
	for policy, n := range s.President() {
		t.Count(fPresident.At(policy), int(n))
	}
	economy := s.SovietEconomy()
	t.Mark(fOilMarket.At2(int(economy.OilProduction), int(economy.OilPrice)))
	for i, n := range [...]int8{economy.OilProduction, economy.OilPrice, oneIf(economy.OilEquipment), economy.TradeItems, min(mostEmbargo, economy.Embargo)} {
		t.Count(fEconomy.At(i), int(n))
	}
	reforms, cubes := s.Reforms()
	if t.Mark(fReform.At(int(reforms))); cubes > 0 {
		next, _ := s.NextReform()
		t.Mark(fReformCubes.At2(int(reforms), int(next.Cost-cubes)))
	}
}

// countProspects counts what no move changes, but foretells the result: the time, the victory rule and the cards to come.
func countProspects(t *bot.Tally, s midnight.Table) {
	t.Mark(fVictoryRule.At(victoryRule(s)))
	t.Mark(fTurn.At2(int(s.Turn()), int(oneIf(s.EndOfTurn()))))
	t.Add(fDeck.At(int(s.Turn())), bot.Whole*deckLeft(s)/100)
	for card, copies := range s.Events() {
		if card < cardKinds {
			t.Count(fCard.At(card), copies)
		}
	}
}
