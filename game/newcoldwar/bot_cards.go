package newcoldwar

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// A bot weighs a card by playing it out on a copy, as if it were the next to be resolved.

// opHorizon is a step at which a copy stops: it waits for chance, and a search never answers it.
var opHorizon = stepReveal

// fence stops a copy once the card, or the reward, at hand is done with.
func (s *state) fence() {
	for i := s.top + 1; i < maxDepth; i++ {
		switch st := &s.stack[i]; st.kind {
		case stepFinish, stepScoreRegions, stepMediaMove, stepBox, stepLeader, stepSubregions, stepDeploy, stepGive, stepGift, stepRound:
			*st = do(opHorizon, Nobody)
			return
		}
	}
}

// answer is the best reply, for whoever is asked, to a question other than how to spend OPs.
func (b *decision) answer(s *state) rules.Move {
	search := bot.Lookahead{NewEvaluator: func(rules.State) bot.Evaluator { return b.judge }, Think: 1, Prune: true, Spare: &spareStates}
	return search.Play(s, b.rng, 0)
}

// playOut takes a fenced copy to its horizon, each power answering for its own good, and values it for the bot.
func (b *decision) playOut(s *state) int {
	risk := 0
	for s.advance(); s.next().kind != opHorizon; {
		switch st := s.next(); {
		case st.kind == stepDeal:
			s.pop()
			s.advance()
		case st.kind == stepConfirm:
			s.Apply(MoveDone.Plain(), nil)
		case st.kind == stepEscape && st.side != b.me:
			s.Apply(MovePass.Plain(), nil)
		case s.automatic(st.side) || st.kind == stepEscape:
			s.Apply(s.Moves(nil)[0], nil)
		case st.spends():
			risk += b.follow(s, slices.MaxFunc(b.plans(s, nil), byValue))
		default:
			s.Apply(b.answer(s), nil)
		}
	}
	return b.value(s, b.me) - risk
}

// afresh makes the trial a copy of the position with nothing left to do.
func (b *decision) afresh() *state {
	s := b.trial
	s.CopyFrom(b.s)
	s.top, s.unconfirmed = maxDepth, Nobody
	s.then(do(opHorizon, Nobody))
	return s
}

// gainOf is what the bot gains if a power plays a card now.
func (b *decision) gainOf(p Power, pl Play) int {
	s := b.afresh()
	pl.status, pl.vetoedBy, pl.event = resolving, Nobody, s.eventDue(p, pl)
	s.table, s.spent = emptyTable, spending{by: p}
	s.table[p] = pl
	s.powers[b.me].hand.Remove(pl.Card)
	if pl.Reserve {
		s.powers[p].reserve, s.spent.used = 0, filledReserve
	}
	s.then(do(stepPerform, p))
	before := b.value(b.s, b.me)
	if s.advance(); pl.Mode == ForOps && s.next().kind == stepSpend && !s.automatic(p) {
		before += b.follow(s, b.openingPlan(s, pl.Reserve))
	}
	return b.playOut(s) - before
}

func (b *decision) rateSeal(m Move) int {
	pl := SealedBy(m)
	return b.gainOf(b.me, pl) + b.timing(pl)
}

// timing is what it has learned of a play that the gain of the moment does not show.
func (b *decision) timing(pl Play) int {
	if pl.Mode == ForEvent {
		return b.w[wOwnEvent]
	}
	early := b.w[wEarlyOps[oneIf(b.s.scoringTurn())]]*(int(b.s.opsFor(b.me, pl))-2) + b.w[wEarlyRivalEvent]*int(oneIf(b.s.eventDue(b.me, pl)))
	return early * max(0, Rounds-int(b.s.round))
}

// cardWorth is the gain of the better way for the bot to play a card.
func (b *decision) cardWorth(id CardID) int {
	c := &b.s.board.cards[id]
	if c.kind == crisis {
		return b.gainOf(b.me, Play{Card: id, Mode: ForEvent})
	}
	worth := b.gainOf(b.me, Play{Card: id, Mode: ForOps})
	if c.chooses(b.me) && b.s.eventPossible(b.me, id) {
		worth = max(worth, b.gainOf(b.me, Play{Card: id, Mode: ForEvent}))
	}
	return worth
}

// averageCard is the worth of a card that the bot has yet to see.
func (b *decision) averageCard() int { return 2 * b.op }

// holding is the worth of each card in the hand that could be left unplayed.
type holding struct {
	worths [MaxCards]int
	cards  Pile
	// plays is the number of rounds that no crisis takes.
	plays int
}

func (b *decision) weighHand() *holding {
	hand := b.s.powers[b.me].hand
	h := &holding{cards: hand.Without(b.s.board.crises), plays: max(0, Rounds-hand.And(b.s.board.crises).Len())}
	for c := range h.cards.All() {
		h.worths[c] = b.cardWorth(c)
	}
	return h
}

// total is the worth of the cards that would be played, with one gone and others added.
func (h *holding) total(gone CardID, added ...int) (sum int) {
	for c := range h.cards.All() {
		if c != gone {
			added = append(added, h.worths[c])
		}
	}
	slices.Sort(added)
	for _, worth := range added[max(0, len(added)-h.plays):] {
		sum += worth
	}
	return sum
}

// chooseParting weighs the hand that is left against what the card does when its taker plays it, as three in four are played.
func (b *decision) chooseParting(taker Power) rules.Move {
	hand := b.weighHand()
	return b.best(func(m Move) int {
		pl := Play{Card: m.Card(), Mode: b.s.printedMode(taker, m.Card())}
		if b.s.automatic(taker) {
			return hand.total(m.Card()) + b.gainOf(taker, pl)*3/4
		}
		return hand.total(m.Card(), b.averageCard()) + b.gainOf(taker, pl)*3/4
	})
}

func (b *decision) chooseDiscard() rules.Move {
	hand, offered := b.weighHand(), -farthestVP*oneVP
	for c := range b.s.leftover.All() {
		offered = max(offered, b.cardWorth(c))
	}
	return b.best(func(m Move) int {
		if m.Kind == MovePass {
			return hand.total(NoCard) + 1
		}
		// Among equals, the worst card goes.
		return hand.total(m.Card(), offered) - int(oneIf(hand.worths[m.arg] >= offered))*oneVP - hand.worths[m.arg]/oneVP
	})
}

func (b *decision) chooseEscape() rules.Move {
	return b.best(func(m Move) int {
		if m.Kind == MovePass {
			return 0
		} else if b.s.board.cards[m.arg].owner == b.me {
			return oneVP * b.w[wCrisis]
		}
		return b.averageCard() - b.cardWorth(m.Card())
	})
}

func (b *decision) chooseVeto() rules.Move {
	player := b.s.resolving()
	if b.overlooks() || player == b.me && b.s.table[player].Mode == ForEvent {
		return MovePass.Plain()
	}
	return b.best(b.rateVeto)
}

// rateVeto compares the event with the VP and the marker that stopping it costs.
func (b *decision) rateVeto(m Move) int {
	s := b.afresh()
	if m.Kind == MovePass {
		s.startEvent(b.s.resolving(), b.s.atStake())
		return b.playOut(s) + 1
	}
	s.then(do(stepVeto, b.me))
	s.Apply(m.Pack(), nil)
	return b.value(s, b.me)
}
