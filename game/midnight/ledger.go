package midnight

import "brinkmanship/engine/rules"

// ledger is what has been counted so far of the things that follow the position:
// control, objectives, waterways, the nuclear balance, and the victory markers
// and intelligence that are held only for a while. Rules change the position and
// leave it to settle to move the tracks by the difference. A save does not hold
// it, because it can be counted afresh.
type ledger struct {
	// dirty holds the spaces, and stale says that something off the map, may have changed.
	dirty Places
	stale bool

	// scored is each space's worth to its controller, negative for the USSR.
	scored [MaxPlaces]int8
	// loyal has a side's influence and government, in civil war or not.
	loyal, fullyAligned, spied [2]Places
	coupsDue, waterways        Places
	// These serve only to list moves quickly. An influence roll has something to gain where it is swayable.
	swayable             [2]Places
	poor, occupied, wars Places

	nuclear              int8
	awards, intelligence [2]int8
}

// controller is the side that scores a space's worth, if either (5.0).
func (s *state) controller(c Place) Power {
	l := s.at(c)
	for _, p := range Powers {
		if c == s.home(p) || l.War == 0 && l.Loyal(p) {
			return p
		}
	}
	return Neither
}

func (s *state) scored(p Power, c Place) int8 { return s.worth(c) * oneIf(s.controller(c) == p) }

// settle moves the tracks to match what has changed. The nuclear balance can add
// unrest in its turn, so it goes on until nothing is left.
func (s *state) settle() {
	for s.ledger.dirty != 0 || s.ledger.stale {
		s.settleNext()
	}
}

func (s *state) settleNext() {
	if s.ledger.dirty != 0 {
		s.settleSpace(s.ledger.dirty.First())
	} else {
		s.settleHoldings()
	}
}

func (s *state) settleSpace(c Place) {
	s.ledger.dirty.Remove(c)
	before, waterways := s.ledger.scored[c], s.ledger.waterways
	s.recount(c)
	for _, p := range Powers {
		if n := max(0, s.ledger.scored[c]*p.Sign()) - max(0, before*p.Sign()); n != 0 {
			verb, amount := gainsOrLoses(n)
			s.say(rules.Scored, rules.Ordinary, "% % % progress in %.", p, verb, amount, c)
			s.moveProgress(p, n)
		}
		if l := s.at(c); l.Government == p.Colour() && l.Nukes[p.Enemy()] > 0 {
			s.capture(p, c)
		}
	}
	if waterways != s.ledger.waterways {
		s.setNaval(s.navalBalance())
		s.say(rules.TrackMoved, rules.Notable, "The USSR now holds %.", count{int8(s.ledger.waterways.Len()), "strategic waterway"})
		s.sayBalance("naval", s.navalBalance())
	}
}

func (s *state) settleHoldings() {
	nuclear, awards, intelligence := s.ledger.nuclear, s.ledger.awards, s.ledger.intelligence
	s.recountHoldings()
	s.nuclearShift(nuclear, s.ledger.nuclear)
	for _, p := range Powers {
		s.gainMarkers(p, s.ledger.awards[p]-awards[p])
		if by := s.ledger.intelligence[p] - intelligence[p]; by != 0 {
			s.shiftIntelligence(p, by)
		}
	}
}

// recount brings the ledger up to date for one space.
func (s *state) recount(c Place) {
	l, book, printed := s.at(c), &s.ledger, s.country(c)
	book.scored[c] = 0
	if p := s.controller(c); p != Neither {
		book.scored[c] = s.worth(c) * p.Sign()
	}
	loyal := book.loyal
	for _, p := range Powers {
		book.loyal[p].Put(c, l.Loyal(p))
		book.fullyAligned[p].Put(c, l.Cubes(p) >= FullAlignment)
		book.spied[p].Put(c, l.Agents(p) > 0)
		book.swayable[p].Put(c, s.canSway(p, c) || !s.isHomeland(c) && s.canInstall(p, c))
	}
	book.poor.Put(c, s.poor(c))
	book.occupied.Put(c, l.Occupied)
	book.wars.Put(c, l.War > 0)
	book.coupsDue.Put(c, s.coupDue(c))
	book.waterways.Put(c, printed.Waterway && l.Loyal(USSR))
	book.stale = book.stale || loyal != book.loyal && (printed.Waterway || printed.objective != Neither)
}

// recountHoldings brings the ledger up to date for all that is off the map.
func (s *state) recountHoldings() {
	book := &s.ledger
	book.stale = false
	end := s.board.nuclearEnd()
	book.nuclear = max(-end, min(end, s.arsenal(USA)-s.arsenal(USSR)))
	for _, p := range Powers {
		book.awards[p] = oneIf(s.board.Debt[s.debt].Award == p.ID()) + oneIf(s.board.Nuclear[book.nuclear*p.Sign()+end].Award)
		book.intelligence[p] = 0
		for c := range book.loyal[p].All() {
			book.intelligence[p] += oneIf(s.country(c).objective == p.Enemy())
		}
		for id := range s.sides[p].done.All() {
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
		s.recount(Place(c))
	}
	s.recountHoldings()
}

func (b *board) nuclearEnd() int8 { return int8(len(b.Nuclear) / 2) }

// arsenal is a side's strength on the nuclear balance (4.8).
func (s *state) arsenal(p Power) int8 {
	total := oneIf(s.navalBalance()*p.Sign() >= s.board.NavalCounter)
	for u := range allWeapons.All() {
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
	for lead := from*p.Sign() + 1; lead <= to*p.Sign(); lead++ {
		unrest += s.board.Nuclear[lead+s.board.nuclearEnd()].Unrest
	}
	s.addUnrest(s.home(p.Enemy()), unrest)
}
