package table

import (
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

func TestABotsRoutineTurnIsOneDigest(t *testing.T) {
	const person, bot rules.Seat = 0, 1
	s := &pace{seating: &seating{told: seat.Update{Players: []string{rules.Human, "normal"}, Running: true, News: 1}}}
	tell := func(e rules.Entry) time.Duration {
		s.log = append(s.log, e.Linked())
		return s.pause(s.latestNews())
	}
	turn := func(who rules.Seat) (lines time.Duration) {
		tell(rules.Entry{Seat: who, Level: rules.Heading, Text: "Money"})
		for _, text := range []rules.Text{"It invests in {place:peru|Peru}.", "It rolls {die:2|[2]}.", "It invests in the {place:uk|UK}."} {
			lines += tell(rules.Entry{Seat: who, Text: text})
		}
		return lines
	}
	if got := turn(bot); got != 0 {
		t.Errorf("the lines of a bot's turn hold play up for %v", got)
	}
	if got := tell(rules.Entry{Seat: rules.Nobody, Level: rules.Heading, Text: "An event"}); got <= headingPause+linePause {
		t.Errorf("its digest and the next card have only %v", got)
	}
	if heading, line := s.latest(); heading != "Money" || line != "It invests in Peru and the UK." {
		t.Errorf("the digest is %q: %q", heading, line)
	}
	for _, who := range []rules.Seat{person, rules.Nobody} {
		if got := turn(who); got < 3*linePause {
			t.Errorf("three lines under a heading of seat %d were hurried: %v", who, got)
		}
	}
}
