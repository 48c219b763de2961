package coldwar

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/script"
)

// checkHeadline accepts a card that has none.
func checkHeadline(text string, blanks ...script.Blank) error {
	if text == "" {
		return nil
	}
	_, err := script.ReadHeadline(text, blanks...)
	return err
}

// printHeadline tells the news, if the card has any. Its blanks are those of the action in hand.
func (s *state) printHeadline(headline string, by Power) {
	if s.log == nil || headline == "" {
		return
	}
	text := script.Headline(headline).Fill(func(blank script.Blank) rules.Text {
		switch {
		case blank == script.CountryBlank:
			return s.board.write("%", s.chain.attempt.At)
		case blank == script.PowerBlank:
			return s.board.write("%", s.active())
		case s.adversary() == Nobody:
			return "its rivals"
		}
		return s.board.write("%", s.adversary())
	})
	s.log.Add(rules.Entry{Kind: rules.Headline, Seat: by.Seat(), Text: text})
}

// announceEvent names the event that has been drawn. Where it has a headline, that is the news, unless the event passes everyone by.
func (s *state) announceEvent() {
	if s.log == nil {
		return
	}
	e, named := &s.board.events[s.event], ordinary(rules.CardPlayed)
	if e.Headline != "" {
		named.weight = rules.Trivial
	}
	if s.say(named, Nobody, "Event: %.", s.event); !s.passesEveryoneBy(e) {
		s.printHeadline(e.Headline, Nobody)
	}
}

// passesEveryoneBy reports whether an event is about the income or the value of some regions, and would change neither.
func (s *state) passesEveryoneBy(e *event) bool {
	if e.ByHand || e.income|e.noIncome == 0 && e.Increase.turns == 0 {
		return false
	}
	for at := range e.income.All() {
		for _, p := range Powers {
			if s.yield(p, at) > 0 {
				return false
			}
		}
	}
	raises := e.Increase.turns.Has(s.turn) && s.raisable().Has(e.Increase.at)
	return !raises && e.noIncome&s.stoppable() == 0
}

// adversary is the power that an action is against: the target of one that succeeds, or else the last to oppose it.
func (s *state) adversary() Power {
	c := &s.chain
	switch {
	case !c.succeeding():
		return s.author()
	case c.attempt.Action().singlesOut() != nil:
		return c.attempt.Other
	case c.length > 1:
		return c.plays[c.length-2].by
	}
	return Nobody
}

// chainHeadline is the news of an action that is being decided. It comes from the card that
// started a successful operation, and otherwise from the card that had the last word.
func (s *state) chainHeadline() string {
	c := &s.chain
	if c.length == 0 {
		return ""
	}
	deciding := c.plays[c.length-1].card
	if c.succeeding() && c.attempt.Action().IsOperation() {
		deciding = c.plays[0].card
	}
	switch {
	case deciding == withdrawn:
		return ""
	case c.succeeding() && !c.attempt.Action().IsOperation() && s.board.cards[deciding].starts != NoAction:
		// Its headline tells of its own operation, and here it only answered a card.
		return ""
	case c.succeeding():
		return s.board.cards[deciding].Headline
	}
	return s.board.cards[deciding].FoiledHeadline
}
