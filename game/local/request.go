package local

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/shelf"
	"brinkmanship/game"
)

// Request is what the page's address or the desktop's flags ask for, as typed.
type Request struct {
	Save, Game, Scenario, Seats, Seed, Speed string
	// Solo is "on" if one person plays every human seat.
	Solo string
	// Chance says who rolls and draws, as [rules.Config.SetChance] takes it.
	Chance string
	// Learn is a game whose guide to start.
	Learn string
	// Daily is the date of a daily game to start.
	Daily string
	// Challenge is the id of one to attempt.
	Challenge string
	// Replay is a number of moves, at which to look back over Save instead of playing it.
	Replay string
	// Link joins a game with friends, and Friends is the id under which this device knows one.
	Link, Friends string
	Options       map[string]string
}

// StartsGame reports whether the request describes a new game.
func (r Request) StartsGame() bool {
	return r.Learn != "" || r.Daily != "" || r.Challenge != "" || r.Game != "" || r.Scenario != "" || r.Seats != "" || r.Seed != "" || r.Solo != "" || r.Chance != "" || len(r.Options) > 0
}

func (r Request) folded() Request {
	for _, field := range []*string{&r.Save, &r.Game, &r.Scenario, &r.Seats, &r.Seed, &r.Speed, &r.Solo, &r.Chance, &r.Learn, &r.Daily, &r.Challenge, &r.Replay} {
		*field = rules.Fold(*field)
	}
	r.Options = rules.FoldAll(r.Options)
	return r
}

// Open carries out a request. It returns nil if the request names no game. One that fails changes nothing.
func (d *Device) Open(r Request) (opened *Game, err error) {
	err = d.atSpeed(r, func(r Request) error {
		switch starts := r.StartsGame(); {
		case starts && r.Save != "":
			err = errors.New("ask for a saved game or a new one, not both")
		case r.Learn != "":
			opened, err = d.learnRequested(r)
		case r.Daily != "":
			opened, err = d.dailyRequested(r)
		case r.Challenge != "":
			opened, err = d.challengeRequested(r)
		case starts:
			opened, err = d.startRequested(r)
		case r.Save != "":
			opened, err = d.Resume(shelf.ID(r.Save))
		}
		return err
	})
	return opened, err
}

// OpenReplay carries out a request for a replay.
func (d *Device) OpenReplay(r Request) (replay *Replay, err error) {
	err = d.atSpeed(r, func(r Request) error {
		point, err := strconv.ParseUint(r.Replay, 10, 31)
		switch {
		case err != nil:
			return fmt.Errorf("a replay starts at a number of moves from 0 up, not %.40q", r.Replay)
		case r.Save == "" || r.StartsGame():
			return errors.New("a replay is of a saved game: name one, and no new game")
		}
		replay, err = d.Replay(shelf.ID(r.Save), int(point))
		return err
	})
	return replay, err
}

// atSpeed does what a request asks, and then takes up any speed that it sets.
func (d *Device) atSpeed(r Request, do func(Request) error) error {
	r = r.folded()
	speed := cmp.Or(settings.Speed(r.Speed), d.Settings.Speed)
	i, err := rules.Lookup("speed", string(speed), settings.Speeds, func(s settings.Speed) string { return string(s) })
	if err == nil {
		err = do(r)
	}
	if err == nil {
		d.Settings.Speed = settings.Speeds[i]
	}
	return err
}

func (d *Device) startRequested(r Request) (*Game, error) {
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
	config := entry.DefaultConfig(scenario)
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
	if err := config.SetChance(r.Chance); err != nil {
		return nil, err
	}
	if r.Seed != "" {
		if config.Seed, err = strconv.ParseUint(r.Seed, 10, 64); err != nil {
			return nil, fmt.Errorf("the seed must be a whole number from 0 up, not %.40q", r.Seed)
		}
	}
	return d.Start(entry, config)
}

func (d *Device) learnRequested(r Request) (*Game, error) {
	entry, err := game.Find(r.Learn)
	if r.Learn = ""; r.StartsGame() {
		return nil, errors.New("a guided game has its own scenario, seats and dice: name only the game to learn")
	}
	if err != nil {
		return nil, err
	}
	return d.Learn(entry)
}

func (d *Device) dailyRequested(r Request) (*Game, error) {
	date := r.Daily
	if r.Daily = ""; r.StartsGame() {
		return nil, errors.New("a daily game has its own scenario, seats and dice: name only its date")
	}
	if date == "today" {
		date = time.Now().Format(time.DateOnly)
	}
	return d.Daily(date)
}
