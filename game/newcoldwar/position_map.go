package newcoldwar

// World is every country.
func (v Position) World() PlaceSet { return v.s.board.world }

// Held is a power's countries.
func (v Position) Held(p Power) PlaceSet { return v.s.powers[p].held }

// Occupied is the countries that anyone holds.
func (v Position) Occupied() PlaceSet { return v.s.occupied() }

// Holder is the power in control of a country, or [Nobody].
func (v Position) Holder(c Place) Power { return v.s.holder(c) }

// Orbit is the countries in a power's orbit now.
func (v Position) Orbit(p Power) PlaceSet { return v.s.orbits[p] }

// Tokens is where a bloc's stability tokens lie.
func (v Position) Tokens(b Bloc) PlaceSet { return v.s.tokens[b] }

// Reach is the countries in which a power may act.
func (v Position) Reach(p Power) PlaceSet { return v.s.reach[p] }

// StabilityUpTo is the countries whose lower printed stability is at most n.
func (v Position) StabilityUpTo(n int) PlaceSet { return v.s.board.upTo[n] }

// Costing is the countries that a bloc can move one position for at most n OPs.
func (v Position) Costing(b Bloc, n int8) PlaceSet { return v.s.costing(b, n) }

// Worth is the VP of some countries to a power at a global scoring (4.4.2).
func (v Position) Worth(p Power, set PlaceSet) int {
	b := v.s.board
	return set.Len() + set.And(b.geostrategic).Len() + set.And(b.regionalPowers).Len() + set.And(v.s.orbitsOf(p.Bloc().Other())).Len()
}

// Regions counts the regions.
func (v Position) Regions() RegionID { return RegionID(len(v.s.board.regions)) }

// Members is a region's countries.
func (v Position) Members(r RegionID) PlaceSet { return v.s.board.regions[r].members }

// Minimum is how many of them its control needs.
func (v Position) Minimum(r RegionID) int { return int(v.s.board.regions[r].Minimum) }

// Closed reports whether a power can never enter a region.
func (v Position) Closed(p Power, r RegionID) bool { return v.s.board.regions[r].never.Has(p) }

// Locked is the regions to which a power has no access yet.
func (v Position) Locked(p Power) RegionSet { return v.s.powers[p].locked }

// OpensOn is the turn on which a locked region opens by itself, or one past the last.
func (v Position) OpensOn(p Power, r RegionID) int {
	if v.s.board.regions[r].turnFive.Has(p) {
		return secondDeal
	}
	return LastTurn + 1
}

// RegionVP is what a power's countries and its Modifier count for in a region.
func (v Position) RegionVP(p Power, r RegionID) int { return v.s.regionVP(p, r) }

// Modifier is the VP that events add for a power in a region.
func (v Position) Modifier(p Power, r RegionID) int { return v.s.modifier(p, r) }

// RegionReward is a power's VP for control of a region.
func (v Position) RegionReward(p Power, r RegionID) int { return int(v.s.regionReward(p, r)) }

// Subregions counts the subregions.
func (v Position) Subregions() int { return len(v.s.board.subregions) }

// Subregion is the countries of one.
func (v Position) Subregion(i int) PlaceSet { return v.s.board.subregions[i].members }

// SubregionReward is what a power would get for holding them all, which is 0 once anyone has.
func (v Position) SubregionReward(p Power, i int) int {
	if v.s.claimed[i] != Nobody {
		return 0
	}
	return int(v.s.board.subregions[i].reward[p])
}

// ScoringTerms is all that the worth of regions and subregions depends on, apart from holders
// and prices. It can only be compared.
type ScoringTerms struct {
	orbits                      [4]PlaceSet
	modifiers, lastingModifiers [4][MaxRegions]int8
	locked                      [4]RegionSet
	claimed                     [MaxSubregions]Power
}

// ScoringTerms returns those in force.
func (v Position) ScoringTerms() ScoringTerms {
	s := v.s
	terms := ScoringTerms{orbits: s.orbits, lastingModifiers: s.lastingModifiers, claimed: s.claimed}
	for p := range s.powers {
		terms.modifiers[p], terms.locked[p] = s.powers[p].modifiers, s.powers[p].locked
	}
	return terms
}

// EffectKind is what a lasting effect does that the map and the tracks do not show.
type EffectKind uint8

// The kinds of lasting effect.
const (
	// Shown needs no more telling: it is in the orbits, the prices, the modifiers or the tracks.
	Shown EffectKind = iota
	// Dividend pays its amount in VP at the end of each turn in which its countries are all held.
	Dividend
	// OpsBonus adds its amount to each card played for OPs.
	OpsBonus
	// TrackBan forbids prestige, the media or vetoes.
	TrackBan
	// MapBan forbids some actions in its countries.
	MapBan
)

// Effect reads a lasting effect of a position, until that position changes.
type Effect struct {
	st    *step
	board *board
}

// Effects counts the lasting effects in force.
func (v Position) Effects() int { return v.s.lastingCount }

// Effect returns one of them.
func (v Position) Effect(i int) Effect { return Effect{&v.s.lasting[i], v.s.board} }

// Kind says what it does.
func (e Effect) Kind() EffectKind {
	switch e.st.kind {
	case stepDividend:
		return Dividend
	case stepOpsBonus:
		return OpsBonus
	case stepNoPrestige, stepNoMedia, stepNoVeto:
		return TrackBan
	case stepBar, stepBarOps, stepBarCards, stepNoCoups:
		return MapBan
	}
	return Shown
}

// Binds is the powers that it applies to.
func (e Effect) Binds() PowerSet { return e.st.who.from(e.st.side) }

// Countries is where it applies.
func (e Effect) Countries() PlaceSet { return e.board.scopeOf(e.st) }

// Amount is its number.
func (e Effect) Amount() int { return int(e.st.amount) }

// Ends is its last turn, or 0 if it is for the rest of the game.
func (e Effect) Ends() int { return int(e.st.ends) }
