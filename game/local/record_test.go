//go:build !js

package local

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/seat"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
)

func results(t *testing.T, device *Device) []shelf.Result {
	t.Helper()
	all, err := device.Shelf.Results()
	must(t, err)
	return all
}

func TestTheRecordOutlivesAGameAndTravelsWithTheExport(t *testing.T) {
	device := NewDevice(storetest.New())
	s := atChoice(open(t, device, Request{Game: "midnight", Scenario: "cuba", Seats: "human,easy", Seed: "3"}))
	s.ask(seat.Request{Kind: seat.AskHint, Question: s.told.Question.Number})
	s = s.reopen()
	s.ask(seat.Request{Kind: seat.Resign, Seat: 0})
	finished := s.Export()
	s.Close()
	must(t, device.Shelf.Erase(s.ID()))
	_, err := device.Import(finished)
	must(t, err)

	kept := results(t, device)
	if len(kept) != 1 {
		t.Fatalf("one game was played, and the record is %+v", kept)
	}
	want := shelf.Result{Game: "midnight", Scenario: "cuba", Side: "usa", Opponents: []string{"easy"}, Marks: []string{"hints"}, Ended: kept[0].Ended}
	if !reflect.DeepEqual(kept[0], want) {
		t.Errorf("the result is %+v, want %+v", kept[0], want)
	}
	export, err := device.Shelf.ExportAll()
	archive, other := finish(t, export, err).Archive, NewDevice(storetest.New())
	for range 2 {
		transfer, err := other.ImportAll(archive)
		finish(t, transfer, err)
	}
	if moved := results(t, other); !reflect.DeepEqual(moved, kept) {
		t.Errorf("after two imports the record is %+v, want %+v", moved, kept)
	}
}

func TestADateGivesEveryoneTheSameGame(t *testing.T) {
	seeds := map[uint64]bool{}
	for _, date := range []string{"2027-01-01", "2027-01-02", "2027-01-03", "2027-01-04", "2027-01-05", "2027-01-06", "2027-01-07"} {
		_, mine, err := game.Daily(date)
		must(t, err)
		if _, yours, _ := game.Daily(date); !reflect.DeepEqual(mine, yours) || seeds[mine.Seed] || !slices.Contains(mine.Players, "human") {
			t.Errorf("%s gives %+v and then %+v", date, mine, yours)
		}
		seeds[mine.Seed] = true
	}
	if _, err := NewDevice(storetest.New()).Open(Request{Daily: "2027-02-30"}); err == nil || !strings.Contains(err.Error(), "2027-02-30") {
		t.Errorf("a day that does not exist gives %v", err)
	}
	s := open(t, NewDevice(storetest.New()), Request{Daily: "2027-01-03"})
	if !strings.Contains(s.remarks, "The daily game of 2027-01-03 is") {
		t.Errorf("the game opens with the remark %q", s.remarks)
	}
	s = s.reopen()
	s.ask(seat.Request{Kind: seat.Resign, Seat: s.told.Seat})
	if line, query, ok := s.DailyResult(); !ok || !strings.Contains(line, "2027-01-03: I lost") || query != "?daily=2027-01-03" {
		t.Errorf("the result is %q with %q", line, query)
	}
}

func TestNotesAreSavedAndSentToTheirSeatAlone(t *testing.T) {
	const plan = "Betray them on turn 4.\n<b>{place:x|y}</b>"
	s := open(t, NewDevice(storetest.New()), Request{Game: "coldwar", Seats: "human,human,human,human", Seed: "3"})
	runOn(s)
	s.takeSeat()
	writer := s.told.Seat
	s.ask(seat.Request{Kind: seat.Note, Value: plan})
	s = s.reopen()
	others := 0
	for range 12 {
		if runOn(s); s.told.Question == nil {
			if s.told.Notes != "" {
				t.Fatalf("the hand-over is sent the notes %q", s.told.Notes)
			}
			s.takeSeat()
		}
		if mine := s.told.Seat == writer; mine != (s.told.Notes == plan) || !mine && s.told.Notes != "" {
			t.Fatalf("seat %d is sent %q, and seat %d wrote the notes", s.told.Seat, s.told.Notes, writer)
		} else if !mine {
			others++
		}
		answer(s, 0)
	}
	if others == 0 {
		t.Error("no other seat took the screen")
	}
}
