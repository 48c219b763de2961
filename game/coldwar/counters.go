package coldwar

// The counters in a power's boxes are those of its mix that are not in play.

func (s *state) spareOperatives(p power) int {
	d := &s.sides[p]
	return s.counters.Operatives - int(d.fielded[diplomat]) - int(d.fielded[agent])
}

func (s *state) spareMilitary(p power) int {
	d := &s.sides[p]
	return s.counters.Military - int(d.fielded[military]) - d.in[militaryControl].count()
}

func (s *state) spareUnits(p power, k piece) int {
	if k == military {
		return s.spareMilitary(p)
	}
	return s.spareOperatives(p)
}

func (s *state) spareFactions(p power) int {
	d := &s.sides[p]
	return s.counters.FactionAlliance - (d.in[faction] | d.in[alliance]&^d.backed).count()
}

func (s *state) sparePolitical(p power) int {
	d := &s.sides[p]
	return s.counters.AlliancePolitical - (d.in[politicalControl] | d.backed).count()
}

func (s *state) spareFactories(p power) int {
	return s.counters.FactoryEconomic - s.sides[p].industry().count()
}

// hasFactionCounter reports whether one is in the box, or can be freed by giving
// an alliance a spare counter of the other kind (Playing Pieces).
func (s *state) hasFactionCounter(p power) bool {
	d := &s.sides[p]
	return s.spareFactions(p) > 0 || s.sparePolitical(p) > 0 && d.in[alliance]&^d.backed != 0
}

// politicalCounterFor is where a power could lay a political control counter. With
// nothing in the box to swap, only one that is already there can turn over.
func (s *state) politicalCounterFor(p power) places {
	d := &s.sides[p]
	if s.sparePolitical(p) > 0 || s.spareFactions(p) > 0 && d.backed != 0 {
		return everywhere
	}
	return d.backed
}

// balance makes the swap with the box that a counter just placed has relied on.
func (s *state) balance(p power) {
	d := &s.sides[p]
	if s.spareFactions(p) < 0 {
		d.backed |= just((d.in[alliance] &^ d.backed).first())
	} else if s.sparePolitical(p) < 0 {
		d.backed &^= just(d.backed.first())
	}
}

func (d *side) add(k piece, at place) {
	d.in[k] |= just(at)
	if k < unitKinds {
		d.units[k][at]++
		d.fielded[k]++
	}
}

func (d *side) remove(k piece, at place) {
	if k < unitKinds {
		d.fielded[k]--
		if d.units[k][at]--; d.units[k][at] > 0 {
			return
		}
	}
	d.in[k] &^= just(at)
	if k == alliance {
		d.backed &^= just(at)
	}
}

func (d *side) replace(old, k piece, at place) {
	d.remove(old, at)
	d.add(k, at)
}

func (d *side) shift(k piece, from, to place) {
	d.remove(k, from)
	d.add(k, to)
}

// establish places a marker, in place of whatever it supersedes (Game Action Summary).
func (s *state) establish(p power, k piece, at place) {
	d := &s.sides[p]
	switch k {
	case alliance:
		d.remove(faction, at)
	case militaryControl:
		d.remove(military, at)
	case economicControl:
		d.remove(factory, at)
	case politicalControl:
		d.remove(faction, at)
		d.remove(alliance, at)
		if d.in[militaryControl].has(at) {
			d.replace(militaryControl, military, at)
		}
	}
	d.add(k, at)
	s.balance(p)
}

// gone is what degrading leaves of a piece that returns to a box.
const gone = pieceKinds

// degradesTo is the face that a piece shows one step down (Degradation).
func (s *state) degradesTo(p power, k piece, at place) piece {
	switch {
	case k == politicalControl:
		return alliance
	case k == economicControl:
		return factory
	case k == alliance && (!s.sides[p].backed.has(at) || s.hasFactionCounter(p)):
		return faction
	}
	return gone
}

// degrade takes one piece one step down, and returns what is left.
func (s *state) degrade(p power, k piece, at place) piece {
	d, left := &s.sides[p], s.degradesTo(p, k, at)
	d.remove(k, at)
	if left == gone {
		s.say(p, "% loses % in %.", p, one(k), at)
		return left
	}
	if d.add(left, at); left == alliance {
		d.backed |= just(at)
	}
	s.balance(p)
	s.say(p, "% % in % falls to %.", whose(p), k, at, one(left))
	return left
}

// degradeFreely is a degradation that no card pays for, which a marker suffers once in a phase.
func (s *state) degradeFreely(p power, k piece, at place) {
	if left := s.degrade(p, k, at); left != gone {
		s.phase.lowered[p][left] |= just(at)
	}
}

// unlowered is where a power's marker can still be degraded freely.
func (s *state) unlowered(p power, k piece) places { return s.sides[p].in[k] &^ s.phase.lowered[p][k] }

// degradeAll takes every piece of some kinds one step down. Lesser faces must be
// listed first, so that none falls twice.
func (s *state) degradeAll(p power, at place, kinds []piece) (hit bool) {
	for _, k := range kinds {
		for range s.sides[p].count(k, at) {
			s.degrade(p, k, at)
			hit = true
		}
	}
	return hit
}

// fall says what degrading would do to a piece.
func (s *state) fall(p power, k piece, at place) string {
	switch left := s.degradesTo(p, k, at); {
	case left != gone:
		return "It becomes " + left.one()
	case k <= militaryControl:
		return "It returns to the Purchase box"
	}
	return "It returns to the Establish box"
}
