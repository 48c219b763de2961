package tournament

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

func plan(games, jobs int) Plan { return Plan{Game: toy.Game{}, Games: games, Jobs: jobs, Seed: 9} }

func four(p bot.Profile) []bot.Profile { return slices.Repeat([]bot.Profile{p}, 4) }

func sim(t *testing.T, p Plan, seats []bot.Profile) Tally {
	t.Helper()
	tally, err := p.Sim(seats)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestResultsDoNotDependOnJobs(t *testing.T) {
	one, many := sim(t, plan(300, 1), four(bot.Random)), sim(t, plan(300, 7), four(bot.Random))
	if !reflect.DeepEqual(one, many) {
		t.Errorf("one job gave %+v, and seven %+v", one, many)
	}
	if total := one.Wins[0] + one.Wins[1] + one.Wins[2] + one.Wins[3]; one.Finished != 300 || math.Abs(total-300) > 1e-9 {
		t.Errorf("%d games finished, worth %v points", one.Finished, total)
	}
}

func TestTheFirstGameIsTheMatchOfThatSeed(t *testing.T) {
	tally := sim(t, plan(1, 1), four(bot.Random))
	m, err := match.New(toy.Game{}, rules.Config{Seed: 9})
	if err != nil {
		t.Fatal(err)
	}
	decisions := 0
	for m.Settle(); !m.Over(); m.Settle() {
		if len(m.State().Moves(nil)) > 1 {
			decisions++
		}
		rng := m.BotRand()
		if err := m.Play(m.State().Name(bot.Decide(bot.Random.Play, m.State(), &rng, 0))); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(tally.First.Record(), m.Record()) || tally.Decisions != decisions {
		t.Errorf("got %d decisions in %v; want %d in %v", tally.Decisions, tally.First.Record(), decisions, m.Record())
	}
}

func TestAFaultStopsOnlyItsOwnGame(t *testing.T) {
	fragile := bot.Profile{ID: "fragile", Play: func(s rules.State, rng *rules.Rand, _ bot.Think) rules.Move {
		if rng.IntN(30) == 0 {
			panic("snapped")
		}
		return s.Moves(nil)[0]
	}}
	tally := sim(t, plan(50, 2), four(fragile))
	if tally.Finished == 0 || tally.Finished == 50 || tally.Fault == nil || !strings.Contains(tally.Fault.Error(), "snapped") {
		t.Errorf("%d games finished, with fault %v", tally.Finished, tally.Fault)
	}
	if _, err := plan(50, 2).Arena(fragile, bot.Random); err == nil {
		t.Error("an arena with unfinished games gave a rating")
	}
}

func TestAnArenaRotatesTheBotAndRatesIt(t *testing.T) {
	// Playing the highest card and never staking beats giving chips away at random.
	miser := bot.Profile{ID: "miser", Play: func(s rules.State, _ *rules.Rand, _ bot.Think) rules.Move { return s.Moves(nil)[0] }}
	better, err := plan(2000, 2).Arena(miser, bot.Random)
	if err != nil || better.Low <= 0.25 || better.BySeat[3].Games != 500 {
		t.Errorf("the better bot is rated %+v, %v", better, err)
	}
	if equal, err := plan(2000, 2).Arena(bot.Random, bot.Random); err != nil || equal.Low > 0.25 || equal.High < 0.25 {
		t.Errorf("one of four equals is rated %+v, %v", equal, err)
	}
}

func TestWilsonInterval(t *testing.T) {
	for _, c := range []struct{ share, n, low, high float64 }{{0.5, 100, 0.4038, 0.5962}, {1, 10, 0.7225, 1}, {0, 20, 0, 0.1611}} {
		if low, high := wilson(c.share, c.n); math.Abs(low-c.low) > 1e-4 || math.Abs(high-c.high) > 1e-4 {
			t.Errorf("%v of %v: got %v to %v, want %v to %v", c.share, c.n, low, high, c.low, c.high)
		}
	}
}
