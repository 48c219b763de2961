package coldwar

import (
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Messages about the cards in the powers' hands. No built-in event has them.

// mostDrawn is the most cards that one event gives a power.
const mostDrawn = PowerCount - 1

var (
	// stepForfeit takes some cards at random from its power's hand.
	stepForfeit = stepRules.Reserve()
	moveForfeit = newMoveKind()
)

// queueHandMessages shows the hands that an event reveals, and stacks its discards above its draws.
func (s *state) queueHandMessages(e *event) {
	for at := range e.reveal.All() {
		var names []string
		for c := range s.board.cards {
			for range s.sides[at].hand.Count(CardID(c)) {
				names = append(names, s.board.cards[c].Name)
			}
		}
		if names == nil {
			names = []string{"no cards"}
		}
		s.say(ordinary(rules.PiecesChanged), Power(at), "% shows its hand: %.", Power(at), words.List(names, "and"))
	}
	for i := PowerCount - 1; i >= 0; i-- {
		p := s.active().After(i)
		if n := min(e.AllDiscard, s.sides[p].hand.Size()); n > 0 {
			s.push(step{kind: stepForfeit, who: p, cards: int16(n)})
		}
	}
}

func (b *board) handText(e *event) (lines []string) {
	if e.reveal != 0 {
		lines = append(lines, b.phrase("Everyone sees the cards of %.", b.listPlaces(e.reveal, "and")))
	}
	if e.AllDiscard > 0 {
		lines = append(lines, b.phrase("Each power discards % at random.", cards(e.AllDiscard)))
	}
	if e.AllDraw > 0 {
		lines = append(lines, b.phrase("Each power may draw %.", cards(e.AllDraw)))
	}
	return lines
}

func init() {
	stepForfeit.define(stepRule{
		name: "forfeit", fields: hasWho, chance: true,
		over: []StepKind{stepForfeit, StepDraw, StepPurchase, stepIncome, stepNoIncome, stepIncrease, stepVacuum},
		check: func(s *state, st, _ step) error {
			due := 0
			for _, other := range s.steps().Pending() {
				due += oneIf(other.kind == stepForfeit && other.who == st.who) * int(other.cards)
			}
			return content.Within("n", int(st.cards), 1, s.sides[st.who].hand.Size()-due+int(st.cards))
		},
		moves: func(s *state, st step, buf []rules.Move) []rules.Move {
			return s.sides[st.who].hand.offer(moveForfeit, buf)
		},
		prompt: func(s *state, st step) rules.Prompt {
			return rules.Prompt{Text: s.board.sentence("% discards a card at random.", st.who), Rule: "The Event Phase"}
		},
	})
	moveForfeit.define(moveRule{
		name:     "forfeit @card",
		describe: func(s *state, _ step, m Move) rules.Choice { return s.choice("Discard %", m.Card()) },
		play: func(s *state, st step, m Move) {
			d := &s.sides[st.who]
			d.hand.pass(m.Card(), &d.discardedFaceDown)
			s.say(trivial(rules.PiecesChanged), st.who, "% discards a card.", st.who)
			s.whisper(st.who, "You discard %.", m.Card())
			if s.top().cards--; st.cards == 1 {
				s.pop()
			}
		},
	})
}
