package coldwar

var (
	// The chance that a rival plays an answer that it holds, with a stake and without,
	// and how much of that a card in hand to answer it takes away.
	wResists = terms.AddStep("resists", 80, 10)
	wMeddles = terms.Add("meddles", 35)
	wCovered = terms.AddStep("covered", 65, 10)
	// wAnswerHolds is how far an answer is trusted to be the last, and wThrift how
	// many points are added to a price when actions are ranked by what they return on it.
	wAnswerHolds = terms.AddStep("answer-holds", 70, 10)
	wThrift      = terms.Add("thrift", 1)
	wImpatience  = terms.AddStep("impatience", 50, 15)
	wSwap        = terms.Add("swap", 85)
	wWhim        = terms.Add("whim", 12)
)

// concluded scores, for a power, the end of an action of another's or its own. A new ruler is taken to plunder at once.
func (j *judge) concluded(s *state, viewer, by power, m move, success bool) int {
	after := *s
	switch a := m.action(); {
	case a.isOperation() && success:
		after.strike(by, m)
	case a.isOperation():
		after.backfire(by, m)
	case success:
		if after.establish(by, a.marker(), m.at); after.sides[by].rules().has(m.at) {
			after.plunder(step{who: by}, m)
		}
	}
	return j.score(&after, viewer)
}

// unseen are the cards that could be in a rival's hand.
func (s *state) unseen(p power) pile {
	var rest pile
	seen := s.seen(p)
	for c := range cardID(len(s.board.cards)) {
		rest.add(c, s.board.cards[c].Copies-seen.count(c)-s.sides[p].hand.count(c))
	}
	return rest
}

// chance estimates, in a hundred, that an action of the bot's would survive the cards.
func (b *mind) chance(s *state, m move) int {
	trial, unseen, odds := *s, s.unseen(b.me), 100
	trial.stack[0], trial.depth, trial.chain = step{op: opAction, who: b.me}, 1, chain{deed: m}
	if m.action().isOperation() {
		trial.lay(b.me, m.card())
	}
	for _, rival := range b.me.rivals() {
		if !s.entitled(m.at).has(rival) {
			continue
		}
		// danger counts the answers that it might hold, in hundredths of a card.
		danger := 0
		for c := range cardID(len(s.board.cards)) {
			if unseen.has(c) && trial.beats(c) && trial.answerCost(rival, c) <= s.sides[rival].points {
				danger += unseen.count(c) * (100 - b.w[wCovered]*oneIf(trial.couldAnswer(b.me, play{c, rival}, s.price(m))))
			}
		}
		lacks := 10000
		for range s.sides[rival].hand.size {
			lacks -= lacks * danger / (100 * int(unseen.size))
		}
		will := b.w[wMeddles]
		if trial.hasStake(rival) {
			will = b.w[wResists]
		}
		odds -= odds * (10000 - lacks) / 100 * will / 10000
	}
	return max(0, min(100, odds))
}

// couldAnswer reports whether a power that has yet to pay something could beat one more card.
func (s *state) couldAnswer(p power, next play, owed int) (can bool) {
	s.chain.plays[s.chain.length] = next
	s.chain.length++
	for c := range cardID(len(s.board.cards)) {
		can = can || s.sides[p].hand.has(c) && s.beats(c) && s.answerCost(p, c) <= s.funds(p)-owed
	}
	s.chain.length--
	return can
}

// impatience is the part of a region's prospects that only acting on them earns.
// Without it a bot would be content to admire what it could build.
func (b *mind) impatience(s *state, at place) int {
	idle := *b.judge
	idle.fallow = just(at)
	return b.part(b.holdings(s, b.me)-idle.holdings(s, b.me), wImpatience)
}

// attempt is the gain to expect from an action, in a position that scores now.
func (b *mind) attempt(s *state, m move, now int) int {
	cost, won, lost := b.spending(s, b.me, s.price(m)), b.concluded(s, b.me, b.me, m, true)-now, 0
	if m.action().isOperation() {
		cost += b.outlay(s, b.me, m.card())
	} else {
		won += b.impatience(s, m.at)
	}
	if won <= cost {
		return won - cost
	}
	if m.action().isOperation() {
		lost = b.concluded(s, b.me, b.me, m, false) - now
	}
	return lost + (won-lost)*b.chance(s, m)/100 - cost
}

// chooseAction uses its powers of control, and then takes the action that returns the most on its price.
func (b *mind) chooseAction() (move, bool) {
	now := b.score(b.s, b.me)
	if m, ok := b.best(func(m move) int { return b.rateControl(m, now) }); ok {
		return m, true
	}
	return b.best(func(m move) int { return b.rateAction(m, now) })
}

func (b *mind) rateAction(m move, now int) int {
	if m.action() == noAction || b.overlooks() {
		return 0
	}
	return b.attempt(b.s, m, now) * 10 / max(1, b.s.price(m)+b.w[wThrift])
}

func (b *mind) rateControl(m move, now int) int {
	switch m.kind {
	case moveExpel:
		return oneIf(!homes.has(m.at) || b.resents(m.other) && !b.s.links(b.me).has(m.other))
	case moveDegrade, moveExpropriate:
		// What is left of a rival's politics would count in the next power vacuum.
		if m.piece == faction || m.piece == alliance {
			return 1
		}
		after := *b.s
		m.kind.rule().play(&after, *b.s.top(), m)
		return b.score(&after, b.me) - now + oneIf(m.kind == moveDegrade)
	}
	return 0
}

func (b *mind) rateOpening(m move) int {
	if m.kind < moveOpen || m.kind >= moveOpened {
		return 0
	}
	after, k := *b.s, openingPieces[m.kind-moveOpen]
	after.establish(b.me, k, m.at)
	gain := b.score(&after, b.me) - b.score(b.s, b.me) + b.impatience(b.s, m.at)*oneIf(k != military) - b.spending(b.s, b.me, openingCost(k))
	return b.waver(gain*10/max(1, openingCost(k)+b.w[wThrift]), b.w[wWhim]+b.oversight)
}

// swing is what a power would gain if the action under way went the other way.
func (j *judge) swing(s *state, p power) int {
	by, c := s.active(), &s.chain
	return j.concluded(s, p, by, c.deed, !c.succeeding()) - j.concluded(s, p, by, c.deed, c.succeeding())
}

// chooseReply plays its cheapest answer, if the outcome matters more than the card and its price.
func (b *mind) chooseReply() (move, bool) {
	if b.overlooks() {
		return move{}, false
	}
	stake := b.part(b.swing(b.s, b.me), wAnswerHolds)
	return b.best(func(m move) int {
		if m.kind != movePlay {
			return 0
		}
		return stake - b.spending(b.s, b.me, b.s.answerCost(b.me, m.card())) - b.outlay(b.s, b.me, m.card())
	})
}

// chooseDraw draws all that it can, after dropping any card worse than a new one is likely to be.
func (b *mind) chooseDraw(st step) (move, bool) {
	hand, unseen, likely := &b.s.sides[b.me].hand, b.s.unseen(b.me), 0
	for c := range cardID(len(b.s.board.cards)) {
		likely += unseen.count(c) * b.cardWorth(&b.s.board.cards[c], b.me, hand.count(c))
	}
	likely = b.part(likely/int(unseen.size), wSwap)
	if m, ok := b.best(func(m move) int {
		if m.kind != moveDiscard {
			return 0
		}
		return likely - b.cardWorth(&b.s.board.cards[m.card()], b.me, hand.count(m.card())-1)
	}); ok {
		return m, true
	}
	return move{kind: moveDraw, n: min(int(st.n), b.s.room(b.me))}, true
}
