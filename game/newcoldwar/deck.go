package newcoldwar

import "brinkmanship/engine/rules"

// The piles of event cards (3.2).

var (
	opDeal     = newOp()
	opEscape   = newOp()
	moveDraw   = newMoveKind()
	moveEscape = newMoveKind()
)

// dealSize is what a power draws each turn (4.1, 6.8 to 6.10).
func (s *state) dealSize(p power) int8 {
	switch {
	case s.players() == 3 && s.automatic(p):
		return 1
	case s.players() == 3:
		return 5
	case s.automatic(p):
		return 3
	}
	return 4
}

// faceDown is every card that is in the game but not on show.
func (s *state) faceDown() pile {
	all := s.deck.or(s.buried).or(s.leftover)
	for _, p := range powers {
		all = all.or(s.powers[p].hand)
	}
	return all
}

// onTable is the revealed cards that have yet to be put away.
func (s *state) onTable() (cards pile) {
	for p := range (s.withStatus(waiting) | s.withStatus(resolving)).all() {
		cards.add(s.table[p].card)
	}
	return cards
}

// coming is the cards that have not entered the game.
func (s *state) coming() pile {
	d := &s.board.decades
	return d[1].or(d[2]).or(d[3]).without(s.faceDown()).without(s.played).without(s.removed).without(s.onTable())
}

// reshuffle returns the discard pile to the deck.
func (s *state) reshuffle() {
	s.deck, s.played, s.buried = s.deck.or(s.played).or(s.buried), pile{}, pile{}
	for _, p := range powers {
		s.powers[p].known = s.powers[p].known.without(s.deck)
	}
}

// setAsideLeftovers empties the hands. A decade's last leftovers start a new pile.
func (s *state) setAsideLeftovers() {
	if s.turn == lastTurn {
		return
	}
	if s.scoringTurn() {
		s.buried, s.leftover = s.buried.or(s.leftover), pile{}
	}
	for _, p := range powers {
		me := &s.powers[p]
		if s.solitaire() {
			s.buried = s.buried.or(me.hand)
		} else if s.leftover = s.leftover.or(me.hand); me.hand.any() && !s.automatic(p) {
			s.confide(p, "You put % on the leftover pile.", me.hand)
			me.known = me.known.or(me.hand)
		}
		me.hand = pile{}
	}
}

// drawable is the deck or, should that ever run out, the discard pile.
func (s *state) drawable() pile {
	if s.deck.any() {
		return s.deck
	}
	return s.played.or(s.buried)
}

func init() {
	opDeal.define(stepRule{
		name: "deal", args: tally, chance: true,
		open:  func(s *state, st *step) bool { return st.n > 0 && s.drawable().any() },
		moves: func(s *state, _ *step, buf []rules.Move) []rules.Move { return moveDraw.offerCards(buf, s.drawable()) },
		prompt: func(s *state, st *step) rules.Prompt {
			return rules.Prompt{Text: s.board.sentence("% is dealt a card.", st.side), Rule: "4.1"}
		},
	})
	moveDraw.define(moveRule{
		word: "draw", target: rules.Card, describe: labelledCard("Draw %"),
		play: func(s *state, st *step, m move) {
			if !s.deck.any() {
				s.say("The deck has run out, and the discard pile is shuffled to make a new one.")
				s.log.Reveal()
				s.reshuffle()
			}
			s.deck.remove(m.card())
			s.powers[st.side].hand.add(m.card())
			if st.n--; st.n == 0 {
				s.confide(st.side, "You hold %.", s.powers[st.side].hand)
			}
		},
	})

	crises := func(s *state, p power) pile { return s.powers[p].hand.and(s.board.crises) }
	opEscape.define(stepRule{
		name: "escape-crisis",
		open: func(s *state, st *step) bool { return s.withStatus(sealed) == 0 && s.powers[st.side].hand.any() },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			return append(moveEscape.offerCards(buf, crises(s, st.side)), movePass.plain())
		},
		printed: func(s *state, st *step) move {
			for c := range crises(s, st.side).all() {
				return move{moveEscape, uint8(c), cardOrder}
			}
			return move{kind: movePass}
		},
		routine: secretlyForced,
		prompt: func(s *state, st *step) rules.Prompt {
			return s.ask(st, "2.2.1", "you may discard a crisis card and draw another card.")
		},
		whyNot: aboutCard(func(*state, *step, string, cardID) string { return "It is not a crisis." }),
		text: func(v voice, _ *step) string {
			return v.says("may show and discard a crisis card, and draw another card")
		},
	})
	moveEscape.define(moveRule{
		word: "escape", target: rules.Card, verb: "Discard", describe: labelledCard("Discard %", "You draw another card"),
		play: func(s *state, st *step, m move) {
			p := st.side
			s.pop()
			s.log.Reveal()
			s.tell(p, "% discards % and draws another card.", p, m.card())
			s.powers[p].hand.remove(m.card())
			s.played.add(m.card())
			for _, q := range powers {
				s.powers[q].known.remove(m.card())
			}
			s.then(do(opDeal, p).with(1))
		},
	})
}
