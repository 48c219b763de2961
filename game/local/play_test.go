//go:build !js

package local

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
)

func TestOnlyPeopleAreAskedAndEveryQuestionIsSaved(t *testing.T) {
	device, rng := NewDevice(storetest.New()), rules.Rand(3)
	s := open(t, device, Request{Scenario: "cuba", Seats: "random,human", Seed: "3"})
	for runOn(s); s.told.Result == nil; runOn(s) {
		if s.told.Question == nil || s.told.Seat != 1 {
			t.Fatalf("stalled: %q; asked: %+v", s.told.Stalled, s.told.Question)
		}
		wantStored(t, s)
		playAny(s, &rng)
	}
	if all := labels(t, device); len(all) != 1 || !all[s.ID()].Over || !reflect.DeepEqual(s.log, s.match.Log(1)) {
		t.Errorf("the shelf lists %+v, or the log that was sent is not the seat's", all)
	}
}

func TestNothingMovesWhileATableHolds(t *testing.T) {
	s := open(t, NewDevice(storetest.New()), Request{Seats: "random,random", Seed: "1"})
	for range 20 {
		played, logged := s.told.Played, len(s.log)
		if s.receive(noon, seat.Hold); s.told.Played != played {
			t.Fatal("play went on during a pause")
		}
		for len(s.log) == logged {
			s.receive(noon, seat.UntilNews)
		}
		if news := s.match.LogBetween(s.told.Played-1, s.told.Played, rules.Nobody); len(news) != len(s.log)-logged {
			t.Fatalf("%d entries came at once, of which the last move wrote %d", len(s.log)-logged, len(news))
		}
	}
}

func TestUndoAsksTheSameQuestionAgain(t *testing.T) {
	s, rng, undone := open(t, NewDevice(storetest.New()), Request{Scenario: "cuba", Seats: "human,random", Seed: "2"}), rules.Rand(2), 0
	for runOn(s); s.told.Result == nil; runOn(s) {
		asked, position, log, again := s.told.Question.Text, s.match.State().Snapshot(), s.log, rng
		if playAny(s, &rng); s.told.CanUndo {
			s.ask(seat.Request{Kind: seat.Undo})
			if s.told.Question == nil || s.told.Question.Text != asked || !bytes.Equal(s.match.State().Snapshot(), position) || !reflect.DeepEqual(s.log, log) {
				t.Fatalf("undo did not return to %q", asked)
			}
			playAny(s, &again)
			undone++
		}
	}
	if undone == 0 {
		t.Error("nothing could be undone")
	}
}

func TestALateOrRepeatedRequestDoesNothing(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s, rng := seated(t, device, entry, 1), rules.Rand(1)
		for range 40 {
			runOn(s)
			last := s.told.Question.Number
			playAny(s, &rng)
			runOn(s)
			played := s.told.Played
			if s.ask(seat.Request{Kind: seat.Move, Question: last, Move: s.told.Question.Options[0].Name}); s.told.Played != played {
				t.Fatalf("an answer to question %d was taken for %d", last, s.told.Question.Number)
			}
		}
	})
}

func TestAChoiceNeverCommitsToATargetThatItDidNotName(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s, rng, lone := seated(t, device, entry, 1), rules.Rand(1), 0
		for runOn(s); s.told.Result == nil; runOn(s) {
			q, position := s.told.Question, s.match.State().Clone()
			chosen := q.Options[rng.IntN(len(q.Options))]
			if army, open := q.Option("action army"); open {
				chosen = army
			}
			move, _ := rules.Find(position, chosen.Name)
			var log rules.Log
			position.Apply(move, &log)
			s.play(chosen.Name)
			if next := position.Moves(nil); position.Actor() == 0 && len(next) == 1 && !log.Revealed && position.Describe(next[0]).Target.Kind == rules.Place {
				if lone++; s.told.Question == nil {
					t.Fatalf("%q went on to %q unasked", chosen.Name, position.Name(next[0]))
				}
			}
		}
		if entry.Info().ID == "midnight" && lone == 0 {
			t.Error("no army had only one country to go to")
		}
	})
}

func TestStandingOrdersAreKeptForEachSeat(t *testing.T) {
	device := NewDevice(storetest.New())
	s := open(t, device, Request{Seats: "human,human"})
	order := s.Entry.Info().Orders[0]
	s.ask(seat.Request{Kind: seat.SetOrder, Seat: 1, Order: order.ID, Value: order.Values[1].ID})
	later := open(t, NewDevice(device.store), Request{Seats: "human,human"}).told.Orders
	if first, second := later[0].Of(order), later[1].Of(order); first != order.Default() || second != order.Values[1].ID {
		t.Errorf("the seats have orders %q and %q", first, second)
	}
}

func TestTheRecapIsTheSameAfterAReload(t *testing.T) {
	eachGame(t, func(t *testing.T, device *Device, entry game.Entry) {
		s, told := seated(t, device, entry, 1), 0
		for range 12 {
			playFor(s, 3)
			runOn(s)
			before := s.recap
			if s = s.reopen(); !reflect.DeepEqual(s.recap.Entries, before.Entries) || !reflect.DeepEqual(s.recap.Before, before.Before) {
				t.Fatalf("the recap was %v, and is %v", before.Entries, s.recap.Entries)
			}
			told += len(s.recap.Entries)
		}
		if told == 0 {
			t.Error("nobody else did anything")
		}
	})
}

// withBot returns a game in which one function plays every seat.
func withBot(t *testing.T, before func()) *sitter {
	entry := game.All()[0]
	profile := bot.Random
	profile.Play = func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		before()
		return bot.Random.Play(s, rng, think)
	}
	entry.Bots = []bot.Profile{profile}
	return seated(t, NewDevice(storetest.New()), entry, 0)
}

func TestABotThatFailsIsStartedTwiceMoreBeforeThePlayersAreTold(t *testing.T) {
	calls := 0
	s := withBot(t, func() {
		if calls++; calls != 3 {
			panic("dead")
		}
	})
	if runOn(s); calls != 6 || !strings.Contains(s.told.Stalled, "dead") {
		t.Errorf("after %d calls the game stopped with %q", calls, s.told.Stalled)
	}
	wantStored(t, s)
}

func TestABotThatIsSilentIsGivenUp(t *testing.T) {
	never := make(chan struct{})
	defer close(never)
	s := withBot(t, func() { <-never })
	for now := noon; s.told.Running; now = now.Add(time.Second) {
		s.receive(now, seat.Hurry)
	}
	if !strings.Contains(s.told.Stalled, "does not answer") {
		t.Errorf("the game stopped with %q", s.told.Stalled)
	}
}
