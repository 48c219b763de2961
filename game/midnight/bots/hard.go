package bots

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

//go:embed hard.json
var hardFile []byte

// expertRole is the place in the file, after the two sides, of the weights that the expert's corrections were learned on.
const expertRole = len(midnight.Powers)

// hard has weights of its own for each side.
var hard = sync.OnceValue(func() *bot.Hard {
	side := func(_ rules.State, seat rules.Seat) int { return int(seat) }
	return bot.NewHard(terms, hardFile, expertRole+1, side, func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		search := bot.Lookahead{NewEvaluator: func(root rules.State) bot.Evaluator { return newEvaluator(root, w, true, nil) }, Think: 2000, Prune: true}
		return search.PlayAmong(s, sensible(s), rng, think)
	})
})

// NewEvaluator returns the one with which the normal bot searches from a position.
func NewEvaluator(root rules.State) bot.Evaluator {
	return newEvaluator(root, terms.Start(), false, nil)
}
