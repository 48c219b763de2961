//go:build bench

// Package bench measures the games' forward models: listing moves, applying one and copying a state.
package bench

import (
	"slices"
	"testing"
	"time"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/testkit/budget"
	"brinkmanship/engine/tournament"
	"brinkmanship/game"
)

const warming = 4 * time.Second

// speed is the millions of decisions a second of brink sim --jobs 1, in the game's
// standard form: the median of five runs of about a second, after some that warm it up.
func speed(t *testing.T, entry game.Entry) float64 {
	seats := slices.Repeat([]bot.Profile{bot.Random}, entry.Info().Scenarios[0].Players())
	run := func(games int) (decisions, seconds float64) {
		start := time.Now()
		tally, err := tournament.Plan{Game: entry.Game, Games: games, Jobs: 1, Seed: 1}.Sim(seats)
		if err != nil || tally.Fault != nil {
			t.Fatal(err, tally.Fault)
		}
		return float64(tally.Decisions), time.Since(start).Seconds()
	}
	// Node compiles a function well only once it has been busy, and does that in the background.
	games := 300
	for start := time.Now(); time.Since(start) < warming; {
		_, seconds := run(games)
		games = int(float64(games)/seconds) + 1
	}
	var samples []float64
	for range 5 {
		decisions, seconds := run(games)
		samples = append(samples, decisions/seconds/1e6)
	}
	return budget.Median(samples)
}

// wasmFigure starts the line on which the wasm build reports its speed.
const wasmFigure = "millions a second:"

func TestModelAllocations(t *testing.T) {
	for _, entry := range game.All() {
		setup, _ := entry.Info().Complete(rules.Setup{})
		opening, err := entry.New(setup, nil)
		if err != nil {
			t.Fatal(err)
		}
		s, scratch, moves := opening.Clone(), opening.Clone(), make([]rules.Move, 0, 4096)
		model, rng := rules.Model(s), rules.Rand(1)
		allocations := testing.AllocsPerRun(200, func() {
			for s.CopyFrom(opening); s.Actor() != rules.Nobody; scratch.CopyFrom(s) {
				if moves = s.Moves(moves[:0]); s.Actor() == rules.Chance {
					s.Apply(rules.Sample(model, moves, &rng), nil)
				} else {
					s.Apply(moves[rng.IntN(len(moves))], nil)
				}
			}
		})
		budget.AtMost(t, entry.Info().ID+": allocations in a random game", allocations, 0, "")
	}
}
