package coldwar

import "brinkmanship/engine/rules"

// state is a position. It is copied by assignment.
type state struct {
	board *board
	// log is set only while a move is being made.
	log            *rules.Log
	counters       CounterMix
	moleBeatsFinal bool

	sides [PowerCount]Side
	// raised are the vital regions whose marker shows 6.
	raised, noIncome Places

	// turn is 0 during setup.
	turn int8
	// played have begun their player turn or, in setup, finished buying.
	played Group
	// delegated have left their setup to a bot.
	delegated Group

	// discards are the action cards played since the last reshuffle.
	deck, discards Pile
	// drawn are the events out of the deck, event the latest, and endsAfter the turn
	// on the topmost Game Ends card.
	drawn     [maxEvents]bool
	event     eventID
	endsAfter int8

	phase   phaseMemory
	chain   chain
	auction Auction
	loans   loans
	offer   Offer
	// offered have had an offer in this player turn. approached have had one, or a request for points, in this game turn.
	offered, approached Group

	// The game is over when the stack is empty.
	depth int
	stack [maxDepth]step
}

// Side is all that is one power's own.
type Side struct {
	// in is where it has each kind of piece, units how many, and fielded how many in all.
	in      [pieceKinds]Places
	units   [UnitKinds][MaxPlaces]uint8
	fielded [UnitKinds]uint8
	// backed are the alliances whose counter has political control on its back.
	backed Places
	// markedBy are the rivals that have placed one of its vital markers, while that draft lasts.
	markedBy Group

	points int
	// discardedFaceDown are the cards that it has discarded face down since the last reshuffle.
	hand, discardedFaceDown Pile
	// refused is where its units have been turned away in this phase, or this round of setup.
	refused [UnitKinds]Places
	word    word
	// goodwill is a public memory of how each other power has treated it. Only bots read it.
	goodwill [PowerCount]int8
}

// phaseMemory is what has been done in a phase, or a seizure, that limits what else can be.
type phaseMemory struct {
	// settled counts the units that have been moved, bought or turned over.
	settled [UnitKinds][MaxPlaces]uint8
	// lowered is where each power's piece shows the face that a free degradation left.
	lowered [PowerCount][pieceKinds]Places
	// once and twice are where actions have been begun, and columns where one of each column has.
	once, twice Places
	columns     [2]Places
}

func (s *state) Turn() int { return int(s.turn) }

func (s *state) Clone() rules.State {
	clone := *s
	return &clone
}

func (s *state) CopyFrom(other rules.State) { *s = *other.(*state) }

func (s *state) over() bool { return s.depth == 0 }

// Points are its strategic points.
func (d *Side) Points() int { return d.points }

// Hand is its action cards. Only their number is public.
func (d *Side) Hand() *Pile { return &d.hand }

// With is where it has a piece.
func (d *Side) With(k Piece) Places { return d.in[k] }

// Fielded counts its units of one kind, on the map and in its Deploy box.
func (d *Side) Fielded(unit Piece) int { return int(d.fielded[unit]) }

// Refused is where a unit of its own has been turned away in this phase.
func (d *Side) Refused(unit Piece) Places { return d.refused[unit] }

// Goodwill is its memory of how another power has treated it.
func (d *Side) Goodwill(towards Power) int { return int(d.goodwill[towards]) }

// Influence is where the side has a faction or better, which is what supports its military.
func (d *Side) Influence() Places { return d.Politics() | d.in[MilitaryControl] }

func (d *Side) Politics() Places   { return d.in[Faction] | d.in[Alliance] | d.in[PoliticalControl] }
func (d *Side) Industry() Places   { return d.in[Factory] | d.in[EconomicControl] }
func (d *Side) Forces() Places     { return d.in[Military] | d.in[MilitaryControl] }
func (d *Side) Operatives() Places { return d.in[Diplomat] | d.in[Agent] }

// Rules is where the side has political or military control.
func (d *Side) Rules() Places { return d.in[PoliticalControl] | d.in[MilitaryControl] }

// Controls is where it has control of any kind, and so collects penalties.
func (d *Side) Controls() Places { return d.Rules() | d.in[EconomicControl] }

func (d *Side) Present() Places {
	return d.Influence() | d.Industry() | d.Operatives() | d.in[Military] | d.in[Vital]
}

// Count is how many of a piece the side has in a place.
func (d *Side) Count(k Piece, at Place) int {
	if k < UnitKinds {
		return int(d.units[k][at])
	}
	return oneIf(d.in[k].Has(at))
}

// rivalsWith is where any other power has a piece.
func (s *state) rivalsWith(p Power, k Piece) Places {
	return s.sides[p.After(1)].in[k] | s.sides[p.After(2)].in[k] | s.sides[p.After(3)].in[k]
}

func (s *state) anyoneWith(k Piece) Places { return s.sides[0].in[k] | s.rivalsWith(0, k) }

// holder is the first power that has a piece in a place.
func (s *state) holder(k Piece, at Place) Power {
	for _, p := range Powers {
		if s.sides[p].in[k].Has(at) {
			return p
		}
	}
	return Nobody
}

// ruler is the power with political or military control of a region.
func (s *state) ruler(at Place) Power {
	return max(s.holder(PoliticalControl, at), s.holder(MilitaryControl, at))
}

// The values of a vital marker (Playing Pieces).
const (
	vitalValue  = 4
	raisedValue = 6
)

func (s *state) value(at Place) int {
	switch {
	case s.raised.Has(at):
		return raisedValue
	case s.anyoneWith(Vital).Has(at):
		return vitalValue
	}
	return s.board.places[at].Value
}

// MaxGoodwill bounds what is remembered, and offence is what one hostile act takes from it.
const (
	MaxGoodwill = 20
	offence     = 3
)

// remember notes a favour, or a harm if it is negative, that one power has done another.
func (s *state) remember(to, from Power, favour int) {
	memory := &s.sides[to].goodwill[from]
	*memory = int8(max(-MaxGoodwill, min(MaxGoodwill, int(*memory)+favour)))
}
