package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"time"

	"brinkmanship/engine/bot/train"
	"brinkmanship/game"
)

func defineTrain(flags *flag.FlagSet) func(string) error {
	gameID := flags.String("game", game.Listings()[0].ID, "the game's `ID`")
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
		profile, err := entry.Bot("expert")
		if err != nil {
			return err
		}
		if *games == 0 {
			*games = profile.Expert.Schedule.Games()
		}
		trainer, checkpoint := train.Trainer{Game: entry.Game, Expert: profile.Expert, Jobs: *jobs}, *out+".checkpoint"
		run, err := resume(trainer, *seed, checkpoint)
		if err != nil {
			return fmt.Errorf("%s: %w; remove it to start afresh", checkpoint, err)
		}
		if err := finish(trainer, run, *games, checkpoint); err != nil {
			return err
		}
		features := profile.Expert.Features
		if err := replaceFile(*out, features.Write(trainer.Value(run), *seed, run.Games())); err != nil {
			return err
		}
		fmt.Printf("Learned the weights of %d features from %d games, and wrote them to %s.\n", features.Size, run.Games(), *out)
		return os.Remove(checkpoint)
	}
}

// resume returns the run in a checkpoint or, if there is none, a fresh one.
func resume(trainer train.Trainer, seed uint64, checkpoint string) (*train.Run, error) {
	data, err := os.ReadFile(checkpoint)
	if errors.Is(err, fs.ErrNotExist) {
		return trainer.Start(seed), nil
	}
	run := new(train.Run)
	if err == nil {
		err = json.Unmarshal(data, run)
	}
	if err == nil {
		err = trainer.Resume(run, seed)
	}
	if err == nil {
		fmt.Fprintf(os.Stderr, "Going on from game %d.\n", run.Games())
	}
	return run, err
}

func finish(trainer train.Trainer, run *train.Run, games int, checkpoint string) error {
	start, first := time.Now(), run.Games()
	for run.Games() < games {
		if err := trainer.Step(run, games); err != nil {
			return err
		}
		data, err := json.Marshal(run)
		if err == nil {
			err = replaceFile(checkpoint, data)
		}
		if err != nil {
			return err
		}
		played := run.Games()
		left := time.Since(start) / time.Duration(played-first) * time.Duration(games-played)
		fmt.Fprintf(os.Stderr, "%d of %d games, about %v to go\n", played, games, left.Round(time.Second))
	}
	return nil
}

// replaceFile writes so that a stop halfway leaves the old file.
func replaceFile(name string, data []byte) error {
	if err := os.WriteFile(name+".new", data, 0o644); err != nil {
		return err
	}
	return os.Rename(name+".new", name)
}
