package newcoldwar

import (
	"errors"
	"slices"

	"brinkmanship/engine/draft"
	"brinkmanship/engine/rules"
)

// Showcase returns a position in which a card's event is being resolved. Random moves have brought the game to the card's decade.
func (g *game) Showcase(id string, log *rules.Log) (rules.Setup, rules.State, error) {
	c, err := g.board.card(id)
	if err != nil {
		return rules.Setup{}, nil, err
	}
	full := slices.IndexFunc(g.board.scenarios, func(sc scenario) bool { return sc.players == Everyone && sc.Position == nil })
	setup := rules.Setup{Scenario: g.board.scenarios[max(0, full)].ID}
	reached := draft.Wander(g, setup, func(at rules.State) bool {
		s := at.(*state)
		return s.decade() >= g.board.cards[c].Decade && s.turn > 1 && s.next().kind == stepSeal && s.withStatus(sealed) == 0
	})
	if reached == nil {
		return setup, nil, errors.New("no game of random moves reached the card's decade")
	}
	s := reached.(*state)
	s.log = log
	s.playAlone(c)
	s.log = nil
	return setup, s, nil
}

// playAlone makes a card's event the only play of a round whose cards are about to be chosen.
func (s *state) playAlone(id CardID) {
	c := &s.board.cards[id]
	p := c.performer(max(US, firstPower(s.scenario.players&^c.notFor)))
	for _, pile := range []*Pile{&s.deck, &s.played, &s.buried, &s.leftover, &s.removed} {
		pile.Remove(id)
	}
	for _, q := range Powers {
		s.powers[q].hand.Remove(id)
		s.powers[q].known.Remove(id)
	}
	for s.next().kind != stepRound {
		s.pop()
	}
	s.tell(turnNews, Nobody, "Turn % (%)", s.turn, decadeYears[s.decade()])
	if !s.eventPossible(p, id) {
		s.tell(cardNews, p, "In a real game this event would not happen now. %", s.eventBar(p, id))
	}
	s.table = emptyTable
	s.table[p] = Play{status: resolving, Card: id, Mode: ForEvent, event: true, turn: 1, vetoedBy: Nobody}
	s.tell(s.playNews(s.table[p]), p, "% plays % %", p, id, s.table[p].manner())
	s.then(do(stepPerform, p), do(stepConfirm, firstPower(s.scenario.players)), do(stepFinish, p))
	s.advance()
}
