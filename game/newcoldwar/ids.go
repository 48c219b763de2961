package newcoldwar

import (
	"iter"
	"math/bits"

	"brinkmanship/engine/rules"
)

// The room in a state, which leaves some to spare for content packs.
const (
	maxPlaces     = 128
	maxRegions    = 10
	maxSubregions = 24
	maxCards      = 255
	maxObjectives = 64
)

// power is one of the four, in the opening order of play (4.2).
type power uint8

const (
	us power = iota
	eu
	china
	russia
	nobody
)

var (
	powers     = [4]power{us, eu, china, russia}
	powerIDs   = []string{"us", "eu", "china", "russia"}
	powerNames = [4]string{"US", "EU", "China", "Russia"}
)

func (p power) ally() power { return p ^ 1 }
func (p power) bloc() bloc  { return bloc(p >> 1) }

func (p power) id() string {
	if p == nobody {
		return ""
	}
	return powerIDs[p]
}

// name is the power as it stands in a sentence.
func (p power) name() string { return [...]string{"the US", "the EU", "China", "Russia", "nobody"}[p] }

func findPower(id string) (power, error) { return findIn[power]("power", id, powerIDs) }

// findPowerOrNobody takes the empty id too.
func findPowerOrNobody(id string) (power, error) {
	if id == "" {
		return nobody, nil
	}
	return findPower(id)
}

// bloc is a pair of allies (3.1).
type bloc uint8

const (
	blue bloc = iota
	red
)

var blocIDs = []string{"blue", "red"}

func (b bloc) other() bloc      { return b ^ 1 }
func (b bloc) members() coterie { return 3 << (2 * b) }

// sign is the direction in which the bloc pulls the media marker.
func (b bloc) sign() int8 { return 1 - 2*int8(b) }

// coterie is a set of powers.
type coterie uint8

const everyone coterie = 15

func only(p power) coterie         { return 1 << p & everyone }
func (c coterie) has(p power) bool { return c&only(p) != 0 }
func (c coterie) count() int       { return bits.OnesCount8(uint8(c)) }
func (c coterie) first() power     { return min(nobody, power(bits.TrailingZeros8(uint8(c)))) }

func (c coterie) all() iter.Seq[power] { return members[power](uint64(c)) }

func (c coterie) ids() []string {
	var ids []string
	for p := range c.all() {
		ids = append(ids, p.id())
	}
	return ids
}

func findPowers(ids []string) (c coterie, err error) {
	for _, id := range ids {
		p, err := findPower(id)
		if err != nil {
			return 0, err
		}
		c |= only(p)
	}
	return c, nil
}

// Indexes into the board's lists.
type (
	place       uint8
	regionID    uint8
	cardID      uint8
	objectiveID uint8
)

const (
	nowhere  place    = 255
	noRegion regionID = 255
	noCard   cardID   = 255
)

// regions is a set of regions.
type regions uint16

func (r regions) has(id regionID) bool    { return r>>id&1 != 0 }
func (r regions) all() iter.Seq[regionID] { return members[regionID](uint64(r)) }

// objectives is a set of objective cards.
type objectives uint64

func (o objectives) has(id objectiveID) bool    { return o>>id&1 != 0 }
func (o objectives) count() int                 { return bits.OnesCount64(uint64(o)) }
func (o objectives) all() iter.Seq[objectiveID] { return members[objectiveID](uint64(o)) }

func members[T ~uint8](set uint64) iter.Seq[T] {
	return func(yield func(T) bool) {
		for ; set != 0 && yield(T(bits.TrailingZeros64(set))); set &= set - 1 {
		}
	}
}

// places is a set of countries.
type places struct{ low, high uint64 }

// just is the set of one country, or the empty set for nowhere.
func just(c place) places { return places{1 << c, 1 << (c - 64)} }

func (a places) and(b places) places     { return places{a.low & b.low, a.high & b.high} }
func (a places) or(b places) places      { return places{a.low | b.low, a.high | b.high} }
func (a places) without(b places) places { return places{a.low &^ b.low, a.high &^ b.high} }
func (a places) any() bool               { return a.low|a.high != 0 }
func (a places) has(c place) bool        { return a.and(just(c)).any() }
func (a places) count() int              { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }
func (a *places) add(c place)            { *a = a.or(just(c)) }
func (a *places) remove(c place)         { *a = a.without(just(c)) }

func (a places) first() place {
	switch {
	case a.low != 0:
		return place(bits.TrailingZeros64(a.low))
	case a.high != 0:
		return place(64 + bits.TrailingZeros64(a.high))
	}
	return nowhere
}

func (a places) all() iter.Seq[place] {
	return func(yield func(place) bool) {
		for i, word := range [2]uint64{a.low, a.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(place(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// pile is a set of event cards. It has no order, so a state never holds the future.
type pile [4]uint64

func (a pile) and(b pile) pile { return pile{a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]} }
func (a pile) or(b pile) pile  { return pile{a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]} }
func (a pile) without(b pile) pile {
	return pile{a[0] &^ b[0], a[1] &^ b[1], a[2] &^ b[2], a[3] &^ b[3]}
}
func (a pile) any() bool         { return a != pile{} }
func (a pile) has(c cardID) bool { return a[c>>6]>>(c&63)&1 != 0 }
func (a *pile) add(c cardID)     { a[c>>6] |= 1 << (c & 63) }
func (a *pile) remove(c cardID)  { a[c>>6] &^= 1 << (c & 63) }

func (a pile) count() int {
	return bits.OnesCount64(a[0]) + bits.OnesCount64(a[1]) + bits.OnesCount64(a[2]) + bits.OnesCount64(a[3])
}

func (a pile) all() iter.Seq[cardID] {
	return func(yield func(cardID) bool) {
		for i, word := range a {
			for ; word != 0; word &= word - 1 {
				if !yield(cardID(i<<6 + bits.TrailingZeros64(word))) {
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
