//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"brinkmanship/engine/version"
	"brinkmanship/game/local"
	"brinkmanship/scenes"
)

// readRequest never fails, since package flag ends the program instead.
func readRequest() (local.Request, error) {
	r := local.Request{Options: map[string]string{}}
	flag.StringVar(&r.Game, "game", "", "start a new game of this `id`, such as midnight")
	flag.StringVar(&r.Learn, "learn", "", "start the guided first game of the game with this `id`")
	flag.StringVar(&r.Daily, "daily", "", "start the daily game of this `date`: today, or such as 2026-12-29")
	flag.StringVar(&r.Challenge, "challenge", "", "start the challenge with this `id`")
	flag.StringVar(&r.Scenario, "scenario", "", "the new game's scenario `id` (default the full game)")
	flag.StringVar(&r.Seats, "seats", "", "a `list` with human or a bot for each seat (default human,normal)")
	flag.StringVar(&r.Seed, "seed", "", "the `number` that decides the dice (default random)")
	flag.StringVar(&r.Save, "save", "", "resume the saved game with this `id`")
	flag.StringVar(&r.Link, "join", "", "join the game with friends of this `link`")
	flag.StringVar(&r.Solo, "solo", "", "`on` if one person plays every human seat, without hand-overs")
	flag.StringVar(&r.Chance, "chance", "", "`manual` if you roll and draw, or manual-all if you deal the bots' cards too")
	flag.StringVar(&r.Replay, "replay", "", "replay the saved game instead, from this many `moves` in")
	flag.StringVar(&r.Speed, "speed", "", "set the `pace`: slow, normal, fast or instant")
	flag.Func("option", "set a scenario's option, as `name=value`; may be repeated", func(setting string) error {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return errors.New("write it as name=value")
		}
		r.Options[name] = value
		return nil
	})
	showVersion := flag.Bool("version", false, "print the version and stop")
	flag.Usage = func() {
		fmt.Fprint(flag.CommandLine.Output(), "Usage: brinkmanship [flags]\n\nOpens the game in a window. F11 fills the screen.\n\n")
		flag.PrintDefaults()
	}
	flag.Parse()
	if *showVersion {
		fmt.Println("brinkmanship", version.String())
		os.Exit(0)
	}
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	return r, nil
}

// open refuses flags that are wrong. Without any that name a game, it resumes the
// one that was on the table when the window closed.
func open(app *scenes.App, r local.Request) error {
	if err := app.Open(r); err != nil || r.StartsGame() || r.Save != "" || r.VisitsFriends() {
		return err
	}
	// If that save is gone or damaged, the title screen says so.
	_ = app.Open(local.Request{Save: app.Settings().OnTable})
	return nil
}
