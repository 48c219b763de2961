package bots

import (
	"cmp"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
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
	// vetoMargin is the same for a veto. It is small, because the end of this turn does not show what a marker would stop later.
	vetoMargin = oneVP
)

// forecast is a [bot.Bot].
func (y style) forecast(position rules.State, rng *rules.Rand, think bot.Think) rules.Move {
	s := ncw.Read(position)
	if think == bot.FirstSight {
		return y.play(position, rng, 0)
	}
	y.examined = new(int)
	lines := y.lines(s, rng)
	if len(lines) == 0 {
		return y.play(position, rng, 0)
	}
	y.memory = new(memory)
	f := &forecaster{me: s.Asked(), own: y, others: y, lines: lines, turn: s.Turn(), round: s.Round()}
	f.others.weights = terms.Start()
	return bot.Lookahead{NewEvaluator: func(rules.State) bot.Evaluator { return f }, Think: forecastThink, Spare: &spareStates}.Play(position, rng, think)
}

// lines lists the best answers at first sight, the best first. It has none for a question that is not worth a forecast.
func (y style) lines(position ncw.Position, rng *rules.Rand) (lines []bot.Line) {
	s := borrowState()
	defer giveBack(s)
	s.CopyFrom(position)
	b, most, margin := y.decisionAt(s, rng), mostLines, farBehind
	defer b.release()
	each := func(rate func(ncw.Move) int) {
		for _, m := range b.moves {
			lines = append(lines, bot.Line{Moves: []rules.Move{m}, Worth: rate(ncw.Unpack(m))})
		}
	}
	switch s.Question() {
	case ncw.AskSeal:
		each(b.rateSeal)
		most = mostSeals
	case ncw.AskVeto:
		if !b.eventHarms() {
			return nil
		}
		each(b.rateVeto)
		margin = vetoMargin
	case ncw.AskCardOps, ncw.AskEventOps, ncw.AskBonusOps:
		s.StopAfterCard()
		plans := b.ratedPlans()
		best := slices.MaxFunc(plans, byValue).value
		for _, pl := range plans {
			// A forecast ends with the turn, and so misses most of what a feud costs.
			if !pl.feud || pl.value == best {
				lines = append(lines, bot.Line{Moves: pl.packed(), Worth: pl.value})
			}
		}
	case ncw.AskCountry, ncw.AskOption, ncw.AskMediaMove:
		s.StopAfterCard()
		each(b.rateAnswer)
	default:
		return nil
	}
	slices.SortStableFunc(lines, func(a, b bot.Line) int { return cmp.Compare(b.Worth, a.Worth) })
	floor := lines[0].Worth - margin
	return slices.DeleteFunc(lines[:min(len(lines), most)], func(l bot.Line) bool { return l.Worth < floor })
}

// rateAnswer plays the rest of the card out after a move.
func (b *decision) rateAnswer(m ncw.Move) int {
	b.trial.CopyFrom(b.s.Position)
	b.trial.Apply(m.Pack())
	return b.playOut(b.trial)
}

// forecaster is a [bot.Forecaster] for one decision.
type forecaster struct {
	me          ncw.Power
	own, others style
	lines       []bot.Line
	turn, round int
}

func (f *forecaster) Lines(rules.State) []bot.Line          { return f.lines }
func (f *forecaster) Examined() int                         { return *f.own.examined }
func (f *forecaster) Part(rules.State, rules.Move) bot.Part { return bot.Answer }

func (f *forecaster) styleOf(p ncw.Power) style {
	if p == f.me {
		return f.own
	}
	return f.others
}

// Guess seals for each rival the card that suits the hand it has been dealt.
func (f *forecaster) Guess(world rules.State, rng *rules.Rand) {
	s, question := ncw.Try(world), borrowState()
	defer giveBack(question)
	for _, p := range ncw.Powers {
		if p != f.me && !s.Automatic(p) && s.Question() == ncw.AskSeal && s.Hand(p).Any() {
			question.CopyFrom(s.Position)
			question.AskToSeal(p)
			s.Seal(p, ncw.Unpack(f.styleOf(p).play(question.State(), rng, 0)))
		}
	}
}

func (f *forecaster) PlayOn(position rules.State, rng *rules.Rand) {
	switch s := ncw.Try(position); {
	case s.Question() == ncw.AskSeal && s.Round() != f.round:
		s.SketchRound(sketchedOps(rng), ncw.Nobody, ncw.Play{})
	case s.Question().Spends():
		for _, m := range f.styleOf(s.Asked()).lines(s.Position, rng)[0].Moves {
			s.Apply(m)
		}
	default:
		question := borrowState()
		defer giveBack(question)
		question.CopyFrom(s.Position)
		s.Apply(f.styleOf(s.Asked()).play(question.State(), rng, 0))
	}
}

// sketchedOps gives each power 2 or 3 OPs in place of a card. That shows what can be
// attacked, without the cost or the noise of unseen events.
func sketchedOps(rng *rules.Rand) (ops [4]int8) {
	for _, p := range ncw.Powers {
		ops[p] = 2 + int8(rng.IntN(2))
	}
	return ops
}

func (f *forecaster) Stage(position rules.State) bot.Stage {
	if s := ncw.Read(position); s.Over() || s.Turn() != f.turn {
		return bot.Horizon
	}
	return bot.Rollout
}

// Score is a seat's chance to win, scaled so that in an even game a VP counts as it does at first
// sight. A little of its lead is added, so that it plays on sensibly when the result is certain.
func (f *forecaster) Score(position rules.State, seat rules.Seat) int {
	s := ncw.Read(position)
	me, certainty := s.PowerAt(seat), 8*doubling(f.turn)
	*f.own.examined++
	var each, odds [4]int
	if s.Over() {
		for _, p := range ncw.Powers {
			each[p], odds[p] = oneVP*s.VP(p), oneIf(s.Winners().Has(p))
		}
	} else {
		j := judgeOf(s, me, f.own.weights, nil)
		each = j.prospects(s)
		for _, p := range ncw.Powers {
			each[p] += j.danger[p] * j.w[wAlarm] / 100
		}
		for _, p := range ncw.Powers {
			odds[p] = halved(1<<16, slices.Max(each[:])-each[p], doubling(s.Turn()))
		}
	}
	// The lead over the average power counts for a sixth.
	const leadShare = 6
	scaledChance := certainty * odds[me] / sum(odds)
	lead := (len(each)*each[me] - sum(each)) / (len(each) * leadShare)
	return scaledChance + lead
}

// doubling is the lead in prospects that doubles a power's odds at the start of a turn, as self-play shows.
func doubling(turn int) int { return oneVP * (3 + 4*(ncw.LastTurn+1-turn)) }

// halved is n, halved once for each whole half-life in a span, and in proportion for what is left.
func halved(n, span, halfLife int) int {
	return n >> (span / halfLife) * (2*halfLife - span%halfLife) / (2 * halfLife)
}

func sum(each [4]int) int { return each[0] + each[1] + each[2] + each[3] }
