// package midnight is 2 Minutes to Midnight: its rules and its content. Section numbers in
// comments refer to the printed rulebook, and most files are one of its headings.
//
// The others are grouped by prefix. The steps files run unfinished business, the script files
// read and word the cards, load reads the content, save writes and reads a position, and view
// shows one. Bots and measures read a position through [Table].
package midnight

import (
	"encoding/json"
	"io/fs"
	"slices"
	"sync"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

// game is the rules with one board.
type game struct {
	board *board
	info  rules.Info
}

var builtIn = sync.OnceValue(func() *game { return content.BuiltIn(Load(embedded)).(*game) })

// New returns the game with its built-in content.
func New() rules.Game { return builtIn() }

// Content returns the built-in content's files.
func Content() fs.FS { return embedded }

// Load returns the game with other content, such as a pack.
func Load(folder fs.FS) (rules.Game, error) {
	b, err := load(folder)
	if err != nil {
		return nil, err
	}
	return newGame(b), nil
}

var (
	offOrOn = []rules.Value{{ID: "off", Title: "Off"}, {ID: "on", Title: "On"}}

	blackGoldOption = rules.Option{
		ID: "black-gold", Title: "Black Gold", Values: offOrOn,
		Help: "Any attack on an oil country can be met with a MAD roll, and may raise the oil price.",
	}
	tradeWarsOption = rules.Option{
		ID: "trade-wars", Title: "US Trade Wars", Values: offOrOn,
		Help: "The president's Intervention can be spent at any time on an embargo marker.",
	}
	debtLimitOption = rules.Option{
		ID: "debt-limit", Title: "US debt handicap",
		Values: []rules.Value{{ID: "none", Title: "None"}, {ID: "2", Title: "Two loans"}},
		Help:   "For a stronger US player: the USA may borrow only twice.",
	}
)

// Introduction is the part of the game's information that needs no content.
func Introduction() rules.Info {
	return rules.Info{
		ID: "midnight", Title: "2 Minutes to Midnight", Years: "1946–1990",
		Blurb: "Two superpowers and one shared deck. Win countries, race for technology and keep the peace at home.",
	}
}

func newGame(b *board) *game {
	g := &game{board: b, info: Introduction()}
	g.info.Orders, g.info.CardsByHand = standingOrders, b.cardsByHand()
	g.info.Absence = absence
	for _, sc := range b.scenarios {
		options := []rules.Option{blackGoldOption, tradeWarsOption}
		if sc.Victory != "" {
			options = append(options, debtLimitOption)
		}
		g.info.Scenarios = append(g.info.Scenarios, rules.Scenario{
			ID: sc.ID, Title: sc.Title, Blurb: sc.Blurb, Options: options,
			Seats: []rules.SeatInfo{{ID: USA.ID(), Name: "USA"}, {ID: USSR.ID(), Name: "USSR"}},
		})
	}
	return g
}

func (g *game) Info() *rules.Info   { return &g.info }
func (g *game) ContentHash() string { return g.board.hash }

// blank returns a state that knows its setup and nothing else.
func (g *game) blank(setup rules.Setup) (*state, error) {
	setup, err := g.info.Complete(setup)
	if err != nil {
		return nil, err
	}
	s := new(state)
	s.board = g.board
	s.scenario = &g.board.scenarios[slices.IndexFunc(g.board.scenarios, func(sc scenario) bool { return sc.ID == setup.Scenario })]
	s.options = options{
		blackGold: setup.Options[blackGoldOption.ID] == "on",
		tradeWars: setup.Options[tradeWarsOption.ID] == "on",
		debtLimit: 2 * oneIf(setup.Options[debtLimitOption.ID] == "2"),
	}
	return s, nil
}

func (g *game) New(setup rules.Setup, log *rules.Log) (rules.State, error) {
	s, err := g.blank(setup)
	if err != nil {
		return nil, err
	}
	board, scenario, options := s.board, s.scenario, s.options
	s.CopyFrom(scenario.opening)
	s.board, s.scenario, s.options, s.log = board, scenario, options, log
	s.doer = Neither
	s.announceTurn()
	s.renewRerolls()
	s.log = nil
	return s, nil
}

func (g *game) Restore(setup rules.Setup, data json.RawMessage) (rules.State, error) {
	s, err := g.blank(setup)
	if err != nil {
		return nil, err
	}
	var snap snapshot
	if err := rules.ReadSnapshot(data, &snap); err != nil {
		return nil, err
	}
	if err := s.restore(&snap); err != nil {
		return nil, err
	}
	return s, nil
}
