package train

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

type chips struct{ bot.Evaluator }

func (chips) Score(s rules.State, seat rules.Seat) int { return 100 * s.(*toy.State).Chips[seat] }

// A stake adds to a card's value and may be won back, so a seat should stake on high cards only.
// This learner starts out staking on low ones only.
func trainer(jobs int) Trainer {
	var terms bot.Terms
	byCard := terms.AddStep("stake-by-card", -20, 20)
	terms.AddStep("idle", 0, 100)
	return Trainer{Game: toy.Game{}, Jobs: jobs, Learner: &bot.Learner{
		Terms: terms, Roles: []string{"any"},
		NewEvaluator: func(rules.State, bot.Weights) bot.Evaluator { return chips{} },
		Role:         func(rules.State, rules.Seat) int { return 0 },
		Progress:     func(s rules.State) int { return 100 * (s.(*toy.State).Round - 1) / 3 },
		Outcome:      chips{}.Score,
		Play: func(w bot.Weights, position rules.State, _ *rules.Rand, _ bot.Think) rules.Move {
			s := position.(*toy.State)
			best := s.Hands[s.Seat][0]
			if w[byCard]*(int(best)-16) > 0 && slices.Contains(s.Moves(nil), toy.Stake) {
				return toy.Stake
			}
			return rules.Move(best)
		},
	}}
}

func learn(t *testing.T, tr Trainer, r *Run) *bot.Trained {
	t.Helper()
	for r.Played < r.Games {
		if err := tr.Step(r); err != nil {
			t.Fatal(err)
		}
	}
	trained, err := tr.Trained(r)
	if err != nil {
		t.Fatal(err)
	}
	return trained
}

func TestSelfPlayTurnsAWrongWeightRound(t *testing.T) {
	tr := trainer(2)
	trained := learn(t, tr, tr.Start(1, 2000))
	if got := trained.Weights["stake-by-card"][0]; got <= 0 {
		t.Errorf("it still stakes on low cards: the weight is %d", got)
	}
	if late := trained.Odds[5]; late.Slope <= 0 {
		t.Errorf("chips in the last round do not foretell the winner: %+v", late)
	}
}

func TestASeedGivesTheSameLessonWithAnyJobsAndAfterACheckpoint(t *testing.T) {
	one, three := trainer(1), trainer(3)
	want := learn(t, one, one.Start(7, 230))

	r := three.Start(7, 230)
	if err := three.Step(r); err != nil {
		t.Fatal(err)
	}
	checkpoint, _ := json.Marshal(r)
	resumed := new(Run)
	if err := json.Unmarshal(checkpoint, resumed); err != nil {
		t.Fatal(err)
	}
	if err := three.Fits(resumed, three.Start(7, 230)); err != nil {
		t.Fatal(err)
	}
	if got := learn(t, three, resumed); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if other := learn(t, one, one.Start(8, 230)); reflect.DeepEqual(other.Weights, want.Weights) {
		t.Error("another seed gave the same weights")
	}
}

func TestACheckpointOfAnotherRunIsRefused(t *testing.T) {
	tr := trainer(1)
	for want, spoil := range map[string]func(*Run){
		"from seed 2":           func(r *Run) { r.Seed = 2 },
		"content of toy":        func(r *Run) { r.Content = "other" },
		"played 101 of 100":     func(r *Run) { r.Played = 101 },
		`lacks the term "idle"`: func(r *Run) { delete(r.Sums, "idle") },
	} {
		r := tr.Start(1, 100)
		spoil(r)
		if err := tr.Fits(r, tr.Start(1, 100)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
