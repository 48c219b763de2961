package midnight

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

//go:embed weights.json
var weightsFile []byte

// student is the game's learning player.
var student = sync.OnceValue(func() *bot.Learner {
	return &bot.Learner{
		Terms: terms, Trained: bot.MustRead(weightsFile),
		NewEvaluator: func(root rules.State, w bot.Weights) bot.Evaluator { return newJudge(root, w, true) },
		Play: func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			search := bot.Lookahead{NewEvaluator: judging(w, true), Think: 2000, Prune: true}
			return search.PlayAmong(s, s.(*state).sensible(), rng, think)
		},
		Roles: powerIDs[:2], Role: func(_ rules.State, seat rules.Seat) int { return int(seat) },
		Progress: func(s rules.State) int { return 100 - s.(*state).timeLeft()/9 },
		Outcome:  outcome,
		Think:    400, Games: 7000,
	}
})

func judging(w bot.Weights, keen bool) func(root rules.State) bot.Evaluator {
	return func(root rules.State) bot.Evaluator { return newJudge(root, w, keen) }
}

// outcome is the final lead, with more for the win, and more again the sooner it came.
func outcome(position rules.State, seat rules.Seat) int {
	s := position.(*state)
	const most = 4 * markerScore
	lead := markerScore * int(s.lead(usa))
	for _, p := range powers {
		lead += p.favour(p.step() * int(s.sides[p].progress))
	}
	lead = max(-most, min(most, lead))
	if s.winner != neither {
		lead += s.winner.favour(markerScore + markerScore/3*int(s.scenario.LastTurn-s.turn))
	}
	return power(seat).favour(lead)
}
