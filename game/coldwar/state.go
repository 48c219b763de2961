package coldwar

import "brinkmanship/engine/rules"

// state is a position. It is copied by assignment.
type state struct {
	board *board
	// log is set only while a move is being made.
	log            *rules.Log
	counters       counterMix
	moleBeatsFinal bool

	sides [powerCount]side
	// raised are the vital regions whose marker shows 6.
	raised, noIncome places

	// turn is 0 during setup.
	turn int8
	// played have begun their player turn or, in setup, finished buying.
	played group
	// delegated have left their setup to a bot.
	delegated group

	// discards are the action cards played since the last reshuffle.
	deck, discards pile
	// drawn are the events out of the deck, event the latest, and endsAfter the turn
	// on the topmost Game Ends card.
	drawn     [maxEvents]bool
	event     eventID
	endsAfter int8

	phase   phaseMemory
	chain   chain
	auction auction
	loans   loans

	// The game is over when the stack is empty.
	depth int
	stack [maxDepth]step
}

// side is all that is one power's own.
type side struct {
	// in is where it has each kind of piece, units how many, and fielded how many in all.
	in      [pieceKinds]places
	units   [unitKinds][maxPlaces]uint8
	fielded [unitKinds]uint8
	// backed are the alliances whose counter has political control on its back.
	backed places
	// markedBy are the rivals that have placed one of its vital markers, while that draft lasts.
	markedBy group

	points int
	// buried are the cards that it has discarded face down since the last reshuffle.
	hand, buried pile
	// admitted and refused are the answers that its units have had in this phase.
	admitted, refused [unitKinds]places
	// goodwill is a public memory of how each other power has treated it. Only bots read it.
	goodwill [powerCount]int8
}

// phaseMemory is what has been done in a phase, or a seizure, that limits what else can be.
type phaseMemory struct {
	// settled counts the units that have been moved, bought or turned over.
	settled [unitKinds][maxPlaces]uint8
	// lowered is where each power's piece shows the face that a free degradation left.
	lowered [powerCount][pieceKinds]places
	// once and twice are where actions have been begun, and columns where one of each column has.
	once, twice places
	columns     [2]places
}

func (s *state) Turn() int { return int(s.turn) }

func (s *state) Clone() rules.State {
	clone := *s
	return &clone
}

func (s *state) CopyFrom(other rules.State) { *s = *other.(*state) }

func (s *state) over() bool { return s.depth == 0 }

// influence is where the side has a faction or better, which is what supports its military.
func (d *side) influence() places { return d.politics() | d.in[militaryControl] }

func (d *side) politics() places   { return d.in[faction] | d.in[alliance] | d.in[politicalControl] }
func (d *side) industry() places   { return d.in[factory] | d.in[economicControl] }
func (d *side) forces() places     { return d.in[military] | d.in[militaryControl] }
func (d *side) operatives() places { return d.in[diplomat] | d.in[agent] }

// rules is where the side has political or military control.
func (d *side) rules() places { return d.in[politicalControl] | d.in[militaryControl] }

// controls is where it has control of any kind, and so collects penalties.
func (d *side) controls() places { return d.rules() | d.in[economicControl] }

func (d *side) present() places {
	return d.influence() | d.industry() | d.operatives() | d.in[military] | d.in[vital]
}

// count is how many of a piece the side has in a place.
func (d *side) count(k piece, at place) int {
	if k < unitKinds {
		return int(d.units[k][at])
	}
	return oneIf(d.in[k].has(at))
}

// rivalsWith is where any other power has a piece.
func (s *state) rivalsWith(p power, k piece) places {
	return s.sides[p.after(1)].in[k] | s.sides[p.after(2)].in[k] | s.sides[p.after(3)].in[k]
}

func (s *state) anyoneWith(k piece) places { return s.sides[0].in[k] | s.rivalsWith(0, k) }

// holder is the first power that has a piece in a place.
func (s *state) holder(k piece, at place) power {
	for _, p := range powers {
		if s.sides[p].in[k].has(at) {
			return p
		}
	}
	return nobody
}

// ruler is the power with political or military control of a region.
func (s *state) ruler(at place) power {
	return max(s.holder(politicalControl, at), s.holder(militaryControl, at))
}

// The values of a vital marker (Playing Pieces).
const (
	vitalValue  = 4
	raisedValue = 6
)

func (s *state) value(at place) int {
	switch {
	case s.raised.has(at):
		return raisedValue
	case s.anyoneWith(vital).has(at):
		return vitalValue
	}
	return s.board.places[at].Value
}

// maxGoodwill bounds what is remembered, and offence is what one hostile act takes from it.
const (
	maxGoodwill = 20
	offence     = 3
)

// remember notes a favour, or a harm if it is negative, that one power has done another.
func (s *state) remember(to, from power, favour int) {
	memory := &s.sides[to].goodwill[from]
	*memory = int8(max(-maxGoodwill, min(maxGoodwill, int(*memory)+favour)))
}
