package midnight

import "brinkmanship/engine/rules"

// Effects that take other cards out of the deck. No built-in card has them.
var (
	opDiscard   = newStepKind()
	moveDiscard = newMoveKind()
)

// postpone moves a card from the deck to the next turn's, unresolved.
func (s *state) postpone(c cardID) {
	if s.piles.deck[c] == 0 {
		return
	}
	if s.stock(c, -1); !s.board.cards[c].retired() {
		s.piles.cycled[c]++
	}
	s.say(rules.PiecesChanged, rules.Ordinary, "% is set aside until next turn.", c)
}

func (s *state) retire(st step) {
	switch c := st.card(); {
	case s.piles.deck[c] > 0:
		s.stock(c, -1)
	case s.piles.cycled[c] > 0:
		s.piles.cycled[c]--
	default:
		return
	}
	s.piles.removed[st.card()]++
	s.say(rules.PiecesChanged, rules.Ordinary, "% is removed from the game.", st.card())
}

func init() {
	opDiscard.define(stepRule{
		name: "discard", fields: []field{amountField}, chance: true,
		open: func(s *state, _ step) bool { return s.piles.left > 0 },
		moves: func(s *state, _ step, buf []rules.Move) []rules.Move {
			for c := range s.board.cards {
				if s.piles.deck[c] > 0 {
					buf = append(buf, moveDiscard.of(uint8(c)))
				}
			}
			return buf
		},
		prompt: func(*state, step) rules.Prompt { return rules.Prompt{Text: "Drawing a card to set aside."} },
		text: func(b *board, st step) string {
			return b.phrase("draw % and set % aside until next turn", count{st.amount, "card"}, []string{"it", "them"}[oneIf(st.amount > 1)])
		},
	})
	moveDiscard.define(moveRule{
		word: "discard", object: func(s *state, m move) string { return s.board.cards[m.a].ID },
		play: func(s *state, st step, m move) {
			if s.pop(); st.amount > 1 {
				s.then(st.with(st.amount - 1))
			}
			s.postpone(cardID(m.a))
		},
		describe: func(s *state, _ step, m move) rules.Choice { return s.label("Set aside %", cardID(m.a)) },
	})
	defineEffect(stepRule{
		name: "discard-card", fields: []field{cardField}, run: func(s *state, st step) { s.postpone(st.card()) },
		text: func(b *board, st step) string {
			return b.phrase("set % aside until next turn, if it is in the deck", st.card())
		},
	})
	defineEffect(stepRule{
		name: "retire-card", fields: []field{cardField}, run: (*state).retire,
		text: func(b *board, st step) string {
			return b.phrase("remove % from the game, if it is in this deck or the next", st.card())
		},
	})
}
