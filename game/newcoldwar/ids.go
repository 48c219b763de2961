package newcoldwar

import (
	"iter"
	"math/bits"

	"brinkmanship/engine/rules"
)

// The room in a state, which leaves some to spare for content packs.
const (
	MaxPlaces     = 128
	MaxRegions    = 10
	MaxSubregions = 24
	MaxCards      = 255
	maxObjectives = 64
)

// Power is one of the four, in the opening order of play (4.2).
type Power uint8

const (
	US Power = iota
	EU
	China
	Russia
	Nobody
)

var (
	Powers     = [4]Power{US, EU, China, Russia}
	powerIDs   = []string{"us", "eu", "china", "russia"}
	powerNames = [4]string{"US", "EU", "China", "Russia"}
)

func (p Power) Ally() Power { return p ^ 1 }
func (p Power) Bloc() Bloc  { return Bloc(p >> 1) }

func (p Power) ID() string {
	if p == Nobody {
		return ""
	}
	return powerIDs[p]
}

// name is the power as it stands in a sentence.
func (p Power) name() string { return [...]string{"the US", "the EU", "China", "Russia", "nobody"}[p] }

func findPower(id string) (Power, error) { return findIn[Power]("power", id, powerIDs) }

// findPowerOrNobody takes the empty id too.
func findPowerOrNobody(id string) (Power, error) {
	if id == "" {
		return Nobody, nil
	}
	return findPower(id)
}

// Bloc is a pair of allies (3.1).
type Bloc uint8

const (
	Blue Bloc = iota
	Red
)

var blocIDs = []string{"blue", "red"}

func (b Bloc) Other() Bloc      { return b ^ 1 }
func (b Bloc) members() PowerSet { return 3 << (2 * b) }

// Sign is the direction in which the bloc pulls the media marker.
func (b Bloc) Sign() int8 { return 1 - 2*int8(b) }

// PowerSet is a set of powers.
type PowerSet uint8

const Everyone PowerSet = 15

func Only(p Power) PowerSet         { return 1 << p & Everyone }
func (c PowerSet) Has(p Power) bool { return c&Only(p) != 0 }
func (c PowerSet) Len() int       { return bits.OnesCount8(uint8(c)) }
func (c PowerSet) first() Power     { return min(Nobody, Power(bits.TrailingZeros8(uint8(c)))) }

func (c PowerSet) All() iter.Seq[Power] { return members[Power](uint64(c)) }

func (c PowerSet) ids() []string {
	var ids []string
	for p := range c.All() {
		ids = append(ids, p.ID())
	}
	return ids
}

func findPowers(ids []string) (c PowerSet, err error) {
	for _, id := range ids {
		p, err := findPower(id)
		if err != nil {
			return 0, err
		}
		c |= Only(p)
	}
	return c, nil
}

// Indexes into the board's lists.
type (
	Place       uint8
	RegionID    uint8
	CardID      uint8
	ObjectiveID uint8
)

const (
	nowhere  Place    = 255
	noRegion RegionID = 255
	NoCard   CardID   = 255
)

// RegionSet is a set of regions.
type RegionSet uint16

func (r RegionSet) Has(id RegionID) bool    { return r>>id&1 != 0 }
func (r RegionSet) All() iter.Seq[RegionID] { return members[RegionID](uint64(r)) }

// ObjectiveSet is a set of objective cards.
type ObjectiveSet uint64

func (o ObjectiveSet) Has(id ObjectiveID) bool    { return o>>id&1 != 0 }
func (o ObjectiveSet) Len() int                 { return bits.OnesCount64(uint64(o)) }
func (o ObjectiveSet) All() iter.Seq[ObjectiveID] { return members[ObjectiveID](uint64(o)) }

func members[T ~uint8](set uint64) iter.Seq[T] {
	return func(yield func(T) bool) {
		for ; set != 0 && yield(T(bits.TrailingZeros64(set))); set &= set - 1 {
		}
	}
}

// PlaceSet is a set of countries.
type PlaceSet struct{ low, high uint64 }

// just is the set of one country, or the empty set for nowhere.
func just(c Place) PlaceSet { return PlaceSet{1 << c, 1 << (c - 64)} }

func (a PlaceSet) And(b PlaceSet) PlaceSet     { return PlaceSet{a.low & b.low, a.high & b.high} }
func (a PlaceSet) Or(b PlaceSet) PlaceSet      { return PlaceSet{a.low | b.low, a.high | b.high} }
func (a PlaceSet) Without(b PlaceSet) PlaceSet { return PlaceSet{a.low &^ b.low, a.high &^ b.high} }
func (a PlaceSet) Any() bool               { return a.low|a.high != 0 }
func (a PlaceSet) Has(c Place) bool        { return a.And(just(c)).Any() }
func (a PlaceSet) Len() int              { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }
func (a *PlaceSet) Add(c Place)            { *a = a.Or(just(c)) }
func (a *PlaceSet) Remove(c Place)         { *a = a.Without(just(c)) }

func (a PlaceSet) First() Place {
	switch {
	case a.low != 0:
		return Place(bits.TrailingZeros64(a.low))
	case a.high != 0:
		return Place(64 + bits.TrailingZeros64(a.high))
	}
	return nowhere
}

func (a PlaceSet) All() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for i, word := range [2]uint64{a.low, a.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(Place(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Pile is a set of event cards. It has no order, so a state never holds the future.
type Pile [4]uint64

func (a Pile) And(b Pile) Pile { return Pile{a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]} }
func (a Pile) Or(b Pile) Pile  { return Pile{a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]} }
func (a Pile) Without(b Pile) Pile {
	return Pile{a[0] &^ b[0], a[1] &^ b[1], a[2] &^ b[2], a[3] &^ b[3]}
}
func (a Pile) Any() bool         { return a != Pile{} }
func (a Pile) Has(c CardID) bool { return a[c>>6]>>(c&63)&1 != 0 }
func (a *Pile) Add(c CardID)     { a[c>>6] |= 1 << (c & 63) }
func (a *Pile) Remove(c CardID)  { a[c>>6] &^= 1 << (c & 63) }

func (a Pile) Len() int {
	return bits.OnesCount64(a[0]) + bits.OnesCount64(a[1]) + bits.OnesCount64(a[2]) + bits.OnesCount64(a[3])
}

func (a Pile) All() iter.Seq[CardID] {
	return func(yield func(CardID) bool) {
		for i, word := range a {
			for ; word != 0; word &= word - 1 {
				if !yield(CardID(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func findIn[T ~uint8](kind, name string, names []string) (T, error) {
	return find[T](kind, name, names, func(s string) string { return s })
}

func find[T ~uint8, E any](kind, name string, entries []E, idOf func(E) string) (T, error) {
	i, err := rules.Lookup(kind, name, entries, idOf)
	return T(i), err
}

func oneIf(b bool) int8 {
	if b {
		return 1
	}
	return 0
}
