package referee

import (
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// sitting is one seat's dealings with the referee: what it has been told, and what it has asked for.
// A screen that changes hands gets a new one, so nothing of the last seat's is left to leak.
type sitting struct {
	referee *Referee
	seat    rules.Seat
	// speaksFor reports whether the seat may undo, resign and give orders for another.
	speaksFor func(rules.Seat) bool

	// told is the point up to which the log has been sent, and logged the entries that made.
	told, logged int
	// chronicled is how many turns of the chronicle have been sent.
	chronicled int
	// newsFrom is the point from which entries are news.
	newsFrom int
	// version and rewinds are the referee's at the last update. stale asks for another all the same.
	version, rewinds int
	started, stale   bool

	recap    recapper
	coach    coaching
	refusals []seat.Refusal
	refused  error
}

// sit starts a sitting, to which all that followed a point is news.
func (r *Referee) sit(who rules.Seat, newsFrom int, speaksFor func(rules.Seat) bool) *sitting {
	return &sitting{referee: r, seat: who, speaksFor: speaksFor, newsFrom: newsFrom, stale: true}
}

// question is the one that this seat is being asked, or nil.
func (s *sitting) question() *seat.Question {
	if s.referee.asked != s.seat {
		return nil
	}
	return s.referee.question
}

// handle carries out a request of the kinds that any seat may make.
func (s *sitting) handle(request seat.Request) error {
	r, q := s.referee, s.question()
	switch request.Kind {
	case seat.Move, seat.WhyNot, seat.AskHint, seat.AskChances:
		if q == nil || q.Number != request.Question {
			// It is late, or a repeat.
			return nil
		}
	case seat.SetOrder, seat.Mark, seat.Resign:
		if !s.speaksFor(request.Seat) {
			return fmt.Errorf("nobody at this screen plays seat %d", request.Seat+1)
		}
	}
	switch request.Kind {
	case seat.Move:
		return r.play(request.Move)
	case seat.Undo:
		if s.speaksFor(r.undoer()) {
			return r.undo()
		}
	case seat.SetOrder:
		return r.staff.Orders.Set(request.Seat, request.Order, request.Value)
	case seat.Mark:
		r.mark(request.Seat, request.Order, request.Value)
	case seat.Resign:
		return r.resign(request.Seat)
	case seat.Note:
		if !s.speaksFor(s.seat) {
			return errors.New("only a player has a notepad")
		}
		r.match.SetNotes(s.seat, request.Value)
		r.staff.Save()
	case seat.WhyNot:
		s.refusals = []seat.Refusal{}
		for _, verb := range request.Verbs {
			s.refusals = append(s.refusals, seat.Refusal{Verb: verb, Why: r.match.State().WhyNot(verb, request.Target)})
		}
	case seat.AskHint:
		if r.match.State().Actor() == rules.Chance {
			return errors.New("the coach has no advice on a roll, a draw or a card that is played by hand")
		}
		s.coach.askHint(r, q.Number)
	case seat.AskChances:
		s.coach.askChances(r, s.seat)
	case seat.DropHint:
		s.coach.dropHint()
	case seat.AskReview:
		return s.coach.askReview(r, request.Seat)
	case seat.DropReview:
		s.coach.dropReview()
	default:
		return fmt.Errorf("there is no request %.40q", request.Kind)
	}
	return nil
}

// hasNews reports whether the seat's log has grown since its last update.
func (s *sitting) hasNews() bool {
	m := s.referee.match
	return s.started && s.rewinds == s.referee.rewinds && len(m.LogBetween(s.told, len(m.Record()), s.seat)) > 0
}

// update returns how the game stands, if that has changed.
func (s *sitting) update() (seat.Update, bool) {
	r := s.referee
	coached, err := s.coach.poll(s.question())
	if !coached && !s.stale && s.version == r.version {
		return seat.Update{}, false
	}
	u := describe(r.match, s.seat)
	s.addLog(&u)
	if turns := r.chronicle.upToDate(r.match, r.rewinds); len(turns) != s.chronicled {
		u.Chronicle, s.chronicled = turns, len(turns)
	}
	if r.staff.Judge != nil {
		u.Goals = r.staff.Judge.Progress(r.match.State())
	}
	u.Notes = r.match.Notes(s.seat)
	u.Question, u.Running, u.Deliberating = s.question(), r.running(), r.botIsNext()
	u.CanUndo, u.Lesson = s.speaksFor(r.undoer()), r.lesson()
	if u.Playing = r.match.State().Actor(); r.running() && r.match.Game().Info().SecretHands {
		u.Playing = underHeading(r.match)
	}
	for _, person := range r.people() {
		if s.speaksFor(person) {
			u.Orders = append(u.Orders, seat.Orders{Seat: person, Orders: r.orders(person)})
		}
	}
	if u.Question != nil {
		u.Recap = s.recap.next(r.match, s.seat, r.rewinds)
	}
	u.Hint, u.Review, u.Refusals = s.coach.hint, s.coach.takeReview(), s.refusals
	u.Chances, s.coach.chances = s.coach.chances, nil
	u.Stalled, u.Refused, u.Remark = message(r.bot.stalled), message(errors.Join(s.refused, err)), r.remark
	s.version, s.stale, s.refusals, s.refused, r.remark = r.version, false, nil, nil, ""
	return u, true
}

func (s *sitting) addLog(u *seat.Update) {
	m := s.referee.match
	now, rewound := len(m.Record()), s.started && s.rewinds != s.referee.rewinds
	if s.started && !rewound {
		u.Kept, u.Events = s.logged, m.LogBetween(s.told, now, s.seat)
	} else {
		u.Events = m.Log(s.seat)
	}
	if !rewound {
		u.News = len(m.LogBetween(min(s.newsFrom, now), now, s.seat))
	}
	s.started, s.rewinds = true, s.referee.rewinds
	s.told, s.newsFrom, s.logged = now, now, u.Kept+len(u.Events)
}

// describe starts an update with what a match says by itself.
func describe(m *match.Match, viewer rules.Seat) seat.Update {
	state, config := m.State(), m.Config()
	view := state.View(viewer)
	u := seat.Update{
		Seat: viewer, View: seat.ViewOf(view), Turn: state.Turn(), Played: len(m.Record()),
		Awaited: rules.Nobody, Players: config.Players, Solo: config.Solo, Challenge: config.Challenge,
	}
	if config.ManualChance {
		u.Chance = config.Chance()
	}
	if scorer, ok := view.(rules.Scorer); ok {
		u.Standing = new(scorer.Standing())
	}
	if m.Over() {
		u.Result = new(state.Result())
	}
	return u
}

// underHeading is the seat of the last heading that everyone can read.
func underHeading(m *match.Match) rules.Seat {
	for _, e := range slices.Backward(m.FullLog()) {
		if e.Level != rules.Line && e.Audience == 0 {
			return e.Seat
		}
	}
	return rules.Nobody
}

func message(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
