package newcoldwar

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// A bot weighs a card by playing it out on a copy, as if it were the next to be resolved.

// opHorizon is a step at which a copy stops: it waits for chance, and a search never answers it.
var opHorizon = opReveal

// fence stops a copy once the card, or the reward, at hand is done with.
func (s *state) fence() {
	for i := s.top + 1; i < maxDepth; i++ {
		switch st := &s.stack[i]; st.op {
		case opFinish, opScoreRegions, opMediaMove, opBox, opLeader, opSubregions, opDeploy, opGive, opGift, opRound:
			*st = do(opHorizon, nobody)
			return
		}
	}
}

// answer is the best reply, for whoever is asked, to a question other than how to spend OPs.
func (b *mind) answer(s *state) rules.Move {
	search := bot.Lookahead{NewEvaluator: func(rules.State) bot.Evaluator { return b.judge }, Think: 1, Prune: true, Spare: &spareStates}
	return search.Play(s, b.rng, 0)
}

// playOut takes a fenced copy to its horizon, each power answering for its own good, and values it for the bot.
func (b *mind) playOut(s *state) int {
	risk := 0
	for s.advance(); s.next().op != opHorizon; {
		switch st := s.next(); {
		case st.op == opDeal:
			s.pop()
			s.advance()
		case st.op == opConfirm:
			s.Apply(moveDone.plain(), nil)
		case st.op == opEscape && st.side != b.me:
			s.Apply(movePass.plain(), nil)
		case s.automatic(st.side) || st.op == opEscape:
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
func (b *mind) afresh() *state {
	s := b.trial
	s.CopyFrom(b.s)
	s.top, s.unconfirmed = maxDepth, nobody
	s.then(do(opHorizon, nobody))
	return s
}

// gainOf is what the bot gains if a power plays a card now.
func (b *mind) gainOf(p power, pl play) int {
	s := b.afresh()
	pl.status, pl.vetoedBy, pl.event = resolving, nobody, s.eventDue(p, pl)
	s.table, s.spent = emptyTable, spending{by: p}
	s.table[p] = pl
	s.powers[b.me].hand.remove(pl.card)
	if pl.reserve {
		s.powers[p].reserve, s.spent.used = 0, filledReserve
	}
	s.then(do(opPerform, p))
	before := b.value(b.s, b.me)
	if s.advance(); pl.mode == forOps && s.next().op == opSpend && !s.automatic(p) {
		before += b.follow(s, b.openingPlan(s, pl.reserve))
	}
	return b.playOut(s) - before
}

func (b *mind) rateSeal(m move) int {
	pl := sealedBy(m)
	return b.gainOf(b.me, pl) + b.timing(pl)
}

// timing is what it has learned of a play that the gain of the moment does not show.
func (b *mind) timing(pl play) int {
	if pl.mode == forEvent {
		return b.w[wOwnEvent]
	}
	early := b.w[wEarlyOps[oneIf(b.s.scoringTurn())]]*(int(b.s.opsFor(b.me, pl))-2) + b.w[wEarlyRivalEvent]*int(oneIf(b.s.eventDue(b.me, pl)))
	return early * max(0, rounds-int(b.s.round))
}

// cardWorth is the gain of the better way for the bot to play a card.
func (b *mind) cardWorth(id cardID) int {
	c := &b.s.board.cards[id]
	if c.kind == crisis {
		return b.gainOf(b.me, play{card: id, mode: forEvent})
	}
	worth := b.gainOf(b.me, play{card: id, mode: forOps})
	if c.chooses(b.me) && b.s.eventPossible(b.me, id) {
		worth = max(worth, b.gainOf(b.me, play{card: id, mode: forEvent}))
	}
	return worth
}

// averageCard is the worth of a card that the bot has yet to see.
func (b *mind) averageCard() int { return 2 * b.op }

// holding is the worth of each card in the hand that could be left unplayed.
type holding struct {
	worths [maxCards]int
	cards  pile
	// plays is the number of rounds that no crisis takes.
	plays int
}

func (b *mind) weighHand() *holding {
	hand := b.s.powers[b.me].hand
	h := &holding{cards: hand.without(b.s.board.crises), plays: max(0, rounds-hand.and(b.s.board.crises).count())}
	for c := range h.cards.all() {
		h.worths[c] = b.cardWorth(c)
	}
	return h
}

// total is the worth of the cards that would be played, with one gone and others added.
func (h *holding) total(gone cardID, added ...int) (sum int) {
	for c := range h.cards.all() {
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
func (b *mind) chooseParting(taker power) rules.Move {
	hand := b.weighHand()
	return b.best(func(m move) int {
		pl := play{card: m.card(), mode: b.s.printedMode(taker, m.card())}
		if b.s.automatic(taker) {
			return hand.total(m.card()) + b.gainOf(taker, pl)*3/4
		}
		return hand.total(m.card(), b.averageCard()) + b.gainOf(taker, pl)*3/4
	})
}

func (b *mind) chooseDiscard() rules.Move {
	hand, offered := b.weighHand(), -farthestVP*oneVP
	for c := range b.s.leftover.all() {
		offered = max(offered, b.cardWorth(c))
	}
	return b.best(func(m move) int {
		if m.kind == movePass {
			return hand.total(noCard) + 1
		}
		// Among equals, the worst card goes.
		return hand.total(m.card(), offered) - int(oneIf(hand.worths[m.a] >= offered))*oneVP - hand.worths[m.a]/oneVP
	})
}

func (b *mind) chooseEscape() rules.Move {
	return b.best(func(m move) int {
		if m.kind == movePass {
			return 0
		} else if b.s.board.cards[m.a].owner == b.me {
			return oneVP * b.w[wCrisis]
		}
		return b.averageCard() - b.cardWorth(m.card())
	})
}

func (b *mind) chooseVeto() rules.Move {
	player := b.s.resolving()
	if b.overlooks() || player == b.me && b.s.table[player].mode == forEvent {
		return movePass.plain()
	}
	return b.best(b.rateVeto)
}

// rateVeto compares the event with the VP and the marker that stopping it costs.
func (b *mind) rateVeto(m move) int {
	s := b.afresh()
	if m.kind == movePass {
		s.startEvent(b.s.resolving(), b.s.atStake())
		return b.playOut(s) + 1
	}
	s.then(do(opVeto, b.me))
	s.Apply(m.pack(), nil)
	return b.value(s, b.me)
}
