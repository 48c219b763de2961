package coldwar

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// Power is a player, in clockwise order. Its number is also that of its home country.
type Power int8

const Nobody Power = -1

const PowerCount = 4

var Powers = [PowerCount]Power{0, 1, 2, 3}

// Home is the power's home country.
func (p Power) Home() Place { return Place(p) }

// After is the power that sits n seats clockwise.
func (p Power) After(n int) Power { return (p + Power(n)) % PowerCount }

// Rivals are the other powers, clockwise.
func (p Power) Rivals() [PowerCount - 1]Power {
	return [...]Power{p.After(1), p.After(2), p.After(3)}
}

// Seat is the power as the engine knows it.
func (p Power) Seat() rules.Seat {
	if p == Nobody {
		return rules.Nobody
	}
	return rules.Seat(p)
}

// Group is a set of powers.
type Group = bitset.Of16[Power]

const everyone Group = 1<<PowerCount - 1

// Place is a home country, a region, a sea zone or a power's own Deploy box.
type Place uint8

const (
	// MaxPlaces leaves room for content packs.
	MaxPlaces       = 48
	Deploy    Place = MaxPlaces - 1
)

// Places is a set of them.
type Places = bitset.Of64[Place]

const (
	Everywhere Places = 1<<MaxPlaces - 1
	Homes      Places = 1<<PowerCount - 1
)

// Just is the set of one place.
func Just(at Place) Places { return bitset.Just64(at) }

// Piece is one face of a counter.
type Piece uint8

// The first three are units, which move and may stack. Of the rest a power has at most one in a region.
const (
	Diplomat Piece = iota
	Agent
	Military
	MilitaryControl
	Faction
	Alliance
	PoliticalControl
	Factory
	EconomicControl
	Vital
	pieceKinds

	UnitKinds = Military + 1
)

// pieceFacts gives each piece's strength in a power vacuum (Show of Strength) and
// its worth at the end (Ending and Winning the Game).
var pieceFacts = [pieceKinds]struct {
	id, name        string
	strength, score int
}{
	Diplomat:         {"diplomat", "diplomat", 1, 0},
	Agent:            {"agent", "agent", 1, 0},
	Military:         {"military", "military presence", 5, 0},
	MilitaryControl:  {"military-control", "military control", 10, 10},
	Faction:          {"faction", "faction", 3, 0},
	Alliance:         {"alliance", "alliance", 7, 0},
	PoliticalControl: {"political-control", "political control", 12, 12},
	Factory:          {"factory", "factory", 3, 0},
	EconomicControl:  {"economic-control", "economic control", 8, 8},
	Vital:            {"vital", "vital marker", 1, 0},
}

var ControlMarkers = [...]Piece{EconomicControl, MilitaryControl, PoliticalControl}

func (k Piece) id() string   { return pieceFacts[k].id }
func (k Piece) name() string { return pieceFacts[k].name }

func (k Piece) isControl() bool { return pieceFacts[k].score > 0 }

// one names a single such piece: "an agent", "political control".
func (k Piece) one() string {
	switch {
	case k.isControl():
		return k.name()
	case k == Agent || k == Alliance:
		return "an " + k.name()
	}
	return "a " + k.name()
}

// turns is a set of game turns.
type turns = bitset.Of16[int8]

// CardID is a kind of action card, and eventID an event card.
type (
	CardID  uint8
	eventID uint8
)

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Score is what a marker is worth at the end of the game.
func (k Piece) Score() int { return pieceFacts[k].score }
