// Package coldwar is Victory Games' Cold War: its rules and its content.
// Names in brackets in comments are headings of the printed rulebook.
package coldwar

import (
	"io/fs"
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

// Content is the folder of built-in content.
func Content() fs.FS { return embedded }

// Load returns the game with the content of a folder.
func Load(folder fs.FS) (rules.Game, error) { return Adviser(nil).Load(folder) }

var (
	startOption = rules.Option{
		ID: "start", Title: "Setup",
		Values: []rules.Value{{ID: "draft", Title: "Place my own pieces"}, {ID: "quick", Title: "Quick start"}},
		Help:   "In a quick start a bot makes every person's opening placements.",
	}
	masterspyOption = rules.Option{
		ID: "masterspy", Title: "Mole against Masterspy",
		Values: []rules.Value{{ID: "final", Title: "Masterspy wins"}, {ID: "mole", Title: "A Mole can answer"}},
		Help:   "The rulebook says both. By default nothing answers the Masterspy.",
	}
)

// Introduction is the part of the game's information that needs no content.
func Introduction() rules.Info {
	return rules.Info{
		SecretHands: true, ID: "coldwar", Title: "Cold War", Years: "1945–1984",
		Blurb: "Four powers and no dice. Build an economy, foil your rivals with hidden cards and outbid them when a government falls.",
	}
}

func newGame(b *board) *game {
	standard := rules.Scenario{
		ID: "standard", Title: "The full game", Options: []rules.Option{startOption, masterspyOption},
		Blurb: "Four powers, and seven to twelve turns: nobody knows which will be the last.",
	}
	for _, p := range Powers {
		standard.Seats = append(standard.Seats, rules.SeatInfo{ID: b.powerID(p), Name: b.places[p].title()})
	}
	g := &game{board: b, info: Introduction()}
	g.info.Scenarios, g.info.Orders = []rules.Scenario{standard}, b.standingOrders()
	g.info.CardsByHand = b.eventsByHand()
	g.info.Absence, g.info.OfferMove, g.info.OfferPrompt = absence, "offer", "consider"
	return g
}

func (g *game) Info() *rules.Info   { return &g.info }
func (g *game) ContentHash() string { return g.board.hash }

// blank returns a state with every card in its deck and every counter in its box.
func (g *game) blank(setup rules.Setup) (*state, error) {
	setup, err := g.info.Complete(setup)
	if err != nil {
		return nil, err
	}
	s := &state{board: g.board, counters: g.board.counters, event: noEvent}
	s.moleBeatsFinal = setup.Options[masterspyOption.ID] == "mole"
	if setup.Options[startOption.ID] == "quick" {
		s.delegated = everyone
	}
	for i, c := range g.board.cards {
		s.deck.add(CardID(i), c.Copies)
	}
	return s, nil
}

func (g *game) New(setup rules.Setup, log *rules.Log) (rules.State, error) {
	s, err := g.blank(setup)
	if err != nil {
		return nil, err
	}
	for _, p := range Powers {
		s.sides[p].points = startingPoints
	}
	s.push(step{kind: StepVital})
	s.log = log
	s.say(setupBegun, Nobody, "Setup")
	s.log = nil
	return s, nil
}
