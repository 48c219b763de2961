package midnight

import (
	"strconv"

	"brinkmanship/engine/rules"
)

var _ rules.Cardboard = (*state)(nil)

// Lot puts a die, a draw or a country picked by chance to the people at a real table.
func (s *state) Lot() (rules.Lot, bool) {
	if s.Actor() != rules.Chance {
		return rules.Lot{}, false
	}
	st := *s.next(0)
	if st.kind == opByHand {
		return s.byHandLot(), true
	}
	lot := rules.Lot{Prompt: s.lotPrompt(st), Holder: rules.Nobody}
	for _, packed := range s.Moves(nil) {
		outcome := rules.Outcome{Move: s.Name(packed)}
		switch m := unpack(packed); m.kind {
		case moveRoll:
			outcome.Label = strconv.Itoa(int(m.a))
		case moveDraw, moveDiscard:
			card := &s.board.cards[m.a]
			outcome.Label, outcome.Shows = card.Name, rules.Target{Kind: rules.Card, ID: card.ID}
		default:
			country := s.country(m.place())
			outcome.Label, outcome.Shows = country.title(), rules.Target{Kind: rules.Place, ID: country.ID}
		}
		lot.Outcomes = append(lot.Outcomes, outcome)
	}
	return lot, true
}

func (s *state) lotPrompt(st step) rules.Prompt {
	const enter = "Which face came up?"
	switch {
	case st.kind == opDraw:
		return rules.Prompt{Kind: rules.DrawPrompt, Text: "Turn over the next card.", Hint: "Find it in the list.", Rule: "2.1"}
	case st.kind == opDiscard:
		return rules.Prompt{Kind: rules.DrawPrompt, Text: "Turn over a card, and set it aside.", Hint: "Find it in the list."}
	case st.kind == opDieAgain:
		return rules.Prompt{Kind: rules.DiePrompt, Text: s.board.phrase("Roll the die again for %.", s.rollPurpose()), Hint: enter, Rule: "4.9"}
	case st.kind == opDice && st.amount > 1:
		return rules.Prompt{Kind: rules.DiePrompt, Text: s.board.phrase("Roll die % of % for %.", st.diceRolled()+1, st.amount, s.rollPurpose()), Hint: enter}
	case st.kind == opDice:
		return rules.Prompt{Kind: rules.DiePrompt, Text: s.board.phrase("Roll a die for %.", s.rollPurpose()), Hint: enter}
	}
	return rules.Prompt{Kind: rules.DrawPrompt, Text: "Pick one of these countries by lot.", Hint: "Each has the same chance."}
}

// Fetch has nothing to do, since no card is hidden anywhere but in the deck.
func (s *state) Fetch(string, *rules.Log) bool { return false }
