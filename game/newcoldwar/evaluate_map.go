package newcoldwar

// Progress on the map is measured as effort: roughly the OPs that a power has yet to spend.
const (
	// uncontrolled is the least effort of a region not controlled. Below it, less means a safer hold.
	uncontrolled = 3
	lockedEffort = 7
	hopeless     = 100
)

// market is the countries that a power could get for 1 OP, and for 2 at most.
type market struct{ cheap, fair places }

func (s *state) marketOf(p power) market {
	occupied, open := s.occupied(), s.reach[p].without(s.powers[p].held)
	forOne := open.and(s.costing(p.bloc(), 1))
	return market{forOne.without(occupied), forOne.or(open.and(s.costing(p.bloc(), 2)).without(occupied))}
}

// effort is the cost of n countries among some.
func (m *market) effort(n int, among places) int {
	if n <= 0 {
		return 0
	}
	return n + max(0, n-m.cheap.and(among).count()) + 2*max(0, n-m.fair.and(among).count())
}

// closeness is 100 for no effort, and falls ever more slowly to 0 at the limit.
func closeness(effort, limit int) int {
	if effort >= limit {
		return 0
	}
	return 100 * (limit - effort) * (limit - effort) / (limit * limit)
}

// worthOf is the VP of some countries to a power.
func (s *state) worthOf(p power, set places) int {
	return set.count() + set.and(s.board.geostrategic).count() + set.and(s.board.regionalPowers).count() + set.and(s.orbitsOf(p.bloc().other())).count()
}

// mapProspects is what countries, regions and subregions are expected to score. It leaves the efforts in the judge.
func (j *judge) mapProspects(s *state) (each [4]int) {
	for _, p := range powers {
		j.markets[p] = s.marketOf(p)
		held, other := s.powers[p].held, p.bloc().other()
		// An ally can take a country too, so a token or an orbit guards it only in part.
		each[p] = s.worthOf(p, held)*j.holding[2] -
			(s.worthOf(p, held.and(s.costing(other, 2)))*2+s.worthOf(p, held.and(s.board.upTo[2])))*(j.holding[2]-j.holding[1])/3 -
			(s.worthOf(p, held.and(s.costing(other, 1)))*2+s.worthOf(p, held.and(s.board.upTo[1])))*(j.holding[1]-j.holding[0])/3 -
			s.worthOf(p, held.and(s.costing(other, 1)))*j.w[wExposed]*min(j.opsLeft, 6)/6
	}
	for r := range s.board.allRegions().all() {
		var vp [4]int
		for _, p := range powers {
			vp[p] = s.regionVP(p, r)
		}
		for _, p := range powers {
			effort := j.regionEffort(s, p, r, vp[p]-max(vp[p^1], vp[p^2], vp[p^3]))
			j.effort[p][r] = effort
			sure := j.scoring.next * j.scoring.sure / 100
			chance := closeness(effort, min(22, uncontrolled+1+j.opsLeft)) * (j.scoring.next - sure + j.scoring.later) / 100 * j.w[wRegion] / 100
			if effort < uncontrolled {
				chance += sure
			}
			each[p] += int(s.regionReward(p, r))*chance + s.modifier(p, r)*j.scoring.next
		}
	}
	for i := range s.board.subregions {
		sub := &s.board.subregions[i]
		for _, p := range powers {
			if s.claimed[i] == nobody && sub.members.and(s.powers[p].held).any() {
				each[p] += int(sub.reward[p]) * j.subregionChance(p, sub.members.without(s.powers[p].held))
			}
		}
	}
	return each
}

func (j *judge) regionEffort(s *state, p power, r regionID, margin int) int {
	region := &s.board.regions[r]
	spare := s.countriesIn(p, r) - int(region.Minimum)
	switch {
	case region.never.has(p):
		return hopeless
	case spare >= 0 && margin > 0:
		return int(oneIf(spare == 0 || margin < 3) + oneIf(spare < 2 || margin < 5))
	}
	// Taking a country from the leader narrows the gap twice over.
	countries, points := j.markets[p].effort(-spare, region.members), 3*max(0, 1-margin)/2
	return uncontrolled - 1 + max(countries, points) + min(countries, points)/4 + lockedEffort*int(oneIf(s.powers[p].locked.has(r)))
}

func (j *judge) subregionChance(p power, missing places) int {
	if !missing.any() {
		return (100 + j.firm) / 2
	}
	return closeness(j.markets[p].effort(missing.count(), missing)-1, min(9, j.opsLeft)) * j.w[wSubregion] / 100
}
