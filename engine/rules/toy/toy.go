// Package toy is a small game for testing the engine. It has what the real games
// have between them: four seats, secret hands, sealed moves and dice.
//
// Each round, every seat is dealt up to two cards. In turn each may stake chips,
// then seals one card. The cards are shown together, and the highest card plus
// stake takes the stakes and the roll of a die. Most chips at the end wins.
package toy

import (
	"encoding/json"
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
)

// Game is the toy's rules.
type Game struct{}

var (
	seats = []rules.SeatInfo{{ID: "north", Name: "North"}, {ID: "east", Name: "East"}, {ID: "south", Name: "South"}, {ID: "west", Name: "West"}}

	rounds = rules.Option{ID: "rounds", Title: "Rounds", Values: []rules.Value{{ID: "3", Title: "Three"}, {ID: "2", Title: "Two"}}}
	// sealing lets a player leave the choice of card to the table.
	sealing = rules.Option{ID: "seal", Title: "Seal a card", Values: []rules.Value{{ID: "ask", Title: "Ask me"}, {ID: "highest", Title: "My highest"}}}

	info = rules.Info{
		ID: "toy", Title: "Toy", Blurb: "Sealed cards and a die.",
		Scenarios: []rules.Scenario{
			{ID: "four", Title: "Four seats", Seats: seats, Options: []rules.Option{rounds}},
			{ID: "duel", Title: "Two seats", Seats: seats[:2], Options: []rules.Option{rounds}},
		},
		Orders: []rules.Option{sealing},
	}
)

// Find looks the toy up as a catalogue would.
func Find(id string, _ int, _ rules.Content) (rules.Game, error) {
	if id != info.ID {
		return nil, rules.Unknown("game", id, []string{info.ID})
	}
	return Game{}, nil
}

func (Game) Info() *rules.Info   { return &info }
func (Game) ContentHash() string { return "toy" }

func (Game) New(setup rules.Setup, log *rules.Log) (rules.State, error) {
	s := &State{Players: len(seats), Rounds: 3, Chips: [4]int{3, 3, 3, 3}}
	if setup.Scenario == "duel" {
		s.Players = 2
	}
	if setup.Options[rounds.ID] == "2" {
		s.Rounds = 2
	}
	s.startRound(log)
	return s, nil
}

func (Game) Restore(_ rules.Setup, snapshot json.RawMessage) (rules.State, error) {
	var s State
	if err := json.Unmarshal(snapshot, &s); err != nil {
		return nil, err
	}
	if !slices.Contains([]Phase{Deal, Play, Roll, Over}, s.Phase) {
		return nil, fmt.Errorf("no phase %q", s.Phase)
	}
	return &s, nil
}
