package newcoldwar

// Control of countries, and their stability tokens (4.3.2.1, 4.3.2.3).

func (s *state) heldByBloc(b Bloc) PlaceSet { return s.powers[2*b].held.Or(s.powers[2*b+1].held) }
func (s *state) occupied() PlaceSet         { return s.heldByBloc(Blue).Or(s.heldByBloc(Red)) }
func (s *state) orbitsOf(b Bloc) PlaceSet   { return s.orbits[2*b].Or(s.orbits[2*b+1]) }

func (s *state) holder(c Place) Power {
	for _, p := range Powers {
		if s.powers[p].held.Has(c) {
			return p
		}
	}
	return Nobody
}

func (s *state) orbit(c Place) Power {
	for _, p := range Powers {
		if s.orbits[p].Has(c) {
			return p
		}
	}
	return Nobody
}

// possibleRegions are those that the power may ever enter, and openRegions those it may now (2.1.2.2).
func (s *state) possibleRegions(p Power) (set RegionSet) {
	for i := range s.board.regions {
		if !s.board.regions[i].never.Has(p) {
			set |= 1 << i
		}
	}
	return set
}

func (s *state) openRegions(p Power) RegionSet { return s.possibleRegions(p) &^ s.powers[p].locked }

// beyondEvent is the regions, and their countries, that a step's event cannot touch, because whoever carries
// it out cannot enter them (2.1.2.2). A negative card or a crisis is nobody's choice, and strikes anywhere (2.2.1.3).
func (s *state) beyondEvent(st *step) (closed RegionSet, countries PlaceSet) {
	player := s.resolving()
	if st.card == NoCard || player == Nobody {
		return 0, countries
	}
	if c := &s.board.cards[st.card]; c.kind == ordinary || c.kind == war {
		closed = s.board.allRegions() &^ s.openRegions(c.performer(player))
	}
	for r := range closed.All() {
		countries = countries.Or(s.board.regions[r].members)
	}
	return closed, countries
}

func (s *state) unlock(p Power, set RegionSet) {
	for r := range (set & s.powers[p].locked).All() {
		s.powers[p].locked &^= 1 << r
		s.tell(accessNews, p, "% gains access to %.", p, r)
		s.derive()
	}
}

// outOfReach says why a country is not in one of the power's reaches, or returns "".
func (s *state) outOfReach(p Power, c Place, reach PlaceSet) string {
	switch r := s.board.countries[c].region; {
	case reach.Has(c):
		return ""
	case !s.possibleRegions(p).Has(r):
		return s.board.sentence("% can never enter %.", p, r)
	case !s.openRegions(p).Has(r):
		return s.board.sentence("% has no access to % yet.", p, r)
	}
	by := NoCard
	for i := range s.inForce() {
		if st := &s.lasting[i]; (st.binds(stepBar, p) || st.binds(stepBarOps, p) || st.binds(stepBarCards, p)) && s.board.scopeOf(st).Has(c) {
			by = st.card
		}
	}
	return s.board.sentence("% keeps % out.", by, p)
}

// stabilised is where the bloc's token guards a country of its own, and destabilised
// where one makes a country cheaper for it.
func (s *state) stabilised(b Bloc) PlaceSet { return s.tokens[b].And(s.heldByBloc(b)) }

func (s *state) destabilised(b Bloc) PlaceSet {
	return s.tokens[b].Or(s.unstable[b]).Without(s.heldByBloc(b))
}

// fixedTokens is where a lasting event takes the place of any token.
func (s *state) fixedTokens() PlaceSet { return s.unstable[Blue].Or(s.unstable[Red]) }

// rating is a country's stability for a bloc, without tokens.
func (s *state) rating(b Bloc, c Place) int8 {
	return s.board.countries[c].stability + oneIf(s.orbitsOf(b.Other()).Has(c))
}

func (s *state) tokenModifier(b Bloc, c Place) int8 {
	return oneIf(s.stabilised(b.Other()).Has(c)) - oneIf(s.destabilised(b).Has(c))
}

// cost is what it costs a bloc to move a country one position.
func (s *state) cost(b Bloc, c Place) int8 { return max(1, s.rating(b, c)+s.tokenModifier(b, c)) }

// rated is the countries whose rating is at most n, and costing those whose cost is.
func (s *state) rated(b Bloc, n int8) PlaceSet {
	upTo := func(n int8) PlaceSet { return s.board.upTo[max(0, min(n, maxStability))] }
	return upTo(n - 1).Or(upTo(n).Without(s.orbitsOf(b.Other())))
}

func (s *state) costing(b Bloc, n int8) PlaceSet {
	if n < 1 {
		return PlaceSet{}
	}
	return s.rated(b, n-1).Or(s.rated(b, n).Without(s.stabilised(b.Other()))).Or(s.rated(b, n+1).And(s.destabilised(b)))
}

// worth is a country's VP to a power (4.4.2).
func (s *state) worth(p Power, c Place) int8 {
	return s.board.countries[c].Value + oneIf(s.orbitsOf(p.Bloc().Other()).Has(c))
}

// hand gives a country to a power, or to nobody. A token goes if that would change its purpose.
func (s *state) hand(c Place, to Power) {
	from := s.holder(c)
	if from != Nobody {
		s.powers[from].held.Remove(c)
	}
	for b := range Bloc(2) {
		if b.members().Has(from) != b.members().Has(to) {
			s.tokens[b].Remove(c)
		}
	}
	if to == Nobody {
		return
	}
	s.powers[to].held.Add(c)
	if due := s.penalties[c]; due > 0 {
		s.penalties[c] = 0
		s.tell(scoreNews, to, "The penalty on % falls due.", c)
		s.score(to, -due)
	}
}

func (s *state) take(p Power, c Place) {
	if from := s.holder(c); from != Nobody {
		s.tell(s.handoverNews(c), p, "% takes % from %.", p, c, from)
	} else {
		s.tell(s.handoverNews(c), p, "% takes control of %.", p, c)
	}
	s.hand(c, p)
}

func (s *state) vacate(by Power, c Place) {
	s.tell(s.handoverNews(c), by, "% loses control of %.", s.holder(c), c)
	s.hand(c, Nobody)
}

func (s *state) gainPosition(p Power, c Place) {
	if s.occupied().Has(c) {
		s.vacate(p, c)
	} else {
		s.take(p, c)
	}
}

func (s *state) removeToken(c Place) {
	s.tokens[Blue].Remove(c)
	s.tokens[Red].Remove(c)
}

// shiftToken removes the other bloc's token, or else places this bloc's.
func (s *state) shiftToken(by Power, b Bloc, c Place) {
	switch {
	case s.tokens[b.Other()].Has(c):
		s.tell(tokenNews, by, "The % token is removed from %.", b.Other(), c)
		s.removeToken(c)
		return
	case s.heldByBloc(b).Has(c):
		s.tell(tokenNews, by, "A % token stabilises %.", b, c)
	default:
		s.tell(tokenNews, by, "A % token destabilises %.", b, c)
	}
	s.tokens[b].Add(c)
}

// penalise applies a country's VP modifier (2.3.2).
func (s *state) penalise(by Power, c Place, n int8) {
	if p := s.holder(c); p != Nobody {
		s.tell(scoreNews, by, "% pays a penalty for %.", p, c)
		s.score(p, -n)
		return
	}
	s.penalties[c] = min(largestAmount, s.penalties[c]+n)
	s.tell(tokenNews, by, "The next power to control % will lose % VP.", c, s.penalties[c])
}
