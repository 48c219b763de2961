package session

import (
	"time"

	"brinkmanship/engine/rules"
)

// thinkingPause is the least that any decision of a bot takes in a game with hands,
// so that one with no choice takes as long as one with many.
const thinkingPause = 200 * time.Millisecond

// KeepSecrets is for a game in which seats hold hidden cards. Call it before anything is shown.
func (s *Session) KeepSecrets() {
	s.secret = true
	if s.HandsOver() && !s.still {
		s.Decision = nil
		s.showTo(rules.Nobody)
		s.askIfDue()
	}
}

// HandsOver reports whether the screen passes between people who must not see each other's cards.
func (s *Session) HandsOver() bool {
	return s.secret && (s.changingHands || len(s.People()) > 1 && !s.Match.Config().Solo)
}

// await shows only what is public until a person takes the screen.
func (s *Session) await(seat rules.Seat) {
	s.Awaited = seat
	s.showTo(rules.Nobody)
}

// TakeSeat shows the awaited person their secrets, and puts their question.
func (s *Session) TakeSeat() {
	if seat := s.Awaited; seat != rules.Nobody {
		s.Awaited, s.changingHands = rules.Nobody, false
		s.showTo(seat)
		s.ask()
	}
}

func (s *Session) maskThinking(now time.Time) {
	if ready := now.Add(s.shelf.Settings.Speed.Scale(thinkingPause)); s.secret && ready.After(s.resumeAt) {
		s.resumeAt = ready
	}
}
