package midnight

import (
	"slices"

	"brinkmanship/engine/rules"
)

// piles count the copies of each card. The deck has no order: a draw is a move by chance.
type piles struct {
	deck, cycled, removed [maxCards]uint8
	// left is the size of the deck, and money each side's money cards in it.
	left  int16
	money [2]int8
}

// fate is where a card goes once resolved (2.1).
type fate uint8

const (
	cycles fate = iota
	leaves
	// returns goes back to the supply, from which effects can add it again (2.3).
	returns
)

var fateIDs = []string{"cycle", "remove", "supply"}

var (
	opNextCard   = newStepKind()
	opDraw       = newStepKind()
	opWrapUp     = newStepKind()
	opRemoveCard = newStepKind()
	moveDraw     = newMoveKind()
)

// inUse counts the copies of a card that have entered the game and not gone back to the supply.
func (s *state) inUse(c cardID) uint8 {
	return s.piles.deck[c] + s.piles.cycled[c] + s.piles.removed[c] + uint8(oneIf(s.card == c))
}

// stock adds copies of a card to the deck, or takes them out.
func (s *state) stock(c cardID, n int) {
	s.piles.deck[c] += uint8(n)
	s.piles.left += int16(n)
	if card := &s.board.cards[c]; card.money != noMoney {
		s.piles.money[card.side] += int8(n)
	}
}

func (s *state) inSupply(c cardID) bool { return s.inUse(c) < s.board.cards[c].Copies }

// shuffleIn adds a card from the supply to the deck, if a copy is left.
func (s *state) shuffleIn(c cardID) {
	if s.inSupply(c) {
		s.stock(c, 1)
		s.say(rules.PiecesChanged, rules.Trivial, "% is shuffled into the deck.", c)
	}
}

// buildDeck joins the cycled cards to those that enter this turn (2.1).
func (s *state) buildDeck() {
	for i := range s.board.cards {
		c := cardID(i)
		entering := max(0, int(s.board.cards[c].due(s.turn))-int(s.inUse(c)))
		s.stock(c, int(s.piles.cycled[c])+entering)
		s.piles.cycled[c] = 0
	}
}

// nextCard draws, with a last chance to act before the deck runs out, or ends the turn.
func (s *state) nextCard(st step) {
	switch s.piles.left {
	case 0:
		s.endTurn()
	case 1:
		s.then(do(opLastCall, USSR), do(opLastCall, USA), do(opDraw, Neither), st)
	default:
		s.then(do(opDraw, Neither), st)
	}
}

// draw turns a card over. Both sides see an event before it is resolved, its owner last.
func (s *state) draw(_ step, m move) {
	s.pop()
	c := cardID(m.a)
	card := &s.board.cards[c]
	s.stock(c, -1)
	s.forgetFollowUps(USA)
	s.forgetFollowUps(USSR)
	s.card, s.fate, s.dice = c, card.fate, dice{}
	s.spiesLeft = spiesPerCard * oneIf(card.side != Neither)
	s.doer = card.side
	s.announce(rules.Entry{Kind: rules.CardPlayed, Weight: card.weight(), Level: rules.Heading, Seat: card.side.seat()}, "%", c)
	s.then(do(opCoups, Neither).with(6), do(opWrapUp, Neither))
	if card.money != noMoney {
		s.drawMoney(card)
		return
	}
	last := USA
	if card.side == USSR {
		last = USSR
	}
	if s.then(card.effects...); card.ByHand {
		s.then(do(opByHand, Neither))
	}
	s.then(do(opBeforeCard, last.Enemy()), do(opBeforeCard, last))
}

// weight is how much the drawing of a card matters. An event that comes only once is news.
func (c *card) weight() rules.Importance {
	if c.money == noMoney && c.fate == leaves {
		return rules.Notable
	}
	return rules.Ordinary
}

// wrapUp lets each side use what the card has left it, then puts the card away.
func (s *state) wrapUp(st step) {
	first := USSR
	if s.unconfirmed == USA {
		first = USA
	}
	for _, p := range [...]Power{first, first.Enemy()} {
		if s.hasFollowUps(p) || s.activeSpies(p) != 0 {
			s.then(do(opAfterCard, p), st)
			return
		}
	}
	if s.unconfirmed != Neither {
		s.then(do(opConfirm, s.unconfirmed), st)
		return
	}
	if s.card == noCard {
		return
	}
	if s.log != nil && len(s.log.Entries) > 0 && s.log.Entries[len(s.log.Entries)-1].Level == rules.Heading {
		s.say(rules.TrackMoved, rules.Trivial, "It has no effect.")
	}
	switch {
	case s.board.cards[s.card].retired():
	case s.fate == cycles:
		s.piles.cycled[s.card]++
	case s.fate == leaves:
		s.piles.removed[s.card]++
	}
	s.card, s.fate, s.spiesLeft = noCard, cycles, 0
}

func init() {
	opNextCard.define(stepRule{name: "next-card", run: (*state).nextCard})
	opWrapUp.define(stepRule{name: "wrap-up", run: (*state).wrapUp})
	opDraw.define(stepRule{
		name: "draw", chance: true,
		open: func(s *state, _ step) bool { return s.piles.left > 0 },
		moves: func(s *state, _ step, buf []rules.Move) []rules.Move {
			// Every card is written, and only those in the deck are kept: there is no branch to mispredict.
			deck, n := s.piles.deck[:len(s.board.cards)], len(buf)
			buf = slices.Grow(buf, len(deck))[:n+len(deck)]
			for c, copies := range deck {
				buf[n] = moveDraw.of(uint8(c))
				n += (int(copies) + 255) >> 8
			}
			return buf[:n]
		},
		prompt: func(*state, step) rules.Prompt { return rules.Prompt{Text: "Drawing the next card.", Rule: "2.1"} },
	})
	moveDraw.define(moveRule{
		word: "draw", object: func(s *state, m move) string { return s.board.cards[m.a].ID },
		play:     (*state).draw,
		describe: func(s *state, _ step, m move) rules.Choice { return s.label("Draw %", cardID(m.a)) },
	})

	defineEffect(stepRule{
		name: "add-card", fields: []field{cardField},
		run:  func(s *state, st step) { s.shuffleIn(st.card()) },
		text: func(b *board, st step) string { return b.phrase("shuffle % into the deck", st.card()) },
	})
	defineEffect(stepRule{
		name: "cycle-card", fields: []field{cardField},
		run: func(s *state, st step) {
			if c := st.card(); s.inSupply(c) {
				s.piles.cycled[c]++
				s.say(rules.PiecesChanged, rules.Trivial, "% joins the next deck.", c)
			}
		},
		text: func(b *board, st step) string { return b.phrase("add % to the next deck", st.card()) },
	})
	opRemoveCard.define(stepRule{
		name: "remove-card", run: func(s *state, _ step) { s.fate = leaves }, text: fixed("remove this card"),
	})
	defineEffect(stepRule{
		name: "keep-card", run: func(s *state, _ step) { s.fate = cycles }, text: fixed("this card returns next turn"),
	})
}
