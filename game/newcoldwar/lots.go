package newcoldwar

import (
	"strings"

	"brinkmanship/engine/rules"
)

var _ rules.Cardboard = (*state)(nil)

// Lot puts the deal of a card or an objective to the people at a real table. A printed bot's own lots stay with the program.
func (s *state) Lot() (rules.Lot, bool) {
	if s.Actor() != rules.Chance {
		return rules.Lot{}, false
	}
	st := s.next()
	lot := rules.Lot{Holder: s.seat(st.side)}
	ask := func(rule, what string) rules.Prompt {
		p := s.ask(st, rule, "draw % (% to go).", what, st.amount)
		p.Kind, p.Hint = rules.DrawPrompt, "Find it in the list. If it is one that has been played, set it aside and draw again."
		return p
	}
	switch st.kind {
	case stepByHand:
		return s.byHandLot(), true
	case stepDeal:
		lot.Prompt = ask("4.1", "a card")
		for c := range s.thoughtDrawable(st.side).All() {
			card := &s.board.cards[c]
			lot.Outcomes = append(lot.Outcomes, rules.Outcome{Move: s.Name(moveDraw.of(uint8(c))), Label: card.Name, Shows: rules.Target{Kind: rules.Card, ID: card.ID}})
		}
	case stepDealObjective:
		lot.Prompt = ask("3.4", "an objective")
		lot.Hint = "Find it in the list."
		for _, m := range s.Moves(nil) {
			o := &s.board.objectives[Unpack(m).Objective()]
			lot.Outcomes = append(lot.Outcomes, rules.Outcome{Move: s.Name(m), Label: o.Name, Shows: rules.Target{Kind: Objective, ID: o.ID}})
		}
	}
	return lot, lot.Outcomes != nil
}

// thoughtDrawable is every card that a power could be dealt, for all that it knows.
func (s *state) thoughtDrawable(p Power) Pile {
	me := &s.powers[p]
	unseen := s.faceDown().Without(me.hand).Without(me.known)
	if s.deck.Any() {
		return unseen
	}
	return unseen.Or(s.played).Or(me.known.And(s.buried))
}

func (s *state) Fetch(move string, log *rules.Log) bool {
	id, draws := strings.CutPrefix(move, moveDraw.rule().word+" ")
	c, known := s.board.cardIDs[id]
	if !draws || !known || s.Actor() != rules.Chance || s.next().kind != stepDeal || !s.thoughtDrawable(s.next().side).Has(c) {
		return false
	}
	s.log = log
	s.bringToDeck(c)
	s.log = nil
	return true
}

// bringToDeck has a face-down card change places with one that could be drawn, unless it could be already.
// Only a player whose hand this changes is told.
func (s *state) bringToDeck(c CardID) {
	spare := s.drawable()
	if spare.Has(c) {
		return
	}
	if ordinary := spare.Without(s.board.crises); ordinary.Any() {
		spare = ordinary
	}
	// Nobody knows the deck, so nobody can work out the card that it picks.
	rng := rules.Rand(c)
	for card := range spare.All() {
		rng = rules.Stream(uint64(rng), int(card))
	}
	other := randomCard(spare, &rng)
	piles := []*Pile{&s.deck, &s.played, &s.buried, &s.leftover}
	for _, p := range Powers {
		me, pl := &s.powers[p], &s.table[p]
		if piles = append(piles, &me.hand); me.hand.Has(c) {
			s.confide(cardNews, p, "% has turned up elsewhere, so you hold % in its place.", c, other)
		}
		if me.giving == c {
			me.giving = other
		}
		if pl.status == sealed && pl.Card == c {
			pl.Card, pl.Mode = other, Mode(oneIf(s.board.crises.Has(other)))
		}
		me.known.Remove(c)
		me.known.Remove(other)
	}
	for _, pile := range piles {
		switch {
		case pile.Has(c):
			pile.Remove(c)
			pile.Add(other)
		case pile.Has(other):
			pile.Remove(other)
			pile.Add(c)
		}
	}
}
