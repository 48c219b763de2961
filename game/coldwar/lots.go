package coldwar

import "brinkmanship/engine/rules"

var _ rules.Cardboard = (*state)(nil)

// Lot puts the draw of an event or an action card to the people at a real table.
func (s *state) Lot() (rules.Lot, bool) {
	if s.Actor() != rules.Chance {
		return rules.Lot{}, false
	}
	st, lot := *s.top(), rules.Lot{Holder: rules.Nobody}
	switch st.kind {
	case stepByHand:
		return s.byHandLot(), true
	case stepForfeit:
		// The hand may be a bot's, so the program picks.
		return rules.Lot{}, false
	case stepEvent:
		lot.Prompt = rules.Prompt{Text: s.board.phrase("Turn over the event for % turn.", whose(s.active())), Hint: "Find it in the list.", Rule: "The Event Phase"}
		for _, m := range s.Moves(nil) {
			e := &s.board.events[Unpack(m).N]
			lot.Outcomes = append(lot.Outcomes, rules.Outcome{Move: s.Name(m), Label: e.Name, Shows: rules.Target{Kind: Event, ID: e.ID}})
		}
	default:
		lot.Holder = st.who.Seat()
		lot.Prompt = s.ask(st, "The Action Cards", "Find it in the list. If it is not there, every copy is known to be elsewhere: draw again.",
			"draw an action card (% to go).", int(st.cards))
		for i, card := range s.board.cards {
			if s.unseenCopies(st.who, CardID(i)) > 0 {
				lot.Outcomes = append(lot.Outcomes, rules.Outcome{Move: s.Name(moveDeal.of(i)), Label: card.Name, Shows: rules.Target{Kind: rules.Card, ID: card.ID}})
			}
		}
	}
	lot.Kind = rules.DrawPrompt
	return lot, true
}

// unseenCopies counts those of a card that could be in the deck, for all that a power knows.
func (s *state) unseenCopies(p Power, c CardID) int {
	seen := s.seen(p)
	return s.board.cards[c].Copies - seen.Count(c) - s.sides[p].hand.Count(c)
}

func (s *state) Fetch(move string, log *rules.Log) bool {
	if s.Actor() != rules.Chance || s.top().kind != stepDeal {
		return false
	}
	for i := range s.board.cards {
		if p, c := s.top().who, CardID(i); s.Name(moveDeal.of(i)) == move && s.unseenCopies(p, c) > 0 {
			s.bringToDeck(c, p, log)
			return true
		}
	}
	return false
}

// bringToDeck has a copy of a card that a power cannot see change places with a card of the deck, unless
// the deck has one. Only a player whose cards this changes is told.
func (s *state) bringToDeck(c CardID, p Power, log *rules.Log) {
	if s.deck.has(c) {
		return
	}
	// Nobody knows the deck, so nobody can work out the card that it picks.
	rng := rules.Rand(c)
	for _, copies := range s.deck.copies {
		rng = rules.Stream(uint64(rng), int(copies))
	}
	other := s.deck.pick(&rng)
	for _, inHand := range []bool{false, true} {
		for _, rival := range p.Rivals() {
			pile, news := &s.sides[rival].discardedFaceDown, "% that you discarded has turned up elsewhere, and % takes its place."
			if inHand {
				pile, news = &s.sides[rival].hand, "% has turned up elsewhere, so you hold % in its place."
			}
			if pile.has(c) {
				s.deck.pass(other, pile)
				pile.pass(c, &s.deck)
				s.log = log
				s.whisper(rival, news, c, other)
				s.log = nil
				return
			}
		}
	}
}
