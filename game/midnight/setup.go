package midnight

import "slices"

// setUp fills a blank state with its scenario's position.
func (s *state) setUp() error {
	snap := *s.scenario.Position
	snap.Deck = s.openingDeck(snap.Turn)
	return s.restore(&snap)
}

// openingDeck is every A card, the cards of the opening turn, and those that the
// scenario carries over (9.0).
func (s *state) openingDeck(turn int8) []string {
	deck := slices.Clone(s.scenario.Carried)
	for _, c := range s.board.cards {
		for _, t := range c.Turns {
			if t == turn || t == 1 && c.Always {
				deck = append(deck, c.ID)
			}
		}
	}
	for _, id := range s.scenario.Omitted {
		if i := slices.Index(deck, id); i >= 0 {
			deck = slices.Delete(deck, i, i+1)
		}
	}
	return deck
}
