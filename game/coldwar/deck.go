package coldwar

import (
	"errors"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

const handLimit = 7

// pile is some action cards, in no order.
type pile struct {
	copies [maxCards]uint8
	size   int16
}

func (p *pile) count(c cardID) int { return int(p.copies[c]) }
func (p *pile) has(c cardID) bool  { return p.copies[c] > 0 }

func (p *pile) add(c cardID, n int) {
	p.copies[c] += uint8(n)
	p.size += int16(n)
}

func (p *pile) pass(c cardID, to *pile) {
	p.add(c, -1)
	to.add(c, 1)
}

// empty moves every card to another pile.
func (p *pile) empty(to *pile) {
	for c, n := range p.copies {
		to.add(cardID(c), int(n))
	}
	*p = pile{}
}

// offer appends a move for each kind of card in the pile.
func (p *pile) offer(k moveKind, buf []rules.Move) []rules.Move {
	for c, n := range p.copies {
		if n > 0 {
			buf = append(buf, k.of(c))
		}
	}
	return buf
}

func (p *pile) pick(rng *rules.Rand) (c cardID) {
	for n := rng.IntN(int(p.size)); n >= p.count(c); c++ {
		n -= p.count(c)
	}
	return c
}

func (s *state) room(p power) int { return handLimit - int(s.sides[p].hand.size) }

var (
	// opDraw is the right to draw n cards, for which m have been discarded.
	opDraw = newOp()
	// opDeal gives its power n cards.
	opDeal = newOp()

	moveDraw    = newMoveKind()
	moveKeep    = newMoveKind()
	moveDiscard = newMoveKind()
	moveDeal    = newMoveKind()
)

func init() {
	afterDraws := []op{opDraw, opGrowth, opPurchase, opIncome, opNoIncome, opIncrease, opVacuum}
	opDraw.define(stepRule{
		name: "draw", fields: hasWho, over: afterDraws, moves: (*state).drawMoves, routine: (*state).drawOrder,
		check: func(s *state, st, beneath step) error {
			return errors.Join(content.Within("n", st.n, 1, powerCount-1), content.Within("m", st.m, 0, min(int(st.n)-1, s.room(st.who))), s.checkDrawsOnce(st))
		},
		prompt: func(s *state, st step) rules.Prompt {
			if s.room(st.who) >= int(st.n) {
				return s.ask(st, "The Action Cards", "", "you may draw %.", cards(st.n))
			}
			return s.ask(st, "The Action Cards", "A hand holds seven. Discards go face down.",
				"you may draw %; choose a card to discard it and make room.", cards(st.n))
		},
	})
	moveDraw.define(moveRule{
		name:     "draw @n",
		describe: func(s *state, _ step, m move) rules.Choice { return s.choice("Draw %", cards(m.n)) },
		play:     func(s *state, st step, m move) { s.draw(st, m.n) },
	})
	moveKeep.define(moveRule{name: "pass", role: rules.Pass, describe: labelled("Keep my hand"), play: dropStep})
	moveDiscard.define(moveRule{
		name: "discard @card", verb: "Discard",
		describe: func(s *state, _ step, m move) rules.Choice {
			return noting(s.choice("Discard %", m.card()), "You draw another in its place")
		},
		play: func(s *state, st step, m move) {
			d := &s.sides[st.who]
			d.hand.pass(m.card(), &d.buried)
			s.whisper(st.who, "You discard %.", m.card())
			if s.top().m++; s.room(st.who) == int(st.n) {
				s.draw(*s.top(), int(st.n))
			}
		},
	})
	opDeal.define(stepRule{
		name: "deal", fields: hasWho, chance: true, over: append([]op{opDeal, opPost}, afterDraws...),
		check: func(s *state, st, _ step) error {
			return errors.Join(content.Within("n", st.n, 1, s.room(st.who)), s.checkDrawsOnce(st))
		},
		moves: func(s *state, _ step, buf []rules.Move) []rules.Move { return s.deck.offer(moveDeal, buf) },
		prompt: func(s *state, st step) rules.Prompt {
			return rules.Prompt{Text: s.board.sentence("% draws an action card.", st.who), Rule: "The Action Cards"}
		},
	})
	moveDeal.define(moveRule{
		name:     "deal @card",
		describe: func(s *state, _ step, m move) rules.Choice { return s.choice("Deal %", m.card()) },
		play: func(s *state, st step, m move) {
			if s.deck.pass(m.card(), &s.sides[st.who].hand); s.turn > 0 {
				s.whisper(st.who, "You draw %.", m.card())
			}
			if s.top().n--; st.n == 1 {
				s.pop()
			}
			s.refillDeck()
		},
	})
}

func (s *state) checkDrawsOnce(st step) error {
	n := 0
	for _, other := range s.stack[:s.depth] {
		n += oneIf((other.op == opDraw || other.op == opDeal) && other.who == st.who)
	}
	return possible(n == 1, "its power is to draw twice")
}

// drawMoves allow a discard only to make room for a card that is then drawn.
func (s *state) drawMoves(st step, buf []rules.Move) []rules.Move {
	room := s.room(st.who)
	if room < int(st.n) {
		buf = s.sides[st.who].hand.offer(moveDiscard, buf)
	}
	if st.m > 0 {
		return append(buf, moveDraw.of(min(room, int(st.n))))
	}
	for n := min(room, int(st.n)); n > 0; n-- {
		buf = append(buf, moveDraw.of(n))
	}
	return append(buf, moveKeep.plain())
}

func (s *state) draw(st step, n int) {
	if st.m > 0 {
		s.say(st.who, "% discards % and draws %.", st.who, cards(st.m), n)
	} else {
		s.say(st.who, "% draws %.", st.who, cards(n))
	}
	*s.top() = step{op: opDeal, who: st.who, n: int16(n)}
}

// refillDeck shuffles the discards into a deck that has run out (Joint Economic Growth Turn).
func (s *state) refillDeck() {
	if s.deck.size > 0 {
		return
	}
	s.discards.empty(&s.deck)
	for i := range s.sides {
		s.sides[i].buried.empty(&s.deck)
	}
	s.say(nobody, "The action cards are reshuffled.")
}

// Redeal guesses the other hands and face-down discards, and forgets the private
// orders that rivals have given for this chain or auction.
func (s *state) Redeal(seat rules.Seat, rng *rules.Rand) {
	var sizes [powerCount][2]int16
	for _, p := range powers {
		if d := &s.sides[p]; p.seat() != seat {
			sizes[p] = [2]int16{d.hand.size, d.buried.size}
			d.hand.empty(&s.deck)
			d.buried.empty(&s.deck)
			s.chain.resting.remove(p)
			s.auction.limit[p] = 0
		}
	}
	for p, size := range sizes {
		for range size[0] {
			s.deck.pass(s.deck.pick(rng), &s.sides[p].hand)
		}
		for range size[1] {
			s.deck.pass(s.deck.pick(rng), &s.sides[p].buried)
		}
	}
}
