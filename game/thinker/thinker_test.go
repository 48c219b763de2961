//go:build !js

package thinker

import (
	"runtime"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
	"brinkmanship/game"
)

// table returns a dealt game of the toy, and a catalogue entry whose bot "test" plays so.
func table(t *testing.T, play bot.Bot) (game.Entry, *match.Match) {
	t.Helper()
	m, err := match.New(toy.Game{}, rules.Config{Seed: 5})
	if err != nil {
		t.Fatal(err)
	}
	m.Settle()
	return game.Entry{Game: toy.Game{}, Bots: []bot.Profile{{ID: "test", Play: play}}}, m
}

func await(job *Job) (string, error) {
	for {
		if move, done, err := job.Poll(); done {
			return move, err
		}
		runtime.Gosched()
	}
}

func TestAJobMakesTheBotsOwnMoves(t *testing.T) {
	entry, m := table(t, bot.Random.Play)
	for ; !m.Over(); m.Settle() {
		rng := m.BotRand()
		want := m.State().Name(bot.Decide(bot.Random.Play, m.State(), &rng, 0))
		if got, err := await(Start(entry, m, "test")); err != nil || got != want || m.Play(got) != nil {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
	if _, err := await(Start(entry, m, "test")); err == nil {
		t.Error("a bot moved in a finished game")
	}
}

func TestPollDoesNotWaitAndCancelDiscardsTheMove(t *testing.T) {
	release := make(chan struct{})
	entry, m := table(t, func(rules.State, *rules.Rand, bot.Think) rules.Move {
		<-release
		return toy.Stake
	})
	job := Start(entry, m, "test")
	if _, done, _ := job.Poll(); done {
		t.Fatal("done before the bot answered")
	}
	job.Cancel()
	close(release)
	if move, err := await(job); move != "" || err == nil {
		t.Errorf("a cancelled job gave %q, %v", move, err)
	}
}

func TestABotsFaultBecomesAnError(t *testing.T) {
	for _, c := range []struct {
		id, want string
		play     bot.Bot
	}{
		{"test", "bot test failed: lost", func(rules.State, *rules.Rand, bot.Think) rules.Move { panic("lost") }},
		{"test", "illegal move", func(rules.State, *rules.Rand, bot.Think) rules.Move { return toy.Done }},
		{"tset", `no bot "tset"`, bot.Random.Play},
	} {
		entry, m := table(t, c.play)
		if _, err := await(Start(entry, m, c.id)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
