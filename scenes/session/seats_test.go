//go:build !js

package session

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// seated starts a game with hands kept secret, in which people fill the first so many seats.
func seated(t *testing.T, shelf *Shelf, entry game.Entry, people int) *Session {
	t.Helper()
	config := DefaultConfig(entry, &entry.Info().Scenarios[0])
	for seat := range config.Players {
		if config.Players[seat] = "random"; seat < people {
			config.Players[seat] = rules.Human
		}
	}
	config.Seed = 1
	s, err := shelf.Start(entry, config)
	must(t, err)
	s.KeepSecrets()
	return s
}

// playFor answers so many questions at random, and counts the hand-overs.
func playFor(t *testing.T, s *Session, questions int) (handOvers int, asked map[rules.Seat]bool) {
	t.Helper()
	asked = map[rules.Seat]bool{}
	for rng := rules.Rand(1); questions > 0; questions-- {
		if runOn(s); s.Awaited != rules.Nobody {
			handOvers++
			s.TakeSeat()
		}
		if s.Decision == nil || s.Viewer != s.Decision.Seat {
			t.Fatalf("seat %d sees the question %+v (%v)", s.Viewer, s.Decision, s.Stalled)
		}
		asked[s.Viewer] = true
		playAny(t, s, &rng)
	}
	return handOvers, asked
}

func eachGame(t *testing.T, test func(t *testing.T, shelf *Shelf, entry game.Entry)) {
	for _, entry := range game.All() {
		t.Run(entry.Info().ID, func(t *testing.T) { test(t, NewShelf(newMemory()), entry) })
	}
}

func TestOnePersonPlaysEverySeatWithoutHandOvers(t *testing.T) {
	eachGame(t, func(t *testing.T, shelf *Shelf, entry game.Entry) {
		s := seated(t, shelf, entry, 4)
		if handOvers, _ := playFor(t, s, 30); handOvers == 0 {
			t.Error("different people had no hand-over")
		}
		s.SetSolo(true)
		s = open(t, shelf, Request{Save: string(s.ID)})
		s.KeepSecrets()
		if handOvers, asked := playFor(t, s, 40); handOvers > 0 || len(asked) < 2 {
			t.Errorf("one person had %d hand-overs, playing seats %v", handOvers, asked)
		}
	})
}

func TestASeatChangesBetweenAPersonAndABot(t *testing.T) {
	eachGame(t, func(t *testing.T, shelf *Shelf, entry game.Entry) {
		s := seated(t, shelf, entry, 1)
		playFor(t, s, 3)
		must(t, s.SetPlayer(0, "random"))
		must(t, s.SetPlayer(1, rules.Human))
		if err := s.SetPlayer(1, "nobody"); err == nil {
			t.Error("an unknown bot took a seat")
		}
		for _, s := range []*Session{s, open(t, NewShelf(shelf.store), Request{Save: string(s.ID)})} {
			if handOvers, asked := playFor(t, s, 6); handOvers > 0 || len(asked) != 1 || !asked[1] {
				t.Errorf("seats %v were asked, with %d hand-overs", asked, handOvers)
			}
		}
	})
}

func TestWhoeverLeavesDoesNotSeeTheLastPersonsHand(t *testing.T) {
	eachGame(t, func(t *testing.T, shelf *Shelf, entry game.Entry) {
		s := seated(t, shelf, entry, 2)
		runOn(s)
		s.TakeSeat()
		leaver := s.Viewer
		must(t, s.SetPlayer(leaver, "random"))
		if runOn(s); s.Viewer != rules.Nobody || s.Awaited != 1-leaver {
			t.Fatalf("seat %d is shown, and seat %d awaited", s.Viewer, s.Awaited)
		}
		if handOvers, _ := playFor(t, s, 10); handOvers != 1 {
			t.Errorf("there were %d hand-overs", handOvers)
		}
	})
}

