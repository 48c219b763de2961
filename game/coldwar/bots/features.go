package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/game/coldwar"
)

// features are what the expert's corrections to a power's worth are learned from. All powers share them.
var features bot.Features

// The regions in which a power has a marker. They are told apart mostly by their value, so that the same weights serve for a pack's.
var (
	fSite         = features.Add("site-by-standing-industry-and-rivals", 120, standings, industries, rivalries, 3)
	fSiteByValue  = features.Add("value-by-standing-industry-and-rivals", 40, standings, industries, rivalries, 3)
	fSteps        = features.Add("site-by-standing-and-industry", 200, standings, industries)
	fStepsByValue = features.Add("value-by-standing-and-industry", 80, standings, industries)
	fPayers       = features.Add("payers-by-standing-industry-and-rivals", 120, standings, industries, rivalries)
	fVolatile     = features.Add("volatile-site", 600, standings, industries, rivalries)
	fGarrison     = features.Add("military-by-standing-and-rivals", 150, standings, rivalries, 2)
	fRegion       = features.Add("each-region", 100, coldwar.MaxPlaces, 3)
	fSpare        = features.Add("spare-counters", 150, 8, 2)
	fHoldings     = features.Add("written-holdings", 40, 1)
)

// The rest of what is on the table.
var (
	fPoints      = features.Add("points", 25, len(pointBounds)-1)
	fCapital     = features.Add("points-next-turn", 20, len(pointBounds)-1)
	fIncome      = features.Add("income", 50, len(incomeBounds)-1)
	fUnits       = features.Add("units", 150, 8, int(coldwar.UnitKinds))
	fThreatened  = features.Add("markers-beside-rival-units", 80, 4, 2)
	fVital       = features.Add("vital-region-by-own-and-rival-hold", 200, 4, 5, 2)
	fLiabilities = features.Add("written-liabilities", 50, 1)
)

// What the search values but first sight leaves to rules of thumb.
var (
	fCard     = features.Add("card-by-use", 100, cardUses, 3)
	fPosts    = features.Add("posts", 80, 7)
	fToPlay   = features.Add("yet-to-play", 40, 4)
	fPower    = features.Add("each-power", 300, coldwar.PowerCount)
	fRichest  = features.Add("points-beyond-the-richest-rival", 15, 2)
	fGoodwill = features.Add("ill-will-of-rivals", 20, 1)
)

var (
	pointBounds  = []int{0, 3, 6, 10, 15, 20, 28, 40, 60, 100, 1000}
	incomeBounds = []int{0, 8, 16, 24, 32, 44, 200}
)

const (
	// A standing is none, a faction, an alliance, military control or political control.
	standings = 5
	// An industry is none, a factory or economic control.
	industries = 3
	// A rivalry is the most that any rival has: nothing, a faction, an alliance, military or rule.
	rivalries = 5
	cardUses  = 12
)

// rivalPieces is where any rival of one power has each thing.
type rivalPieces struct{ faction, alliance, military, rule, factory, economy coldwar.Places }

func rivalsOf(s coldwar.Position, p coldwar.Power) (r rivalPieces) {
	for _, rival := range p.Rivals() {
		d := s.Side(rival)
		r.faction, r.alliance, r.military = r.faction|d.With(coldwar.Faction), r.alliance|d.With(coldwar.Alliance), r.military|d.With(coldwar.Military)
		r.rule, r.factory, r.economy = r.rule|d.Rules(), r.factory|d.With(coldwar.Factory), r.economy|d.With(coldwar.EconomicControl)
	}
	return r
}

// rung is the place, from 1, of the last of some sets that has a region, or 0.
func rung(at coldwar.Place, ladder ...coldwar.Places) (highest int) {
	for i, places := range ladder {
		if places.Has(at) {
			highest = i + 1
		}
	}
	return highest
}

// countHoldings counts the features of a power's regions, which have some written worth.
func countHoldings(t *bot.Tally, s coldwar.Position, p coldwar.Power, written int) {
	d, r := s.Side(p), rivalsOf(s, p)
	t.Add(fHoldings.At(0), written)
	for at := range (d.Influence() | d.Industry()).All() {
		standing := rung(at, d.With(coldwar.Faction), d.With(coldwar.Alliance), d.With(coldwar.MilitaryControl), d.With(coldwar.PoliticalControl))
		industry, rivalry := rung(at, d.With(coldwar.Factory), d.With(coldwar.EconomicControl)), rung(at, r.faction, r.alliance, r.military, r.rule)
		rivalIndustry, value, volatile := rung(at, r.factory, r.economy), s.Value(at), s.Volatile().Has(at)
		t.Mark(fSite.At4(standing, industry, rivalry, rivalIndustry))
		t.Count(fSiteByValue.At4(standing, industry, rivalry, rivalIndustry), value)
		t.Mark(fSteps.At2(standing, industry))
		t.Count(fStepsByValue.At2(standing, industry), value)
		t.Mark(fRegion.At2(int(at), oneIf(industry > 0)+oneIf(d.Rules().Has(at))))
		if volatile {
			t.Mark(fVolatile.At3(standing, industry, rivalry))
		} else if payers := s.Payers(p, at).Len(); payers > 0 {
			t.Count(fPayers.At3(standing, industry, rivalry), payers)
		}
		if d.With(coldwar.Military).Has(at) {
			t.Mark(fGarrison.At3(standing, rivalry, oneIf(volatile)))
		}
	}
	t.Mark(fSpare.At2(s.SpareFactories(p), 0))
	t.Mark(fSpare.At2(s.Counters().AlliancePolitical-d.With(coldwar.PoliticalControl).Len(), 1))
}

