package midnight

// ledger is what has been counted so far of the things that follow the position:
// control, objectives, waterways, the nuclear balance, and the victory markers
// and intelligence that are held only for a while. Rules change the position and
// leave it to settle to move the tracks by the difference. A save does not hold
// it, because it can be counted afresh.
type ledger struct {
	// dirty holds the spaces, and stale says that something off the map, may have changed.
	dirty places
	stale bool

	// scored is each space's worth to its controller, negative for the USSR.
	scored [maxPlaces]int8
	// loyal has a side's influence and government, in civil war or not.
	loyal, fullyAligned, spied [2]places
	coupsDue, waterways        places
	// These serve only to list moves quickly. An influence roll has something to gain where it is swayable.
	swayable             [2]places
	poor, occupied, wars places

	nuclear              int8
	awards, intelligence [2]int8
}

// controller is the side that scores a space's worth, if either (5.0).
func (s *state) controller(c place) power {
	l := s.at(c)
	for _, p := range powers {
		if c == s.home(p) || l.war == 0 && l.loyal(p) {
			return p
		}
	}
	return neither
}

func (s *state) scored(p power, c place) int8 { return s.worth(c) * oneIf(s.controller(c) == p) }

// settle moves the tracks to match what has changed. The nuclear balance can add
// unrest in its turn, so it goes on until nothing is left.
func (s *state) settle() {
	for s.ledger.dirty != 0 || s.ledger.stale {
		s.settleNext()
	}
}

func (s *state) settleNext() {
	if s.ledger.dirty != 0 {
		s.settleSpace(s.ledger.dirty.first())
	} else {
		s.settleHoldings()
	}
}

func (s *state) settleSpace(c place) {
	s.ledger.dirty.put(c, false)
	before, waterways := s.ledger.scored[c], s.ledger.waterways
	s.recount(c)
	for _, p := range powers {
		if n := max(0, s.ledger.scored[c]*p.sign()) - max(0, before*p.sign()); n != 0 {
			verb, amount := gainsOrLoses(n)
			s.say("% % % progress in %.", p, verb, amount, c)
			s.moveProgress(p, n)
		}
		if l := s.at(c); l.government == p.colour() && l.nukes[p.enemy()] > 0 {
			s.capture(p, c)
		}
	}
	if waterways != s.ledger.waterways {
		s.say("The USSR now holds %.", count{int8(s.ledger.waterways.len()), "strategic waterway"})
		s.sayBalance("naval", s.navalBalance())
	}
}

func (s *state) settleHoldings() {
	nuclear, awards, intelligence := s.ledger.nuclear, s.ledger.awards, s.ledger.intelligence
	s.recountHoldings()
	s.nuclearShift(nuclear, s.ledger.nuclear)
	for _, p := range powers {
		s.gainMarkers(p, s.ledger.awards[p]-awards[p])
		if by := s.ledger.intelligence[p] - intelligence[p]; by != 0 {
			s.shiftIntelligence(p, by)
		}
	}
}

// recount brings the ledger up to date for one space.
func (s *state) recount(c place) {
	l, book, printed := s.at(c), &s.ledger, s.country(c)
	book.scored[c] = 0
	if p := s.controller(c); p != neither {
		book.scored[c] = s.worth(c) * p.sign()
	}
	loyal := book.loyal
	for _, p := range powers {
		book.loyal[p].put(c, l.loyal(p))
		book.fullyAligned[p].put(c, l.cubes(p) >= fullAlignment)
		book.spied[p].put(c, l.agents(p) > 0)
		book.swayable[p].put(c, s.canSway(p, c) || !s.isHomeland(c) && s.canInstall(p, c))
	}
	book.poor.put(c, s.poor(c))
	book.occupied.put(c, l.occupied)
	book.wars.put(c, l.war > 0)
	book.coupsDue.put(c, s.coupDue(c))
	book.waterways.put(c, printed.Waterway && l.loyal(ussr))
	book.stale = book.stale || loyal != book.loyal && (printed.Waterway || printed.objective != neither)
}

// recountHoldings brings the ledger up to date for all that is off the map.
func (s *state) recountHoldings() {
	book := &s.ledger
	book.stale = false
	end := s.board.nuclearEnd()
	book.nuclear = max(-end, min(end, s.arsenal(usa)-s.arsenal(ussr)))
	for _, p := range powers {
		book.awards[p] = oneIf(s.board.Debt[s.debt].Award == p.id()) + oneIf(s.board.Nuclear[book.nuclear*p.sign()+end].Award)
		book.intelligence[p] = 0
		for c := range book.loyal[p].all() {
			book.intelligence[p] += oneIf(s.country(c).objective == p.enemy())
		}
		for id := range s.sides[p].done.all() {
			t := &s.board.techs[id]
			book.awards[p] += oneIf(t.Award && s.sides[p].cubes[id] >= t.Price)
			book.intelligence[p] += t.Intelligence
		}
	}
}

// openLedger counts a position that was set up or loaded, without moving any track.
func (s *state) openLedger() {
	s.ledger = ledger{}
	for c := range s.board.countries {
		s.recount(place(c))
	}
	s.recountHoldings()
}

func (b *board) nuclearEnd() int8 { return int8(len(b.Nuclear) / 2) }

// arsenal is a side's strength on the nuclear balance (4.8).
func (s *state) arsenal(p power) int8 {
	total := oneIf(s.navalBalance()*p.sign() >= s.board.NavalCounter)
	for u := range allWeapons.all() {
		total += s.sides[p].units[u].built * unitRules[u].strength
	}
	return total
}

// nuclearShift adds the unrest of each box that a side's lead grows into (4.8).
func (s *state) nuclearShift(from, to int8) {
	if from == to {
		return
	}
	s.sayBalance("nuclear", to)
	p := leaderOf(to - from)
	var unrest int8
	for lead := from*p.sign() + 1; lead <= to*p.sign(); lead++ {
		unrest += s.board.Nuclear[lead+s.board.nuclearEnd()].Unrest
	}
	s.addUnrest(s.home(p.enemy()), unrest)
}
