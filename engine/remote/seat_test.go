package remote

import (
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

func connected() *Client {
	return &Client{status: Status{Connected: true}, unsent: make(chan []byte, mostUnsent)}
}

func TestATableGetsTheWholeLogAtAnyPace(t *testing.T) {
	for seed := range rules.Rand(30) {
		c, rng := connected(), seed
		var sent, shown []rules.Entry
		receive := func(pace seat.Pace) {
			if u, ok := c.Receive(time.Time{}, pace); ok {
				if shown = append(shown[:u.Kept], u.Events...); u.News > len(shown) {
					t.Fatalf("seed %d: %d of %d entries are news", seed, u.News, len(shown))
				}
			}
		}
		for n := range 300 {
			u := seat.Update{Kept: len(sent), Company: &seat.Company{}}
			if rng.IntN(8) == 0 {
				u.Kept = max(0, u.Kept-rng.IntN(5))
			} else {
				u.Events = slices.Repeat([]rules.Entry{{Text: rules.Face(n)}}, rng.IntN(3))
			}
			u.News, sent = len(u.Events), append(sent[:u.Kept], u.Events...)
			if c.take(Reply{Update: &u, Answers: rng.IntN(40) / 39}); rng.IntN(1+5*int(seed)) == 0 {
				receive(seat.Pace(rng.IntN(3)))
			}
		}
		if receive(seat.Hurry); !slices.EqualFunc(shown, sent, rules.Entry.Equal) || c.Behind() {
			t.Fatalf("seed %d: the table has %d entries, which are not the host's %d", seed, len(shown), len(sent))
		}
	}
}

func TestAMoveThatWasLostIsAskedForAgainUnderANewNumber(t *testing.T) {
	for ownMoves, want := range map[int]string{4: "make it again", 5: ""} {
		c := connected()
		ask := func(ownMoves int) seat.Update {
			c.take(Reply{Update: &seat.Update{Question: &seat.Question{Number: 1}, Company: &seat.Company{OwnMoves: ownMoves}}})
			u, _ := c.Receive(time.Time{}, seat.Hold)
			return u
		}
		first := ask(4)
		for range 2 {
			c.Send(seat.Request{Kind: seat.Move, Question: first.Question.Number, Move: "pass"})
		}
		c.updates.cutOff()
		second := ask(ownMoves)
		if len(c.unsent) != 1 || second.Question.Number == first.Question.Number || !strings.HasSuffix(second.Refused, want) || (want == "") != (second.Refused == "") {
			t.Errorf("%d moves were sent, and then came question %d with %q", len(c.unsent), second.Question.Number, second.Refused)
		}
	}
}
