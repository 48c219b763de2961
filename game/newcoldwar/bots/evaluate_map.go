package bots

import ncw "brinkmanship/game/newcoldwar"

// Progress on the map is measured as effort: roughly the OPs that a power has yet to spend.
const (
	// uncontrolled is the least effort of a region not controlled. Below it, less means a safer hold.
	uncontrolled = 3
	lockedEffort = 7
	hopeless     = 100
)

// prices is the countries that a power could get for 1 OP, and for 2 at most.
type prices struct{ cheap, fair ncw.PlaceSet }

// effort is the cost of n countries among some.
func (m *prices) effort(n int, among ncw.PlaceSet) int {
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

// mapCache is what a judge last worked out about the map. The positions that it is shown
// differ in a country or two, so it goes over only the regions and subregions that have changed.
type mapCache struct {
	// fresh is set when nothing could be kept.
	made, fresh bool
	terms       ncw.ScoringTerms
	held        [4]ncw.PlaceSet
	tracks      [4][2]int8
	// prices is what each power could buy, and effort what it lacks in each region.
	prices [4]prices
	effort [4][ncw.MaxRegions]int
	// changed is what differs for each power from the time before.
	changed    [4]dependencies
	regions    [ncw.MaxRegions][4]int
	subregions [ncw.MaxSubregions][4]int
	// regionCorrections is what the expert adds for each region.
	regionCorrections [ncw.MaxRegions][4]int
}

func differing(a, b ncw.PlaceSet) ncw.PlaceSet { return a.Without(b).Or(b.Without(a)) }

// update notes holders and prices, and returns where anything has changed.
func (v *mapCache) update(s ncw.Position, costing *[2][2]ncw.PlaceSet) (changed ncw.PlaceSet) {
	now := s.ScoringTerms()
	occupied := s.Occupied()
	v.made, v.fresh, v.terms = true, !v.made || now != v.terms, now
	for _, p := range ncw.Powers {
		held, was := s.Held(p), &v.prices[p]
		open := s.Reach(p).Without(held)
		forOne := open.And(costing[p.Bloc()][0])
		m := prices{forOne.Without(occupied), forOne.Or(open.And(costing[p.Bloc()][1]).Without(occupied))}
		where := differing(held, v.held[p]).Or(differing(m.cheap, was.cheap)).Or(differing(m.fair, was.fair))
		tracks := [2]int8{s.Prestige(p), s.MediaLead(ncw.Blue)}
		v.changed[p] = dependencies{places: where, tracks: tracks != v.tracks[p], rest: true}
		v.held[p], v.tracks[p], *was, changed = held, tracks, m, changed.Or(where)
	}
	if v.fresh {
		return s.World()
	}
	return changed
}

// mapProspects is what countries, regions and subregions are expected to score. It leaves the efforts in the survey.
func (j *judge) mapProspects(s ncw.Position) (each [4]int) {
	costing := [2][2]ncw.PlaceSet{{s.Costing(ncw.Blue, 1), s.Costing(ncw.Blue, 2)}, {s.Costing(ncw.Red, 1), s.Costing(ncw.Red, 2)}}
	changed := j.update(s, &costing)
	for _, p := range ncw.Powers {
		held, against := s.Held(p), &costing[p.Bloc().Other()]
		exposed := s.Worth(p, held.And(against[0]))
		// An ally can take a country too, so a token or an orbit guards it only in part.
		each[p] = s.Worth(p, held)*j.holding[2] -
			(s.Worth(p, held.And(against[1]))*2+s.Worth(p, held.And(s.StabilityUpTo(2))))*(j.holding[2]-j.holding[1])/3 -
			(exposed*2+s.Worth(p, held.And(s.StabilityUpTo(1))))*(j.holding[1]-j.holding[0])/3 -
			exposed*j.w[wExposed]*min(j.opsLeft, 6)/6
		each[p] = j.raised(each[p], wCountries)
		cheap := held.And(against[0]).Len()
		each[p] += (cheap*j.w[wCheap] + (exposed-cheap)*j.w[wCheapPrize] + held.And(s.Orbit(p)).Len()*j.w[wOwnOrbit] +
			held.And(s.Orbit(p^2).Or(s.Orbit(p^3))).Len()*j.w[wEnemyOrbit]) * min(j.opsLeft, 6) / 6
	}
	add := func(part *[4]int) {
		each = [4]int{each[0] + part[0], each[1] + part[1], each[2] + part[2], each[3] + part[3]}
	}
	for r := range s.Regions() {
		if s.Members(r).And(changed).Any() {
			j.regions[r] = j.regionProspects(s, r)
		}
		add(&j.regions[r])
	}
	for i := range s.Subregions() {
		if s.Subregion(i).And(changed).Any() {
			j.subregions[i] = j.subregionProspects(s, i)
		}
		add(&j.subregions[i])
	}
	return each
}

func (j *judge) regionProspects(s ncw.Position, r ncw.RegionID) (each [4]int) {
	var vp [4]int
	for _, p := range ncw.Powers {
		vp[p] = s.RegionVP(p, r)
	}
	sure := j.scoring.next * j.scoring.sure / 100
	for _, p := range ncw.Powers {
		effort := j.regionEffort(s, p, r, vp[p]-max(vp[p^1], vp[p^2], vp[p^3]))
		if effort != j.effort[p][r] {
			j.effort[p][r] = effort
			j.changed[p].efforts |= 1 << r
		}
		if j.learned != nil {
			t := *j.learned
			countRegion(&t, s, p, r, effort)
			j.regionCorrections[r][p] = t.Score()
		}
		chance := closeness(effort, min(22+j.w[wRegionReach], uncontrolled+1+j.opsLeft)) * (j.scoring.next - sure + j.scoring.later) / 100 * j.w[wRegion] / 100
		if effort < uncontrolled {
			chance += sure - effort*j.w[wShaky]*j.scoring.next/100*min(j.opsLeft, 2)/2
		}
		each[p] = s.RegionReward(p, r)*chance + s.Modifier(p, r)*j.scoring.next
	}
	return each
}

func (j *judge) subregionProspects(s ncw.Position, i int) (each [4]int) {
	members := s.Subregion(i)
	for _, p := range ncw.Powers {
		if reward := s.SubregionReward(p, i); reward > 0 && members.And(s.Held(p)).Any() {
			each[p] = reward * j.subregionChance(p, members.Without(s.Held(p)))
		}
	}
	return each
}

func (j *judge) regionEffort(s ncw.Position, p ncw.Power, r ncw.RegionID, margin int) int {
	members := s.Members(r)
	spare := members.And(s.Held(p)).Len() - s.Minimum(r)
	switch {
	case s.Closed(p, r):
		return hopeless
	case spare >= 0 && margin > 0:
		return int(oneIf(spare == 0 || margin < 3) + oneIf(spare < 2 || margin < 5))
	}
	// Taking a country from the leader narrows the gap twice over.
	countries, points := j.prices[p].effort(-spare, members), 3*max(0, 1-margin)/2
	return uncontrolled - 1 + max(countries, points) + min(countries, points)/4 + lockedEffort*oneIf(s.Locked(p).Has(r))
}

func (j *judge) subregionChance(p ncw.Power, missing ncw.PlaceSet) int {
	if !missing.Any() {
		return (100 + j.firm) / 2
	}
	return closeness(j.prices[p].effort(missing.Len(), missing)-1, min(9, j.opsLeft)) * j.w[wSubregion] / 100
}
