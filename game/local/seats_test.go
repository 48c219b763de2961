//go:build !js

package local

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

func TestOnePersonPlaysEverySeatWithoutHandOvers(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s := seated(t, device, entry, 4)
		if handOvers, _ := playFor(s, 30); (handOvers > 0) != entry.Info().SecretHands {
			t.Errorf("different people had %d hand-overs", handOvers)
		}
		if runOn(s); s.told.Awaited != rules.Nobody {
			if s.try(seat.Request{Kind: seat.SetSolo, Value: "on"}) == "" {
				t.Fatal("anyone could have all the hands shown, between two people's turns")
			}
			s.takeSeat()
		}
		s.ask(seat.Request{Kind: seat.SetSolo, Value: "on"})
		if handOvers, asked := playFor(s.reopen(), 40); handOvers > 0 || len(asked) < 2 {
			t.Errorf("one person had %d hand-overs, playing seats %v", handOvers, asked)
		}
	})
}

func TestASeatChangesBetweenAPersonAndABot(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s := seated(t, device, entry, 1)
		playFor(s, 3)
		s.setPlayer(0, "random")
		s.setPlayer(1, rules.Human)
		if s.try(seat.Request{Kind: seat.SetPlayer, Seat: 1, Value: "nobody"}) == "" {
			t.Error("an unknown bot took a seat")
		}
		for range 2 {
			if handOvers, asked := playFor(s, 6); handOvers > 0 || len(asked) != 1 || !asked[1] {
				t.Errorf("seats %v were asked, with %d hand-overs", asked, handOvers)
			}
			s = s.reopen()
		}
	})
}

func eachGameWithHands(t *testing.T, test func(t *testing.T, device *Device, entry game.Entry)) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		if entry.Info().SecretHands {
			test(t, device, entry)
		}
	})
}

func TestWhoeverLeavesDoesNotSeeTheLastPersonsHand(t *testing.T) {
	eachGameWithHands(t, func(t *testing.T, device *Device, entry game.Entry) {
		s := seated(t, device, entry, 2)
		runOn(s)
		s.takeSeat()
		leaver := s.told.Seat
		s.setPlayer(leaver, "random")
		if runOn(s); s.told.Seat != rules.Nobody || s.told.Awaited != 1-leaver {
			t.Fatalf("seat %d is shown, and seat %d awaited", s.told.Seat, s.told.Awaited)
		}
		if u, _ := s.Replay(0).Receive(noon, seat.Hold); !slices.Equal(u.Replay.Viewers, []rules.Seat{rules.Nobody}) {
			t.Errorf("meanwhile the replay may be seen as %v", u.Replay.Viewers)
		}
		if handOvers, _ := playFor(s, 10); handOvers != 1 {
			t.Errorf("there were %d hand-overs", handOvers)
		}
	})
}

func TestNobodySpeaksForAnotherPersonWithSecrets(t *testing.T) {
	eachGameWithHands(t, func(t *testing.T, device *Device, entry game.Entry) {
		s := seated(t, device, entry, 2)
		runOn(s)
		s.takeSeat()
		other := 1 - s.told.Seat
		for _, kind := range []seat.Kind{seat.Resign, seat.SetOrder, seat.Mark} {
			if s.try(seat.Request{Kind: kind, Seat: other, Order: "done", Value: "never"}) == "" {
				t.Errorf("%q was taken for the other seat", kind)
			}
		}
		if s.ask(seat.Request{Kind: seat.TakeSeat, Seat: other}); s.told.Seat == other || len(s.told.Orders) != 1 {
			t.Errorf("seat %d is shown, with the orders %v", s.told.Seat, s.told.Orders)
		}
	})
}

func TestResigningEndsTheGameUnlessOthersPlayOn(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s := seated(t, device, entry, 2)
		resign := func() {
			if runOn(s); s.told.Awaited != rules.Nobody {
				s.takeSeat()
			}
			s.ask(seat.Request{Kind: seat.Resign, Seat: s.told.Seat})
		}
		if resign(); len(s.match.Scenario().Seats) > 2 {
			if s.told.Result != nil || len(s.told.People()) != 1 || !strings.Contains(s.remarks, "has resigned") {
				t.Fatalf("the people are %v, and were told %q", s.told.People(), s.remarks)
			}
			resign()
		}
		if label := labels(t, device)[s.ID()]; !label.Over || s.told.Running || s.told.Question != nil || s.reopen().told.Result == nil {
			t.Errorf("the game is listed as %+v", label)
		}
	})
}

func TestAReplayShowsNoSecretsUntilTheEnd(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		viewers := func(s *sitter) (shown []rules.Seat) {
			r, err := device.Replay(s.ID(), math.MaxInt32)
			must(t, err)
			for who := rules.Nobody; who < 4; who++ {
				r.Send(seat.Request{Kind: seat.Watch, Seat: who})
				u, _ := r.Receive(noon, seat.Hold)
				if slices.ContainsFunc(u.Events, func(e rules.Entry) bool { return !e.Audience.Includes(u.Seat) }) {
					t.Fatalf("seat %d reads another's secret", u.Seat)
				}
				if u.Seat == who {
					shown = append(shown, who)
				}
			}
			return shown
		}
		alone, shared := seated(t, device, entry, 1), seated(t, device, entry, 2)
		playFor(alone, 4)
		playFor(shared, 4)
		if one, two := viewers(alone), viewers(shared); !slices.Equal(one, []rules.Seat{rules.Nobody, 0}) || !slices.Equal(two, []rules.Seat{rules.Nobody}) {
			t.Errorf("one person may see as %v, and two as %v", one, two)
		}
		alone.ask(seat.Request{Kind: seat.Resign})
		if all := viewers(alone); len(all) != 1+alone.match.Scenario().Players() {
			t.Errorf("a finished game may be seen as %v", all)
		}
	})
}

func TestPlayingOnFromAReplayMakesACopy(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s := seated(t, device, entry, 1)
		playFor(s, 5)
		runOn(s)
		point, position := s.told.Played, s.match.State().Snapshot()
		playFor(s, 5)
		copied := sit(t, s.Replay(point).PlayOn(), nil)
		if copied.ID() == s.ID() || !bytes.Equal(copied.match.State().Snapshot(), position) || !strings.Contains(labels(t, device)[copied.ID()].Name, "copy") {
			t.Errorf("the copy is listed as %+v", labels(t, device)[copied.ID()])
		}
		playFor(copied, 5)
		wantStored(t, s)
	})
}
