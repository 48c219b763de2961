package session

import (
	"slices"
	"time"

	"brinkmanship/engine/rules"
)

// DoneOrder is the standing order that every game has: when a person is asked for Done, where there is nothing else to do.
var DoneOrder = rules.Option{
	ID: "done", Title: "Ask me for Done",
	Help: "When you are not asked, play waits a moment so that you can still undo. At instant speed a single move is asked about too, and people who share a screen always are.",
	Values: []rules.Value{
		{ID: "several", Title: "After several moves"}, {ID: "always", Title: "After every move"}, {ID: "never", Title: "Never"},
	},
}

// undoPause is the moment that is left for Undo in place of Done. It is a person's time, so no speed shortens it.
const undoPause = 2 * time.Second

// Pick is [Session.Play] for someone who is watching the table, and so follows their [DoneOrder].
func (s *Session) Pick(name string, now time.Time) error {
	if d := s.Decision; d != nil && s.guide == nil && len(s.People()) == 1 {
		order := s.Order(d.Seat, DoneOrder)
		// Someone who wants no waits would rather click.
		single := !s.hasMoved(d.Seat) && s.shelf.Settings.Speed != Instant
		return s.play(name, now, order == "never" || order == "several" && single)
	}
	return s.Play(name, now)
}

// hasMoved reports whether the seat has done more than pass since Undo last stopped.
func (s *Session) hasMoved(seat rules.Seat) bool { return s.moved && s.Match.CanUndo(seat) }

// noteMove is told of a move that is about to answer the decision.
func (s *Session) noteMove(name string) {
	s.moved = s.hasMoved(s.Decision.Seat) || slices.ContainsFunc(s.Decision.Options, func(o Option) bool {
		return o.Name == name && (o.Role == rules.Main || o.Role == rules.Side)
	})
}

// onlyDone returns the name of a person's Done, if all that holds it back is that they could still undo.
func (s *Session) onlyDone() (name string, ok bool) {
	state := s.Match.State()
	if seat := state.Actor(); s.isPerson(seat) && s.Match.CanUndo(seat) {
		if move, routine := state.Routine(s.orders(seat)); routine && state.Describe(move).Role == rules.Done {
			return state.Name(move), true
		}
	}
	return "", false
}

// Lingering reports whether play is waiting, in place of Done, to see if a person will undo.
func (s *Session) Lingering() bool { return s.lingering != "" }

// linger starts that wait, if it is due.
func (s *Session) linger(now time.Time) {
	if !s.doneWaived {
		return
	}
	if done, ok := s.onlyDone(); ok {
		s.lingering, s.resumeAt = done, now.Add(max(undoPause, s.shelf.Settings.Speed.Scale(undoPause)))
	}
}

func (s *Session) pressDone() bool {
	done := s.lingering
	s.lingering, s.doneWaived = "", false
	return s.Match.Play(done) == nil
}
