package newcoldwar

import (
	"brinkmanship/engine/bitset"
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

// The powers.
const (
	US Power = iota
	EU
	China
	Russia
	Nobody
)

var (
	// Powers lists the four in order.
	Powers     = [4]Power{US, EU, China, Russia}
	powerIDs   = []string{"us", "eu", "china", "russia"}
	powerNames = [4]string{"US", "EU", "China", "Russia"}
)

// Ally is the other power of its bloc.
func (p Power) Ally() Power { return p ^ 1 }

// Bloc is the side that it is on.
func (p Power) Bloc() Bloc { return Bloc(p >> 1) }

// ID is its name in saves and packs.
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

// The blocs.
const (
	Blue Bloc = iota
	Red
)

var blocIDs = []string{"blue", "red"}

// Other is the opposing bloc.
func (b Bloc) Other() Bloc       { return b ^ 1 }
func (b Bloc) members() PowerSet { return 3 << (2 * b) }

// Sign is the direction in which the bloc pulls the media marker.
func (b Bloc) Sign() int8 { return 1 - 2*int8(b) }

// PowerSet is a set of powers.
type PowerSet = bitset.Of16[Power]

// Everyone is all four powers.
const Everyone PowerSet = 15

// Only is the set of one power, or the empty set for [Nobody].
func Only(p Power) PowerSet { return 1 << p & Everyone }

// firstPower is the first of a set in the opening order, or Nobody.
func firstPower(set PowerSet) Power { return min(Nobody, set.First()) }

func powerIDList(set PowerSet) (ids []string) {
	for p := range set.All() {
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
	// Place is a country.
	Place uint8
	// RegionID is a region.
	RegionID uint8
	// CardID is an event card.
	CardID uint8
	// ObjectiveID is an objective card.
	ObjectiveID uint8
)

const (
	nowhere  Place    = 255
	noRegion RegionID = 255
	// NoCard stands where there is no card.
	NoCard CardID = 255
)

type (
	// PlaceSet is a set of countries.
	PlaceSet = bitset.Of128[Place]
	// RegionSet is a set of regions.
	RegionSet = bitset.Of16[RegionID]
	// ObjectiveSet is a set of objective cards.
	ObjectiveSet = bitset.Of64[ObjectiveID]
	// Pile is a set of event cards. It has no order, so a state never holds the future.
	Pile = bitset.Of256[CardID]
	// indexSet is a set of positions in a short list, such as the options of a choice.
	indexSet = bitset.Of64[uint8]
)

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
