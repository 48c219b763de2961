package bots

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

//go:embed weights.json
var weightsFile []byte

// learner is the game's learning player.
var learner = sync.OnceValue(func() *bot.Learner {
	return &bot.Learner{
		Terms: terms, Trained: bot.MustRead(weightsFile),
		NewEvaluator: func(root rules.State, w bot.Weights) bot.Evaluator { return newEvaluator(root, w, true, nil) },
		Play: func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			search := bot.Lookahead{NewEvaluator: evaluating(w, true), Think: 2000, Prune: true}
			return search.PlayAmong(s, sensible(s), rng, think)
		},
		Roles: []string{midnight.USA.ID(), midnight.USSR.ID()}, Role: func(_ rules.State, seat rules.Seat) int { return int(seat) },
		Progress: func(s rules.State) int { return 100 - timeLeft(midnight.TableOf(s))/9 },
		Outcome:  outcome,
		Think:    400, Games: 7000,
	}
})

func evaluating(w bot.Weights, timing bool) func(root rules.State) bot.Evaluator {
	return func(root rules.State) bot.Evaluator { return newEvaluator(root, w, timing, nil) }
}

// outcome is the final lead, with more for the win, and more again the sooner it came.
func outcome(position rules.State, seat rules.Seat) int {
	s := midnight.TableOf(position)
	const most = 4 * markerScore
	lead := markerScore * int(s.Lead(midnight.USA))
	if keep := int(s.LeadToKeep()); keep > 0 {
		lead += markerScore*keep - markerScore/2
	}
	for _, p := range midnight.Powers {
		lead += favour(p, progressScore(p)*int(s.Mat(p).Progress))
	}
	lead = max(-most, min(most, lead))
	if winner, _ := s.Winner(); winner != midnight.Neither {
		lead += favour(winner, markerScore+markerScore/3*int(s.LastTurn()-s.Turn()))
	}
	return favour(midnight.Power(seat), lead)
}
