package bots

import "brinkmanship/game/coldwar"

var (
	// The chance that a rival plays an answer that it holds, with a stake and without,
	// and how much of that a card in hand to answer it takes away.
	wResists = terms.AddStep("resists", 80, 10)
	wMeddles = terms.Add("meddles", 35)
	wCovered = terms.AddStep("covered", 65, 10)
	// wAnswerHolds is how far an answer is trusted to be the last, and wThrift how
	// many points are added to a price when actions are ranked by what they return on it.
	wAnswerHolds = terms.AddStep("answer-holds", 70, 10)
	wPriceOffset = terms.Add("thrift", 1)
	wImpatience  = terms.AddStep("impatience", 50, 15)
	wSwap        = terms.Add("swap", 85)
	wNoise       = terms.Add("whim", 12)
)

// concluded scores, for a power, the end of an action of another's or its own.
func (j *evaluator) concluded(s coldwar.Position, viewer, by coldwar.Power, m coldwar.Move, success bool) int {
	after := s.Sketch()
	after.Conclude(by, m, success)
	return j.score(after.Position(), viewer)
}

// chance estimates, in a hundred, that an action of the bot's would survive the cards.
func (b *player) chance(s coldwar.Position, m coldwar.Move) int {
	sketch, unseen, odds := s.Sketch(), s.Unseen(b.me), 100
	sketch.Announce(b.me, m)
	trial, spare := sketch.Position(), s.Funds(b.me)-s.Price(m)
	for _, rival := range b.me.Rivals() {
		if !s.Entitled(m.At).Has(rival) {
			continue
		}
		// danger counts the answers that it might hold, in hundredths of a card.
		danger := 0
		for c := range s.CardKinds() {
			if unseen.Count(c) > 0 && trial.Beats(c) && trial.AnswerCost(rival, c) <= s.Side(rival).Points() {
				danger += unseen.Count(c) * (100 - b.w[wCovered]*oneIf(sketch.CouldAnswer(b.me, spare, rival, c)))
			}
		}
		lacks := 10000
		for range s.Side(rival).Hand().Size() {
			lacks -= lacks * danger / (100 * unseen.Size())
		}
		will := b.w[wMeddles]
		if trial.HasStake(rival) {
			will = b.w[wResists]
		}
		odds -= odds * (10000 - lacks) / 100 * will / 10000
	}
	return max(0, min(100, odds))
}

// impatience is the part of a region's prospects that only acting on them earns.
// Without it a bot would be content to admire what it could build.
func (b *player) impatience(s coldwar.Position, at coldwar.Place) int {
	idle := *b.evaluator
	idle.excluded = coldwar.Just(at)
	return b.part(b.holdings(s, b.me)-idle.holdings(s, b.me), wImpatience)
}

// attempt is the gain to expect from an action, in a position that scores now.
func (b *player) attempt(s coldwar.Position, m coldwar.Move, now int) int {
	cost, won, lost := b.spending(s, b.me, s.Price(m)), b.concluded(s, b.me, b.me, m, true)-now, 0
	if m.Action().IsOperation() {
		cost += b.outlay(s, b.me, m.Card())
	} else {
		won += b.impatience(s, m.At)
	}
	if won <= cost {
		return won - cost
	}
	if m.Action().IsOperation() {
		lost = b.concluded(s, b.me, b.me, m, false) - now
	}
	return lost + (won-lost)*b.chance(s, m)/100 - cost
}

// chooseAction uses its powers of control, and then takes the action that returns the most on its price.
func (b *player) chooseAction() (coldwar.Move, bool) {
	now := b.score(b.s, b.me)
	if m, ok := b.best(func(m coldwar.Move) int { return b.rateControl(m, now) }); ok {
		return m, true
	}
	return b.best(func(m coldwar.Move) int { return b.rateAction(m, now) })
}

func (b *player) rateAction(m coldwar.Move, now int) int {
	if m.Action() == coldwar.NoAction || b.overlooks() {
		return 0
	}
	return b.attempt(b.s, m, now) * 10 / max(1, b.s.Price(m)+b.w[wPriceOffset])
}

func (b *player) rateControl(m coldwar.Move, now int) int {
	switch m.Kind {
	case coldwar.MoveExpel:
		return oneIf(!coldwar.Homes.Has(m.At) || b.resents(m.Other) && !b.s.Links(b.me).Has(m.Other))
	case coldwar.MoveDegrade, coldwar.MoveExpropriate:
		// What is left of a rival's politics would count in the next power vacuum.
		if m.Piece == coldwar.Faction || m.Piece == coldwar.Alliance {
			return 1
		}
		after := b.s.Sketch()
		after.Make(m)
		return b.score(after.Position(), b.me) - now + oneIf(m.Kind == coldwar.MoveDegrade)
	}
	return 0
}

func (b *player) rateOpening(m coldwar.Move) int {
	k, cost, buys := m.Opening()
	if !buys {
		return 0
	}
	after := b.s.Sketch()
	after.Establish(b.me, k, m.At)
	gain := b.score(after.Position(), b.me) - b.score(b.s, b.me) + b.impatience(b.s, m.At)*oneIf(k != coldwar.Military) - b.spending(b.s, b.me, cost)
	return b.jitter(gain*10/max(1, cost+b.w[wPriceOffset]), b.w[wNoise]+b.oversight)
}

// swing is what a power would gain if the action under way went the other way.
func (j *evaluator) swing(s coldwar.Position, p coldwar.Power) int {
	m, succeeding := s.Attempt()
	return j.concluded(s, p, s.Active(), m, !succeeding) - j.concluded(s, p, s.Active(), m, succeeding)
}

// chooseReply plays its cheapest answer, if the outcome matters more than the card and its price.
func (b *player) chooseReply() (coldwar.Move, bool) {
	if b.overlooks() {
		return coldwar.Move{}, false
	}
	stake := b.part(b.swing(b.s, b.me), wAnswerHolds)
	return b.best(func(m coldwar.Move) int {
		if m.Kind != coldwar.MovePlay {
			return 0
		}
		return stake - b.spending(b.s, b.me, b.s.AnswerCost(b.me, m.Card())) - b.outlay(b.s, b.me, m.Card())
	})
}

// chooseDraw draws all that it can, after dropping any card worse than a new one is likely to be.
func (b *player) chooseDraw(st coldwar.Question) (coldwar.Move, bool) {
	hand, unseen, likely := b.s.Side(b.me).Hand(), b.s.Unseen(b.me), 0
	for c := range b.s.CardKinds() {
		likely += unseen.Count(c) * b.cardWorth(b.s.Card(c), b.me, hand.Count(c))
	}
	likely = b.part(likely/unseen.Size(), wSwap)
	if m, ok := b.best(func(m coldwar.Move) int {
		if m.Kind != coldwar.MoveDiscard {
			return 0
		}
		return likely - b.cardWorth(b.s.Card(m.Card()), b.me, hand.Count(m.Card())-1)
	}); ok {
		return m, true
	}
	return coldwar.Move{Kind: coldwar.MoveDraw, N: min(st.Cards, coldwar.HandLimit-hand.Size())}, true
}
