package midnight

import (
	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
)

// Power is a superpower. In a script it may also stand for one not yet known.
type Power uint8

const (
	USA Power = iota
	USSR
	self
	rival
	Neither
)

var (
	Powers   = [2]Power{USA, USSR}
	powerIDs = []string{"usa", "ussr", "self", "rival", ""}
)

func (p Power) Enemy() Power { return p ^ 1 }
func (p Power) ID() string   { return powerIDs[p] }
func (p Power) name() string {
	return [...]string{"the USA", "the USSR", "that side", "its rival", "neither side"}[p]
}
func (p Power) whose() string  { return [...]string{"US", "Soviet", "friendly", "enemy", ""}[p] }
func (p Power) award() string  { return [...]string{"star", "hammer"}[p] }
func (p Power) Colour() Regime { return Regime(p) }
func (p Power) Lap() int8      { return [...]int8{6, 4}[p] }
func (p Power) seat() rules.Seat {
	return [...]rules.Seat{0, 1, rules.Nobody, rules.Nobody, rules.Nobody}[p]
}

// Sign turns a balance, which counts in the USA's favour, into this power's lead.
func (p Power) Sign() int8 { return 1 - 2*int8(p) }

// leaderOf is the power that a balance favours.
func leaderOf(balance int8) Power {
	switch {
	case balance > 0:
		return USA
	case balance < 0:
		return USSR
	}
	return Neither
}

// Regime is a type of government. The first two are the powers' own.
type Regime uint8

const (
	Democratic Regime = iota
	Communist
	Authoritarian
)

var regimeIDs = []string{"democratic", "communist", "authoritarian"}

// Place is a space of the map.
type Place uint8

// The limits of a position, each with room to spare for added content.
const (
	MaxPlaces    = 61
	maxFactories = 8
	maxRows      = 12
	maxScenarios = 100
	MaxTechs     = 48
	maxCards     = 192
	maxMarkers   = 64
	// maxCount bounds any pile of counters that the rules leave unlimited.
	maxCount = 60
)

// A script may name these in place of a country.
const (
	it Place = MaxPlaces + iota
	home
	rivalHome
)

type (
	TechID   uint8
	rowID    uint8
	cardID   uint8
	markerID uint8
)

const (
	NoTech TechID = 255
	anyRow rowID  = 255
	noCard cardID = 255
)

// Places is a set of spaces.
type Places = bitset.Of64[Place]

// adjust adds to a count within limits, and returns the change made.
func adjust(count *int8, by, low, high int8) int8 {
	before := *count
	*count = int8(max(int(low), min(int(high), int(before)+int(by))))
	return *count - before
}

func oneIf(b bool) int8 {
	if b {
		return 1
	}
	return 0
}
