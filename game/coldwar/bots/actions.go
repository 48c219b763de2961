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
	// wFollowUp is the share of a control marker that an operation is credited with for clearing the way to it.
	wFollowUp = terms.AddStep("follow-up", 50, 10)
	// wForestall is the share of the harm of a rival's coming control that it is credited with for preventing that.
	wForestall = terms.AddStep("forestall", 30, 10)
	// wCounterSpy is the gain from killing an agent where the bot has something to lose.
	wCounterSpy = terms.Add("counter-spy", 4*sp)
	wSwap       = terms.Add("swap", 85)
	wNoise      = terms.Add("whim", 12)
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
	whole := b.recallHoldings(s, b.me)
	b.excluded = coldwar.Just(at)
	idle := b.holdings(s, b.me)
	b.excluded = 0
	return b.part(whole-idle, wImpatience)
}

// attempt is the gain to expect from an action, in a position that scores now.
func (b *player) attempt(s coldwar.Position, m coldwar.Move, now int) int {
	cost, won, lost := b.spending(s, b.me, s.Price(m)), b.concluded(s, b.me, b.me, m, true)-now, 0
	if m.Action().IsOperation() {
		cost += b.outlay(s, b.me, m.Card())
		won += b.followUp(s, m) + b.forestalls(s, m)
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

// followUp is what a successful operation is worth beyond what it degrades: an agent that can do
// no more harm, or the control that the bot could then take.
func (b *player) followUp(s coldwar.Position, m coldwar.Move) (best int) {
	d := s.Side(b.me)
	if m.Action() == coldwar.Assassination {
		return b.w[wCounterSpy]*oneIf(m.Piece == coldwar.Agent && (d.Industry()|d.Controls()).Has(m.At))*b.alive[1]/100 + coldwar.UnitCost*b.hostility[b.me][m.Other]
	}
	if !(d.With(coldwar.Alliance) | d.Forces()).Has(m.At) {
		return 0
	}
	sketch := s.Sketch()
	sketch.Conclude(b.me, m, true)
	after := sketch.Position()
	for _, a := range [...]coldwar.Action{coldwar.EstablishMilitary, coldwar.EstablishPolitical, coldwar.EstablishEconomic} {
		if (after.Attempts(b.me, a) &^ s.InfluenceSites(b.me, a)).Has(m.At) && s.Price(m)+a.Cost() <= s.Funds(b.me) {
			best = max(best, b.concluded(after, b.me, b.me, coldwar.Move{Kind: a.Kind(), At: m.At}, true)-b.score(after, b.me)-sp*a.Cost())
		}
	}
	return b.part(best, wFollowUp)
}

// forestalls is what it is worth to sweep away the alliance or the army from which a rival would come to rule.
func (b *player) forestalls(s coldwar.Position, m coldwar.Move) (worst int) {
	if m.Action() < coldwar.Destabilization || s.Ruler(m.At) != coldwar.Nobody {
		return 0
	}
	for _, rival := range b.me.Rivals() {
		for _, a := range [...]coldwar.Action{coldwar.EstablishPolitical, coldwar.EstablishMilitary} {
			if s.InfluenceSites(rival, a).Has(m.At) && (a == coldwar.EstablishPolitical || m.Action() != coldwar.Destabilization) {
				worst = max(worst, b.score(s, b.me)-b.concluded(s, b.me, rival, coldwar.Move{Kind: a.Kind(), At: m.At}, true))
			}
		}
	}
	return b.part(worst, wForestall)
}

// chooseAction uses its powers of control, and then takes the action that returns the most on its price.
func (b *player) chooseAction() (coldwar.Move, bool) {
	now := b.score(b.s, b.me)
	if m, ok := b.best(func(m coldwar.Move) int { return b.rateControl(m, now) - b.dishonour(m) }); ok {
		return m, true
	}
	return b.best(func(m coldwar.Move) int { return b.rateAction(m, now) })
}

func (b *player) rateAction(m coldwar.Move, now int) int {
	if m.Action() == coldwar.NoAction || b.overlooks() {
		return 0
	}
	return (b.attempt(b.s, m, now) - b.dishonour(m)) * 10 / max(1, b.s.Price(m)+b.w[wPriceOffset])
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
		return stake - b.spending(b.s, b.me, b.s.AnswerCost(b.me, m.Card())) - b.outlay(b.s, b.me, m.Card()) - b.dishonour(m)
	})
}

// chooseDraw draws all that it can, after dropping any card worse than a new one is likely to be.
func (b *player) chooseDraw(st coldwar.Question) (coldwar.Move, bool) {
	hand, unseen, likely := b.s.Side(b.me).Hand(), b.s.Unseen(b.me), 0
	for c := range b.s.CardKinds() {
		likely += unseen.Count(c) * b.keepWorth(b.s.Card(c), b.me, hand.Count(c))
	}
	likely = b.part(likely/unseen.Size(), wSwap)
	if m, ok := b.best(func(m coldwar.Move) int {
		if m.Kind != coldwar.MoveDiscard {
			return 0
		}
		return likely - b.keepWorth(b.s.Card(m.Card()), b.me, hand.Count(m.Card())-1)
	}); ok {
		return m, true
	}
	return coldwar.Move{Kind: coldwar.MoveDraw, N: min(st.Cards, coldwar.HandLimit-hand.Size())}, true
}
