package table

import (
	"cmp"

	"brinkmanship/engine/rules"
)

// apart reports whether the people of the game are at different screens.
func (s *seating) apart() bool { return s.told.Company != nil }

// friend says who fills a person's seat in such a game.
func (s *seating) friend(who rules.Seat) string {
	if who == s.told.Seat {
		return "You"
	}
	return cmp.Or(s.friendsName(who), "Invited")
}

// friendsName is "" until someone has accepted the seat.
func (s *seating) friendsName(who rules.Seat) string {
	if names := s.told.Company.Names; int(who) < len(names) {
		return names[who]
	}
	return ""
}

// awaitedFriend is the person at another screen who is being asked, or [rules.Nobody].
func (s *seating) awaitedFriend() rules.Seat {
	if !s.apart() || s.told.Question != nil {
		return rules.Nobody
	}
	return s.told.Company.Waiting
}

// awaitedName is what that person is called, with their side.
func (s *seating) awaitedName() string {
	who := s.awaitedFriend()
	if name := s.friendsName(who); name != "" {
		return name + " (" + s.SeatName(who) + ")"
	}
	return s.SeatName(who)
}

// PeopleHere lists the seats whose people are at this screen.
func (s *seating) PeopleHere() []rules.Seat {
	switch {
	case !s.apart():
		return s.People()
	case s.told.Seat == rules.Nobody:
		return nil
	}
	return []rules.Seat{s.told.Seat}
}
