package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"runtime"
	"time"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/bot/train"
	"brinkmanship/game"
)

func defineTrain(flags *flag.FlagSet) func(string) error {
	gameID := flags.String("game", game.All()[0].Info().ID, "the game's `ID`")
	seed := flags.Uint64("seed", 1, "draw all dice and trials from `K`")
	games := flags.Int("games", 0, "play `N` games (default: as many as made the built-in weights)")
	jobs := flags.Int("jobs", runtime.GOMAXPROCS(0), "play `J` games at a time; results do not depend on it")
	out := flags.String("out", "weights.json", "write the weights to `FILE`, and checkpoints beside it")
	return func(string) error {
		if *games < 0 || *games > maxGames || *jobs < 1 {
			return usageError{fmt.Errorf("--games must be from 1 to %d, and --jobs at least 1", maxGames)}
		}
		entry, err := game.Find(*gameID)
		if err != nil {
			return err
		}
		hard, err := entry.Bot("hard")
		if err != nil {
			return err
		}
		if *games == 0 {
			*games = hard.Learner.Games
		}
		trainer := train.Trainer{Game: entry.Game, Learner: hard.Learner, Jobs: *jobs}
		checkpoint := *out + ".checkpoint"
		run, err := resume(trainer, trainer.Start(*seed, *games), checkpoint)
		if err != nil {
			return fmt.Errorf("%s: %w; remove it to start afresh", checkpoint, err)
		}
		trained, err := finish(trainer, run, checkpoint)
		if err != nil {
			return err
		}
		if err := replaceFile(*out, trained); err != nil {
			return err
		}
		fmt.Printf("Learned %d weights from %d games, and wrote them to %s.\n", len(trained.Weights)*len(hard.Learner.Roles), trained.Games, *out)
		return os.Remove(checkpoint)
	}
}

// resume returns the run in a checkpoint or, if there is none, the fresh one.
func resume(trainer train.Trainer, fresh *train.Run, checkpoint string) (*train.Run, error) {
	data, err := os.ReadFile(checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, nil
	}
	run := new(train.Run)
	if err == nil {
		err = json.Unmarshal(data, run)
	}
	if err == nil {
		err = trainer.Fits(run, fresh)
	}
	if err == nil {
		fmt.Fprintf(os.Stderr, "Going on from game %d.\n", run.Played)
	}
	return run, err
}

func finish(trainer train.Trainer, run *train.Run, checkpoint string) (*bot.Trained, error) {
	start, first := time.Now(), run.Played
	for run.Played < run.Games {
		err := trainer.Step(run)
		if err == nil {
			err = replaceFile(checkpoint, run)
		}
		if err != nil {
			return nil, err
		}
		left := time.Since(start) / time.Duration(run.Played-first) * time.Duration(run.Games-run.Played)
		fmt.Fprintf(os.Stderr, "%d of %d games, about %v to go\n", run.Played, run.Games, left.Round(time.Second))
	}
	return trainer.Trained(run)
}

var brokenList = regexp.MustCompile(`\n\t+(-?\d+,?|\]),?`)

// replaceFile writes JSON, with each list of numbers on one line, so that a stop halfway leaves the old file.
func replaceFile(name string, value any) error {
	data, err := json.MarshalIndent(value, "", "\t")
	if err != nil {
		return err
	}
	data = brokenList.ReplaceAllFunc(data, func(line []byte) []byte { return bytes.TrimLeft(line, "\n\t") })
	if err := os.WriteFile(name+".new", append(data, '\n'), 0o644); err != nil {
		return err
	}
	return os.Rename(name+".new", name)
}
