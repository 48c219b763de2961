package newcoldwar

// Control of countries, and their stability tokens (4.3.2.1, 4.3.2.3).

func (s *state) heldByBloc(b bloc) places { return s.powers[2*b].held.or(s.powers[2*b+1].held) }
func (s *state) occupied() places         { return s.heldByBloc(blue).or(s.heldByBloc(red)) }
func (s *state) orbitsOf(b bloc) places   { return s.orbits[2*b].or(s.orbits[2*b+1]) }

func (s *state) holder(c place) power {
	for _, p := range powers {
		if s.powers[p].held.has(c) {
			return p
		}
	}
	return nobody
}

func (s *state) orbit(c place) power {
	for _, p := range powers {
		if s.orbits[p].has(c) {
			return p
		}
	}
	return nobody
}

// possibleRegions are those that the power may ever enter, and openRegions those it may now (2.1.2.2).
func (s *state) possibleRegions(p power) (set regions) {
	for i := range s.board.regions {
		if !s.board.regions[i].never.has(p) {
			set |= 1 << i
		}
	}
	return set
}

func (s *state) openRegions(p power) regions { return s.possibleRegions(p) &^ s.powers[p].locked }

func (s *state) unlock(p power, set regions) {
	for r := range (set & s.powers[p].locked).all() {
		s.powers[p].locked &^= 1 << r
		s.say("% gains access to %.", p, r)
		s.derive()
	}
}

// outOfReach says why a country is not in one of the power's reaches, or returns "".
func (s *state) outOfReach(p power, c place, reach places) string {
	switch r := s.board.countries[c].region; {
	case reach.has(c):
		return ""
	case !s.possibleRegions(p).has(r):
		return s.board.sentence("% can never enter %.", p, r)
	case !s.openRegions(p).has(r):
		return s.board.sentence("% has no access to % yet.", p, r)
	}
	by := noCard
	for i := range s.inForce() {
		if st := &s.lasting[i]; (st.binds(opBar, p) || st.binds(opBarOps, p) || st.binds(opBarCards, p)) && s.board.scopeOf(st).has(c) {
			by = st.card
		}
	}
	return s.board.sentence("% keeps % out.", by, p)
}

// stabilised is where the bloc's token guards a country of its own, and destabilised
// where one makes a country cheaper for it.
func (s *state) stabilised(b bloc) places { return s.tokens[b].and(s.heldByBloc(b)) }

func (s *state) destabilised(b bloc) places {
	return s.tokens[b].or(s.unstable[b]).without(s.heldByBloc(b))
}

// fixedTokens is where a lasting event takes the place of any token.
func (s *state) fixedTokens() places { return s.unstable[blue].or(s.unstable[red]) }

// rating is a country's stability for a bloc, without tokens.
func (s *state) rating(b bloc, c place) int8 {
	return s.board.countries[c].stability + oneIf(s.orbitsOf(b.other()).has(c))
}

func (s *state) tokenModifier(b bloc, c place) int8 {
	return oneIf(s.stabilised(b.other()).has(c)) - oneIf(s.destabilised(b).has(c))
}

// cost is what it costs a bloc to move a country one position.
func (s *state) cost(b bloc, c place) int8 { return max(1, s.rating(b, c)+s.tokenModifier(b, c)) }

// rated is the countries whose rating is at most n, and costing those whose cost is.
func (s *state) rated(b bloc, n int8) places {
	upTo := func(n int8) places { return s.board.upTo[max(0, min(n, maxStability))] }
	return upTo(n - 1).or(upTo(n).without(s.orbitsOf(b.other())))
}

func (s *state) costing(b bloc, n int8) places {
	if n < 1 {
		return places{}
	}
	return s.rated(b, n-1).or(s.rated(b, n).without(s.stabilised(b.other()))).or(s.rated(b, n+1).and(s.destabilised(b)))
}

// worth is a country's VP to a power (4.4.2).
func (s *state) worth(p power, c place) int8 {
	return s.board.countries[c].Value + oneIf(s.orbitsOf(p.bloc().other()).has(c))
}

// hand gives a country to a power, or to nobody. A token goes if that would change its purpose.
func (s *state) hand(c place, to power) {
	from := s.holder(c)
	if from != nobody {
		s.powers[from].held.remove(c)
	}
	for b := range bloc(2) {
		if b.members().has(from) != b.members().has(to) {
			s.tokens[b].remove(c)
		}
	}
	if to == nobody {
		return
	}
	s.powers[to].held.add(c)
	if due := s.penalties[c]; due > 0 {
		s.penalties[c] = 0
		s.say("The penalty on % falls due.", c)
		s.score(to, -due)
	}
}

func (s *state) take(p power, c place) {
	if from := s.holder(c); from != nobody {
		s.say("% takes % from %.", p, c, from)
	} else {
		s.say("% takes control of %.", p, c)
	}
	s.hand(c, p)
}

func (s *state) vacate(c place) {
	s.say("% loses control of %.", s.holder(c), c)
	s.hand(c, nobody)
}

func (s *state) gainPosition(p power, c place) {
	if s.occupied().has(c) {
		s.vacate(c)
	} else {
		s.take(p, c)
	}
}

func (s *state) removeToken(c place) {
	s.tokens[blue].remove(c)
	s.tokens[red].remove(c)
}

// shiftToken removes the other bloc's token, or else places this bloc's.
func (s *state) shiftToken(b bloc, c place) {
	switch {
	case s.tokens[b.other()].has(c):
		s.say("The % token is removed from %.", b.other(), c)
		s.removeToken(c)
		return
	case s.heldByBloc(b).has(c):
		s.say("A % token stabilises %.", b, c)
	default:
		s.say("A % token destabilises %.", b, c)
	}
	s.tokens[b].add(c)
}

// penalise applies a country's VP modifier (2.3.2).
func (s *state) penalise(c place, n int8) {
	if p := s.holder(c); p != nobody {
		s.say("% pays a penalty for %.", p, c)
		s.score(p, -n)
		return
	}
	s.penalties[c] = min(largestAmount, s.penalties[c]+n)
	s.say("The next power to control % will lose % VP.", c, s.penalties[c])
}
