//go:build !js

package session

import (
	"testing"
	"time"

	"brinkmanship/engine/rules"
)

func TestABotsTurnIsShownInAFewSeconds(t *testing.T) {
	s := open(t, emptyShelf(t), Request{Game: "midnight"})
	person, bot := s.People()[0], 1-s.People()[0]
	turn := func(seat rules.Seat, lines int) (total time.Duration) {
		s.Log = append(s.Log, rules.Entry{Seat: seat, Level: rules.Heading, Text: "Money"})
		for range lines {
			s.Log = append(s.Log, rules.Entry{Seat: seat, Text: "Its influence in West Germany fails again, needing 6."})
			total += s.pause(s.Log[len(s.Log)-1:])
		}
		return total
	}
	if got := turn(bot, 20); got > 5*time.Second || got < 20*quickestLine {
		t.Errorf("twenty lines of a bot's turn take %v", got)
	}
	if got := turn(bot, 1); got != firstBotLine {
		t.Errorf("the next turn's first line takes %v", got)
	}
	for _, seat := range []rules.Seat{person, rules.Nobody} {
		if got := turn(seat, 20); got != 20*turn(seat, 1) {
			t.Errorf("twenty lines under a heading of seat %d were hurried: %v", seat, got)
		}
	}
}
