package midnight

import (
	"math/bits"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// state is a position: a flat value with a pointer to the immutable board.
type state struct {
	position
	// stack holds the unfinished business, which is reached through agenda.
	stack [maxDepth]step
	// log is set only while a move is applied.
	log *rules.Log
	// doer is the side whose doing the log is now recording, if either.
	doer Power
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
	winner    Power

	lands [MaxPlaces]Land
	sides [2]side
	piles piles

	// conventional and naval are balances in the USA's favour, the naval one
	// before waterways.
	conventional, naval int8
	markers             bitset.Of64[markerID]
	theftBox            int8
	warCards            int8

	debt      int8
	borrowed  int8
	president [Policies]int8

	oilProduction, oilPrice int8
	oilEquipment            bool
	tradeItems              bitset.Of64[tradeItem]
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
	unconfirmed Power

	ledger ledger
}

// options are the setup options in force.
type options struct {
	blackGold, tradeWars bool
	// debtLimit caps borrowing, if it is not 0.
	debtLimit int8
}

// Land is the pieces on one space.
type Land struct {
	Government Regime
	// Influence and Investment count for the USA when positive and for the USSR when negative.
	Influence, Investment int8
	// Unrest counts loose markers, without the one for occupation.
	Unrest   int8
	Occupied bool
	War      int8
	Army     Power
	French   bool
	// Trade and Destroyed hold a bit for each covered factory.
	Trade, Destroyed     uint8
	Secrets, Reparations int8
	Spies, Spent, Nukes  [2]int8
}

// side is what one superpower holds off the map.
type side struct {
	markers, progress int8
	owed              int8
	// intelligence is its box on that track, from 1.
	intelligence, rerolls int8
	spies, armies         int8
	units                 [UnitKinds]stock

	cubes [MaxTechs]int8
	// done holds its discs; earned holds every technology it has ever finished.
	done, earned bitset.Of64[TechID]
	computing    int8

	// calming and trading hold the countries where fresh investment still
	// allows each follow-up (3.2).
	calming, trading Places
}

func (l *Land) Cubes(p Power) int8    { return max(0, l.Influence*p.Sign()) }
func (l *Land) Invested(p Power) int8 { return max(0, l.Investment*p.Sign()) }
func (l *Land) Aligned() Power        { return leaderOf(l.Influence) }
func (l *Land) Agents(p Power) int8   { return l.Spies[p] + l.Spent[p] }
func (l *Land) TotalUnrest() int8     { return l.Unrest + oneIf(l.Occupied) }

// Loyal reports whether the country is aligned to the power and has its government.
func (l *Land) Loyal(p Power) bool { return l.Government == p.Colour() && l.Cubes(p) > 0 }

// at returns a space to read.
func (s *state) at(c Place) *Land { return &s.lands[c] }

// edit returns a space to change, and has the ledger look at it afterwards.
func (s *state) edit(c Place) *Land {
	s.ledger.dirty.Add(c)
	return &s.lands[c]
}

func (s *state) country(c Place) *country { return &s.board.countries[c] }
func (s *state) home(p Power) Place       { return s.board.homeland[p] }
func (s *state) isHomeland(c Place) bool  { return !s.board.world.Has(c) }

// abroad is every country in play but the homelands.
func (s *state) abroad() Places { return s.board.world & s.scenario.area }

// neighbours are the adjacent spaces that are in play.
func (s *state) neighbours(c Place) Places { return s.country(c).adjacent & s.scenario.area }

// worth counts the uncovered factories (1.3).
func (s *state) worth(c Place) int8 {
	l := s.at(c)
	return s.country(c).worth[l.Trade|l.Destroyed]
}

// poor reports whether this is a country worth 0 or 1; homelands never are (3.0).
func (s *state) poor(c Place) bool { return !s.isHomeland(c) && s.worth(c) <= 1 }

// markersOn are the event markers that apply to a country.
func (s *state) markersOn(c Place) bitset.Of64[markerID] { return s.markers & s.country(c).markers }

// where keeps the places for which keep is true. It is small enough to be inlined, keep and all.
func where(among Places, keep func(Place) bool) (kept Places) {
	for ; among != 0; among &= among - 1 {
		if keep(Place(bits.TrailingZeros64(uint64(among)))) {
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
	copy(s.agenda().Pending(), o.agenda().Pending())
}

// Redeal does nothing: the game has no secrets, and the deck no order.
func (s *state) Redeal(rules.Seat, *rules.Rand) {}
