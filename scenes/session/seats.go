package session

import (
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
)

// SetPlayer gives a seat to [rules.Human] or to a bot, in mid-game.
func (s *Session) SetPlayer(seat rules.Seat, player string) error {
	if err := checkPlayer(s.Entry, player); err != nil {
		return err
	}
	s.reseat(func() { s.Match.SetPlayer(seat, player) })
	return nil
}

// SetSolo says whether one person plays all the human seats, and so needs no hand-overs.
func (s *Session) SetSolo(solo bool) { s.reseat(func() { s.Match.SetSolo(solo) }) }

// ResigningEnds reports whether the game would end if a person resigned. It goes
// on if it has more than two seats and someone else is still playing.
func (s *Session) ResigningEnds() bool {
	return len(s.Match.Scenario().Seats) == 2 || len(s.People()) == 1 || s.Match.Config().Solo
}

// Resign gives up a person's seat: to a bot, unless that ends the game.
func (s *Session) Resign(seat rules.Seat) (err error) {
	switch {
	case !s.isPerson(seat):
		return fmt.Errorf("no person plays seat %d", seat+1)
	case s.ResigningEnds():
		s.reseat(func() { err = s.Match.Resign(seat) })
		return err
	}
	heir := usualBot(s.Entry)
	s.Remark = fmt.Sprintf("%s has resigned, and the %s plays on in that seat.", s.Match.Scenario().Seats[seat].Name, PlayerName(s.Entry, heir))
	return s.SetPlayer(seat, heir)
}

// reseat changes who plays, and works out afresh who is asked and whose view is shown. It ends any guide.
func (s *Session) reseat(change func()) {
	if s.Match.Over() {
		return
	}
	private := s.HandsOver()
	s.Close()
	s.dropGuide()
	change()
	s.Decision, s.Awaited, s.Stalled = nil, rules.Nobody, nil
	people := s.People()
	seated := slices.Contains(people, s.Viewer)
	// The last person's hand must not appear before the one who has just left.
	s.changingHands = private && !seated && len(people) == 1 && !s.Match.Config().Solo
	switch {
	case seated:
	case len(people) == 0 || s.HandsOver():
		s.showTo(rules.Nobody)
	default:
		s.showTo(people[0])
	}
	s.Version++
	s.askIfDue()
	s.save()
}
