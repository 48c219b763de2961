package bots

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

//go:embed hard.json
var hardFile []byte

// hard has one set of weights, since the four powers differ so little.
var hard = sync.OnceValue(func() *bot.Hard {
	anyPower := func(rules.State, rules.Seat) int { return 0 }
	return bot.NewHard(terms, hardFile, 1, anyPower, func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		return style{weights: w}.forecast(s, rng, think)
	})
})

// finalLead is a seat's margin over its best rival, within bounds, and something more for the win.
func finalLead(position rules.State, seat rules.Seat) int {
	const widest, win = 80, 20
	s, p := coldwar.Read(position), coldwar.Power(seat)
	lead := s.Score(p) - max(s.Score(p.After(1)), s.Score(p.After(2)), s.Score(p.After(3)))
	return sp * (max(-widest, min(widest, lead)) + win*oneIf(lead >= 0))
}
