package midnight

import (
	"iter"
	"math/bits"

	"brinkmanship/engine/rules"
)

// power is a superpower. In a script it may also stand for one not yet known.
type power uint8

const (
	usa power = iota
	ussr
	self
	rival
	neither
)

var (
	powers   = [2]power{usa, ussr}
	powerIDs = []string{"usa", "ussr", "self", "rival", ""}
)

func (p power) enemy() power { return p ^ 1 }
func (p power) id() string   { return powerIDs[p] }
func (p power) name() string {
	return [...]string{"the USA", "the USSR", "that side", "its rival", "neither side"}[p]
}
func (p power) whose() string  { return [...]string{"US", "Soviet", "friendly", "enemy", ""}[p] }
func (p power) award() string  { return [...]string{"star", "hammer"}[p] }
func (p power) colour() regime { return regime(p) }
func (p power) lap() int8      { return [...]int8{6, 4}[p] }
func (p power) seat() rules.Seat {
	return [...]rules.Seat{0, 1, rules.Nobody, rules.Nobody, rules.Nobody}[p]
}

// sign turns a balance, which counts in the USA's favour, into this power's lead.
func (p power) sign() int8 { return 1 - 2*int8(p) }

// leaderOf is the power that a balance favours.
func leaderOf(balance int8) power {
	switch {
	case balance > 0:
		return usa
	case balance < 0:
		return ussr
	}
	return neither
}

// regime is a type of government. The first two are the powers' own.
type regime uint8

const (
	democratic regime = iota
	communist
	authoritarian
)

var regimeIDs = []string{"democratic", "communist", "authoritarian"}

// place is a space of the map.
type place uint8

// The limits of a position, each with room to spare for added content.
const (
	maxPlaces    = 61
	maxFactories = 8
	maxRows      = 12
	maxScenarios = 100
	maxTechs     = 48
	maxCards     = 192
	maxMarkers   = 64
	// maxCount bounds any pile of counters that the rules leave unlimited.
	maxCount = 60
)

// A script may name these in place of a country.
const (
	it place = maxPlaces + iota
	home
	rivalHome
)

type (
	techID   uint8
	rowID    uint8
	cardID   uint8
	markerID uint8
)

const (
	noTech techID = 255
	anyRow rowID  = 255
	noCard cardID = 255
)

// set holds up to 64 ids.
type set[T ~uint8] uint64

type places = set[place]

func just[T ~uint8](id T) set[T] { return 1 << id }

func (s set[T]) has(id T) bool { return s&(1<<id) != 0 }
func (s set[T]) len() int      { return bits.OnesCount64(uint64(s)) }
func (s set[T]) first() T      { return T(bits.TrailingZeros64(uint64(s))) }

func (s *set[T]) put(id T, in bool) {
	if *s &^= 1 << id; in {
		*s |= 1 << id
	}
}

func (s set[T]) all() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0 && yield(rest.first()); rest &= rest - 1 {
		}
	}
}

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
