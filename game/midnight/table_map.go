package midnight

// Area is the spaces that are in play.
func (t Table) Area() Places { return t.s.scenario.area }

// IsHomeland reports whether a space is the USA or the USSR.
func (t Table) IsHomeland(c Place) bool { return t.s.isHomeland(c) }

// Land is the pieces on a space. It is a copy, which the queries below accept changed.
func (t Table) Land(c Place) Land { return t.s.lands[c] }

// ChangedSince returns the spaces whose pieces differ from an earlier position's.
func (t Table) ChangedSince(earlier Table) (changed Places) {
	// Most spaces do not differ, so they are compared in runs.
	const run = 10
	now, then := &t.s.lands, &earlier.s.lands
	for from := 0; from < MaxPlaces; from += run {
		if from+run <= MaxPlaces && *(*[run]Land)(now[from:]) == *(*[run]Land)(then[from:]) {
			continue
		}
		for c := from; c < min(from+run, MaxPlaces); c++ {
			changed.Put(Place(c), now[c] != then[c])
		}
	}
	return changed
}

// Links is the spaces that the map joins to one, in play or not.
func (t Table) Links(c Place) Places { return t.s.country(c).adjacent }

// Oil is what a country supplies.
func (t Table) Oil(c Place) int8 { return t.s.country(c).Oil }

// Worth counts the factories that some pieces leave uncovered.
func (t Table) Worth(c Place, l *Land) int { return int(t.s.country(c).worth[l.Trade|l.Destroyed]) }

// FullWorth counts all of a country's factories.
func (t Table) FullWorth(c Place) int { return int(t.s.country(c).worth[0]) }

// Controller is the side that scores a space's worth, if either.
func (t Table) Controller(c Place) Power { return t.s.controller(c) }

// NextFactory is the worth of the leftmost covered factory, and the modifier, apart from
// investment, on a side's roll to uncover it.
func (t Table) NextFactory(p Power, c Place, l *Land) (worth, modifier int) {
	printed, factory := t.s.country(c), l.LeftmostCover()
	if l.Trade&(1<<factory) != 0 && factory < len(printed.Trade) {
		modifier = int(printed.Trade[factory])
	}
	for m := range t.s.markersOn(c).All() {
		modifier += int(t.s.board.Marker[m].Trade[p])
	}
	return int(printed.Factories[factory]), modifier
}

// TradeChance is the percentage chance of a side's trade roll.
func (t Table) TradeChance(p Power, c Place) int { return percent(t.s.tradeNeed(p, c, nil), 2) }

// FollowUps is where a side's fresh investments may still calm unrest, and still allow a trade roll.
func (t Table) FollowUps(p Power) (calming, trading Places) {
	return t.s.sides[p].calming, t.s.sides[p].trading
}

// MarkerInfluence is what event markers add to a side's influence rolls in a country.
func (t Table) MarkerInfluence(p Power, c Place) (modifier int) {
	for m := range t.s.markersOn(c).All() {
		modifier += int(t.s.board.Marker[m].Influence[p])
	}
	return modifier
}

// CoupLimit is the unrest that brings a coup in a country under a government.
func (t Table) CoupLimit(c Place, government Regime) int8 { return t.s.coupLimitUnder(c, government) }

// Spied is the spaces where a side has spies.
func (t Table) Spied(p Power) Places { return t.s.ledger.spied[p] }

// SpyReach is the spaces in which a spy can act.
func (t Table) SpyReach(from Place) Places { return t.s.spyReach(from) }

// SubversionNeed is the face on which a side's spy adds unrest to a country.
func (t Table) SubversionNeed(p Power, c Place) int8 { return t.s.missionNeed(subvert, p, c, nil) }
