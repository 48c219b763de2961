package coldwar

import (
	"strings"

	"brinkmanship/engine/rules"
)

// Room in the state for what content packs may add.
const (
	MaxCards  = 32
	maxEvents = 96
	// maxEndings bounds the Game Ends cards, maxListed the regions of one message and maxCost a card's price.
	maxEndings = 6
	maxListed  = 4
	maxCost    = 30
	// MaxCounters bounds each kind of counter, and maxCopies each kind of card.
	MaxCounters = 20
	maxCopies   = 30
)

// board is the content, which no game changes.
type board struct {
	hash string
	// places are the home countries, then the regions, then the seas.
	places   []space
	cards    []card
	events   []event
	counters CounterMix

	regions, seas, volatile Places
	// candidates are where each power's vital markers may go.
	candidates [PowerCount]Places
	// starters are the cards that can begin each operation, and endings the Game Ends cards.
	starters [ActionKinds][]CardID
	endings  []eventID
	forecast *forecast
	adviser  Adviser
}

// space is an entry of the map.
type space struct {
	ID, Name, Source string
	Value            int
	Vital            string
	Volatile         bool
	Adjacent         []string

	adjacent Places
}

// title is the name without its article.
func (sp *space) title() string { return strings.TrimPrefix(sp.Name, "the ") }

// CounterMix is how many of each two-sided counter a power owns (Playing Pieces).
type CounterMix struct {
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
	// Text, if set, is shown in place of the wording that its keys give. An event has one too.
	Text string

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

	// Headline is the news of an action that succeeds through it, and FoiledHeadline of one that it makes fail.
	Headline       string
	FoiledHeadline string `toml:"foiled-headline"`

	starts       Action
	beatsCards   uint32
	beatsActions uint16
	beatsPower   Power
}

// event is an event card (The Event Phase).
type event struct {
	ID, Name               string
	Theme, Source, History string
	// Headline is the news when it is drawn.
	Headline string

	Text string

	Draw, Income     []string
	NoIncome         []string `toml:"no-income"`
	Increase, Vacuum timed
	Ends             int8
	Reshuffle        []int8
	// Reveal lists the powers that show their hands. AllDiscard and AllDraw are numbers of cards for each power.
	Reveal     []string
	AllDiscard int `toml:"all-discard" range:"0..7"`
	AllDraw    int `toml:"all-draw" range:"0..3"`
	// ByHand leaves the event to the people at the table, in place of its messages.
	ByHand bool `toml:"by-hand"`

	draw, income, noIncome, reveal Places
	reshuffle                      turns
}

// timed is a message that holds on some turns only.
type timed struct {
	Region string
	Turns  []int8

	at    Place
	turns turns
}

func (b *board) onMap() Places { return Homes | b.regions | b.seas }

func (b *board) placeID(at Place) string {
	if at == Deploy {
		return "deploy"
	}
	return b.places[at].ID
}

// powerID is "" for nobody.
func (b *board) powerID(p Power) string {
	if p == Nobody {
		return ""
	}
	return b.places[p].ID
}

func (b *board) placeIDs(set Places) []string {
	ids := []string{}
	for at := range set.All() {
		ids = append(ids, b.placeID(at))
	}
	return ids
}

// powerIDs relies on a power sharing its id and number with its home.
func (b *board) powerIDs(g Group) []string { return b.placeIDs(Places(g)) }

func (b *board) place(id string) (Place, error) {
	i, err := rules.Lookup("place", id, b.places, func(sp space) string { return sp.ID })
	return Place(i), err
}

func (b *board) placeOrBox(id string) (Place, error) {
	if id == b.placeID(Deploy) {
		return Deploy, nil
	}
	return b.place(id)
}

func (b *board) region(id string) (Place, error) {
	i, err := rules.Lookup("region", id, b.places[PowerCount:PowerCount+b.regions.Len()], func(sp space) string { return sp.ID })
	return Place(PowerCount + i), err
}

func (b *board) power(id string) (Power, error) {
	i, err := rules.Lookup("power", id, b.places[:PowerCount], func(sp space) string { return sp.ID })
	return Power(i), err
}

func (b *board) card(id string) (CardID, error) {
	i, err := rules.Lookup("action card", id, b.cards, func(c card) string { return c.ID })
	return CardID(i), err
}

func (b *board) event(id string) (eventID, error) {
	i, err := rules.Lookup("event", id, b.events, func(e event) string { return e.ID })
	return eventID(i), err
}

func findPiece(id string) (Piece, error) {
	var ids [pieceKinds]string
	for k := range pieceKinds {
		ids[k] = k.id()
	}
	i, err := rules.Lookup("piece", id, ids[:], func(id string) string { return id })
	return Piece(i), err
}
