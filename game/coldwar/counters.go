package coldwar

// The counters in a power's boxes are those of its mix that are not in play.

func (s *state) spareOperatives(p Power) int {
	d := &s.sides[p]
	return s.counters.Operatives - int(d.fielded[Diplomat]) - int(d.fielded[Agent])
}

func (s *state) spareMilitary(p Power) int {
	d := &s.sides[p]
	return s.counters.Military - int(d.fielded[Military]) - d.in[MilitaryControl].Len()
}

func (s *state) spareUnits(p Power, k Piece) int {
	if k == Military {
		return s.spareMilitary(p)
	}
	return s.spareOperatives(p)
}

func (s *state) spareFactions(p Power) int {
	d := &s.sides[p]
	return s.counters.FactionAlliance - (d.in[Faction] | d.in[Alliance]&^d.backed).Len()
}

func (s *state) sparePolitical(p Power) int {
	d := &s.sides[p]
	return s.counters.AlliancePolitical - (d.in[PoliticalControl] | d.backed).Len()
}

func (s *state) spareFactories(p Power) int {
	return s.counters.FactoryEconomic - s.sides[p].Industry().Len()
}

// hasFactionCounter reports whether one is in the box, or can be freed by giving
// an alliance a spare counter of the other kind (Playing Pieces).
func (s *state) hasFactionCounter(p Power) bool {
	d := &s.sides[p]
	return s.spareFactions(p) > 0 || s.sparePolitical(p) > 0 && d.in[Alliance]&^d.backed != 0
}

// politicalCounterFor is where a power could lay a political control counter. With
// nothing in the box to swap, only one that is already there can turn over.
func (s *state) politicalCounterFor(p Power) Places {
	d := &s.sides[p]
	if s.sparePolitical(p) > 0 || s.spareFactions(p) > 0 && d.backed != 0 {
		return Everywhere
	}
	return d.backed
}

// balance makes the swap with the box that a counter just placed has relied on.
func (s *state) balance(p Power) {
	d := &s.sides[p]
	if s.spareFactions(p) < 0 {
		d.backed |= Just((d.in[Alliance] &^ d.backed).First())
	} else if s.sparePolitical(p) < 0 {
		d.backed &^= Just(d.backed.First())
	}
}

func (d *Side) add(k Piece, at Place) {
	d.in[k] |= Just(at)
	if k < UnitKinds {
		d.units[k][at]++
		d.fielded[k]++
	}
}

func (d *Side) remove(k Piece, at Place) {
	if k < UnitKinds {
		d.fielded[k]--
		if d.units[k][at]--; d.units[k][at] > 0 {
			return
		}
	}
	d.in[k] &^= Just(at)
	if k == Alliance {
		d.backed &^= Just(at)
	}
}

func (d *Side) replace(old, k Piece, at Place) {
	d.remove(old, at)
	d.add(k, at)
}

func (d *Side) shift(k Piece, from, to Place) {
	d.remove(k, from)
	d.add(k, to)
}

// establish places a marker, in place of whatever it supersedes (Game Action Summary).
func (s *state) establish(p Power, k Piece, at Place) {
	d := &s.sides[p]
	switch k {
	case Alliance:
		d.remove(Faction, at)
	case MilitaryControl:
		d.remove(Military, at)
	case EconomicControl:
		d.remove(Factory, at)
	case PoliticalControl:
		d.remove(Faction, at)
		d.remove(Alliance, at)
		if d.in[MilitaryControl].Has(at) {
			d.replace(MilitaryControl, Military, at)
		}
	}
	d.add(k, at)
	s.balance(p)
}

// gone is what degrading leaves of a piece that returns to a box.
const gone = pieceKinds

// degradesTo is the face that a piece shows one step down (Degradation).
func (s *state) degradesTo(p Power, k Piece, at Place) Piece {
	switch {
	case k == PoliticalControl:
		return Alliance
	case k == EconomicControl:
		return Factory
	case k == Alliance && (!s.sides[p].backed.Has(at) || s.hasFactionCounter(p)):
		return Faction
	}
	return gone
}

// degrade takes one piece one step down, and returns what is left.
func (s *state) degrade(p Power, k Piece, at Place) Piece {
	d, left := &s.sides[p], s.degradesTo(p, k, at)
	d.remove(k, at)
	if left == gone {
		s.say(s.markerNews(p, k, at), p, "% loses % in %.", p, one(k), at)
		return left
	}
	if d.add(left, at); left == Alliance {
		d.backed |= Just(at)
	}
	s.balance(p)
	s.say(s.markerNews(p, k, at), p, "% % in % falls to %.", whose(p), k, at, one(left))
	return left
}

// degradeFreely is a degradation that no card pays for, which a marker suffers once in a phase.
func (s *state) degradeFreely(p Power, k Piece, at Place) {
	if left := s.degrade(p, k, at); left != gone {
		s.phase.lowered[p][left] |= Just(at)
	}
}

// unlowered is where a power's marker can still be degraded freely.
func (s *state) unlowered(p Power, k Piece) Places { return s.sides[p].in[k] &^ s.phase.lowered[p][k] }

// degradeAll takes every piece of some kinds one step down. Lesser faces must be
// listed first, so that none falls twice.
func (s *state) degradeAll(p Power, at Place, kinds []Piece) (hit bool) {
	for _, k := range kinds {
		for range s.sides[p].Count(k, at) {
			s.degrade(p, k, at)
			hit = true
		}
	}
	return hit
}

// fall says what degrading would do to a piece.
func (s *state) fall(p Power, k Piece, at Place) string {
	switch left := s.degradesTo(p, k, at); {
	case left != gone:
		return "It becomes " + left.one()
	case k <= MilitaryControl:
		return "It returns to the Purchase box"
	}
	return "It returns to the Establish box"
}
