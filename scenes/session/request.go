package session

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// Request is what the page's address or the desktop's flags ask for, as typed.
type Request struct {
	Save, Game, Scenario, Seats, Seed, Speed string
	// Solo is "on" if one person plays every human seat.
	Solo string
	// Learn is a game whose guide to start.
	Learn string
	// Replay is a number of moves, at which to look back over Save instead of playing it.
	Replay  string
	Options map[string]string
}

// StartsGame reports whether the request describes a new game.
func (r Request) StartsGame() bool {
	return r.Learn != "" || r.Game != "" || r.Scenario != "" || r.Seats != "" || r.Seed != "" || r.Solo != "" || len(r.Options) > 0
}

func (r Request) folded() Request {
	for _, field := range []*string{&r.Save, &r.Game, &r.Scenario, &r.Seats, &r.Seed, &r.Speed, &r.Solo, &r.Learn, &r.Replay} {
		*field = rules.Fold(*field)
	}
	r.Options = rules.FoldAll(r.Options)
	return r
}

// Open carries out a request. It returns nil if the request names no game. One that fails changes nothing.
func (s *Shelf) Open(r Request) (session *Session, err error) {
	err = s.atSpeed(r, func(r Request) error {
		switch starts := r.StartsGame(); {
		case starts && r.Save != "":
			err = errors.New("ask for a saved game or a new one, not both")
		case r.Learn != "":
			session, err = s.learnRequested(r)
		case starts:
			session, err = s.startRequested(r)
		case r.Save != "":
			session, err = s.Resume(SaveID(r.Save))
		}
		return err
	})
	return session, err
}

// OpenReplay carries out a request for a replay.
func (s *Shelf) OpenReplay(r Request) (replay *Replay, err error) {
	err = s.atSpeed(r, func(r Request) error {
		point, err := strconv.ParseUint(r.Replay, 10, 31)
		switch {
		case err != nil:
			return fmt.Errorf("a replay starts at a number of moves from 0 up, not %.40q", r.Replay)
		case r.Save == "" || r.StartsGame():
			return errors.New("a replay is of a saved game: name one, and no new game")
		}
		replay, err = s.Replay(SaveID(r.Save), int(point))
		return err
	})
	return replay, err
}

// atSpeed does what a request asks, and then takes up any speed that it sets.
func (s *Shelf) atSpeed(r Request, do func(Request) error) error {
	r = r.folded()
	speed := cmp.Or(Speed(r.Speed), s.Settings.Speed)
	i, err := rules.Lookup("speed", string(speed), Speeds, func(s Speed) string { return string(s) })
	if err == nil {
		err = do(r)
	}
	if err == nil {
		s.Settings.Speed = Speeds[i]
	}
	return err
}

func (s *Shelf) startRequested(r Request) (*Session, error) {
	if r.Game == "" {
		r.Game = game.Listings()[0].ID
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
		for i, player := range config.Players {
			config.Players[i] = rules.Fold(player)
		}
	}
	if r.Solo != "" {
		i, err := rules.Lookup("solo setting", r.Solo, []string{"off", "on"}, func(s string) string { return s })
		if config.Solo = i == 1; err != nil {
			return nil, err
		}
	}
	if r.Seed != "" {
		if config.Seed, err = strconv.ParseUint(r.Seed, 10, 64); err != nil {
			return nil, fmt.Errorf("the seed must be a whole number from 0 up, not %.40q", r.Seed)
		}
	}
	return s.Start(entry, config)
}

// DefaultConfig seats one person against the usual bot, with a random seed.
func DefaultConfig(entry game.Entry, scenario *rules.Scenario) rules.Config {
	players := slices.Repeat([]string{usualBot(entry)}, scenario.Players())
	players[0] = rules.Human
	return rules.Config{Setup: rules.Setup{Scenario: scenario.ID, Options: map[string]string{}}, Seed: rand.Uint64(), Players: players}
}

func usualBot(entry game.Entry) string {
	if usual, err := entry.Bot("normal"); err == nil {
		return usual.ID
	}
	return entry.Bots[0].ID
}
