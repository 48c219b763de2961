// Package newcoldwar is New Cold War: its rules, its printed bots and its content.
// Section numbers in comments refer to the printed rulebook.
package newcoldwar

import (
	"encoding/json"
	"fmt"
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

// Content is the folder of built-in content.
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
	difficultyOption = rules.Option{
		ID: "difficulty", Title: "Printed bots",
		Values: []rules.Value{{ID: "beginner", Title: "Beginner"}, {ID: "intermediate", Title: "Intermediate"}, {ID: "expert", Title: "Expert"}},
		Help:   "Harder bots start with more, score more and get more each turn. Alone, you need 2, 3 or 4 objectives to win early.",
	}
	objectivesOption = rules.Option{
		ID: "objectives", Title: "First objectives",
		Values: []rules.Value{{ID: "turn-1", Title: "On turn 1"}, {ID: "turn-2", Title: "On turn 2"}},
		Help:   "Newcomers can play one turn before they choose their objectives.",
	}
)

// Introduction is the part of the game's information that needs no content.
func Introduction() rules.Info {
	return rules.Info{
		SecretHands: true, SealedPrompts: []string{"play", "drop-objective", "give", "gift"}, ID: "newcoldwar", Title: "New Cold War", Years: "1989–2019",
		Blurb: "Four powers in two uneasy blocs. Play cards in secret, win regions and chase objectives that only you know.",
	}
}

func newGame(b *board) *game {
	g := &game{board: b, info: Introduction()}
	g.info.Orders, g.info.CardsByHand = standingOrders, b.cardsByHand()
	for _, sc := range b.scenarios {
		info := rules.Scenario{ID: sc.ID, Title: sc.Title, Blurb: sc.Blurb}
		for _, p := range sc.seats {
			info.Seats = append(info.Seats, rules.SeatInfo{ID: p.ID(), Name: powerNames[p], Automatic: !sc.players.Has(p)})
		}
		if sc.players != Everyone {
			info.Options = append(info.Options, difficultyOption)
		} else if sc.ObjectivesTurn == 0 {
			info.Options = append(info.Options, objectivesOption)
		}
		g.info.Scenarios = append(g.info.Scenarios, info)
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
	s.board, s.apart = g.board, setup.Apart
	s.scenario = &g.board.scenarios[slices.IndexFunc(g.board.scenarios, func(sc scenario) bool { return sc.ID == setup.Scenario })]
	s.level = difficulty(max(0, slices.IndexFunc(difficultyOption.Values, func(v rules.Value) bool { return v.ID == setup.Options[difficultyOption.ID] })))
	s.objectivesTurn = max(s.scenario.ObjectivesTurn, 1+oneIf(setup.Options[objectivesOption.ID] == "turn-2"))
	return s, nil
}

func (g *game) New(setup rules.Setup, log *rules.Log) (rules.State, error) {
	s, err := g.blank(setup)
	if err != nil {
		return nil, err
	}
	if err := s.setUp(log); err != nil {
		return nil, fmt.Errorf("scenario %s: %w", s.scenario.ID, err)
	}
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
	s.advance()
	return s, nil
}
