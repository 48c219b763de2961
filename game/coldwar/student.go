package coldwar

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

//go:embed weights.json
var weightsFile []byte

// student is the game's learning player. The four powers differ so little that they learn as one.
var student = sync.OnceValue(func() *bot.Learner {
	return &bot.Learner{
		Terms: terms, NewEvaluator: newJudge, Trained: bot.MustRead(weightsFile),
		Play: func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			return style{weights: w}.forecast(s, rng, think)
		},
		Roles: []string{"any"}, Role: func(rules.State, rules.Seat) int { return 0 },
		Progress: progress, Outcome: finalLead, Think: 1, Games: 8000,
	}
})

// progress is the share of the expected turns that have gone by.
func progress(position rules.State) int {
	s, expected := position.(*state), 0
	for turn, chance := range s.endOdds() {
		expected += turn * int(chance>>16)
	}
	return min(100, 100*(certain>>16)*max(0, int(s.turn)-oneIf(!s.over()))/expected)
}

// finalLead is a seat's margin over its best rival, within bounds, and something more for the win.
func finalLead(position rules.State, seat rules.Seat) int {
	const widest, win = 80, 20
	s, p := position.(*state), power(seat)
	lead := s.score(p) - max(s.score(p.after(1)), s.score(p.after(2)), s.score(p.after(3)))
	return sp * (max(-widest, min(widest, lead)) + win*oneIf(lead >= 0))
}
