// Package attempt sets a challenge up as a match, and judges it.
package attempt

import (
	"encoding/json"
	"fmt"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/game/challenge"
)

// Begin starts an attempt, with the built-in content.
func Begin(c *challenge.Challenge, seed uint64) (game.Entry, *match.Match, error) {
	entry, err := game.Find(c.Game)
	if err != nil {
		return game.Entry{}, nil, err
	}
	m, err := begin(c, entry, seed)
	if err != nil {
		return game.Entry{}, nil, fmt.Errorf("challenge %s: %w", c.ID, err)
	}
	m.Rename("Challenge: " + c.Title)
	return entry, m, nil
}

func begin(c *challenge.Challenge, entry game.Entry, seed uint64) (*match.Match, error) {
	config := rules.Config{Setup: rules.Setup{Scenario: c.Scenario, Options: c.Options}, Seed: seed, Challenge: c.ID}
	opening, err := match.New(entry.Game, config)
	if err != nil {
		return nil, err
	}
	person, err := opening.Scenario().Seat(c.Side)
	if err != nil {
		return nil, err
	}
	config.Players = slices.Repeat([]string{c.Opponent}, opening.Scenario().Players())
	config.Players[person] = rules.Human
	var position map[string]any
	if err := json.Unmarshal(opening.State().Snapshot(), &position); err != nil {
		return nil, err
	}
	layOver(position, c.World)
	layOver(position, c.Position)
	snapshot, err := json.Marshal(position)
	if err != nil {
		return nil, err
	}
	return match.NewAt(entry.Game, config, snapshot, func(s rules.State, log *rules.Log) {
		heading := words.Capital(words.Turn(s.Turn()))
		if standing := rules.StandingOf(s); standing != nil && standing.Period != "" {
			heading += ": " + standing.Period
		}
		log.Add(rules.Entry{Kind: rules.TurnBegun, Level: rules.Chapter, Seat: rules.Nobody, Text: rules.Text(heading)})
	})
}

// layOver copies tables, so that a later layer never changes an earlier one's data.
func layOver(beneath, over map[string]any) {
	for key, value := range over {
		if table, isTable := value.(map[string]any); isTable {
			merged, wasTable := beneath[key].(map[string]any)
			if !wasTable {
				merged = map[string]any{}
			}
			layOver(merged, table)
			value = merged
		}
		beneath[key] = value
	}
}