// countCash counts the features of a power's points, and of what it will have after the growth turn.
func countCash(t *bot.Tally, points, capital int) {
	t.Ramp(fPoints, points, 1, pointBounds)
	t.Ramp(fCapital, capital, 1, pointBounds)
}

// countMeans counts the features of a power's income and units, and of what threatens it.
func countMeans(t *bot.Tally, s coldwar.Position, p coldwar.Power, liabilities int) {
	d, r := s.Side(p), rivalsOf(s, p)
	t.Add(fLiabilities.At(0), liabilities)
	t.Ramp(fIncome, s.Income(p), 1, incomeBounds)
	for unit := range coldwar.UnitKinds {
		for n := range d.Fielded(unit) {
			t.Mark(fUnits.At2(n, int(unit)))
		}
	}
	agents := s.RivalsWith(p, coldwar.Agent)
	for i, markers := range [...]coldwar.Places{d.With(coldwar.Faction) | d.With(coldwar.Alliance), d.With(coldwar.Factory), d.With(coldwar.EconomicControl), d.Rules()} {
		t.Count(fThreatened.At2(i, 0), (markers & agents).Len())
		t.Count(fThreatened.At2(i, 1), (markers & r.military).Len())
	}
	for at := range s.PenaltyRegions(p).All() {
		own := rung(at, d.With(coldwar.Faction), d.With(coldwar.Alliance)|d.With(coldwar.Military), d.Rules())
		t.Mark(fVital.At3(own, rung(at, r.faction, r.alliance|r.military, r.economy, r.rule), oneIf(s.Volatile().Has(at))))
	}
}

// cardUse sorts cards by what they can do for a power.
func cardUse(c coldwar.CardFace, p coldwar.Power) int {
	switch {
	case c.MoleIn != coldwar.Nobody:
		return oneIf(c.MoleIn != p)
	case c.AnswersAll:
		return 2
	case c.Starts == coldwar.NoAction:
		return 3 + oneIf(c.AnswersActions)
	case c.Starts == coldwar.EconomicWarfare && c.AnswersActions:
		return 5
	}
	return 6 + int(c.Starts-coldwar.Assassination)
}

// countProspects counts the features that first sight does not look at: the cards, the posts and the order of play.
// It returns the written worth of the hand, beyond that of so many unknown cards.
func (j *evaluator) countProspects(t *bot.Tally, s coldwar.Position, p coldwar.Power) (hand int) {
	d := s.Side(p)
	var held [cardUses]int
	for c := range s.CardKinds() {
		for copies := range d.Hand().Count(c) {
			use := min(cardUses-1, cardUse(s.Card(c), p))
			t.Mark(fCard.At2(use, held[use]))
			held[use]++
			hand += j.cardWorth(s.Card(c), p, copies) - j.w[wCard]
		}
	}
	theirs, richest, illWill := coldwar.Places(0), 0, 0
	for _, rival := range p.Rivals() {
		theirs, richest = theirs|s.Side(rival).Influence(), max(richest, s.Side(rival).Points())
		illWill -= min(0, s.Side(rival).Goodwill(p))
	}
	for i, posts := range [...]coldwar.Places{
		d.With(coldwar.Diplomat) & coldwar.Homes, d.With(coldwar.Agent) & coldwar.Homes, d.Operatives() & theirs &^ d.Influence(),
		d.Operatives() & s.Volatile(), d.With(coldwar.Agent) & s.Regions(), s.Unsupported(p),
	} {
		t.Count(fPosts.At(i), posts.Len())
	}
	t.Count(fPosts.At(6), s.Links(p).Len())
	if !s.Played().Has(p) {
		t.Count(fToPlay.At(0), 10)
		t.Count(fToPlay.At(1), min(d.Points(), 30))
		t.Count(fToPlay.At(2), 2*(d.Influence()&^d.With(coldwar.EconomicControl)).Len())
		t.Count(fToPlay.At(3), 2*(d.With(coldwar.Alliance)|d.With(coldwar.Military)&s.Regions()).Len())
	}
	t.Mark(fPower.At(int(p)))
	t.Count(fRichest.At(oneIf(d.Points() > richest)), max(-20, min(20, d.Points()-richest)))
	t.Count(fGoodwill.At(0), illWill)
	return hand * min(j.left[1], 300) / 300
}
