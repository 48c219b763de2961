// Package bots holds New Cold War's computer players. They read a game through [ncw.Position], and
// try things out on a [ncw.Trial].
package bots

import (
	"math"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

// All lists the computer players that can take a seat. The printed bots are part of the rules.
func All() []bot.Profile {
	normal := style{weights: terms.Start()}
	easy := style{weights: terms.Start(), oversight: 86}
	easy.weights[wRival], easy.weights[wLeader], easy.weights[wAlarm] = 5, 20, 50
	easy.weights[wObjective], easy.weights[wPrestige], easy.weights[wReprisal], easy.weights[wPatience] = 40, 70, 0, 0
	easy.weights[wFeud], easy.weights[wRetaking] = 0, 0
	return []bot.Profile{
		bot.Random,
		{ID: "easy", Title: "Easy", Blurb: "Works towards its objectives, but misses chances and threats.", Play: easy.play},
		{ID: "normal", Title: "Normal", Blurb: "Chases its objectives, times the scorings and checks the leader.", Play: normal.play},
		hard().Profile(),
		expert.Profile(),
		oneIdea(normal, "all-coups", "Stages a coup whenever it can.", ncw.MoveCoup),
		oneIdea(normal, "all-prestige", "Buys prestige whenever it can.", ncw.MovePrestige),
		oneIdea(normal, "all-media", "Spends on the media whenever it can.", ncw.MoveMedia, ncw.MoveMediaReserve),
		oneIdea(normal, "land-grab", "Takes an empty country whenever it can.", ncw.MoveControl),
		oneIdea(normal, "all-events", "Plays an event whenever it can.", ncw.MoveSealEvent, ncw.MoveSealEventReserve),
	}
}

// oneIdea is a yardstick that makes some kinds of move whenever they are legal, and otherwise plays well.
func oneIdea(base style, id, blurb string, kinds ...ncw.MoveKind) bot.Profile {
	base.insists = kinds
	return bot.Profile{ID: id, Title: id, Blurb: blurb, Yardstick: true, Play: base.play}
}

// style is a way of playing.
type style struct {
	weights bot.Weights
	// learnedValue, if set, is the expert's corrections to the prospects that those give.
	learnedValue *bot.Value
	// oversight is the chance in a hundred of missing each action on the map, or a chance to veto.
	oversight int
	insists   []ncw.MoveKind
	// examined, if set, counts the positions that it values.
	examined *int
	// memory, if set, makes it hasty: it passes over actions that have looked poor before, and combines fewer.
	memory *memory
}

// decision is a bot at one decision.
type decision struct {
	style
	*judge
	s     ncw.Trial
	rng   *rules.Rand
	moves []rules.Move
	// trial is where a card is played out.
	trial ncw.Trial
	planner
}

// decisionAt is the bot at a position, which it may change. Release it afterwards.
func (y style) decisionAt(s ncw.Trial, rng *rules.Rand) *decision {
	return &decision{
		style: y, judge: judgeOf(s.Position, s.Asked(), y.weights, y.learnedValue), s: s, rng: rng, trial: borrowState(),
		moves: y.considered(s.Moves(make([]rules.Move, 0, 256))),
	}
}

// play is a [bot.Bot]. Its work is bounded by the map and the hand, so it needs no budget.
func (y style) play(position rules.State, rng *rules.Rand, _ bot.Think) rules.Move {
	s := ncw.Try(position)
	b := y.decisionAt(s, rng)
	defer b.release()
	if len(b.moves) == 1 {
		return b.moves[0]
	}
	switch s.Question() {
	case ncw.AskSeal:
		return b.best(b.rateSeal)
	case ncw.AskVeto:
		return b.chooseVeto()
	case ncw.AskGive:
		return b.chooseParting(b.me.Ally())
	case ncw.AskGift:
		return b.chooseParting(s.Giftee())
	case ncw.AskExchange:
		return b.chooseDiscard()
	case ncw.AskRetrieve:
		return b.best(func(m ncw.Move) int { return b.cardWorth(m.Card()) })
	case ncw.AskEscape:
		return b.chooseEscape()
	case ncw.AskDropObjective:
		return b.best(b.rateDrop)
	case ncw.AskDeclare:
		return b.best(b.rateDeclaration)
	}
	s.StopAfterCard()
	if s.Question().Spends() {
		return b.chooseAction()
	}
	return b.answer(s)
}

// considered narrows some moves to those that the style insists on, if there are any.
func (y style) considered(moves []rules.Move) []rules.Move {
	insisted := func(m rules.Move) bool { return slices.Contains(y.insists, ncw.Unpack(m).Kind) }
	if len(y.insists) == 0 || !slices.ContainsFunc(moves, insisted) {
		return moves
	}
	return slices.DeleteFunc(moves, func(m rules.Move) bool { return !insisted(m) })
}

// best is the first of the moves that rate highest.
func (b *decision) best(rate func(ncw.Move) int) rules.Move {
	choice, most := b.moves[0], math.MinInt
	for _, m := range b.moves {
		if rating := rate(ncw.Unpack(m)); rating > most {
			choice, most = m, rating
		}
	}
	return choice
}

func (b *decision) overlooks() bool { return b.oversight > 0 && b.rng.IntN(100) < b.oversight }

// rateDrop keeps the objectives that are nearest, counting once a region that both need.
func (b *decision) rateDrop(m ncw.Move) int {
	if b.learned != nil {
		plan := &b.aims[b.me]
		a := plan.aims[slices.IndexFunc(plan.aims, func(a aim) bool { return a.id == m.Objective() })]
		return oneVP*b.writtenDrop(m) - a.correction
	}
	return b.writtenDrop(m)
}

func (b *decision) writtenDrop(m ncw.Move) int {
	var counted ncw.RegionSet
	rating := 0
	for _, a := range b.aims[b.me].aims {
		for i := 0; i < len(a.needs) && a.id != m.Objective(); i++ {
			if n := &a.needs[i]; n.Regions&counted == 0 {
				effort, _ := b.needEffort(b.s.Position, b.me, n)
				rating, counted = rating-2*effort, counted|n.Regions
			}
		}
		if a.id == m.Objective() {
			rating -= a.vp
		}
	}
	return rating
}

// rateDeclaration takes first the objective that is least safe, while another turn could declare the rest.
func (b *decision) rateDeclaration(m ncw.Move) int {
	// safetyFirst is the most VP that an objective can give.
	const safetyFirst = 30
	for _, a := range b.aims[b.me].aims {
		if m.Kind == ncw.MoveDeclare && a.id == m.Objective() {
			effort, _ := b.aimEffort(b.s.Position, b.me, &a)
			return a.vp + safetyFirst*effort*oneIf(b.turnsLeft > 2)
		}
	}
	return -1
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
