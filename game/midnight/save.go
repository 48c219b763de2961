package midnight

import (
	"encoding/json"
	"math/bits"

	"brinkmanship/engine/bitset"
)

// snapshot is a position by names, as saves and scenarios hold it. Boxes of
// tracks count from 1, as in the rulebook; a key left out is zero or empty.
type snapshot struct {
	Turn      int8   `json:"turn"`
	EndOfTurn bool   `json:"endOfTurn,omitempty"`
	Ending    string `json:"ending,omitempty"`
	Winner    string `json:"winner,omitempty"`

	USA       sideSnapshot            `json:"usa"`
	USSR      sideSnapshot            `json:"ussr"`
	Countries map[string]landSnapshot `json:"countries"`

	Conventional int8     `json:"conventional,omitempty"`
	Naval        int8     `json:"naval,omitempty"`
	Markers      []string `json:"markers,omitempty"`
	TheftBox     int8     `json:"theftBox,omitempty"`
	WarCards     int8     `json:"warCards,omitempty"`

	Debt      int8     `json:"debt"`
	Borrowed  int8     `json:"borrowed,omitempty"`
	President []string `json:"president,omitempty"`

	OilProduction      string   `json:"oilProduction"`
	OilPrice           int8     `json:"oilPrice"`
	OilEquipment       bool     `json:"oilEquipment,omitempty"`
	TradeItems         []string `json:"tradeItems,omitempty"`
	Embargo            int8     `json:"embargo,omitempty"`
	Plan               string   `json:"plan,omitempty"`
	Leader             string   `json:"leader"`
	LeaderSecure       bool     `json:"leaderSecure,omitempty"`
	ProgressiveAllowed bool     `json:"progressiveAllowed,omitempty"`
	Reforms            int8     `json:"reforms"`
	ReformCubes        int8     `json:"reformCubes,omitempty"`

	Deck    []string `json:"deck,omitempty"`
	Cycled  []string `json:"cycled,omitempty"`
	Removed []string `json:"removed,omitempty"`

	Card        *cardSnapshot `json:"card,omitempty"`
	Dice        []int         `json:"dice,omitempty"`
	Rerolled    []int         `json:"rerolled,omitempty"`
	Unconfirmed string        `json:"unconfirmed,omitempty"`
	// Steps are all the unfinished business, as a script.
	Steps []string `json:"steps,omitempty"`
}

// cardSnapshot says enough of the card being resolved to finish it if it has left the content.
type cardSnapshot struct {
	ID        string `json:"id"`
	Name      string `json:"name,omitempty"`
	Side      string `json:"side,omitempty"`
	Money     string `json:"money,omitempty"`
	Fate      string `json:"fate"`
	SpiesLeft int8   `json:"spiesLeft,omitempty"`
}

type sideSnapshot struct {
	Markers      int8 `json:"markers"`
	Progress     int8 `json:"progress"`
	Owed         int8 `json:"owed,omitempty"`
	Intelligence int8 `json:"intelligence"`
	Rerolls      int8 `json:"rerolls,omitempty"`
	// Techs need list only the furthest disc of each line; Former ones were finished once.
	Techs     []string        `json:"techs,omitempty"`
	Former    []string        `json:"former,omitempty"`
	Cubes     map[string]int8 `json:"cubes,omitempty"`
	Computing int8            `json:"computing,omitempty"`
	// Units that are in none of these, nor on the map, have been removed. Without
	// Locked, all that technology has not yet released are locked.
	Pool       map[string]int8 `json:"pool,omitempty"`
	Box        map[string]int8 `json:"box,omitempty"`
	Locked     map[string]int8 `json:"locked"`
	Calming    []string        `json:"calming,omitempty"`
	TradeRolls []string        `json:"tradeRolls,omitempty"`
}

// landSnapshot holds a country's pieces. Without Government it has the printed one.
type landSnapshot struct {
	Government     string `json:"government,omitempty"`
	USA            int8   `json:"usa,omitempty"`
	USSR           int8   `json:"ussr,omitempty"`
	USAInvestment  int8   `json:"usaInvestment,omitempty"`
	USSRInvestment int8   `json:"ussrInvestment,omitempty"`
	USASpies       int8   `json:"usaSpies,omitempty"`
	USSRSpies      int8   `json:"ussrSpies,omitempty"`
	USASpent       int8   `json:"usaSpent,omitempty"`
	USSRSpent      int8   `json:"ussrSpent,omitempty"`
	USANukes       int8   `json:"usaNukes,omitempty"`
	USSRNukes      int8   `json:"ussrNukes,omitempty"`
	Unrest         int8   `json:"unrest,omitempty"`
	Occupied       bool   `json:"occupied,omitempty"`
	War            int8   `json:"war,omitempty"`
	Army           string `json:"army,omitempty"`
	FrenchArmy     bool   `json:"frenchArmy,omitempty"`
	Trade          []int  `json:"trade,omitempty"`
	Destroyed      []int  `json:"destroyed,omitempty"`
	Secrets        int8   `json:"secrets,omitempty"`
	Reparations    int8   `json:"reparations,omitempty"`
}

