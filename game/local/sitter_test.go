//go:build !js

package local

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/game"
)

var noon = time.Date(1962, 10, 27, 12, 0, 0, 0, time.UTC)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sitter is the least of a table: it keeps what it is told.
type sitter struct {
	*Game
	t       *testing.T
	told    seat.Update
	log     []rules.Entry
	recap   seat.Recap
	remarks string
}

func sit(t *testing.T, g *Game, err error) *sitter {
	t.Helper()
	must(t, err)
	s := &sitter{Game: g, t: t}
	s.receive(noon, seat.Hold)
	t.Cleanup(g.Close)
	return s
}

func open(t *testing.T, device *Device, r Request) *sitter {
	t.Helper()
	g, err := device.Open(r)
	return sit(t, g, err)
}

func imported(t *testing.T, save []byte) *sitter {
	t.Helper()
	g, err := NewDevice(storetest.New()).Import(save)
	return sit(t, g, err)
}

// reopen closes the game, as a reload would, and opens it again.
func (s *sitter) reopen() *sitter {
	s.t.Helper()
	s.Close()
	return open(s.t, NewDevice(s.device.store), Request{Save: string(s.ID())})
}

func (s *sitter) receive(now time.Time, pace seat.Pace) {
	if u, ok := s.Receive(now, pace); ok {
		s.told, s.log, s.remarks = u, append(slices.Clone(s.log[:u.Kept]), u.Events...), s.remarks+u.Remark
		if u.Recap != nil {
			s.recap = *u.Recap
		}
	}
	s.remarks += s.TakeRemark()
}

// try makes a request, and returns why it was refused.
func (s *sitter) try(r seat.Request) string {
	s.Send(r)
	s.receive(noon, seat.Hold)
	return s.told.Refused
}

func (s *sitter) ask(r seat.Request) {
	s.t.Helper()
	if refused := s.try(r); refused != "" {
		s.t.Fatalf("%+v is refused: %s", r, refused)
	}
}

func (s *sitter) play(move string) {
	s.t.Helper()
	s.ask(seat.Request{Kind: seat.Move, Question: s.told.Question.Number, Move: move})
}

func (s *sitter) takeSeat() { s.ask(seat.Request{Kind: seat.TakeSeat, Seat: s.told.Awaited}) }

func (s *sitter) setPlayer(who rules.Seat, player string) {
	s.ask(seat.Request{Kind: seat.SetPlayer, Seat: who, Value: player})
}

func runOn(s *sitter) {
	for s.told.Running {
		s.receive(noon, seat.Hurry)
	}
}

func answer(s *sitter, option int) { s.play(s.told.Question.Options[option].Name) }

func playAny(s *sitter, rng *rules.Rand) { answer(s, rng.IntN(len(s.told.Question.Options))) }

// atChoice plays a game between two people on to a question with several answers.
func atChoice(s *sitter) *sitter {
	for runOn(s); len(s.told.Question.Options) < 2; runOn(s) {
		answer(s, 0)
	}
	return s
}

func begun(t *testing.T, device *Device) *sitter {
	t.Helper()
	return atChoice(open(t, device, Request{Seats: "human,human", Seed: "1"}))
}

func labels(t *testing.T, device *Device) map[shelf.ID]shelf.Label {
	t.Helper()
	list, err := device.Shelf.Labels()
	must(t, err)
	all := map[shelf.ID]shelf.Label{}
	for _, label := range list {
		all[label.ID] = label
	}
	return all
}

func saveKey(id shelf.ID) string { return "save-" + string(id) + ".json" }

func wantStored(t *testing.T, s *sitter) {
	t.Helper()
	if stored, _ := s.device.store.Get(saveKey(s.ID())); !bytes.Equal(stored, s.Export()) {
		t.Errorf("the store does not hold game %s as it stands (%v)", s.ID(), s.Unsaved())
	}
}

func eachGame(t *testing.T, test func(t *testing.T, device *Device, entry game.Entry)) {
	for _, entry := range game.All() {
		t.Run(entry.Info().ID, func(t *testing.T) { test(t, NewDevice(storetest.New()), entry) })
	}
}

// seated starts a game in which people fill the first so many seats, and random bots the rest.
func seated(t *testing.T, device *Device, entry game.Entry, people int) *sitter {
	t.Helper()
	config := entry.DefaultConfig(&entry.Info().Scenarios[0])
	for who := range config.Players {
		if config.Players[who] = "random"; who < people {
			config.Players[who] = rules.Human
		}
	}
	config.Seed = 1
	g, err := device.Start(entry, config)
	return sit(t, g, err)
}

// playFor answers so many questions at random, and counts the hand-overs.
func playFor(s *sitter, questions int) (handOvers int, asked map[rules.Seat]bool) {
	s.t.Helper()
	asked = map[rules.Seat]bool{}
	for rng := rules.Rand(1); questions > 0; questions-- {
		if runOn(s); s.told.Awaited != rules.Nobody {
			handOvers++
			s.takeSeat()
		}
		if s.told.Question == nil || s.told.Seat != s.match.State().Actor() {
			s.t.Fatalf("seat %d sees the question %+v (%v)", s.told.Seat, s.told.Question, s.told.Stalled)
		}
		asked[s.told.Seat] = true
		playAny(s, &rng)
	}
	return handOvers, asked
}
