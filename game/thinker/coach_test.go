//go:build !js

package thinker

import (
	"math"
	"slices"
	"testing"
	"time"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/game"
)

// atRandom plays a scenario at random until it has so many moves, or is over.
func atRandom(t *testing.T, entry game.Entry, scenario string, moves int) *match.Match {
	m, err := match.New(entry.Game, rules.Config{Setup: rules.Setup{Scenario: scenario}, Seed: 3})
	for ; err == nil; err = m.Play(m.State().Name(bot.Decide(bot.Random.Play, m.State(), new(m.BotRand()), 0))) {
		if m.Settle(); m.Over() || len(m.Record()) >= moves && len(m.State().Moves(nil)) > 1 {
			return m
		}
	}
	t.Fatal(err)
	return nil
}

func finish(r *Reviewing) seat.Reviewing {
	for {
		if work, _ := r.Poll(); !work.Working {
			return work
		}
		time.Sleep(time.Millisecond)
	}
}

func TestNoGamesSecretsChangeAHintOrTheChances(t *testing.T) {
	for _, entry := range game.All() {
		for moves := 90; moves < 400; moves += 150 {
			m := atRandom(t, entry, "", moves)
			job := Hint(entry, m)
			move, err := await(job)
			other := m.State().Clone()
			other.Redeal(other.Actor(), new(rules.Rand(moves)))
			got := suggest(CoachFor(entry), other, task{Rand: m.BotRand(), Seats: len(m.Scenario().Seats)})
			if err != nil || job.Suggestions()[0].Reason == "" || got != *job.settled {
				t.Errorf("%s: the hint is %q, %v, %v; with other secrets, %+v", entry.Info().ID, move, job.Suggestions(), err, got)
			}
			if here, there := (Bots{entry}).Chances(m, other.Actor()), CoachFor(entry).ChancesFor(other, other.Actor()); !slices.Equal(here, there) {
				t.Errorf("%s: the chances are %v; with other secrets, %v", entry.Info().ID, here, there)
			}
		}
	}
}

func TestEveryScenarioHasItsChances(t *testing.T) {
	for _, entry := range game.All() {
		for _, scenario := range entry.Info().Scenarios {
			r := finish(Review(atRandom(t, entry, scenario.ID, rules.MoveLimit), rules.Nobody))
			if r.Fault != "" || len(r.Review.Moments) < 2 {
				t.Errorf("%s %s: %d moments, %v", entry.Info().ID, scenario.ID, len(r.Review.Moments), r.Fault)
			}
			for _, moment := range r.Review.Moments {
				sum := 0.0
				for _, chance := range moment.Chances {
					sum += chance
				}
				// A game may end with no winner.
				if len(moment.Chances) != len(scenario.Seats) || sum != 0 && math.Abs(sum-1) > 1e-9 {
					t.Fatalf("%s %s: the chances are %+v", entry.Info().ID, scenario.ID, moment)
				}
			}
		}
	}
}

func TestACancelledReviewSaysSo(t *testing.T) {
	r := Review(atRandom(t, game.All()[0], "", rules.MoveLimit), 0)
	r.Cancel()
	if work, news := r.Poll(); work.Working || work.Fault == "" || news {
		t.Errorf("after cancelling: %+v", work)
	}
}
