//go:build !js

package session

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/store"
)

var noon = time.Date(1962, 10, 27, 12, 0, 0, 0, time.UTC)

func emptyShelf(t *testing.T) *Shelf {
	t.Helper()
	t.Setenv("BRINKMANSHIP_DATA", t.TempDir())
	saves, err := store.Open()
	if err != nil {
		t.Fatal(err)
	}
	return NewShelf(saves)
}

func open(t *testing.T, shelf *Shelf, r Request) *Session {
	t.Helper()
	s, err := shelf.Open(r)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func runOn(s *Session) {
	for s.Running() {
		s.Skip()
		s.Advance(noon)
	}
}

func playAny(t *testing.T, s *Session, rng *rules.Rand) {
	t.Helper()
	if err := s.Play(s.Decision.Options[rng.IntN(len(s.Decision.Options))].Name, noon); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyPeopleAreAskedAndEveryQuestionIsSaved(t *testing.T) {
	shelf, rng := emptyShelf(t), rules.Rand(3)
	s := open(t, shelf, Request{Scenario: "cuba", Seats: "random,human", Seed: "3", Speed: "instant"})
	for runOn(s); !s.Match.Over(); runOn(s) {
		if s.Stalled != nil || s.Decision.Seat != 1 {
			t.Fatalf("stalled: %v; asked: %+v", s.Stalled, s.Decision)
		}
		if resumed := open(t, shelf, Request{Save: string(s.ID)}); !bytes.Equal(resumed.Match.Save(), s.Match.Save()) {
			t.Fatalf("after %d moves the save is behind", len(s.Match.Record()))
		}
		playAny(t, s, &rng)
	}
	if labels, err := shelf.Labels(); err != nil || len(labels) != 1 || !labels[0].Over || labels[0].ID != s.ID {
		t.Errorf("the shelf lists %+v (%v)", labels, err)
	}
}

func TestNewsHoldsPlayUpUntilItsTimeOrASkip(t *testing.T) {
	s := open(t, emptyShelf(t), Request{Seats: "random,random", Seed: "1"})
	for !s.resumeAt.After(noon) {
		s.Advance(noon)
	}
	held := len(s.Match.Record())
	if s.Advance(s.resumeAt.Add(-time.Millisecond)); len(s.Match.Record()) != held {
		t.Fatal("play went on during the pause")
	}
	for s.Skip(); len(s.Match.Record()) == held; {
		s.Advance(noon)
	}
	s.Close()
}

func TestHurryDropsPausesUntilTheNextQuestion(t *testing.T) {
	s, rng := open(t, emptyShelf(t), Request{Scenario: "cuba", Seats: "human,human", Seed: "1", Speed: "slow"}), rules.Rand(1)
	for runOn(s); !s.Match.Over(); {
		if s.hurried {
			t.Fatal("the hurry outlasted a question")
		}
		playAny(t, s, &rng)
		for s.Hurry(); s.Running(); {
			moves := len(s.Match.Record())
			if s.Advance(noon); s.Running() && len(s.Match.Record()) == moves {
				t.Fatal("play paused")
			}
		}
	}
}

func TestUndoAsksTheSameQuestionAgain(t *testing.T) {
	s, rng := open(t, emptyShelf(t), Request{Scenario: "cuba", Seats: "human,random", Seed: "2"}), rules.Rand(2)
	undone := 0
	for runOn(s); !s.Match.Over(); runOn(s) {
		asked, position, again := s.Decision.Text, s.Match.State().Snapshot(), rng
		if playAny(t, s, &rng); s.CanUndo() {
			s.Undo()
			if s.Decision == nil || s.Decision.Text != asked || !bytes.Equal(s.Match.State().Snapshot(), position) {
				t.Fatalf("undo did not return to %q", asked)
			}
			playAny(t, s, &again)
			undone++
		}
	}
	if undone == 0 {
		t.Error("nothing could be undone")
	}
}

func TestStandingOrdersAreKeptForEachSeat(t *testing.T) {
	shelf := emptyShelf(t)
	s := open(t, shelf, Request{Seats: "human,human"})
	order := s.Entry.Info().Orders[0]
	if err := s.SetOrder(1, order, order.Values[1].ID); err != nil {
		t.Fatal(err)
	}
	later := open(t, NewShelf(shelf.store), Request{Seats: "human,human"})
	if first, second := later.Order(0, order), later.Order(1, order); first != order.Default() || second != order.Values[1].ID {
		t.Errorf("the seats have orders %q and %q", first, second)
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	shelf := emptyShelf(t)
	if err := shelf.store.Put(SaveID("torn").key(), []byte(`{"format":1,`)); err != nil {
		t.Fatal(err)
	}
	for want, r := range map[string]Request{
		`no game "chess"`:         {Game: "chess"},
		`no scenario "1066"`:      {Scenario: "1066"},
		`did you mean "random"?`:  {Seats: "human,randm"},
		`has 2 seats, not 1`:      {Seats: "human"},
		`the seed must be`:        {Seed: "-4"},
		`no speed "warp"`:         {Speed: "warp"},
		`no option "weather"`:     {Options: map[string]string{"weather": "fine"}},
		`none by that name`:       {Save: "absent"},
		`the saved game "torn"`:   {Save: "torn"},
		`saved game or a new one`: {Save: "torn", Game: "midnight"},
	} {
		if s, err := shelf.Open(r); s != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: the error is %v, want %q in it", r, err, want)
		}
	}
	if labels, _ := shelf.Labels(); len(labels) != 1 {
		t.Errorf("the shelf has %+v, want only the torn save", labels)
	}
}

// fullStore refuses to write while it is full.
type fullStore struct {
	store.Store
	full bool
}

func (s *fullStore) Put(key string, value []byte) error {
	if s.full {
		return errors.New("no room")
	}
	return s.Store.Put(key, value)
}

func TestPlayGoesOnWhenSavingFails(t *testing.T) {
	saves, rng := &fullStore{emptyShelf(t).store, true}, rules.Rand(1)
	s := open(t, NewShelf(saves), Request{Seats: "human,human", Seed: "1"})
	if runOn(s); s.Unsaved == nil {
		t.Fatal("the failure was not reported")
	}
	saves.full = false
	if playAny(t, s, &rng); s.Unsaved != nil {
		t.Errorf("with room again: %v", s.Unsaved)
	}
}
