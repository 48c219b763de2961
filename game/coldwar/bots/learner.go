package bots

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

//go:embed weights.json
var weightsFile []byte

// learner is the game's learning player. The four powers differ so little that they learn as one.
var learner = sync.OnceValue(func() *bot.Learner {
	return &bot.Learner{
		Terms: terms, NewEvaluator: newEvaluator, Trained: bot.MustRead(weightsFile),
		Play: func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			return style{weights: w}.forecast(s, rng, think)
		},
		Roles: []string{"any"}, Role: func(rules.State, rules.Seat) int { return 0 },
		Progress: progress, Outcome: finalLead, Think: 1, Games: 8000,
	}
})

// progress is the share of the expected turns that have gone by.
func progress(position rules.State) int {
	s, expected := coldwar.Read(position), 0
	for turn, chance := range s.EndOdds() {
		expected += turn * int(chance>>16)
	}
	return min(100, 100*(coldwar.Certain>>16)*max(0, s.Turn()-oneIf(!s.Over()))/expected)
}

// finalLead is a seat's margin over its best rival, within bounds, and something more for the win.
func finalLead(position rules.State, seat rules.Seat) int {
	const widest, win = 80, 20
	s, p := coldwar.Read(position), coldwar.Power(seat)
	lead := s.Score(p) - max(s.Score(p.After(1)), s.Score(p.After(2)), s.Score(p.After(3)))
	return sp * (max(-widest, min(widest, lead)) + win*oneIf(lead >= 0))
}
