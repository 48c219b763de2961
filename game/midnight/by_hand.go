package midnight

import "brinkmanship/engine/rules"

// opByHand is the stop at a card that people carry out themselves. It is a move of chance, which anything but a table passes by.
var (
	opByHand     = newStepKind()
	moveByHandOn = newMoveKind()
)

func (s *state) byHandLot() rules.Lot {
	c := &s.board.cards[s.card]
	return rules.ByHandLot(rules.Target{Kind: rules.Card, ID: c.ID}, c.Name, moveByHandOn.rule().word)
}

func (b *board) cardsByHand() (n int) {
	for i := range b.cards {
		n += int(oneIf(b.cards[i].ByHand))
	}
	return n
}

func init() {
	opByHand.define(stepRule{
		name: "by-hand", chance: true,
		open:   func(s *state, _ step) bool { return s.card != noCard },
		moves:  func(_ *state, _ step, buf []rules.Move) []rules.Move { return append(buf, moveByHandOn.plain()) },
		prompt: func(s *state, _ step) rules.Prompt { return s.byHandLot().Prompt },
	})
	moveByHandOn.define(moveRule{
		word: "go-on", describe: labelled("Go on"),
		play: func(s *state, _ step, _ move) {
			s.pop()
			s.say(rules.Chosen, rules.Trivial, "% has been played by hand.", s.card)
		},
	})
}
