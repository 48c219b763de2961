package coldwar

import (
	"errors"
	"slices"

	"brinkmanship/engine/draft"
	"brinkmanship/engine/rules"
)

// Showcase returns a position, reached by random moves, in which an event has just been drawn or an action card can be played.
func (g *game) Showcase(id string, log *rules.Log) (rules.Setup, rules.State, error) {
	setup := rules.Setup{Scenario: g.Info().Scenarios[0].ID}
	if e, err := g.board.event(id); err == nil {
		s, err := g.showEvent(setup, e, log)
		return setup, s, err
	}
	c, err := g.board.card(id)
	if err != nil {
		return setup, nil, err
	}
	news := "% holds %, and can play it now."
	reached := draft.Wander(g, setup, func(at rules.State) bool {
		// Random players spend all that they have, and would seldom afford a card.
		for p := range at.(*state).sides {
			at.(*state).sides[p].points = max(at.(*state).sides[p].points, maxCost)
		}
		return at.Clone().(*state).offerCard(c)
	})
	if reached == nil {
		news = "% holds %, but has no chance to play it yet."
		reached = draft.Wander(g, setup, func(at rules.State) bool {
			s := at.Clone().(*state)
			s.offerCard(c)
			return s.top().kind == StepAction && s.sides[s.top().who].hand.has(c)
		})
	}
	if reached == nil {
		return setup, nil, errors.New("no game of random moves came to an action phase")
	}
	s := reached.(*state)
	s.offerCard(c)
	s.log = log
	s.say(notable(rules.PiecesChanged), s.top().who, news, s.top().who, c)
	s.log = nil
	return setup, s, nil
}

// offerCard gives a card to the power that is being asked, and reports whether that opens a way to play it.
func (s *state) offerCard(c CardID) bool {
	if s.Actor() < 0 || !s.deck.has(c) || s.deck.size == 1 || s.room(s.top().who) == 0 {
		return false
	}
	plays := func() int {
		return len(slices.DeleteFunc(s.Moves(nil), func(m rules.Move) bool { return Unpack(m).Kind == MoveDiscard }))
	}
	without := plays()
	s.deck.pass(c, &s.sides[s.top().who].hand)
	return plays() > without
}

// showEvent waits, if it can, for a turn on which the event's timed messages hold.
func (g *game) showEvent(setup rules.Setup, id eventID, log *rules.Log) (rules.State, error) {
	e := &g.board.events[id]
	for _, due := range []turns{e.Vacuum.turns, e.Increase.turns, 1 << 2, 1 << 1} {
		if due == 0 {
			continue
		}
		reached := draft.Wander(g, setup, func(at rules.State) bool {
			s := at.(*state)
			return s.top().kind == stepEvent && due.Has(s.turn)
		})
		if reached != nil {
			reached.(*state).drawn[id] = false
			reached.Apply(moveEvent.of(int(id)), log)
			return reached, nil
		}
	}
	return nil, errors.New("no game of random moves reached an event")
}
