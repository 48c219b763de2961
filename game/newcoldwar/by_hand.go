package newcoldwar

import "brinkmanship/engine/rules"

// stepByHand is the stop at a card that people carry out themselves. It is a move of chance, which anything but a table passes by.
var stepByHand = stepRules.Reserve()

// startByHand stops for an event, or on a bot's copy of the game guesses at it from the card's side alone: it is
// worth its OPs in VP to whoever carries it out, and costs a power as much if it is a negative card or a crisis.
func (s *state) startByHand(in context) {
	switch c := &s.board.cards[in.card]; {
	case !s.guessing:
		s.then(step{kind: stepByHand, context: in, namedCard: NoCard})
	case c.kind == crisis:
		s.addVP(in.side, -MaxOps)
	case c.kind == negative && c.owner != Nobody:
		s.addVP(in.side, -int(c.Ops))
	default:
		s.addVP(in.side, int(c.Ops))
	}
}

func (s *state) byHandLot() rules.Lot {
	c := &s.board.cards[s.next().card]
	return rules.ByHandLot(rules.Target{Kind: rules.Card, ID: c.ID}, c.Name, moveGoOn.rule().word)
}

func (b *board) cardsByHand() (n int) {
	for i := range b.cards {
		n += int(oneIf(b.cards[i].ByHand))
	}
	return n
}

func init() {
	stepByHand.define(stepRule{
		name: "by-hand", chance: true, moves: moveGoOn.alone,
		open:   func(_ *state, st *step) bool { return st.card != NoCard },
		prompt: func(s *state, _ *step) rules.Prompt { return s.byHandLot().Prompt },
	})
	moveGoOn.define(moveRule{
		word: "go-on", describe: labelled("Go on"),
		play: func(s *state, st *step, _ Move) {
			s.tell(cardNote, st.side, "The event of % has been played by hand.", st.card)
			s.pop()
		},
	})
}
