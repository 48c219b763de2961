package newcoldwar

import "brinkmanship/engine/rules"

// state is a position with its unfinished business. Only the parts of its two
// arrays that are in use are copied.
type state struct {
	fixedState
	lasting   [maxLasting]step
	stackRoom [maxDepth]step
}

// fixedState is all of a state that has a fixed size.
type fixedState struct {
	board          *board
	scenario       *scenario
	level          difficulty
	objectivesTurn int8
	// apart is [rules.Setup.Apart].
	apart bool
	// log is set only while a move is being made.
	log *rules.Log
	// guessing is set on a bot's copy, which guesses what a card that is played by hand will do.
	guessing bool

	turn int8
	// round is 1 to 3 in the action phase, 0 before it and 4 after it.
	round  int8
	media  int8
	powers [4]powerState

	tokens [2]PlaceSet
	// penalties are the VP that the next holder of each country loses (2.3.2).
	penalties [MaxPlaces]int8
	claimed   [MaxSubregions]Power

	// played is the face-up part of the discard pile, and buried the rest.
	deck, played, buried, leftover, removed Pile

	table, lastRound [4]Play
	spent            spending
	scoring          scoring
	// unconfirmed is the player whose last move could still be taken back.
	unconfirmed Power

	ending  ending
	winners PowerSet

	derived
	// depth and lastingCount are how much of stackRoom and of lasting is in use.
	depth, lastingCount int
}

type powerState struct {
	vp       int16
	prestige int8
	// mediaReserve and reserve are 1 for a marker and −1 for a negative one.
	mediaReserve, reserve int8
	coups                 int8
	vetoes                [vetoKinds]int8
	vetoed                bool
	held                  PlaceSet
	locked                RegionSet
	// attacked holds the regions where this bot has attacked another this turn (6.5).
	attacked  RegionSet
	modifiers [MaxRegions]int8

	// hand includes a card that is sealed or promised to the ally, which giving names.
	hand   Pile
	giving CardID
	// known are face-down cards elsewhere whose place the power knows.
	known                     Pile
	secret, declared, dropped ObjectiveSet
}

// derived follows from the locks and the lasting events; derive works it out.
type derived struct {
	orbits [4]PlaceSet
	// reach holds the countries that a power's events may touch, and opsReach its OPs.
	reach, opsReach [4]PlaceSet
	// unstable holds the countries destabilised for good in each bloc's favour.
	unstable         [2]PlaceSet
	lastingModifiers [4][MaxRegions]int8
}

// clear empties a position of all but its setup.
func (s *state) clear() {
	s.fixedState = fixedState{board: s.board, scenario: s.scenario, level: s.level, objectivesTurn: s.objectivesTurn, apart: s.apart}
	s.unconfirmed, s.spent.by = Nobody, Nobody
	s.table, s.lastRound = emptyTable, emptyTable
	for i := range s.claimed {
		s.claimed[i] = Nobody
	}
	for _, p := range Powers {
		s.powers[p].giving = NoCard
	}
}

func (s *state) Clone() rules.State {
	clone := new(state)
	clone.CopyFrom(s)
	return clone
}

func (s *state) CopyFrom(other rules.State) {
	o := other.(*state)
	s.fixedState = o.fixedState
	copy(s.lasting[:], o.inForce())
	copy(s.stack().Pending(), o.stack().Pending())
}

func (s *state) Turn() int    { return int(s.turn) }
func (s *state) decade() int8 { return (s.turn + 2) / 3 }

// mediaLead is how far the marker stands on the bloc's side.
func (s *state) mediaLead(b Bloc) int8 { return s.media * b.Sign() }

// rank orders powers by VP, then prestige, then media (4.2, 5.1).
func (s *state) rank(p Power) int {
	return int(s.powers[p].vp)<<10 + int(s.powers[p].prestige)<<5 + int(s.mediaLead(p.Bloc()))
}

// order lists the powers as ties are broken now (4.2).
func (s *state) order() [4]Power {
	order := Powers
	for i := 1; i < len(order); i++ {
		for j := i; j > 0 && s.rank(order[j]) > s.rank(order[j-1]); j-- {
			order[j], order[j-1] = order[j-1], order[j]
		}
	}
	return order
}

// inOrder schedules a step once for each of some powers, in tie-break order.
func (s *state) inOrder(among PowerSet, st step) {
	order := s.order()
	for i := len(order) - 1; i >= 0; i-- {
		if st.side = order[i]; among.Has(st.side) {
			s.then(st)
		}
	}
}

// inSeatOrder schedules a step once for each of some powers, in the opening order.
func (s *state) inSeatOrder(among PowerSet, st step) {
	for i := len(Powers) - 1; i >= 0; i-- {
		if st.side = Powers[i]; among.Has(st.side) {
			s.then(st)
		}
	}
}