func TestResigningEndsTheGameUnlessOthersPlayOn(t *testing.T) {
	eachGame(t, func(t *testing.T, shelf *Shelf, entry game.Entry) {
		s := seated(t, shelf, entry, 2)
		must(t, s.Resign(0))
		if len(s.Match.Scenario().Seats) > 2 {
			if s.Match.Over() || !slices.Equal(s.People(), []rules.Seat{1}) || s.Resign(0) == nil {
				t.Fatalf("the people are %v", s.People())
			}
			must(t, s.Resign(1))
		}
		if label := labels(t, shelf)[s.ID]; !label.Over || s.Running() || s.Decision != nil || !open(t, shelf, Request{Save: string(s.ID)}).Match.Over() {
			t.Errorf("the game is listed as %+v", label)
		}
	})
}

func TestAReplayShowsNoSecretsUntilTheEnd(t *testing.T) {
	eachGame(t, func(t *testing.T, shelf *Shelf, entry game.Entry) {
		viewers := func(s *Session) []rules.Seat {
			r, err := shelf.Replay(s.ID, 0)
			must(t, err)
			for range r.Viewers {
				r.NextViewer()
				for r.Seek(0); r.Point < r.Line.Last; r.Step(1) {
					if slices.ContainsFunc(r.Shown.Log, func(e rules.Entry) bool { return !e.Audience.Includes(r.Shown.Viewer) }) {
						t.Fatalf("at %d, seat %d reads another's secret", r.Point, r.Shown.Viewer)
					}
				}
			}
			return r.Viewers
		}
		alone, shared := seated(t, shelf, entry, 1), seated(t, shelf, entry, 2)
		playFor(t, alone, 4)
		playFor(t, shared, 4)
		if one, two := viewers(alone), viewers(shared); !slices.Equal(one, []rules.Seat{0, rules.Nobody}) || !slices.Equal(two, []rules.Seat{rules.Nobody}) {
			t.Errorf("one person may see as %v, and two as %v", one, two)
		}
		must(t, alone.Resign(0))
		if all := viewers(alone); len(all) != 1+alone.Match.Scenario().Players() {
			t.Errorf("a finished game may be seen as %v", all)
		}
	})
}

func TestPlayingOnFromAReplayMakesACopy(t *testing.T) {
	eachGame(t, func(t *testing.T, shelf *Shelf, entry game.Entry) {
		s := seated(t, shelf, entry, 1)
		playFor(t, s, 5)
		runOn(s)
		point, position := len(s.Match.Record()), s.Match.State().Snapshot()
		playFor(t, s, 5)
		r, err := shelf.Replay(s.ID, point)
		must(t, err)
		copied := r.PlayOn()
		if copied.ID == s.ID || !bytes.Equal(copied.Match.State().Snapshot(), position) || !strings.Contains(labels(t, shelf)[copied.ID].Name, "copy") {
			t.Errorf("the copy is listed as %+v", labels(t, shelf)[copied.ID])
		}
		playFor(t, copied, 5)
		wantStored(t, shelf.store.(*memory), s)
	})
}

// withBot returns a game in which one function plays every seat.
func withBot(t *testing.T, before func()) *Session {
	entry := game.All()[0]
	profile, err := entry.Bot("random")
	must(t, err)
	play := profile.Play
	profile.Play = func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		before()
		return play(s, rng, think)
	}
	entry.Bots = append(entry.Bots[:0:0], profile)
	return seated(t, NewShelf(newMemory()), entry, 0)
}

func TestABotThatFailsIsStartedAgainBeforeThePlayersAreTold(t *testing.T) {
	calls := 0
	s := withBot(t, func() {
		if calls++; calls != botTries {
			panic("dead")
		}
	})
	if runOn(s); calls != 2*botTries || s.Stalled == nil || !strings.Contains(s.Stalled.Error(), "dead") {
		t.Errorf("after %d calls the game stopped with %v", calls, s.Stalled)
	}
	wantStored(t, s.shelf.store.(*memory), s)
}

func TestABotThatIsSilentIsGivenUp(t *testing.T) {
	never := make(chan struct{})
	defer close(never)
	s := withBot(t, func() { <-never })
	for now := noon; s.Running(); now = now.Add(time.Second) {
		s.Advance(now)
	}
	if s.Stalled == nil || !strings.Contains(s.Stalled.Error(), "does not answer") {
		t.Errorf("the game stopped with %v", s.Stalled)
	}
}
