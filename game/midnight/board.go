package midnight

import (
	"strings"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/script"
)

// board is the content of the game. It never changes once loaded.
type board struct {
	tracks
	hash      string
	countries []country
	regions   []region
	rows      []row
	techs     []tech
	cards     []card
	scenarios []scenario
	// labels are the names of the options that cards offer.
	labels []string
	// headlines are the news that cards tell.
	headlines []script.Headline
	// spelling is the vocabulary, if loading has needed it to read a name.
	spelling *script.Vocabulary

	homeland [2]Place
	// world is every country but the homelands.
	world Places
	// firstStrike holds the countries within two links of each homeland (4.7).
	firstStrike [2]Places
	// hindered are the countries where some marker can lower a side's influence roll.
	hindered [2]Places
	// reformUnrest is where the unrest of a reform may go (4.4).
	reformUnrest Places
	// france suffers the French army's casualties (3.5).
	france Place
	// abilities holds the technology that grants each.
	abilities [len(abilityIDs)]TechID
	// supply holds the cards that the rules themselves add to the deck.
	supply           struct{ debt, oil, oilProduction, reparations cardID }
	landAir, farming rowID
}

type region struct {
	ID, Name string
	members  Places
}

// country is what the map prints for a space (1.3).
type country struct {
	ID, Name, Region, Source string
	Government               string
	Factories                []int8 `range:"0..9" count:"0..7"`
	Trade                    []int8 `range:"-6..6" count:"0..7"`
	CoupLimit                int8   `toml:"coup-limit" range:"0..12"`
	Oil                      int8   `range:"0..9"`
	Waterway                 bool
	// Bulwark counts against attacks on its neighbours whatever its worth (3.6).
	Bulwark             bool
	Homeland, Objective string
	Land, Sea           []string
	// Includes names the other countries that the space stands for.
	Includes []string
	// Also holds other names by which a pack may call it.
	Also []string

	printed         Regime
	objective       Power
	adjacent, bySea Places
	markers         bitset.Of64[markerID]
	// worth is indexed by the set of covered factories.
	worth []int8
}

// title is the name without its article.
func (c *country) title() string { return strings.TrimPrefix(c.Name, "the ") }

type row struct {
	ID, Name string
	// Slow rows take one cube, not two, from a theft or a trade (3.1, 4.2).
	Slow  bool
	techs bitset.Of64[TechID]
}

// Ability is a rule that a technology switches on.
type Ability uint8

const (
	noAbility Ability = iota
	Deterrent
	SecondStrike
	Mainframe
	Supercomputer
	Silicon
	bunkerPlans
)

var abilityIDs = [...]string{"", "deterrent", "second-strike", "mainframe", "supercomputer", "silicon", "bunker"}

// tech is a box of the technology chart (4.5).
type tech struct {
	ID, Name, Row, Needs, Only, Summary, Source string
	Cost                                        int8 `range:"1..12"`
	Lane                                        int8 `range:"0..7"`
	// Fails is the highest face of its failure die that loses a cube.
	Fails int8 `range:"0..5"`
	// Price is the money it needs after its cubes.
	Price                  int8 `range:"0..12"`
	Intelligence           int8 `range:"0..6"`
	Award, Repeats, Lapses bool
	Ability                string
	Units                  map[string][2]int8 `range:"0..30"`
	UnitsAwait             string             `toml:"units-await"`
	Reward, First          string

	row               rowID
	needs, unitsAwait TechID
	opens             bitset.Of64[TechID]
	only              Power
	ability           Ability
	units             [UnitKinds][2]int8
	reward, first     []step
}

// card is a card of the shared deck (2.1).
type card struct {
	ID, Name, Side, Theme, Source, History string
	// Turns has the turn on which each copy enters. Always marks an "A" card.
	Turns  []int8 `range:"1..20" count:"0..20"`
	Always bool
	// Copies counts a card that enters only through an effect, and Trigger says when.
	Copies  uint8 `range:"0..20"`
	Trigger string
	// Money is the kind of money card, or empty for an event.
	Money string
	Fate  string
	// Text, if set, is shown in place of the wording that the effects give.
	Text    string
	Effects string
	// ByHand leaves the event to the people at the table, in place of its effects.
	ByHand bool `toml:"by-hand"`

	side    Power
	money   currency
	fate    fate
	effects []step
}

