package session

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// Request is what the page's address or the desktop's flags ask for, as typed.
type Request struct {
	Save, Game, Scenario, Seats, Seed, Speed string
	Options                                  map[string]string
}

// StartsGame reports whether the request describes a new game.
func (r Request) StartsGame() bool {
	return r.Game != "" || r.Scenario != "" || r.Seats != "" || r.Seed != "" || len(r.Options) > 0
}

// Open carries out a request. It returns nil if the request names no game.
func (s *Shelf) Open(r Request) (*Session, error) {
	if r.Speed != "" {
		if _, err := rules.Lookup("speed", r.Speed, Speeds, func(s Speed) string { return string(s) }); err != nil {
			return nil, err
		}
		s.Settings.Speed = Speed(r.Speed)
	}
	switch starts := r.StartsGame(); {
	case starts && r.Save != "":
		return nil, errors.New("ask for a saved game or a new one, not both")
	case starts:
		return s.startRequested(r)
	case r.Save != "":
		return s.Resume(SaveID(r.Save))
	}
	return nil, nil
}

func (s *Shelf) startRequested(r Request) (*Session, error) {
	if r.Game == "" {
		r.Game = game.All()[0].Info().ID
	}
	entry, err := game.Find(r.Game)
	if err != nil {
		return nil, err
	}
	scenario, err := entry.Info().Scenario(r.Scenario)
	if err != nil {
		return nil, err
	}
	config := DefaultConfig(entry, scenario)
	config.Options = r.Options
	if r.Seats != "" {
		config.Players = strings.Split(r.Seats, ",")
	}
	if r.Seed != "" {
		if config.Seed, err = strconv.ParseUint(r.Seed, 10, 64); err != nil {
			return nil, fmt.Errorf("the seed must be a whole number from 0 up, not %.40q", r.Seed)
		}
	}
	return s.Start(entry, config)
}

// DefaultConfig seats one person against the usual bot, with a random seed.
func DefaultConfig(entry game.Entry, scenario *rules.Scenario) match.Config {
	opponent, err := entry.Bot("normal")
	if err != nil {
		opponent = entry.Bots[0]
	}
	players := slices.Repeat([]string{opponent.ID}, scenario.Players())
	players[0] = match.Human
	return match.Config{Setup: rules.Setup{Scenario: scenario.ID, Options: map[string]string{}}, Seed: rand.Uint64(), Players: players}
}
