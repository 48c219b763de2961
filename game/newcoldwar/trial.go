package newcoldwar

import (
	"cmp"
	"slices"

	"brinkmanship/engine/rules"
)

// Trial is a bot's own copy of a game, on which it asks the rules what would happen. Besides
// making legal moves it can take a card out of the sequence of play, so it is never a game to go on with.
type Trial struct{ Position }

// Try makes a trial of a state that the caller owns.
func Try(s rules.State) Trial { return Trial{Read(s)} }

// Blank returns room for a trial to be copied into.
func Blank() rules.State { return new(state) }

// State is the trial as the engine's search takes it.
func (t Trial) State() rules.State { return t.s }

// CopyFrom overwrites the trial.
func (t Trial) CopyFrom(v Position) { t.s.CopyFrom(v.s) }

// Apply makes a legal move.
func (t Trial) Apply(m rules.Move) { t.s.Apply(m, nil) }

// Spend pays for an action and makes it. Nothing follows, even if no OP is left.
func (t Trial) Spend(m Move) { spend(t.s, t.s.next(), m) }

// Skip leaves the question at hand, such as the rest of the OPs or a deal, and goes on.
func (t Trial) Skip() {
	t.s.pop()
	t.s.advance()
}

// StopAfterCard has the trial come to [AtReveal] once the card, or the reward, at hand is done with.
func (t Trial) StopAfterCard() {
	pending := t.s.stack().Pending()
	for i := 1; i < len(pending); i++ {
		switch pending[i].kind {
		case stepFinish, stepScoreRegions, stepMediaMove, stepBox, stepLeader, stepSubregions, stepDeploy, stepGive, stepGift, stepRound:
			pending[i] = do(stepReveal, Nobody)
			return
		}
	}
}

// abandonBusiness leaves nothing to do but to stop at [AtReveal].
func (t Trial) abandonBusiness() {
	t.s.stack().Clear()
	t.s.unconfirmed, t.s.guessing = Nobody, true
	t.s.then(do(stepReveal, Nobody))
}

// Resolve starts on a card as if it were played alone and nobody vetoed it, and then stops at [AtReveal].
// The card leaves the hand of from, who may have given it to its player.
func (t Trial) Resolve(p Power, pl Play, from Power) {
	s := t.s
	t.abandonBusiness()
	pl.status, pl.vetoedBy, pl.event = resolving, Nobody, s.eventDue(p, pl)
	s.table, s.spent = emptyTable, spending{by: p}
	s.table[p] = pl
	s.powers[from].hand.Remove(pl.Card)
	if pl.Reserve {
		s.powers[p].reserve, s.spent.used = 0, filledReserve
	}
	s.then(do(stepPerform, p))
	s.advance()
}

// AnswerVeto makes a move in a veto window, as if nobody else could veto. The event alone follows, unless
// it was stopped, and then [AtReveal].
func (t Trial) AnswerVeto(m Move) {
	s, p := t.s, t.Asked()
	t.abandonBusiness()
	if m.Kind == MoveVeto {
		s.then(do(stepVeto, p))
		s.Apply(m.Pack(), nil)
		return
	}
	s.startEvent(s.resolving(), s.atStake())
	s.advance()
}

// CounterCoup has a power stage a coup with some later card, and reports whether one could pay for it.
func (t Trial) CounterCoup(p Power, c Place) bool {
	s := t.s
	s.powers[p].coups = 0
	possible := s.opsReach[p].And(s.coupTargets(p, MaxOps)).Has(c)
	if possible {
		s.coup(p, c)
	}
	return possible
}

// Retake has a power take an empty country with some later card.
func (t Trial) Retake(p Power, c Place) { t.s.buy(p, c, p) }

// AskToSeal puts the choice of a card to another power, in place of the question at hand.
func (t Trial) AskToSeal(p Power) { *t.s.next() = do(stepSeal, p) }

// Seal replaces the card that a power has sealed, or chooses one for it.
func (t Trial) Seal(p Power, m Move) { t.s.table[p] = SealedBy(m) }

// SketchRound puts in place of a round whose cards are being chosen one in which each power only spends some OPs.
// One power, unless that is [Nobody], plays a card in place of its own.
func (t Trial) SketchRound(ops [4]int8, player Power, pl Play) {
	s := t.s
	for s.next().kind != stepRound {
		s.pop()
	}
	s.table, s.spent = emptyTable, spending{by: Nobody}
	if player != Nobody {
		s.table[player], ops[player] = pl, s.value(pl)+MaxOps*int8(pl.Mode)
		s.turnOver(player)
	}
	order := s.order()
	slices.SortStableFunc(order[:], func(p, q Power) int { return cmp.Compare(ops[q], ops[p]) })
	for _, p := range slices.Backward(order[:]) {
		if p == player {
			s.then(do(stepNextCard, Nobody))
		} else {
			s.then(do(stepSpend, p).with(ops[p]))
		}
	}
	s.advance()
}
