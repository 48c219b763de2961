package coldwar

import (
	"strings"

	"brinkmanship/engine/rules"
)

// Room in the state for what content packs may add.
const (
	maxCards  = 32
	maxEvents = 96
	// maxEndings bounds the Game Ends cards, maxListed the regions of one message and maxCost a card's price.
	maxEndings = 6
	maxListed  = 4
	maxCost    = 30
	// maxCounters bounds each kind of counter, and maxCopies each kind of card.
	maxCounters = 20
	maxCopies   = 30
)

// board is the content, which no game changes.
type board struct {
	hash string
	// places are the home countries, then the regions, then the seas.
	places   []space
	cards    []card
	events   []event
	counters counterMix

	regions, seas, volatile places
	// candidates are where each power's vital markers may go.
	candidates [powerCount]places
	// starters are the cards that can begin each operation, and endings the Game Ends cards.
	starters [actionKinds][]cardID
	endings  []eventID
	forecast *forecast
}

// space is an entry of the map.
type space struct {
	ID, Name, Source string
	Value            int
	Vital            string
	Volatile         bool
	Adjacent         []string

	adjacent places
}

// title is the name without its article.
func (sp *space) title() string { return strings.TrimPrefix(sp.Name, "the ") }

// counterMix is how many of each two-sided counter a power owns (Playing Pieces).
type counterMix struct {
	Operatives        int `toml:"operatives" json:"operatives"`
	Military          int `toml:"military" json:"military"`
	FactionAlliance   int `toml:"faction-alliance" json:"factionAlliance"`
	AlliancePolitical int `toml:"alliance-political" json:"alliancePolitical"`
	FactoryEconomic   int `toml:"factory-economic" json:"factoryEconomic"`
}

// card is a kind of action card (Action Card Summary).
type card struct {
	ID, Name, Family       string
	Theme, Source, History string
	Copies                 int

	Starts    string
	StartCost int `toml:"start-cost"`

	AnswersCards     []string `toml:"answers-cards"`
	AnswersActions   []string `toml:"answers-actions"`
	AnswersPower     string   `toml:"answers-power"`
	AnswersAll       bool     `toml:"answers-all"`
	AnswerCost       int      `toml:"answer-cost"`
	FreeWithMilitary bool     `toml:"free-with-military"`
	// Final is set on a card that nothing answers.
	Final bool

	starts       action
	beatsCards   uint32
	beatsActions uint16
	beatsPower   power
}

// event is an event card (The Event Phase).
type event struct {
	ID, Name               string
	Theme, Source, History string

	Draw, Income     []string
	NoIncome         []string `toml:"no-income"`
	Increase, Vacuum timed
	Ends             int8
	Reshuffle        []int8

	draw, income, noIncome places
	reshuffle              turns
}

// timed is a message that holds on some turns only.
type timed struct {
	Region string
	Turns  []int8

	at    place
	turns turns
}

func (b *board) onMap() places { return homes | b.regions | b.seas }

func (b *board) placeID(at place) string {
	if at == deployBox {
		return "deploy"
	}
	return b.places[at].ID
}

// powerID is "" for nobody.
func (b *board) powerID(p power) string {
	if p == nobody {
		return ""
	}
	return b.places[p].ID
}

func (b *board) placeIDs(set places) []string {
	ids := []string{}
	for at := range set.all() {
		ids = append(ids, b.placeID(at))
	}
	return ids
}

// powerIDs relies on a power sharing its id and number with its home.
func (b *board) powerIDs(g group) []string { return b.placeIDs(places(g)) }

func (b *board) place(id string) (place, error) {
	i, err := rules.Lookup("place", id, b.places, func(sp space) string { return sp.ID })
	return place(i), err
}

func (b *board) placeOrBox(id string) (place, error) {
	if id == b.placeID(deployBox) {
		return deployBox, nil
	}
	return b.place(id)
}

func (b *board) region(id string) (place, error) {
	i, err := rules.Lookup("region", id, b.places[powerCount:powerCount+b.regions.count()], func(sp space) string { return sp.ID })
	return place(powerCount + i), err
}

func (b *board) power(id string) (power, error) {
	i, err := rules.Lookup("power", id, b.places[:powerCount], func(sp space) string { return sp.ID })
	return power(i), err
}

func (b *board) card(id string) (cardID, error) {
	i, err := rules.Lookup("action card", id, b.cards, func(c card) string { return c.ID })
	return cardID(i), err
}

func (b *board) event(id string) (eventID, error) {
	i, err := rules.Lookup("event", id, b.events, func(e event) string { return e.ID })
	return eventID(i), err
}

func findPiece(id string) (piece, error) {
	var ids [pieceKinds]string
	for k := range pieceKinds {
		ids[k] = k.id()
	}
	i, err := rules.Lookup("piece", id, ids[:], func(id string) string { return id })
	return piece(i), err
}
