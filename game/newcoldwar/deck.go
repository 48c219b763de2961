package newcoldwar

import "brinkmanship/engine/rules"

// The piles of event cards (3.2).

var (
	stepDeal   = stepRules.Reserve()
	stepEscape = stepRules.Reserve()
)

// dealSize is what a power draws each turn (4.1, 6.8 to 6.10).
func (s *state) dealSize(p Power) int8 {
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
func (s *state) faceDown() Pile {
	all := s.deck.Or(s.buried).Or(s.leftover)
	for _, p := range Powers {
		all = all.Or(s.powers[p].hand)
	}
	return all
}

// onTable is the revealed cards that have yet to be put away.
func (s *state) onTable() (cards Pile) {
	for p := range (s.withStatus(waiting) | s.withStatus(resolving)).All() {
		cards.Add(s.table[p].Card)
	}
	return cards
}

// coming is the cards that have not entered the game.
func (s *state) coming() Pile {
	d := &s.board.decades
	return d[1].Or(d[2]).Or(d[3]).Without(s.faceDown()).Without(s.played).Without(s.removed).Without(s.onTable())
}

// reshuffle returns the discard pile to the deck.
func (s *state) reshuffle() {
	s.deck, s.played, s.buried = s.deck.Or(s.played).Or(s.buried), Pile{}, Pile{}
	for _, p := range Powers {
		s.powers[p].known = s.powers[p].known.Without(s.deck)
	}
}

// setAsideLeftovers empties the hands. A decade's last leftovers start a new pile.
func (s *state) setAsideLeftovers() {
	if s.turn == LastTurn {
		return
	}
	if s.scoringTurn() {
		s.buried, s.leftover = s.buried.Or(s.leftover), Pile{}
	}
	for _, p := range Powers {
		me := &s.powers[p]
		if s.solitaire() {
			s.buried = s.buried.Or(me.hand)
		} else if s.leftover = s.leftover.Or(me.hand); me.hand.Any() && !s.automatic(p) {
			s.confide(cardNote, p, "You put % on the leftover pile.", me.hand)
			me.known = me.known.Or(me.hand)
		}
		me.hand = Pile{}
	}
}

// drawable is the deck or, should that ever run out, the discard pile.
func (s *state) drawable() Pile {
	if s.deck.Any() {
		return s.deck
	}
	return s.played.Or(s.buried)
}

func init() {
	stepDeal.define(stepRule{
		name: "deal", args: tally, chance: true,
		open:  func(s *state, st *step) bool { return st.amount > 0 && s.drawable().Any() },
		moves: func(s *state, _ *step, buf []rules.Move) []rules.Move { return moveDraw.offerCards(buf, s.drawable()) },
		prompt: func(s *state, st *step) rules.Prompt {
			return rules.Prompt{Text: s.board.sentence("% is dealt a card.", st.side), Rule: "4.1"}
		},
	})
	moveDraw.define(moveRule{
		word: "draw", target: rules.Card, describe: labelledCard("Draw %"),
		play: func(s *state, st *step, m Move) {
			if !s.deck.Any() {
				s.tell(cardNote, Nobody, "The deck has run out, and the discard pile is shuffled to make a new one.")
				s.log.Reveal()
				s.reshuffle()
			}
			s.deck.Remove(m.Card())
			s.powers[st.side].hand.Add(m.Card())
			if st.amount--; st.amount == 0 {
				s.confide(cardNote, st.side, "You hold %.", s.powers[st.side].hand)
			}
		},
	})

	crises := func(s *state, p Power) Pile { return s.powers[p].hand.And(s.board.crises) }
	stepEscape.define(stepRule{
		name: "escape-crisis",
		open: func(s *state, st *step) bool { return s.withStatus(sealed) == 0 && s.powers[st.side].hand.Any() },
		moves: func(s *state, st *step, buf []rules.Move) []rules.Move {
			return append(moveEscape.offerCards(buf, crises(s, st.side)), MovePass.Plain())
		},
		printed: func(s *state, st *step) Move {
			for c := range crises(s, st.side).All() {
				return Move{moveEscape, uint8(c), cardOrder}
			}
			return Move{Kind: MovePass}
		},
		routine: secretlyForced,
		prompt: func(s *state, st *step) rules.Prompt {
			return s.ask(st, "2.2.1", "you may discard a crisis card and draw another card.")
		},
		whyNot: aboutCard(func(*state, *step, string, CardID) string { return "It is not a crisis." }),
		text: func(v voice, _ *step) string {
			return v.says("may show and discard a crisis card, and draw another card")
		},
	})
	moveEscape.define(moveRule{
		word: "escape", target: rules.Card, verb: "Discard", describe: labelledCard("Discard %", "You draw another card"),
		play: func(s *state, st *step, m Move) {
			p := st.side
			s.pop()
			s.log.Reveal()
			s.tell(cardNews, p, "% discards % and draws another card.", p, m.Card())
			s.powers[p].hand.Remove(m.Card())
			s.played.Add(m.Card())
			for _, q := range Powers {
				s.powers[q].known.Remove(m.Card())
			}
			s.then(do(stepDeal, p).with(1))
		},
	})
}