// tracks are the printed tracks and tables.
type tracks struct {
	Turn []struct {
		Years string
		Oil   int8 `range:"0..60"`
	} `count:"1..20"`
	Debt    []debtBox `count:"1..20"`
	Nuclear []struct {
		MAD    int8 `range:"1..6"`
		Unrest int8 `range:"0..6"`
		Award  bool
	} `count:"3..21"`
	Conventional []struct {
		Aggression string
		Modifier   int8 `range:"-5..5"`
	} `count:"1..10"`
	NavalEnd          int8 `toml:"naval-end" range:"1..10"`
	NavalCounter      int8 `toml:"naval-counter" range:"1..10"`
	IntelligenceBoxes int8 `toml:"intelligence-boxes" range:"2..12"`
	OwedMarkers       int8 `toml:"owed-markers" range:"0..12"`
	Plan              [6]string
	President         [6]string
	Leaks             [6]string
	Reform            []reformBox `count:"1..12"`
	Marker            []marker

	plan      [6]rowID
	president [6]policy
	leaks     [6]Places
}

// debtBox takes effect when borrowing enters it (2.4). Unrest and Waste are the
// lowest faces on which they happen: 1 is certain and 0 is never.
type debtBox struct {
	Award         string
	Unrest, Waste int8 `range:"0..6"`

	award Power
}

// reformBox is a box of the freedom and reforms track (4.4).
type reformBox struct {
	Name               string
	Cost, Unrest       int8 `range:"0..12"`
	Leadership         int8 `range:"-5..5"`
	Award, Progressive bool
	Effects            string
	effects            []step
}

// marker is the lasting effect of an event, on one country or on all.
type marker struct {
	ID, Name, Place string
	Nuclear         bool
	// Influence, Trade and Guard modify each side's rolls for influence, for trade,
	// and to secure secrets or catch spies.
	Influence, Trade, Guard [2]int8 `range:"-5..5"`
	// Defence is taken from attacks, and Stability is added to the coup limit.
	Defence, Stability int8 `range:"0..5"`
}

// scenario is a setup (9.0).
type scenario struct {
	ID, Title, Blurb string
	Order            int
	// Like names the scenario whose position this one shares.
	Like     string
	LastTurn int8 `toml:"last-turn"`
	// Victory is "" for the standard rule, "count" for no sudden death, or "cuba".
	Victory string
	// Area lists the countries in play, if not all; OilImports stands for the rest.
	Area       string
	OilImports int8 `toml:"oil-imports" range:"0..20"`
	// Carried cards join the opening deck from earlier turns; Omitted ones stay out of it.
	Carried, Omitted []string
	Position         *snapshot

	area Places
	// opening is its position, ready to copy.
	opening *state
}

func find[ID ~uint8, T any](kind, name string, items []T, idOf func(T) string) (ID, error) {
	i, err := rules.Lookup(kind, name, items, idOf)
	return ID(i), err
}

func findIn[ID ~uint8](kind, name string, ids []string) (ID, error) {
	return find[ID](kind, name, ids, func(id string) string { return id })
}

func (b *board) place(id string) (Place, error) {
	return find[Place]("country", id, b.countries, func(c country) string { return c.ID })
}

func (b *board) row(id string) (rowID, error) {
	return find[rowID]("row of the chart", id, b.rows, func(r row) string { return r.ID })
}

func (b *board) tech(id string) (TechID, error) {
	return find[TechID]("technology", id, b.techs, func(t tech) string { return t.ID })
}

func (b *board) card(id string) (cardID, error) {
	return find[cardID]("card", id, b.cards, func(c card) string { return c.ID })
}

func (b *board) marker(id string) (markerID, error) {
	return find[markerID]("marker", id, b.Marker, func(m marker) string { return m.ID })
}

// findPower reads a side, where the empty name is neither.
func findPower(id string) (Power, error) {
	if id == "" {
		return Neither, nil
	}
	return findIn[Power]("side", id, powerIDs[:2])
}

// within returns the countries at most two links from c, itself included.
func (b *board) withinTwo(c Place) Places {
	near := bitset.Just64(c) | b.countries[c].adjacent
	for n := range b.countries[c].adjacent.All() {
		near |= b.countries[n].adjacent
	}
	return near & b.world
}

// retired reports whether the card only stands in for one that has left the content.
func (c *card) retired() bool { return c.Copies == 0 }

// due counts the copies of a card that have entered by a turn.
func (c *card) due(turn int8) uint8 {
	var n uint8
	for _, t := range c.Turns {
		if t <= turn {
			n++
		}
	}
	return n
}
