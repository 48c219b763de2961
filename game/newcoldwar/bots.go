package newcoldwar

import (
	"math"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// Bots lists the computer players that can take a seat. The printed bots are part of the rules.
func Bots() []bot.Profile {
	normal := style{weights: terms.Start()}
	easy := style{weights: terms.Start(), oversight: 75}
	easy.weights[wRival], easy.weights[wLeader], easy.weights[wAlarm] = 5, 0, 10
	easy.weights[wObjective], easy.weights[wPrestige], easy.weights[wReprisal] = 40, 70, 0
	return []bot.Profile{
		bot.Random,
		{ID: "easy", Title: "Easy", Blurb: "Works towards its objectives, but misses chances and threats.", Play: easy.play},
		{ID: "normal", Title: "Normal", Blurb: "Chases its objectives, times the scorings and checks the leader.", Play: normal.play},
		student().Hard(),
		oneIdea(normal, "all-coups", "Stages a coup whenever it can.", MoveCoup),
		oneIdea(normal, "all-prestige", "Buys prestige whenever it can.", MovePrestige),
		oneIdea(normal, "all-media", "Spends on the media whenever it can.", MoveMedia, MoveMediaReserve),
		oneIdea(normal, "land-grab", "Takes an empty country whenever it can.", MoveControl),
		oneIdea(normal, "all-events", "Plays an event whenever it can.", sealMoves[ForEvent][:]...),
	}
}

// oneIdea is a yardstick that makes some kinds of move whenever they are legal, and otherwise plays well.
func oneIdea(base style, id, blurb string, kinds ...MoveKind) bot.Profile {
	base.insists = kinds
	return bot.Profile{ID: id, Title: id, Blurb: blurb, Yardstick: true, Play: base.play}
}

// style is a way of playing.
type style struct {
	weights bot.Weights
	// oversight is the chance in a hundred of missing each action on the map, or a chance to veto.
	oversight int
	insists   []MoveKind
	// examined, if set, counts the positions that it values.
	examined *int
	// memory, if set, makes it hasty: it passes over actions that have looked poor before, and combines fewer.
	memory *memory
}

// decision is a bot at one decision.
type decision struct {
	style
	*judge
	s     *state
	rng   *rules.Rand
	moves []rules.Move
	// trial is where a card is played out.
	trial *state
	planner
}

// decisionAt is the bot at a position, which it may change. Release it afterwards.
func (y style) decisionAt(s *state, rng *rules.Rand) *decision {
	return &decision{
		style: y, judge: judgeOf(s, s.next().side, y.weights), s: s, rng: rng, trial: borrowState(),
		moves: y.considered(s.Moves(make([]rules.Move, 0, 256))),
	}
}

// play is a [bot.Bot]. Its work is bounded by the map and the hand, so it needs no budget.
func (y style) play(position rules.State, rng *rules.Rand, _ bot.Think) rules.Move {
	s := position.(*state)
	st := *s.next()
	b := y.decisionAt(s, rng)
	defer b.release()
	if len(b.moves) == 1 {
		return b.moves[0]
	}
	switch st.kind {
	case stepSeal:
		return b.best(b.rateSeal)
	case stepVeto:
		return b.chooseVeto()
	case stepGive:
		return b.chooseParting(b.me.Ally())
	case stepGift:
		return b.chooseParting(s.giftee())
	case stepExchange:
		return b.chooseDiscard()
	case stepRetrieve:
		return b.best(func(m Move) int { return b.cardWorth(m.Card()) })
	case stepEscape:
		return b.chooseEscape()
	case stepDropObjective:
		return b.best(b.rateDrop)
	case stepDeclare:
		return b.best(b.rateDeclaration)
	}
	s.fence()
	if st.spends() {
		return b.chooseAction()
	}
	return b.answer(s)
}

// considered narrows some moves to those that the style insists on, if there are any.
func (y style) considered(moves []rules.Move) []rules.Move {
	insisted := func(m rules.Move) bool { return slices.Contains(y.insists, Unpack(m).Kind) }
	if len(y.insists) == 0 || !slices.ContainsFunc(moves, insisted) {
		return moves
	}
	return slices.DeleteFunc(moves, func(m rules.Move) bool { return !insisted(m) })
}

// best is the first of the moves that rate highest.
func (b *decision) best(rate func(Move) int) rules.Move {
	choice, most := b.moves[0], math.MinInt
	for _, m := range b.moves {
		if rating := rate(Unpack(m)); rating > most {
			choice, most = m, rating
		}
	}
	return choice
}

func (b *decision) overlooks() bool { return b.oversight > 0 && b.rng.IntN(100) < b.oversight }

// rateDrop keeps the objectives that are nearest, counting once a region that both need.
func (b *decision) rateDrop(m Move) int {
	var counted RegionSet
	rating := 0
	for _, a := range b.aims[b.me].aims {
		for i := 0; i < len(a.needs) && a.id != ObjectiveID(m.arg); i++ {
			if n := &a.needs[i]; n.regions&counted == 0 {
				effort, _ := b.needEffort(b.s, b.me, n)
				rating, counted = rating-2*effort, counted|n.regions
			}
		}
		if a.id == ObjectiveID(m.arg) {
			rating -= a.vp
		}
	}
	return rating
}

// rateDeclaration takes first the objective that is least safe, while another turn could declare the rest.
func (b *decision) rateDeclaration(m Move) int {
	for _, a := range b.aims[b.me].aims {
		if m.Kind == MoveDeclare && a.id == ObjectiveID(m.arg) {
			effort, _ := b.aimEffort(b.s, b.me, &a)
			return a.vp + maxReward*effort*int(oneIf(b.turnsLeft > 2))
		}
	}
	return -1
}
