package newcoldwar

import (
	"cmp"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// The hard bot plays its best few ideas on to the end of the turn, expecting of the other
// powers what the normal bot would do in a hurry.

const (
	// forecastThink is the positions that it values for one decision, unless it is given a budget.
	forecastThink = 60_000
	// mostLines is how many ideas it plays on, or mostSeals among cards, each of which costs a whole round.
	mostLines, mostSeals = 10, 4
	// farBehind is how much worse than the best an idea may look, and still be played on.
	farBehind = 6 * oneVP
)

// firstSight is the budget that leaves no room for a forecast.
const firstSight bot.Think = 1

// forecast is a [bot.Bot].
func (y style) forecast(position rules.State, rng *rules.Rand, think bot.Think) rules.Move {
	s := position.(*state)
	if think == firstSight {
		return y.play(s, rng, 0)
	}
	y.examined = new(int)
	lines := y.lines(s, rng)
	if len(lines) == 0 {
		return y.play(s, rng, 0)
	}
	y.memory = new(memory)
	f := &forecaster{me: s.next().side, own: y, others: y, lines: lines, turn: s.turn, round: s.round}
	f.others.weights = terms.Start()
	return bot.Lookahead{NewEvaluator: func(rules.State) bot.Evaluator { return f }, Think: forecastThink, Spare: &spareStates}.Play(s, rng, think)
}

// lines lists the best answers at first sight, the best first. It has none for a question that is not worth a forecast.
func (y style) lines(position *state, rng *rules.Rand) (lines []bot.Line) {
	s := borrowState()
	defer spareStates.Put(s)
	s.CopyFrom(position)
	b, most := y.decisionAt(s, rng), mostLines
	defer b.release()
	each := func(rate func(Move) int) {
		for _, m := range b.moves {
			lines = append(lines, bot.Line{Moves: []rules.Move{m}, Worth: rate(Unpack(m))})
		}
	}
	switch s.next().kind {
	case stepSeal:
		each(b.rateSeal)
		most = mostSeals
	case stepVeto:
		each(b.rateVeto)
	case stepSpend, stepOps, stepBonus:
		s.fence()
		for _, pl := range b.ratedPlans() {
			lines = append(lines, bot.Line{Moves: pl.packed(), Worth: pl.value})
		}
	case stepPick, stepChoose, stepPickRegion, stepPickPower, stepMediaMove, stepSecondMove:
		s.fence()
		each(b.rateAnswer)
	default:
		return nil
	}
	slices.SortStableFunc(lines, func(a, b bot.Line) int { return cmp.Compare(b.Worth, a.Worth) })
	floor := lines[0].Worth - farBehind
	return slices.DeleteFunc(lines[:min(len(lines), most)], func(l bot.Line) bool { return l.Worth < floor })
}

// rateAnswer plays the rest of the card out after a move.
func (b *decision) rateAnswer(m Move) int {
	b.trial.CopyFrom(b.s)
	b.trial.Apply(m.Pack(), nil)
	return b.playOut(b.trial)
}

// forecaster is a [bot.Forecaster] for one decision.
type forecaster struct {
	me          Power
	own, others style
	lines       []bot.Line
	turn, round int8
}

func (f *forecaster) Lines(rules.State) []bot.Line          { return f.lines }
func (f *forecaster) Examined() int                         { return *f.own.examined }
func (f *forecaster) Part(rules.State, rules.Move) bot.Part { return bot.Answer }

func (f *forecaster) styleOf(p Power) style {
	if p == f.me {
		return f.own
	}
	return f.others
}

// Guess seals for each rival the card that suits the hand it has been dealt.
func (f *forecaster) Guess(world rules.State, rng *rules.Rand) {
	s := world.(*state)
	for p := range (s.scenario.players &^ Only(f.me)).All() {
		if s.next().kind == stepSeal && s.powers[p].hand.Any() {
			s.table[p] = SealedBy(Unpack(f.glance(s, do(stepSeal, p), rng)))
		}
	}
}

// glance is the answer at first sight to a question that takes the place of the one at hand.
func (f *forecaster) glance(s *state, question step, rng *rules.Rand) rules.Move {
	c := borrowState()
	defer spareStates.Put(c)
	c.CopyFrom(s)
	*c.next() = question
	return f.styleOf(question.side).play(c, rng, 0)
}

func (f *forecaster) PlayOn(position rules.State, rng *rules.Rand) {
	switch s := position.(*state); {
	case s.next().kind == stepSeal && s.round != f.round:
		s.sketchRound(rng)
	case s.next().spends():
		for _, m := range f.styleOf(s.next().side).lines(s, rng)[0].Moves {
			s.Apply(m, nil)
		}
	default:
		s.Apply(f.glance(s, *s.next(), rng), nil)
	}
}

// sketchRound puts in place of a round whose cards are being chosen one in which each power has only
// 2 or 3 OPs to spend. That shows what can be attacked, without the cost or the noise of unseen events.
func (s *state) sketchRound(rng *rules.Rand) {
	for s.next().kind != stepRound {
		s.pop()
	}
	s.table, s.spent = emptyTable, spending{by: Nobody}
	var ops [4]int8
	for _, p := range Powers {
		ops[p] = 2 + int8(rng.IntN(2))
	}
	order := s.order()
	slices.SortStableFunc(order[:], func(p, q Power) int { return cmp.Compare(ops[q], ops[p]) })
	for _, p := range slices.Backward(order[:]) {
		s.then(do(stepSpend, p).with(ops[p]))
	}
	s.advance()
}

func (f *forecaster) Stage(position rules.State) bot.Stage {
	if s := position.(*state); s.ending != unfinished || s.turn != f.turn {
		return bot.Horizon
	}
	return bot.Rollout
}

// Score is a seat's chance to win, scaled so that in an even game a VP counts as it does at first
// sight. A little of its lead is added, so that it plays on sensibly when the result is certain.
func (f *forecaster) Score(position rules.State, seat rules.Seat) int {
	s := position.(*state)
	me, certainty := s.powerAt(seat), 8*doubling(f.turn)
	*f.own.examined++
	var each, odds [4]int
	if s.ending != unfinished {
		for _, p := range Powers {
			each[p], odds[p] = oneVP*int(s.powers[p].vp), int(oneIf(s.winners.Has(p)))
		}
	} else {
		j := judgeOf(s, me, f.own.weights)
		each = j.prospects(s)
		for _, p := range Powers {
			each[p] += j.danger[p] * j.w[wAlarm] / 100
		}
		for _, p := range Powers {
			odds[p] = halved(1<<16, slices.Max(each[:])-each[p], doubling(s.turn))
		}
	}
	return certainty*odds[me]/(odds[0]+odds[1]+odds[2]+odds[3]) + (4*each[me]-each[0]-each[1]-each[2]-each[3])/24
}

// doubling is the lead in prospects that doubles a power's odds at the start of a turn, as self-play shows.
func doubling(turn int8) int { return oneVP * (3 + 4*(LastTurn+1-int(turn))) }

// halved is n, halved once for each whole half-life in a span, and in proportion for what is left.
func halved(n, span, halfLife int) int {
	return n >> (span / halfLife) * (2*halfLife - span%halfLife) / (2 * halfLife)
}
