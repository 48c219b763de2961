package newcoldwar

// Progress on the map is measured as effort: roughly the OPs that a power has yet to spend.
const (
	// uncontrolled is the least effort of a region not controlled. Below it, less means a safer hold.
	uncontrolled = 3
	lockedEffort = 7
	hopeless     = 100
)

// prices is the countries that a power could get for 1 OP, and for 2 at most.
type prices struct{ cheap, fair PlaceSet }

// effort is the cost of n countries among some.
func (m *prices) effort(n int, among PlaceSet) int {
	if n <= 0 {
		return 0
	}
	return n + max(0, n-m.cheap.And(among).Len()) + 2*max(0, n-m.fair.And(among).Len())
}

// closeness is 100 for no effort, and falls ever more slowly to 0 at the limit.
func closeness(effort, limit int) int {
	if effort >= limit {
		return 0
	}
	return 100 * (limit - effort) * (limit - effort) / (limit * limit)
}

// worthOf is the VP of some countries to a power.
func (s *state) worthOf(p Power, set PlaceSet) int {
	return set.Len() + set.And(s.board.geostrategic).Len() + set.And(s.board.regionalPowers).Len() + set.And(s.orbitsOf(p.Bloc().Other())).Len()
}

// mapCache is what a judge last worked out about the map. The positions that it is shown
// differ in a country or two, so it goes over only the regions and subregions that have changed.
type mapCache struct {
	// fresh is set when nothing could be kept.
	made, fresh bool
	setting     setting
	held        [4]PlaceSet
	tracks      [4][2]int8
	// prices is what each power could buy, and effort what it lacks in each region.
	prices [4]prices
	effort  [4][MaxRegions]int
	// changed is what differs for each power from the time before.
	changed    [4]dependencies
	regions    [MaxRegions][4]int
	subregions [MaxSubregions][4]int
}

// setting is all that regions and subregions depend on, apart from holders and prices.
type setting struct {
	orbits                      [4]PlaceSet
	modifiers, lastingModifiers [4][MaxRegions]int8
	locked                      [4]RegionSet
	claimed                     [MaxSubregions]Power
}

func (a PlaceSet) differing(b PlaceSet) PlaceSet { return a.Without(b).Or(b.Without(a)) }

// update notes holders and prices, and returns where anything has changed.
func (v *mapCache) update(s *state, costing *[2][2]PlaceSet) (changed PlaceSet) {
	now := setting{orbits: s.orbits, lastingModifiers: s.lastingModifiers, claimed: s.claimed}
	for p := range s.powers {
		now.modifiers[p], now.locked[p] = s.powers[p].modifiers, s.powers[p].locked
	}
	occupied := s.occupied()
	v.made, v.fresh, v.setting = true, !v.made || now != v.setting, now
	for _, p := range Powers {
		held, was := s.powers[p].held, &v.prices[p]
		open := s.reach[p].Without(held)
		forOne := open.And(costing[p.Bloc()][0])
		m := prices{forOne.Without(occupied), forOne.Or(open.And(costing[p.Bloc()][1]).Without(occupied))}
		where := held.differing(v.held[p]).Or(m.cheap.differing(was.cheap)).Or(m.fair.differing(was.fair))
		tracks := [2]int8{s.powers[p].prestige, s.media}
		v.changed[p] = dependencies{places: where, tracks: tracks != v.tracks[p], rest: true}
		v.held[p], v.tracks[p], *was, changed = held, tracks, m, changed.Or(where)
	}
	if v.fresh {
		return s.board.world
	}
	return changed
}

