package newcoldwar

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// news is what sort of event an entry of the log is, and how much it matters.
type news struct {
	kind   rules.EventKind
	weight rules.Importance
	level  rules.Level
}

var (
	turnNews  = news{rules.TurnBegun, rules.Ordinary, rules.Chapter}
	phaseNews = news{rules.PhaseBegun, rules.Ordinary, rules.Heading}
	// reckoningNews opens a prestige check or a global scoring.
	reckoningNews = news{rules.PhaseBegun, rules.Notable, rules.Heading}

	choiceNews  = news{kind: rules.Chosen}
	cardNews    = news{kind: rules.CardPlayed}
	lastingNews = news{kind: rules.CardPlayed, weight: rules.Notable}
	giftNews    = news{kind: rules.Deal}
	tokenNews   = news{kind: rules.PiecesChanged}
	trackNews   = news{kind: rules.TrackMoved}
	accessNews  = news{kind: rules.TrackMoved, weight: rules.Notable}
	controlNews = news{kind: rules.ControlChanged}
	coupNews    = news{kind: rules.Coup, weight: rules.Notable}
	scoreNews   = news{kind: rules.Scored}
	// rewardNews is a region, a subregion or the lead in prestige.
	rewardNews = news{kind: rules.Scored, weight: rules.Notable}
	// objectiveNews is a declared objective, or the result of a global scoring.
	objectiveNews = news{kind: rules.Scored, weight: rules.Momentous}

	// The notes are bookkeeping, or something that came to nothing.
	cardNote  = news{kind: rules.CardPlayed, weight: rules.Trivial}
	trackNote = news{kind: rules.TrackMoved, weight: rules.Trivial}

	endNews    = news{rules.GameEnded, rules.Momentous, rules.Heading}
	reasonNews = news{kind: rules.GameEnded, weight: rules.Notable}
)

// playNews opens the resolution of a card. A crisis and a war are what a history would mention.
func (s *state) playNews(pl Play) news {
	n := news{rules.CardPlayed, rules.Ordinary, rules.Heading}
	switch kind := s.board.cards[pl.Card].kind; {
	case !pl.event:
	case kind == crisis:
		n.weight = rules.Momentous
	case kind == war, pl.Mode == ForEvent:
		n.weight = rules.Notable
	}
	return n
}

// vetoNews is for a card that is stopped. That is routine, unless it averts a war or leaves the card's player with no OPs.
func (s *state) vetoNews(pl Play) news {
	if pl.Mode == ForEvent || s.board.cards[pl.Card].kind == war {
		return news{kind: rules.Veto, weight: rules.Notable}
	}
	return news{kind: rules.Veto}
}

// handoverNews is for a country that is about to change hands. It matters more if somebody loses it or it is
// geostrategic, and most if somebody loses a regional power.
func (s *state) handoverNews(c Place) news {
	n := controlNews
	switch held := s.occupied().Has(c); {
	case s.log == nil:
	case held && s.board.regionalPowers.Has(c):
		n.weight = rules.Momentous
	case held || s.board.geostrategic.Has(c):
		n.weight = rules.Notable
	}
	return n
}

// tell adds an entry to the log, if one is kept. by is the power whose doing it is or, on a track, whose marker moves.
func (s *state) tell(n news, by Power, format string, args ...any) {
	if s.log != nil {
		s.addEntry(n, by, format, args...)
	}
}

func (s *state) addEntry(n news, by Power, format string, args ...any) {
	text := rules.Text(words.Capital(string(s.board.write(format, args...))))
	s.log.Add(rules.Entry{Kind: n.kind, Weight: n.weight, Level: n.level, Seat: s.seat(by), Text: text})
}

// confide adds an entry that only one player may read.
func (s *state) confide(n news, to Power, format string, args ...any) {
	if s.log != nil && !s.automatic(to) {
		s.addEntry(n, to, format, args...)
		s.log.Entries[len(s.log.Entries)-1].Audience = rules.Only(s.seat(to))
	}
}

// tellPaid tells of an action and its price. The price of one that may make a headline is a step of its own.
func (s *state) tellPaid(n news, p Power, cost int8, format string, args ...any) {
	switch {
	case s.log == nil:
	case n.weight < rules.Notable:
		s.tell(n, p, format+", for %.", append(args, points(cost))...)
	default:
		s.tell(choiceNews, p, "% spends %.", p, points(cost))
		s.tell(n, p, format+".", args...)
	}
}
