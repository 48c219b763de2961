//go:build js

// Page times a bot as the table meets it: from asking the worker to having its answer.
// It defines play(game, bot, seed), which starts a game with that bot in every seat, and
// returns a job whose poll gives each move's seat and milliseconds, as JSON, once it is over.
package main

import (
	"encoding/json"
	"slices"
	"syscall/js"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
	"brinkmanship/game/thinker"
)

type decision struct {
	Seat   rules.Seat
	Millis float64
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// decide returns the bot's move, and how long it had to be waited for.
func decide(entry game.Entry, m *match.Match, bot string) (move string, waited time.Duration) {
	began := time.Now()
	job := thinker.Start(entry, m, bot)
	move, done, err := job.Poll()
	for ; !done; waited = time.Since(began) {
		time.Sleep(time.Millisecond)
		move, done, err = job.Poll()
	}
	return must(move, err), waited
}

func play(entry game.Entry, bot string, seed uint64) (decisions []decision) {
	m := must(match.New(entry.Game, rules.Config{Seed: seed, Players: slices.Repeat([]string{bot}, entry.Info().Scenarios[0].Players())}))
	for m.Settle(); !m.Over(); m.Settle() {
		move, waited := decide(entry, m, bot)
		decisions = append(decisions, decision{m.State().Actor(), waited.Seconds() * 1000})
		must(move, m.Play(move))
	}
	return decisions
}

func main() {
	js.Global().Set("play", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var report []byte
		go func() {
			report = must(json.Marshal(play(must(game.Find(args[0].String())), args[1].String(), uint64(args[2].Int()))))
		}()
		return map[string]any{"poll": js.FuncOf(func(js.Value, []js.Value) any { return string(report) })}
	}))
	select {}
}
