package table

import (
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

func TestABotsTurnIsShownInAFewSeconds(t *testing.T) {
	const person, bot rules.Seat = 0, 1
	s := &pace{seating: &seating{told: seat.Update{Players: []string{rules.Human, "normal"}}}}
	turn := func(who rules.Seat, lines int) (total time.Duration) {
		s.log = append(s.log, rules.Entry{Seat: who, Level: rules.Heading, Text: "Money"})
		for range lines {
			s.log = append(s.log, rules.Entry{Seat: who, Text: "Its influence in West Germany fails again, needing 6."})
			total += s.pause(s.log[len(s.log)-1:])
		}
		return total
	}
	if got := turn(bot, 20); got > 5*time.Second || got < 20*quickestLine {
		t.Errorf("twenty lines of a bot's turn take %v", got)
	}
	if got := turn(bot, 1); got != firstBotLine {
		t.Errorf("the next turn's first line takes %v", got)
	}
	for _, who := range []rules.Seat{person, rules.Nobody} {
		if got := turn(who, 20); got != 20*turn(who, 1) {
			t.Errorf("twenty lines under a heading of seat %d were hurried: %v", who, got)
		}
	}
}
