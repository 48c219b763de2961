package bots

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

// In a power vacuum the hard bot plays its first thought and a few others on through the growth
// turn, with every power choosing as it would itself at first sight.

const (
	// forecastThink is the positions that it values for one decision, unless it is given a budget.
	forecastThink = 8000
	// firstChoiceBonus is the start that its first thought has over the others.
	firstChoiceBonus = 3 * sp
)

// forecast is a [bot.Bot]. With a budget of 1 it is [style.play].
func (y style) forecast(position rules.State, rng *rules.Rand, think bot.Think) rules.Move {
	s := coldwar.Read(position)
	b := y.playerAt(s, rng)
	first := b.decide()
	if think == bot.FirstSight {
		return first.Pack()
	}
	y.silent = true
	f := &forecaster{style: y, turn: max(1, s.Turn()), lines: []bot.Line{{Moves: []rules.Move{first.Pack()}, Worth: firstChoiceBonus}}}
	others := b.alternatives()
	for _, m := range b.moves {
		if m != first && slices.Contains(others, m) {
			f.lines = append(f.lines, bot.Line{Moves: []rules.Move{m.Pack()}})
		}
	}
	if len(f.lines) == 1 {
		return first.Pack()
	}
	return bot.Lookahead{NewEvaluator: func(rules.State) bot.Evaluator { return f }, Think: forecastThink}.Play(position, rng, think)
}

// alternatives are the moves worth trying, legal or not, in a power vacuum. Building has none, since it
// repays over more turns than a forecast sees, and card play none, since a forecast does not improve it.
func (b *player) alternatives() []coldwar.Move {
	s, decline := b.s, b.moves[len(b.moves)-1]
	switch op := s.Question().Kind; {
	case op == coldwar.StepClaim:
		return []coldwar.Move{{Kind: coldwar.MoveClaim}, decline}
	case op == coldwar.StepBid:
		unbeatable := 0
		for _, p := range b.me.Rivals() {
			unbeatable = max(unbeatable, s.Ceiling(p)*oneIf(s.Auction().Bidding().Has(p)))
		}
		// The forecast may find a bid or change its size, but not drop one: it ends too soon to see a region repay its price.
		return []coldwar.Move{{Kind: coldwar.MoveBid, N: s.Auction().High() + 1}, {Kind: coldwar.MoveBid, N: coldwar.ControlBid}, {Kind: coldwar.MoveBid, N: unbeatable}}
	}
	return nil
}

// forecaster is a [bot.Forecaster] for one decision.
type forecaster struct {
	style
	lines []bot.Line
	// turn is the last that it plays.
	turn int
	// luck is the source of all chance in the world at hand.
	luck     uint64
	examined int
}

func (f *forecaster) Lines(rules.State) []bot.Line          { return f.lines }
func (f *forecaster) Examined() int                         { return f.examined }
func (f *forecaster) Part(rules.State, rules.Move) bot.Part { return bot.Answer }
func (f *forecaster) Guess(_ rules.State, rng *rules.Rand)  { f.luck = rng.Uint64() }

// PlayOn ties chance to the moment of the turn, so that lines of different lengths meet the same events.
func (f *forecaster) PlayOn(position rules.State, rng *rules.Rand) {
	s := coldwar.Read(position)
	moment := s.Turn()<<16 | s.Played().Len()<<8 | oneIf(s.Question().Kind == coldwar.StepDraw)*(1+int(s.Question().Who))
	whim := rules.Stream(f.luck, -moment)
	b := f.playerAt(s, &whim)
	position.Apply(b.decide().Pack(), nil)
	if f.examined++; b.evaluator != nil {
		f.examined += b.examined
	}
	*rng = rules.Stream(f.luck, moment)
}

func (f *forecaster) Stage(position rules.State) bot.Stage {
	if s := coldwar.Read(position); s.Over() || s.Turn() > f.turn {
		return bot.Horizon
	}
	return bot.Rollout
}

func (f *forecaster) Score(position rules.State, seat rules.Seat) int {
	s := coldwar.Read(position)
	if f.examined++; s.Over() {
		return finalLead(position, seat)
	}
	return evaluatorOf(s, f.weights, nil).score(s, coldwar.Power(seat))
}
