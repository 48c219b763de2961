package coldwar

import (
	"iter"
	"math/bits"

	"brinkmanship/engine/rules"
)

// power is a player, in clockwise order. Its number is also that of its home country.
type power int8

const nobody power = -1

const powerCount = 4

var powers = [powerCount]power{0, 1, 2, 3}

func (p power) home() place { return place(p) }

// after is the power that sits n seats clockwise.
func (p power) after(n int) power { return (p + power(n)) % powerCount }

func (p power) rivals() [powerCount - 1]power {
	return [...]power{p.after(1), p.after(2), p.after(3)}
}

func (p power) seat() rules.Seat {
	if p == nobody {
		return rules.Nobody
	}
	return rules.Seat(p)
}

// group is a set of powers.
type group uint8

const everyone group = 1<<powerCount - 1

func (g group) has(p power) bool { return g&(1<<p) != 0 }
func (g group) count() int       { return bits.OnesCount8(uint8(g)) }
func (g *group) add(p power)     { *g |= 1 << p }
func (g *group) remove(p power)  { *g &^= 1 << p }

// place is a home country, a region, a sea zone or a power's own Deploy box.
type place uint8

const (
	// maxPlaces leaves room for content packs.
	maxPlaces       = 48
	deployBox place = maxPlaces - 1
)

// places is a set of them.
type places uint64

const (
	everywhere places = 1<<maxPlaces - 1
	homes      places = 1<<powerCount - 1
)

func just(at place) places           { return 1 << at }
func (set places) has(at place) bool { return set&just(at) != 0 }
func (set places) count() int        { return bits.OnesCount64(uint64(set)) }
func (set places) first() place      { return place(bits.TrailingZeros64(uint64(set))) }

func (set places) all() iter.Seq[place] {
	return func(yield func(place) bool) {
		for rest := set; rest != 0 && yield(rest.first()); rest &= rest - 1 {
		}
	}
}

// piece is one face of a counter.
type piece uint8

// The first three are units, which move and may stack. Of the rest a power has at most one in a region.
const (
	diplomat piece = iota
	agent
	military
	militaryControl
	faction
	alliance
	politicalControl
	factory
	economicControl
	vital
	pieceKinds

	unitKinds = military + 1
)

// pieceFacts gives each piece's strength in a power vacuum (Show of Strength) and
// its worth at the end (Ending and Winning the Game).
var pieceFacts = [pieceKinds]struct {
	id, name        string
	strength, score int
}{
	diplomat:         {"diplomat", "diplomat", 1, 0},
	agent:            {"agent", "agent", 1, 0},
	military:         {"military", "military presence", 5, 0},
	militaryControl:  {"military-control", "military control", 10, 10},
	faction:          {"faction", "faction", 3, 0},
	alliance:         {"alliance", "alliance", 7, 0},
	politicalControl: {"political-control", "political control", 12, 12},
	factory:          {"factory", "factory", 3, 0},
	economicControl:  {"economic-control", "economic control", 8, 8},
	vital:            {"vital", "vital marker", 1, 0},
}

var controlMarkers = [...]piece{economicControl, militaryControl, politicalControl}

func (k piece) id() string   { return pieceFacts[k].id }
func (k piece) name() string { return pieceFacts[k].name }

func (k piece) isControl() bool { return pieceFacts[k].score > 0 }

// one names a single such piece: "an agent", "political control".
func (k piece) one() string {
	switch {
	case k.isControl():
		return k.name()
	case k == agent || k == alliance:
		return "an " + k.name()
	}
	return "a " + k.name()
}

// turns is a set of game turns.
type turns uint16

func (set turns) has(turn int8) bool { return set&(1<<turn) != 0 }

// cardID is a kind of action card, and eventID an event card.
type (
	cardID  uint8
	eventID uint8
)

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
