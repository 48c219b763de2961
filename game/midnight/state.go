package midnight

import (
	"math/bits"

	"brinkmanship/engine/rules"
)

// state is a position: a flat value with a pointer to the immutable board.
type state struct {
	position
	// stack holds the unfinished business; stack[depth-1] comes next.
	stack [maxDepth]step
	// log is set only while a move is applied.
	log *rules.Log
}

// position is all of a state but its stack, of which a copy needs only the used part.
type position struct {
	board    *board
	scenario *scenario
	options  options
	depth    int

	turn      int8
	endOfTurn bool
	ending    ending
	winner    power

	lands [maxPlaces]land
	sides [2]side
	piles piles

	// conventional and naval are balances in the USA's favour, the naval one
	// before waterways.
	conventional, naval int8
	markers             set[markerID]
	theftBox            int8
	warCards            int8

	debt      int8
	borrowed  int8
	president [policies]int8

	oilProduction, oilPrice int8
	oilEquipment            bool
	tradeItems              set[tradeItem]
	embargo                 int8
	plan                    rowID
	leader                  leader
	leaderSecure            bool
	progressiveAllowed      bool
	reforms, reformCubes    int8

	card cardID
	fate fate
	// spiesLeft is how many more spies the card's owner may use on it (3.1).
	spiesLeft int8
	dice      dice
	// unconfirmed has made a move that it could still take back.
	unconfirmed power

	ledger ledger
}

// options are the setup options in force.
type options struct {
	blackGold, tradeWars bool
	// debtLimit caps borrowing, if it is not 0.
	debtLimit int8
}

// land is the pieces on one space.
type land struct {
	government regime
	// influence and investment count for the USA when positive and for the USSR when negative.
	influence, investment int8
	// unrest counts loose markers, without the one for occupation.
	unrest   int8
	occupied bool
	war      int8
	army     power
	french   bool
	// trade and destroyed hold a bit for each covered factory.
	trade, destroyed     uint8
	secrets, reparations int8
	spies, spent, nukes  [2]int8
}

// side is what one superpower holds off the map.
type side struct {
	markers, progress int8
	owed              int8
	// intelligence is its box on that track, from 1.
	intelligence, rerolls int8
	spies, armies         int8
	units                 [unitKinds]stock

	cubes [maxTechs]int8
	// done holds its discs; earned holds every technology it has ever finished.
	done, earned set[techID]
	computing    int8

	// calming and trading hold the countries where fresh investment still
	// allows each follow-up (3.2).
	calming, trading places
}

func (l *land) cubes(p power) int8    { return max(0, l.influence*p.sign()) }
func (l *land) invested(p power) int8 { return max(0, l.investment*p.sign()) }
func (l *land) aligned() power        { return leaderOf(l.influence) }
func (l *land) agents(p power) int8   { return l.spies[p] + l.spent[p] }
func (l *land) totalUnrest() int8     { return l.unrest + oneIf(l.occupied) }

// loyal reports whether the country is aligned to the power and has its government.
func (l *land) loyal(p power) bool { return l.government == p.colour() && l.cubes(p) > 0 }

// at returns a space to read.
func (s *state) at(c place) *land { return &s.lands[c] }

// edit returns a space to change, and has the ledger look at it afterwards.
func (s *state) edit(c place) *land {
	s.ledger.dirty |= just(c)
	return &s.lands[c]
}

func (s *state) country(c place) *country { return &s.board.countries[c] }
func (s *state) home(p power) place       { return s.board.homeland[p] }
func (s *state) isHomeland(c place) bool  { return !s.board.world.has(c) }

// abroad is every country in play but the homelands.
func (s *state) abroad() places { return s.board.world & s.scenario.area }

// neighbours are the adjacent spaces that are in play.
func (s *state) neighbours(c place) places { return s.country(c).adjacent & s.scenario.area }

// worth counts the uncovered factories (1.3).
func (s *state) worth(c place) int8 {
	l := s.at(c)
	return s.country(c).worth[l.trade|l.destroyed]
}

// poor reports whether this is a country worth 0 or 1; homelands never are (3.0).
func (s *state) poor(c place) bool { return !s.isHomeland(c) && s.worth(c) <= 1 }

// markersOn are the event markers that apply to a country.
func (s *state) markersOn(c place) set[markerID] { return s.markers & s.country(c).markers }

// where keeps the places for which keep is true. It is small enough to be inlined, keep and all.
func where(among places, keep func(place) bool) (kept places) {
	for ; among != 0; among &= among - 1 {
		if keep(place(bits.TrailingZeros64(uint64(among)))) {
			kept |= among & -among
		}
	}
	return kept
}

func (s *state) Turn() int { return int(s.turn) }

func (s *state) Clone() rules.State {
	c := new(state)
	c.CopyFrom(s)
	return c
}

func (s *state) CopyFrom(other rules.State) {
	o := other.(*state)
	s.position = o.position
	copy(s.stack[:o.depth], o.stack[:o.depth])
}

// Redeal does nothing: the game has no secrets, and the deck no order.
func (s *state) Redeal(rules.Seat, *rules.Rand) {}
