package bots

import (
	_ "embed"
	"sync"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

//go:embed weights.json
var weightsFile []byte

// learner is the game's learning player. Each power learns for itself.
var learner = sync.OnceValue(func() *bot.Learner {
	return &bot.Learner{
		Terms: terms, Trained: bot.MustRead(weightsFile),
		NewEvaluator: func(root rules.State, w bot.Weights) bot.Evaluator { return onlooker{root: ncw.Read(root), w: w} },
		Play: func(w bot.Weights, s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
			return style{weights: w}.forecast(s, rng, think)
		},
		Roles: []string{ncw.US.ID(), ncw.EU.ID(), ncw.China.ID(), ncw.Russia.ID()}, Role: func(s rules.State, seat rules.Seat) int { return int(ncw.Read(s).PowerAt(seat)) },
		Progress: sharePlayed, Outcome: finalLead, Think: firstSight, Games: 24000,
		// An early lead in VP foretells little, and early progress toward both objectives much.
		First: bot.WeightShift{wEnvy: 2, wSecond: 3, wEarlyWin: 3, wWin: -2, wStep: -1, wReach: -1, wSubregion: -1, wMedia: 1, wCheapPrize: -1},
	}
})

// onlooker scores a position for any seat, through the eyes of that seat.
type onlooker struct {
	*judge
	root ncw.Position
	w    bot.Weights
}

func (o onlooker) Score(position rules.State, seat rules.Seat) int {
	s := ncw.Read(position)
	if s.Over() {
		return finalLead(position, seat)
	}
	return judgeOf(o.root, s.PowerAt(seat), o.w).Score(position, seat)
}

func sharePlayed(position rules.State) int {
	s := ncw.Read(position)
	return 100 * ((ncw.Rounds+1)*(s.Turn()-1) + s.Round()) / ((ncw.Rounds + 1) * ncw.LastTurn)
}

// finalLead is mostly the win, which VP need not decide, and a little the margin over the best rival.
func finalLead(position rules.State, seat rules.Seat) int {
	const widest, win = 40, 60
	s := ncw.Read(position)
	p := s.PowerAt(seat)
	lead := s.VP(p) - max(s.VP(p^1), s.VP(p^2), s.VP(p^3))
	return oneVP * (max(-widest, min(widest, lead))/2 + win*oneIf(s.Winners().Has(p)))
}
