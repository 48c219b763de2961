package newcoldwar

import "brinkmanship/engine/rules"

// eventBar says why eventPossible is false, or returns "".
func (s *state) eventBar(p Power, id CardID) string {
	c, say := &s.board.cards[id], s.board.sentence
	by := c.performer(p)
	switch blocker, unmet := s.blocker(id), s.unmet(c.requires, by); {
	case c.notFor.Has(by):
		return say("It is not an event for %.", by)
	case blocker != nil:
		return say("% prevents it.", blocker.card)
	case unmet != nil:
		return s.board.voice(acting(by)).requirement(unmet)
	case c.kind == war && !c.war.Without(s.powers[by].held).Any():
		return say("% already holds %.", by, c.war)
	}
	return ""
}

func (s *state) describeSeal(st *step, m Move) rules.Choice {
	p, pl, say := st.side, SealedBy(m), s.board.sentence
	c := &s.board.cards[pl.Card]
	pl.event = s.eventDue(p, pl)
	if pl.Mode == ForEvent {
		choice := s.label("Play % %", pl.Card, pl.manner())
		if c.kind == crisis {
			choice = detailed(choice, "A crisis is resolved first, and cannot be vetoed")
		}
		if !pl.event || !s.eventUseful(p, pl.Card) {
			choice = detailed(choice, "It would change nothing as things stand")
		}
		if pl.Reserve {
			choice = detailed(choice, "You then spend 1 OP")
		}
		return choice
	}
	choice := s.label("Play % for %", pl.Card, points(s.opsFor(p, pl)))
	if pl.Reserve {
		choice = s.label("Play % and your reserve for %", pl.Card, points(s.opsFor(p, pl)))
	}
	switch {
	case c.chooses(p):
		return detailed(choice, "Its event does not happen")
	case !pl.event:
		return detailed(choice, "Its event would not happen. "+s.eventBar(p, pl.Card))
	case c.kind == negative && c.owner != Nobody:
		return detailed(choice, say("Then its event strikes %", c.owner))
	case c.kind == negative:
		return detailed(choice, "Then its event happens")
	}
	return detailed(choice, say("Then % carries out its event", c.owner))
}

func (s *state) whyNotSeal(st *step, verb string, id CardID) string {
	p, c := st.side, &s.board.cards[id]
	event := verb == sealMoves[ForEvent][0].rule().verb || verb == sealMoves[ForEvent][1].rule().verb
	switch {
	case !s.playable(p).Has(id):
		return "You must play your crisis now: it cannot be left over."
	case c.kind == crisis && !event:
		return "A crisis has no OPs."
	case event && c.kind == negative:
		return "A negative card gives its OPs, and then its event happens."
	case event && c.kind != crisis && !c.chooses(p):
		return "A rival's card gives you its OPs, and then its owner has the event."
	case event && c.kind != crisis && !s.eventPossible(p, id):
		return s.eventBar(p, id)
	case s.powers[p].reserve < 1:
		return "You have no OP reserve."
	}
	return "A card gives at most 4 OPs."
}
