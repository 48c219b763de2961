package referee

import (
	"errors"
	"slices"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// Screen is the [seat.Connection] of the device at which all the people of a game sit. It shows one
// seat at a time. Between people with secret hands it shows a spectator's view, until the next takes it.
type Screen struct {
	referee *Referee
	sitting *sitting
	// changingHands is set from a change of players that leaves the screen to nobody, until somebody takes it.
	changingHands bool
	// bench is set while the board is being adjusted.
	bench *bench
}

// Screen seats the people of the game at one screen.
func (r *Referee) Screen() *Screen {
	s := &Screen{referee: r}
	r.layTabletop()
	viewer := rules.Nobody
	if people := r.people(); len(people) > 0 && !s.handsOver() {
		viewer = people[0]
	}
	s.sitting = r.sit(viewer, len(r.match.Record()), s.speaksFor)
	s.follow()
	return s
}

// handsOver reports whether the screen passes between people who must not see each other's cards.
func (s *Screen) handsOver() bool {
	r := s.referee
	return r.match.Game().Info().SecretHands && (s.changingHands || len(r.people()) > 1 && !r.match.Config().Solo)
}

// Guarded reports whether whoever is at the screen may be anyone, and so may see no seat's secrets elsewhere either.
func (s *Screen) Guarded() bool { return s.handsOver() }

func (s *Screen) speaksFor(who rules.Seat) bool {
	return s.referee.isPerson(who) && (!s.handsOver() || who == s.sitting.seat)
}

// showTo starts a new sitting, unless the seat has the screen already.
func (s *Screen) showTo(who rules.Seat) {
	if last := s.sitting; last.seat != who {
		last.coach.close()
		s.bench = nil
		s.sitting = s.referee.sit(who, last.newsFrom, s.speaksFor)
		s.sitting.refused = last.refused
	}
}

// awaited is the person who is being asked and has yet to take the screen, or [rules.Nobody].
func (s *Screen) awaited() rules.Seat {
	if r := s.referee; r.question != nil && r.asked != s.sitting.seat {
		return r.asked
	}
	return rules.Nobody
}

// follow turns the screen to whoever is being asked, or to nobody if they must take it first.
func (s *Screen) follow() {
	switch awaited := s.awaited(); {
	case awaited == rules.Nobody:
	case s.handsOver():
		s.showTo(rules.Nobody)
	default:
		s.showTo(awaited)
	}
}

// Send carries out a request at once.
func (s *Screen) Send(request seat.Request) {
	err := s.handle(request)
	s.follow()
	s.sitting.stale, s.sitting.refused = true, errors.Join(s.sitting.refused, err)
}

func (s *Screen) handle(request seat.Request) error {
	r := s.referee
	switch request.Kind {
	case seat.OpenPanel, seat.Look, seat.Adjust, seat.ClosePanels:
		return s.workBench(request)
	case seat.SetChance:
		return r.reseat(func() error { return r.match.SetChance(request.Value) })
	case seat.TakeSeat:
		if s.awaited() == request.Seat && request.Seat != rules.Nobody {
			s.changingHands = false
			s.showTo(request.Seat)
		}
	case seat.Retry:
		r.bot.stalled = nil
	case seat.LeaveGuide:
		return r.reseat(func() error { return nil })
	case seat.SetPlayer:
		return s.changePlayers(func() error { return r.setPlayer(request.Seat, request.Value) })
	case seat.SetSolo:
		if s.handsOver() && s.sitting.seat == rules.Nobody {
			return errors.New("take your seat first, since this shows every person's cards")
		}
		return s.changePlayers(func() error {
			return r.reseat(func() error { r.match.SetSolo(request.Value == "on"); return nil })
		})
	case seat.Resign:
		return s.changePlayers(func() error { return s.sitting.handle(request) })
	default:
		return s.sitting.handle(request)
	}
	return nil
}

// changePlayers works out who has the screen after a change. Nobody's hand may appear before someone who has just left.
func (s *Screen) changePlayers(change func() error) error {
	private := s.handsOver()
	err := change()
	people := s.referee.people()
	if slices.Contains(people, s.sitting.seat) {
		return err
	}
	if s.changingHands = private; len(people) == 0 || s.handsOver() {
		s.showTo(rules.Nobody)
	} else {
		s.showTo(people[0])
	}
	return err
}

// Receive lets the referee make its moves, and returns the update for whoever has the screen.
func (s *Screen) Receive(now time.Time, pace seat.Pace) (seat.Update, bool) {
	r := s.referee
	start, secret := len(r.match.Record()), r.match.Game().Info().SecretHands
	r.advance(now, func() bool {
		// A table gives each decision of a bot the same least time, so that none shows what choices it had.
		atDecision := secret && r.botIsNext() && len(r.match.Record()) > start
		return pace == seat.Hold || pace == seat.UntilNews && (atDecision || s.sitting.hasNews())
	})
	s.follow()
	u, changed := s.sitting.update()
	u.Awaited, u.HandsOver = s.awaited(), s.handsOver()
	if changed {
		u.Workbench = s.workbench()
	}
	return u, changed
}

// Close stops the bots and the coach.
func (s *Screen) Close() {
	s.referee.stopBot()
	s.sitting.coach.close()
}