// mapProspects is what countries, regions and subregions are expected to score. It leaves the efforts in the survey.
func (j *judge) mapProspects(s *state) (each [4]int) {
	costing := [2][2]PlaceSet{{s.costing(Blue, 1), s.costing(Blue, 2)}, {s.costing(Red, 1), s.costing(Red, 2)}}
	changed := j.update(s, &costing)
	for _, p := range Powers {
		held, against := s.powers[p].held, &costing[p.Bloc().Other()]
		exposed := s.worthOf(p, held.And(against[0]))
		// An ally can take a country too, so a token or an orbit guards it only in part.
		each[p] = s.worthOf(p, held)*j.holding[2] -
			(s.worthOf(p, held.And(against[1]))*2+s.worthOf(p, held.And(s.board.upTo[2])))*(j.holding[2]-j.holding[1])/3 -
			(exposed*2+s.worthOf(p, held.And(s.board.upTo[1])))*(j.holding[1]-j.holding[0])/3 -
			exposed*j.w[wExposed]*min(j.opsLeft, 6)/6
		each[p] = j.raised(each[p], wCountries)
		cheap := held.And(against[0]).Len()
		each[p] += (cheap*j.w[wCheap] + (exposed-cheap)*j.w[wCheapPrize] + held.And(s.orbits[p]).Len()*j.w[wOwnOrbit] +
			held.And(s.orbitsOf(p.Bloc().Other())).Len()*j.w[wEnemyOrbit]) * min(j.opsLeft, 6) / 6
	}
	add := func(part *[4]int) {
		each = [4]int{each[0] + part[0], each[1] + part[1], each[2] + part[2], each[3] + part[3]}
	}
	for r := range s.board.regions {
		if s.board.regions[r].members.And(changed).Any() {
			j.regions[r] = j.regionProspects(s, RegionID(r))
		}
		add(&j.regions[r])
	}
	for i := range s.board.subregions {
		if s.board.subregions[i].members.And(changed).Any() {
			j.subregions[i] = j.subregionProspects(s, i)
		}
		add(&j.subregions[i])
	}
	return each
}

func (j *judge) regionProspects(s *state, r RegionID) (each [4]int) {
	var vp [4]int
	for _, p := range Powers {
		vp[p] = s.regionVP(p, r)
	}
	sure := j.scoring.next * j.scoring.sure / 100
	for _, p := range Powers {
		effort := j.regionEffort(s, p, r, vp[p]-max(vp[p^1], vp[p^2], vp[p^3]))
		if effort != j.effort[p][r] {
			j.effort[p][r] = effort
			j.changed[p].efforts |= 1 << r
		}
		chance := closeness(effort, min(22+j.w[wRegionReach], uncontrolled+1+j.opsLeft)) * (j.scoring.next - sure + j.scoring.later) / 100 * j.w[wRegion] / 100
		if effort < uncontrolled {
			chance += sure - effort*j.w[wShaky]*j.scoring.next/100*min(j.opsLeft, 2)/2
		}
		each[p] = int(s.regionReward(p, r))*chance + s.modifier(p, r)*j.scoring.next
	}
	return each
}

func (j *judge) subregionProspects(s *state, i int) (each [4]int) {
	sub := &s.board.subregions[i]
	for _, p := range Powers {
		if s.claimed[i] == Nobody && sub.members.And(s.powers[p].held).Any() {
			each[p] = int(sub.reward[p]) * j.subregionChance(p, sub.members.Without(s.powers[p].held))
		}
	}
	return each
}

func (j *judge) regionEffort(s *state, p Power, r RegionID, margin int) int {
	region := &s.board.regions[r]
	spare := s.countriesIn(p, r) - int(region.Minimum)
	switch {
	case region.never.Has(p):
		return hopeless
	case spare >= 0 && margin > 0:
		return int(oneIf(spare == 0 || margin < 3) + oneIf(spare < 2 || margin < 5))
	}
	// Taking a country from the leader narrows the gap twice over.
	countries, points := j.prices[p].effort(-spare, region.members), 3*max(0, 1-margin)/2
	return uncontrolled - 1 + max(countries, points) + min(countries, points)/4 + lockedEffort*int(oneIf(s.powers[p].locked.Has(r)))
}

func (j *judge) subregionChance(p Power, missing PlaceSet) int {
	if !missing.Any() {
		return (100 + j.firm) / 2
	}
	return closeness(j.prices[p].effort(missing.Len(), missing)-1, min(9, j.opsLeft)) * j.w[wSubregion] / 100
}
