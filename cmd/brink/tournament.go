package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/tournament"
	"brinkmanship/game"
)

const maxGames = 10_000_000

// series is the flags that sim and arena share, and what they select.
type series struct {
	tournament.Plan
	gameID   string
	pack     *string
	asJSON   *bool
	entry    game.Entry
	scenario *rules.Scenario
}

func defineSeries(flags *flag.FlagSet, games int) *series {
	s := &series{asJSON: jsonFlag(flags), pack: packFlag(flags)}
	s.Setup.Options = map[string]string{}
	flags.StringVar(&s.gameID, "game", "", "the game's `ID` (default: the pack's, or the first listed)")
	flags.StringVar(&s.Setup.Scenario, "scenario", "", "the scenario's `ID` (default: the game's first)")
	flags.Func("option", "set a scenario's option as `K=V`; may be repeated", func(text string) error {
		id, value, ok := strings.Cut(text, "=")
		if !ok {
			return errors.New("write it as K=V")
		}
		s.Setup.Options[content.Fold(id)] = content.Fold(value)
		return nil
	})
	flags.IntVar(&s.Games, "games", games, "play `N` games")
	flags.Uint64Var(&s.Seed, "seed", 1, "draw all dice and bots' choices from `K`")
	flags.IntVar(&s.Jobs, "jobs", runtime.GOMAXPROCS(0), "play `J` games at a time; results do not depend on it")
	flags.IntVar((*int)(&s.Think), "think", 0, "let a bot examine `N` positions for a decision (default: the bot's own budget)")
	return s
}

// resolve checks the flags and looks up what they name.
func (s *series) resolve() (err error) {
	switch {
	case s.Games < 1 || s.Games > maxGames:
		return usageError{fmt.Errorf("--games must be from 1 to %d, not %d", maxGames, s.Games)}
	case s.Jobs < 1:
		return usageError{fmt.Errorf("--jobs must be at least 1, not %d", s.Jobs)}
	case s.Think < 0:
		return usageError{fmt.Errorf("--think cannot be negative, as %d is", s.Think)}
	}
	if s.entry, err = findGame(s.gameID, *s.pack); err != nil {
		return err
	}
	s.Game, s.Setup.Scenario = s.entry.Game, content.Fold(s.Setup.Scenario)
	s.scenario, err = s.Game.Info().Scenario(s.Setup.Scenario)

	start := time.Now()
	reported := start
	s.Progress = func(played int) {
		if time.Since(reported) >= 5*time.Second && played < s.Games {
			reported = time.Now()
			left := time.Since(start) / time.Duration(played) * time.Duration(s.Games-played)
			fmt.Fprintf(os.Stderr, "%d of %d games, about %v to go\n", played, s.Games, left.Round(time.Second))
		}
	}
	return err
}

func (s *series) title() string { return s.Game.Info().Title + ", " + s.scenario.Title }

func defineSim(flags *flag.FlagSet) func(string) error {
	s := defineSeries(flags, 1)
	names := flags.String("seats", bot.Random.ID, "`BOTS` for the seats in order, between commas; one name fills them all")
	save := flags.String("save", "", "write the first game's save to `FILE`")
	flags.BoolVar(&s.Usage, "usage", false, "also report how often each card, action and technology is taken, and who then wins")
	examine := flags.Bool("health", false, "also report how open, varied and believable the games were")
	return func(string) error {
		if err := s.resolve(); err != nil {
			return err
		}
		if *examine {
			if s.Checkup = checkups[s.Game.Info().ID]; s.Checkup == nil {
				return fmt.Errorf("--health: %s has no measures", s.Game.Info().Title)
			}
		}
		seats, err := s.seatBots(strings.Split(*names, ","))
		if err != nil {
			return err
		}
		start := time.Now()
		tally, err := s.Sim(seats)
		if err != nil {
			return err
		}
		err = s.printTally(tally, seats, time.Since(start).Seconds())
		if *save != "" {
			err = errors.Join(err, os.WriteFile(*save, append(tally.First.Save(), '\n'), 0o644))
		}
		return errors.Join(err, tally.Fault)
	}
}

func (s *series) seatBots(names []string) ([]bot.Profile, error) {
	if len(names) == 1 {
		names = slices.Repeat(names, s.scenario.Players())
	}
	seats := make([]bot.Profile, len(names))
	for i, name := range names {
		var err error
		if seats[i], err = s.entry.Bot(name); err != nil {
			return nil, err
		}
	}
	return seats, nil
}

func defineArena(flags *flag.FlagSet) func(string) error {
	s := defineSeries(flags, 200)
	challengerID := flags.String("bot", "", "the `BOT` to measure")
	fieldID := flags.String("against", bot.Random.ID, "the `BOT` in every other seat")
	fieldThink := flags.Int("against-think", 0, "give the other seats a budget of `N` positions instead (default: that of --think)")
	return func(string) error {
		if err := s.resolve(); err != nil {
			return err
		}
		if *fieldThink < 0 {
			return usageError{fmt.Errorf("--against-think cannot be negative, as %d is", *fieldThink)}
		}
		challenger, err := s.entry.Bot(*challengerID)
		if err != nil {
			return fmt.Errorf("--bot: %w", err)
		}
		field, err := s.entry.Bot(*fieldID)
		if err != nil {
			return fmt.Errorf("--against: %w", err)
		}
		if *fieldThink > 0 {
			field = withBudget(field, bot.Think(*fieldThink))
		}
		rating, err := s.Arena(challenger, field)
		if err != nil {
			return err
		}
		if *s.asJSON {
			return printJSON(map[string]any{"games": s.Games, "score": rating.Score, "low": rating.Low, "high": rating.High})
		}
		fmt.Printf("%s\n%s scores %.1f%% against %s in %d games (95%% interval: %.1f%% to %.1f%%)\n",
			s.title(), challenger.ID, 100*rating.Score, field.ID, s.Games, 100*rating.Low, 100*rating.High)
		for seat, record := range rating.BySeat {
			fmt.Printf("  as %-10s %.6g of %d\n", s.scenario.Seats[seat].ID, record.Points, record.Games)
		}
		return nil
	}
}

// withBudget returns a bot that thinks so much, whatever budget it is given.
func withBudget(p bot.Profile, think bot.Think) bot.Profile {
	play := p.Play
	p.Play = func(s rules.State, rng *rules.Rand, _ bot.Think) rules.Move { return play(s, rng, think) }
	return p
}
