package coldwar

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// news is how an entry of the log is filed: what sort of thing happened, how much it matters, and its place in the outline.
type news struct {
	kind   rules.EventKind
	weight rules.Importance
	level  rules.Level
}

func trivial(kind rules.EventKind) news   { return news{kind: kind, weight: rules.Trivial} }
func ordinary(kind rules.EventKind) news  { return news{kind: kind, weight: rules.Ordinary} }
func notable(kind rules.EventKind) news   { return news{kind: kind, weight: rules.Notable} }
func momentous(kind rules.EventKind) news { return news{kind: kind, weight: rules.Momentous} }

var (
	turnBegun  = news{kind: rules.TurnBegun, level: rules.Chapter}
	setupBegun = news{kind: rules.PhaseBegun, level: rules.Chapter}
	phaseBegun = news{kind: rules.PhaseBegun, level: rules.Heading}
	gameEnded  = news{rules.GameEnded, rules.Momentous, rules.Heading}
)

// markerNews files the gain or loss of a piece. Control matters most where it makes a rival pay.
func (s *state) markerNews(owner Power, k Piece, at Place) news {
	switch {
	case !k.isControl():
		return ordinary(rules.PiecesChanged)
	case k != EconomicControl && s.payers(owner, at) != 0:
		return momentous(rules.ControlChanged)
	}
	return notable(rules.ControlChanged)
}

// outcomeNews files the end of an action that is an operation or has failed.
func outcomeNews(a Action) news {
	switch {
	case a == Coup || a == Insurgency:
		return notable(rules.Coup)
	case a.IsOperation():
		return notable(rules.Attack)
	}
	return ordinary(rules.PiecesChanged)
}

// say adds an entry about a power's doings to the log, if one is kept.
func (s *state) say(n news, by Power, format string, args ...any) {
	if s.log != nil {
		text := rules.Text(words.Capital(string(s.board.write(format, args...))))
		s.log.Add(rules.Entry{Kind: n.kind, Weight: n.weight, Level: n.level, Seat: by.Seat(), Text: text})
	}
}

// whisper adds an entry about a card, which only one power may read.
func (s *state) whisper(to Power, format string, args ...any) {
	if s.log != nil {
		s.say(trivial(rules.PiecesChanged), to, format, args...)
		s.log.Entries[len(s.log.Entries)-1].Audience = rules.Only(to.Seat())
	}
}
