package coldwar

import (
	"errors"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
)

const HandLimit = 7

// pile is some action cards, in no order.
type Pile struct {
	copies [MaxCards]uint8
	size   int16
}

// Size is the number of cards.
func (p *Pile) Size() int { return int(p.size) }

// Count is the number of copies of one card.
func (p *Pile) Count(c CardID) int { return int(p.copies[c]) }
func (p *Pile) has(c CardID) bool  { return p.copies[c] > 0 }

func (p *Pile) add(c CardID, n int) {
	p.copies[c] += uint8(n)
	p.size += int16(n)
}

func (p *Pile) pass(c CardID, to *Pile) {
	p.add(c, -1)
	to.add(c, 1)
}

// empty moves every card to another pile.
func (p *Pile) empty(to *Pile) {
	for c, n := range p.copies {
		to.add(CardID(c), int(n))
	}
	*p = Pile{}
}

// offer appends a move for each kind of card in the pile.
func (p *Pile) offer(k MoveKind, buf []rules.Move) []rules.Move {
	for c, n := range p.copies {
		if n > 0 {
			buf = append(buf, k.of(c))
		}
	}
	return buf
}

func (p *Pile) pick(rng *rules.Rand) (c CardID) {
	for n := rng.IntN(int(p.size)); n >= p.Count(c); c++ {
		n -= p.Count(c)
	}
	return c
}

func (s *state) room(p Power) int { return HandLimit - int(s.sides[p].hand.size) }

var (
	// StepDraw is the right to draw some cards.
	StepDraw = stepRules.Reserve()
	// stepDeal gives its power some cards.
	stepDeal = stepRules.Reserve()

	MoveDraw    = newMoveKind()
	moveKeep    = newMoveKind()
	MoveDiscard = newMoveKind()
	moveDeal    = newMoveKind()
)

func init() {
	afterDraws := []StepKind{StepDraw, stepGrowth, StepPurchase, stepIncome, stepNoIncome, stepIncrease, stepVacuum}
	StepDraw.define(stepRule{
		name: "draw", fields: hasWho, over: afterDraws, moves: (*state).drawMoves, routine: (*state).drawOrder,
		check: func(s *state, st, beneath step) error {
			return errors.Join(content.Within("n", st.cards, 1, PowerCount-1), content.Within("m", st.discarded, 0, min(int(st.cards)-1, s.room(st.who))), s.checkDrawsOnce(st))
		},
		prompt: func(s *state, st step) rules.Prompt {
			if s.room(st.who) >= int(st.cards) {
				return s.ask(st, "The Action Cards", "", "you may draw %.", cards(st.cards))
			}
			return s.ask(st, "The Action Cards", "A hand holds seven. Discards go face down.",
				"you may draw %; choose a card to discard it and make room.", cards(st.cards))
		},
	})
	MoveDraw.define(moveRule{
		name:     "draw @n",
		describe: func(s *state, _ step, m Move) rules.Choice { return s.choice("Draw %", cards(m.N)) },
		play:     func(s *state, st step, m Move) { s.draw(st, m.N) },
	})
	moveKeep.define(moveRule{name: "pass", role: rules.Pass, describe: labelled("Keep my hand"), play: dropStep})
	MoveDiscard.define(moveRule{
		name: "discard @card", verb: "Discard",
		describe: func(s *state, _ step, m Move) rules.Choice {
			return noting(s.choice("Discard %", m.Card()), "You draw another in its place")
		},
		play: func(s *state, st step, m Move) {
			d := &s.sides[st.who]
			d.hand.pass(m.Card(), &d.discardedFaceDown)
			s.whisper(st.who, "You discard %.", m.Card())
			if s.top().discarded++; s.room(st.who) == int(st.cards) {
				s.draw(*s.top(), int(st.cards))
			}
		},
	})
	stepDeal.define(stepRule{
		name: "deal", fields: hasWho, chance: true, over: append([]StepKind{stepDeal, StepPost}, afterDraws...),
		check: func(s *state, st, _ step) error {
			return errors.Join(content.Within("n", st.cards, 1, s.room(st.who)), s.checkDrawsOnce(st))
		},
		moves: func(s *state, _ step, buf []rules.Move) []rules.Move { return s.deck.offer(moveDeal, buf) },
		prompt: func(s *state, st step) rules.Prompt {
			return rules.Prompt{Text: s.board.sentence("% draws an action card.", st.who), Rule: "The Action Cards"}
		},
	})
	moveDeal.define(moveRule{
		name:     "deal @card",
		describe: func(s *state, _ step, m Move) rules.Choice { return s.choice("Deal %", m.Card()) },
		play: func(s *state, st step, m Move) {
			if s.deck.pass(m.Card(), &s.sides[st.who].hand); s.turn > 0 {
				s.whisper(st.who, "You draw %.", m.Card())
			}
			if s.top().cards--; st.cards == 1 {
				s.pop()
			}
			s.refillDeck()
		},
	})
}

func (s *state) checkDrawsOnce(st step) error {
	n := 0
	for _, other := range s.steps().Pending() {
		n += oneIf((other.kind == StepDraw || other.kind == stepDeal) && other.who == st.who)
	}
	return possible(n == 1, "its power is to draw twice")
}

// drawMoves allow a discard only to make room for a card that is then drawn.
func (s *state) drawMoves(st step, buf []rules.Move) []rules.Move {
	room := s.room(st.who)
	if room < int(st.cards) {
		buf = s.sides[st.who].hand.offer(MoveDiscard, buf)
	}
	if st.discarded > 0 {
		return append(buf, MoveDraw.of(min(room, int(st.cards))))
	}
	for n := min(room, int(st.cards)); n > 0; n-- {
		buf = append(buf, MoveDraw.of(n))
	}
	return append(buf, moveKeep.plain())
}

func (s *state) draw(st step, n int) {
	if st.discarded > 0 {
		s.say(trivial(rules.PiecesChanged), st.who, "% discards % and draws %.", st.who, cards(st.discarded), n)
	} else {
		s.say(trivial(rules.PiecesChanged), st.who, "% draws %.", st.who, cards(n))
	}
	*s.top() = step{kind: stepDeal, who: st.who, cards: int16(n)}
}

// refillDeck shuffles the discards into a deck that has run out (Joint Economic Growth Turn).
func (s *state) refillDeck() {
	if s.deck.size > 0 {
		return
	}
	s.discards.empty(&s.deck)
	for i := range s.sides {
		s.sides[i].discardedFaceDown.empty(&s.deck)
	}
	s.say(trivial(rules.PiecesChanged), Nobody, "The action cards are reshuffled.")
}

// Redeal guesses the other hands and face-down discards, and forgets the private
// orders that rivals have given for this chain or auction.
func (s *state) Redeal(seat rules.Seat, rng *rules.Rand) {
	var sizes [PowerCount][2]int16
	for _, p := range Powers {
		if d := &s.sides[p]; p.Seat() != seat {
			sizes[p] = [2]int16{d.hand.size, d.discardedFaceDown.size}
			d.hand.empty(&s.deck)
			d.discardedFaceDown.empty(&s.deck)
			s.chain.passingAll.Remove(p)
			s.auction.limit[p] = 0
		}
	}
	for p, size := range sizes {
		for range size[0] {
			s.deck.pass(s.deck.pick(rng), &s.sides[p].hand)
		}
		for range size[1] {
			s.deck.pass(s.deck.pick(rng), &s.sides[p].discardedFaceDown)
		}
	}
}
