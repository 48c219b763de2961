package midnight

import "brinkmanship/engine/rules"

// say adds a line to the log, if one is kept, as the doing of the side that is acting.
func (s *state) say(kind rules.EventKind, weight rules.Importance, format string, args ...any) {
	if s.log != nil {
		s.announce(rules.Entry{Kind: kind, Weight: weight, Seat: s.doer.seat()}, format, args...)
	}
}

// announce gives an entry its words and adds it to the log, if one is kept.
func (s *state) announce(e rules.Entry, format string, args ...any) {
	if s.log != nil {
		e.Text = rules.Text(capital(string(s.board.write(format, args...))))
		s.log.Add(e)
	}
}

// credit notes whose doing a step is. An effect of a card is the doing of whoever brought it about,
// even where it names the other side, and the end of a turn is nobody's.
func (s *state) credit(st step) {
	switch {
	case st.kind == opWrapUp || st.kind == opNextCard:
		s.doer = Neither
	case st.kind.rule().text != nil:
	case st.side != Neither || s.endOfTurn:
		s.doer = st.side
	}
}

// momentousIf is the weight of news that only sometimes makes history.
func momentousIf(historic bool) rules.Importance {
	if historic {
		return rules.Momentous
	}
	return rules.Notable
}