func (s *state) Snapshot() json.RawMessage {
	data, err := json.Marshal(s.snapshot())
	if err != nil {
		panic(err)
	}
	return data
}

func (s *state) snapshot() *snapshot {
	b := s.board
	snap := &snapshot{
		Turn: s.turn, EndOfTurn: s.endOfTurn, Ending: endingIDs[s.ending], Winner: s.winner.ID(),
		USA: s.sideSnapshot(USA), USSR: s.sideSnapshot(USSR), Countries: map[string]landSnapshot{},
		Conventional: s.conventional, Naval: s.naval, TheftBox: s.theftBox, WarCards: s.warCards,
		Markers: idsOf(s.markers, func(m markerID) string { return b.Marker[m].ID }),
		Debt:    s.debt + 1, Borrowed: s.borrowed,
		OilProduction: oilBoxes[s.oilProduction].Name, OilPrice: s.oilPrice, OilEquipment: s.oilEquipment,
		TradeItems: idsOf(s.tradeItems, func(i tradeItem) string { return tradeItemIDs[i] }), Embargo: s.embargo,
		Plan: s.planID(), Leader: leaderIDs[s.leader], LeaderSecure: s.leaderSecure,
		ProgressiveAllowed: s.progressiveAllowed, Reforms: s.reforms + 1, ReformCubes: s.reformCubes,
		Deck: b.cardIDs(&s.piles.deck), Cycled: b.cardIDs(&s.piles.cycled), Removed: b.cardIDs(&s.piles.removed),
		Dice: s.dice.shown(), Rerolled: ordinals(uint8(s.dice.rerolled)),
		Unconfirmed: s.unconfirmed.ID(), Steps: b.format(s.pending(0, s.depth)),
	}
	for c := range s.scenario.area.All() {
		snap.Countries[s.country(c).ID] = s.at(c).snapshot()
	}
	for p, n := range s.president {
		for range n {
			snap.President = append(snap.President, policyIDs[p])
		}
	}
	if s.card != noCard {
		c := &b.cards[s.card]
		snap.Card = &cardSnapshot{c.ID, c.Name, c.Side, c.Money, fateIDs[s.fate], s.spiesLeft}
	}
	return snap
}

func (s *state) planID() string {
	if s.plan == anyRow {
		return ""
	}
	return s.board.rows[s.plan].ID
}

func (d *dice) shown() []int {
	faces := make([]int, d.rolled)
	for i := range faces {
		faces[i] = int(d.faces[i])
	}
	return faces
}

func (s *state) sideSnapshot(p Power) sideSnapshot {
	me, b := &s.sides[p], s.board
	techID := func(t TechID) string { return b.techs[t].ID }
	snap := sideSnapshot{
		Markers: me.markers, Progress: me.progress, Owed: me.owed, Intelligence: me.intelligence, Rerolls: me.rerolls,
		Techs: idsOf(me.done, techID), Former: idsOf(me.earned&^me.done, techID), Computing: me.computing,
		Cubes: map[string]int8{}, Pool: map[string]int8{}, Box: map[string]int8{}, Locked: map[string]int8{},
		Calming: b.placeIDs(me.calming), TradeRolls: b.placeIDs(me.trading),
	}
	note := func(counts map[string]int8, id string, n int8) {
		if n != 0 {
			counts[id] = n
		}
	}
	for id := range b.techs {
		note(snap.Cubes, b.techs[id].ID, me.cubes[id])
	}
	for u := range UnitKinds {
		note(snap.Pool, u.ID(), me.units[u].pool)
		note(snap.Box, u.ID(), me.units[u].built*oneIf(u != Nuke))
		note(snap.Locked, u.ID(), me.units[u].locked)
	}
	return snap
}

func (l *Land) snapshot() landSnapshot {
	return landSnapshot{
		Government: regimeIDs[l.Government], USA: l.Cubes(USA), USSR: l.Cubes(USSR),
		USAInvestment: l.Invested(USA), USSRInvestment: l.Invested(USSR),
		USASpies: l.Spies[USA], USSRSpies: l.Spies[USSR], USASpent: l.Spent[USA], USSRSpent: l.Spent[USSR],
		USANukes: l.Nukes[USA], USSRNukes: l.Nukes[USSR],
		Unrest: l.Unrest, Occupied: l.Occupied, War: l.War, Army: l.Army.ID(), FrenchArmy: l.French,
		Trade: ordinals(l.Trade), Destroyed: ordinals(l.Destroyed), Secrets: l.Secrets, Reparations: l.Reparations,
	}
}

// ordinals lists the bits that are set, counting from 1.
func ordinals(mask uint8) []int {
	var all []int
	for ; mask != 0; mask &= mask - 1 {
		all = append(all, bits.TrailingZeros8(mask)+1)
	}
	return all
}

func idsOf[T ~uint8](all bitset.Of64[T], id func(T) string) []string {
	var ids []string
	for member := range all.All() {
		ids = append(ids, id(member))
	}
	return ids
}

// cardIDs names each copy in a pile.
func (b *board) cardIDs(pile *[maxCards]uint8) []string {
	ids := []string{}
	for c := range b.cards {
		for range pile[c] {
			ids = append(ids, b.cards[c].ID)
		}
	}
	return ids
}
