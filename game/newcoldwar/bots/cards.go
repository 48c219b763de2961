package bots

import (
	"math"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

// A bot weighs a card by playing it out on a copy, as if it were the next to be resolved.

// answer is the best reply, for whoever is asked, to a question other than how to spend OPs.
func (b *decision) answer(s ncw.Trial) rules.Move {
	search := bot.Lookahead{NewEvaluator: func(rules.State) bot.Evaluator { return b.judge }, Think: 1, Prune: true, Spare: &spareStates}
	return search.Play(s.State(), b.rng, 0)
}

// playOut takes a trial to where it stops, each power answering for its own good, and values it for the bot.
func (b *decision) playOut(s ncw.Trial) int {
	risk := 0
	for s.Question() != ncw.AtReveal {
		switch q, asked := s.Question(), s.Asked(); {
		case q == ncw.AtDeal:
			s.Skip()
		case q == ncw.AskConfirm:
			s.Apply(ncw.MoveDone.Plain())
		case q == ncw.AskEscape && asked != b.me:
			s.Apply(ncw.MovePass.Plain())
		case s.Automatic(asked) || q == ncw.AskEscape:
			s.Apply(s.Moves(nil)[0])
		case q.Spends():
			risk += b.follow(s, slices.MaxFunc(b.plans(s, nil), byValue))
		default:
			s.Apply(b.answer(s))
		}
	}
	return b.value(s.Position, b.me) - risk
}

// gainOf is what the bot gains if a power plays a card now.
func (b *decision) gainOf(p ncw.Power, pl ncw.Play) int {
	s, before := b.trial, b.value(b.s.Position, b.me)
	s.CopyFrom(b.s.Position)
	s.Resolve(p, pl, b.me)
	if pl.Mode == ncw.ForOps && s.Question() == ncw.AskCardOps && !s.Automatic(p) {
		before += b.follow(s, b.openingPlan(s, pl.Reserve))
	}
	return b.playOut(s) - before
}

func (b *decision) rateSeal(m ncw.Move) int {
	pl := ncw.SealedBy(m)
	return b.gainOf(b.me, pl) + b.timing(pl)
}

// timing is what it has learned of a play that the gain of the moment does not show.
func (b *decision) timing(pl ncw.Play) int {
	if pl.Mode == ncw.ForEvent {
		return b.w[wOwnEvent]
	}
	early := b.w[wEarlyOps[oneIf(b.s.ScoringTurn())]]*(b.s.OpsFor(b.me, pl)-2) + b.w[wEarlyRivalEvent]*oneIf(b.s.EventDue(b.me, pl))
	return early * max(0, ncw.Rounds-b.s.Round())
}

// cardWorth is the gain of the better way for the bot to play a card.
func (b *decision) cardWorth(id ncw.CardID) int {
	if b.s.Crises().Has(id) {
		return b.gainOf(b.me, ncw.Play{Card: id, Mode: ncw.ForEvent})
	}
	worth := b.gainOf(b.me, ncw.Play{Card: id, Mode: ncw.ForOps})
	if b.s.MayChooseEvent(b.me, id) {
		worth = max(worth, b.gainOf(b.me, ncw.Play{Card: id, Mode: ncw.ForEvent}))
	}
	return worth
}

// averageCard is the worth of a card that the bot has yet to see.
func (b *decision) averageCard() int { return 2 * b.op }

// holding is the worth of each card in the hand that could be left unplayed.
type holding struct {
	worths [ncw.MaxCards]int
	cards  ncw.Pile
	// plays is the number of rounds that no crisis takes.
	plays int
}

func (b *decision) weighHand() *holding {
	hand := b.s.Hand(b.me)
	h := &holding{cards: hand.Without(b.s.Crises()), plays: max(0, ncw.Rounds-hand.And(b.s.Crises()).Len())}
	for c := range h.cards.All() {
		h.worths[c] = b.cardWorth(c)
	}
	return h
}

// total is the worth of the cards that would be played, with one gone and others added.
func (h *holding) total(gone ncw.CardID, added ...int) (sum int) {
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
func (b *decision) chooseParting(taker ncw.Power) rules.Move {
	hand := b.weighHand()
	return b.best(func(m ncw.Move) int {
		pl := ncw.Play{Card: m.Card(), Mode: b.s.PrintedMode(taker, m.Card())}
		if b.s.Automatic(taker) {
			return hand.total(m.Card()) + b.gainOf(taker, pl)*3/4
		}
		return hand.total(m.Card(), b.averageCard()) + b.gainOf(taker, pl)*3/4
	})
}

func (b *decision) chooseDiscard() rules.Move {
	hand, offered := b.weighHand(), math.MinInt32
	for c := range b.s.Leftover().All() {
		offered = max(offered, b.cardWorth(c))
	}
	return b.best(func(m ncw.Move) int {
		if m.Kind == ncw.MovePass {
			return hand.total(ncw.NoCard) + 1
		}
		// Among equals, the worst card goes.
		return hand.total(m.Card(), offered) - oneIf(hand.worths[m.Card()] >= offered)*oneVP - hand.worths[m.Card()]/oneVP
	})
}

func (b *decision) chooseEscape() rules.Move {
	return b.best(func(m ncw.Move) int {
		if m.Kind == ncw.MovePass {
			return 0
		} else if b.s.Owner(m.Card()) == b.me {
			return oneVP * b.w[wCrisis]
		}
		return b.averageCard() - b.cardWorth(m.Card())
	})
}

func (b *decision) chooseVeto() rules.Move {
	if b.overlooks() || !b.eventHarms() {
		return ncw.MovePass.Plain()
	}
	return b.best(b.rateVeto)
}

// eventHarms reports whether the event in a veto window would leave the bot worse off. One that it chose never does.
func (b *decision) eventHarms() bool {
	player := b.s.Resolving()
	if pl, _ := b.s.Played(player); player == b.me && pl.Mode == ncw.ForEvent {
		return false
	}
	return b.rateVeto(ncw.Move{Kind: ncw.MovePass}) < b.value(b.s.Position, b.me)
}

// rateVeto compares the event with the VP and the marker that stopping it costs. A tie goes to passing.
func (b *decision) rateVeto(m ncw.Move) int {
	b.trial.CopyFrom(b.s.Position)
	b.trial.AnswerVeto(m)
	return b.playOut(b.trial) + oneIf(m.Kind == ncw.MovePass)
}
