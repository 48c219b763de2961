package midnight

import "brinkmanship/engine/rules"

// Showcase returns a position in which a card has just been drawn. It is the latest full setup that does not come after the card.
func (g *game) Showcase(id string, log *rules.Log) (rules.Setup, rules.State, error) {
	c, err := g.board.card(id)
	if err != nil {
		return rules.Setup{}, nil, err
	}
	chosen := &g.board.scenarios[0]
	for i := range g.board.scenarios {
		sc := &g.board.scenarios[i]
		if turn := sc.opening.turn; sc.Area == "" && turn > chosen.opening.turn && int(turn) <= g.board.cards[c].firstTurn() {
			chosen = sc
		}
	}
	setup := rules.Setup{Scenario: chosen.ID}
	opening, err := g.New(setup, log)
	if err != nil {
		return setup, nil, err
	}
	s := opening.(*state)
	switch {
	case s.piles.deck[c] > 0:
	case s.piles.removed[c] > 0:
		s.piles.removed[c]--
		s.stock(c, 1)
	case s.piles.cycled[c] > 0:
		s.piles.cycled[c]--
		s.stock(c, 1)
	default:
		s.stock(c, 1)
	}
	s.agenda().Clear()
	s.then(do(opDraw, Neither), do(opWrapUp, Neither), do(opNextCard, Neither))
	s.log = log
	s.draw(step{}, move{kind: moveDraw, a: uint8(c)})
	// The draw has stacked a second wrap-up, in whose place play waits with the card still on show.
	*s.next(s.depth - 3) = do(opConfirm, USA)
	for s.next(0).kind == opBeforeCard {
		s.pop()
	}
	s.advance()
	s.log = nil
	return setup, s, nil
}
