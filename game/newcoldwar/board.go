package newcoldwar

import (
	"maps"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/script"
)

// board is the content, linked. It never changes once loaded.
type board struct {
	hash       string
	regions    []region
	subregions []subregion
	countries  []country
	cards      []card
	objectives []objective
	scenarios  []scenario
	printed    [4]printedBot
	// headlines are the news that cards tell.
	headlines []script.Headline
	// spelling is the vocabulary, if loading has needed it to read a name.
	spelling *script.Vocabulary

	placeIDs map[string]Place
	cardIDs  map[string]CardID

	world PlaceSet
	// geostrategic includes the regional powers (2.1.1).
	geostrategic, regionalPowers PlaceSet
	printedOrbits                [4]PlaceSet
	// upTo holds the countries whose stability, the lower rating of an orbit, is at most its index.
	upTo [maxStability + 1]PlaceSet

	crises Pile
	// decades holds the cards of each, from index 1.
	decades        [4]Pile
	objectiveDecks [4]ObjectiveSet
}

const maxStability = 4

type region struct {
	ID, Name, Source string
	Minimum          int8
	Reward, Locked   map[string]int8
	Never            []string
	TurnFive         []string `toml:"turn-five"`

	members                 PlaceSet
	reward                  [4]int8
	locked, never, turnFive PowerSet
}

type subregion struct {
	ID, Name, Source string
	Countries        []string
	Reward           map[string]int8

	members PlaceSet
	reward  [4]int8
}

type country struct {
	ID, Name, Region, Orbit, Source string
	Value, Blue, Red                int8
	// Also holds other names by which a pack may call it.
	Also []string

	region    RegionID
	stability int8
}

// cardKind is how a card may be played (2.2.1).
type cardKind uint8

const (
	ordinary cardKind = iota
	negative
	war
	crisis
)

var cardKindIDs = []string{"ordinary", "negative", "war", "crisis"}

type card struct {
	ID, Name, Owner, Kind  string
	Theme, History, Source string
	Number                 int
	Decade, Ops, Lower     int8
	Unique                 bool
	War                    []string
	Requires, Effects      string
	NotFor                 []string `toml:"not-for"`
	BotEvent               []string `toml:"bot-event"`
	BotUntil               int8     `toml:"bot-until"`
	// Text, if set, is shown in place of the wording that the effects give.
	Text string
	// ByHand leaves the event to the people at the table, in place of its effects.
	ByHand bool `toml:"by-hand"`

	owner            Power
	kind             cardKind
	war, named       PlaceSet
	notFor, botEvent PowerSet
	requires, script []step
}

type objective struct {
	ID, Name, Owner, Source, Needs string
	Number                         int
	VP                             int8
	Theme, History                 string

	owner Power
	needs []step
	// parts are the needs in words.
	parts []string
}

// printedBot is a power's tables in section 6.
type printedBot struct {
	ID, Source string
	// Priorities has a list of countries for each of its three regions (6.6), and
	// Orbits those elsewhere that its media moves may use (6.7).
	Priorities [][]string
	Orbits     []string
	Deploy     map[string][]string
	// Vetoes are the cards on which it uses its extra veto (6.9).
	Vetoes []string

	regions    [3]RegionID
	priorities [3][]Place
	orbits     []Place
	deploy     [3]PlaceSet
	vetoes     Pile
}

// title is a name without its article.
func title(name string) string { return strings.TrimPrefix(name, "the ") }

func (b *board) place(id string) (Place, error) {
	if c, ok := b.placeIDs[id]; ok {
		return c, nil
	}
	return nowhere, rules.Unknown("country", id, slices.Sorted(maps.Keys(b.placeIDs)))
}

func (b *board) card(id string) (CardID, error) {
	if c, ok := b.cardIDs[id]; ok {
		return c, nil
	}
	return NoCard, rules.Unknown("card", id, slices.Sorted(maps.Keys(b.cardIDs)))
}

func (b *board) region(id string) (RegionID, error) {
	return find[RegionID]("region", id, b.regions, func(r region) string { return r.ID })
}

func (b *board) subregion(id string) (uint8, error) {
	return find[uint8]("subregion", id, b.subregions, func(r subregion) string { return r.ID })
}

func (b *board) objective(id string) (ObjectiveID, error) {
	return find[ObjectiveID]("objective", id, b.objectives, func(o objective) string { return o.ID })
}

func (b *board) placeList(ids []string) ([]Place, error) {
	list := make([]Place, len(ids))
	for i, id := range ids {
		var err error
		if list[i], err = b.place(id); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func (b *board) places(ids []string) (set PlaceSet, err error) {
	list, err := b.placeList(ids)
	for _, c := range list {
		set.Add(c)
	}
	return set, err
}

func (b *board) regionSet(ids []string) (set RegionSet, err error) {
	for _, id := range ids {
		r, err := b.region(id)
		if err != nil {
			return 0, err
		}
		set |= 1 << r
	}
	return set, nil
}

func (b *board) allRegions() RegionSet { return 1<<len(b.regions) - 1 }

func (b *board) placeIDList(set PlaceSet) []string {
	var ids []string
	for c := range set.All() {
		ids = append(ids, b.countries[c].ID)
	}
	return ids
}

func (b *board) regionIDList(set RegionSet) []string {
	var ids []string
	for r := range set.All() {
		ids = append(ids, b.regions[r].ID)
	}
	return ids
}

func (b *board) cardIDList(set Pile) []string {
	ids := make([]string, 0, set.Len())
	for c := range set.All() {
		ids = append(ids, b.cards[c].ID)
	}
	return ids
}

func (b *board) objectiveIDList(set ObjectiveSet) []string {
	ids := []string{}
	for o := range set.All() {
		ids = append(ids, b.objectives[o].ID)
	}
	return ids
}
