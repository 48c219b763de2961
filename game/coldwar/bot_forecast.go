package coldwar

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// In a contest the hard bot plays its first thought and a few others on through the growth
// turn, with every power choosing as it would itself at first sight.

const (
	// forecastThink is the positions that it values for one decision, unless it is given a budget.
	forecastThink = 8000
	// ideas is how many answers it tries.
	ideas = 3
	// habit is the start that its first thought has over the others.
	habit = 3 * sp
)

// forecast is a [bot.Bot]. With a budget of 1 it is [style.play].
func (y style) forecast(position rules.State, rng *rules.Rand, think bot.Think) rules.Move {
	s := position.(*state)
	b := y.mindOf(s, rng)
	first := b.decide()
	if think == 1 {
		return first.pack()
	}
	f := &forecaster{style: y, turn: max(1, s.turn), lines: []bot.Line{{Moves: []rules.Move{first.pack()}, Worth: habit}}}
	others := b.alternatives()
	for _, m := range b.moves {
		if m != first && slices.Contains(others, m) {
			f.lines = append(f.lines, bot.Line{Moves: []rules.Move{m.pack()}})
		}
	}
	if len(f.lines) == 1 {
		return first.pack()
	}
	return bot.Lookahead{NewEvaluator: func(rules.State) bot.Evaluator { return f }, Think: forecastThink}.Play(s, rng, think)
}

// alternatives are the moves worth trying, legal or not, in a contest of cards or bids. Building has
// none, since it repays over more turns than a forecast sees.
func (b *mind) alternatives() []move {
	s, decline := b.s, b.moves[len(b.moves)-1]
	switch op := s.top().op; {
	case op == opReply && b.allowed(movePlay) && b.swing(s, b.me) > 0:
		plays := slices.DeleteFunc(slices.Clone(b.moves), func(m move) bool { return m.kind != movePlay })
		return append(plays[:min(len(plays), ideas)], decline)
	case op == opClaim:
		return []move{{kind: moveClaim}, decline}
	case op == opBid:
		unbeatable := 0
		for _, p := range b.me.rivals() {
			unbeatable = max(unbeatable, s.ceiling(p)*oneIf(s.auction.bidding.has(p)))
		}
		return []move{{kind: moveBid, n: s.auction.high() + 1}, {kind: moveBid, n: controlBid}, {kind: moveBid, n: unbeatable}, decline}
	}
	return nil
}

// forecaster is a [bot.Forecaster] for one decision.
type forecaster struct {
	style
	lines []bot.Line
	// turn is the last that it plays.
	turn int8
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
	s := position.(*state)
	moment := int(s.turn)<<16 | s.played.count()<<8 | oneIf(s.top().op == opDraw)*(1+int(s.top().who))
	whim := rules.Stream(f.luck, -moment)
	b := f.mindOf(s, &whim)
	s.Apply(b.decide().pack(), nil)
	if f.examined++; b.judge != nil {
		f.examined += b.examined
	}
	*rng = rules.Stream(f.luck, moment)
}

func (f *forecaster) Stage(position rules.State) bot.Stage {
	if s := position.(*state); s.over() || s.turn > f.turn {
		return bot.Horizon
	}
	return bot.Rollout
}

func (f *forecaster) Score(position rules.State, seat rules.Seat) int {
	s := position.(*state)
	if f.examined++; s.over() {
		return finalLead(s, seat)
	}
	return judgeOf(s, f.weights).Score(s, seat)
}
