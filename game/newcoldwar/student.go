package newcoldwar

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

//go:embed weights.json
var weightsFile []byte

// student is the game's learning player. Each power learns for itself.
var student = sync.OnceValue(func() *bot.Learner {
	return &bot.Learner{
		Terms: terms, Trained: bot.MustRead(weightsFile),
		NewEvaluator: func(root rules.State, w bot.Weights) bot.Evaluator { return onlooker{root: root.(*state), w: w} },
		Play: func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			return style{weights: w}.forecast(s, rng, think)
		},
		Roles: powerIDs[:4], Role: func(s rules.State, seat rules.Seat) int { return int(s.(*state).powerAt(seat)) },
		Progress: sharePlayed, Outcome: finalLead, Think: firstSight, Games: 24000,
		// An early lead in VP foretells little, and early progress toward both objectives much.
		First: bot.WeightShift{wEnvy: 2, wSecond: 3, wEarlyWin: 3, wWin: -2, wStep: -1, wReach: -1, wSubregion: -1, wMedia: 1, wCheapPrize: -1},
	}
})

// onlooker scores a position for any seat, through the eyes of that seat.
type onlooker struct {
	*judge
	root *state
	w    bot.Weights
}

func (o onlooker) Score(position rules.State, seat rules.Seat) int {
	s := position.(*state)
	if s.ending != unfinished {
		return finalLead(s, seat)
	}
	return judgeOf(o.root, s.powerAt(seat), o.w).Score(s, seat)
}

func sharePlayed(position rules.State) int {
	s := position.(*state)
	return 100 * ((Rounds+1)*(int(s.turn)-1) + int(s.round)) / ((Rounds + 1) * LastTurn)
}

// finalLead is mostly the win, which VP need not decide, and a little the margin over the best rival.
func finalLead(position rules.State, seat rules.Seat) int {
	const widest, win = 40, 60
	s := position.(*state)
	p := s.powerAt(seat)
	lead := int(s.powers[p].vp - max(s.powers[p^1].vp, s.powers[p^2].vp, s.powers[p^3].vp))
	return oneVP * (max(-widest, min(widest, lead))/2 + win*int(oneIf(s.winners.Has(p))))
}
