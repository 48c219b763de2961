package train

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

// practiser's expert has one term that matters: it seals its higher card as often as "boldness" says, in percent.
// Hands are dealt afresh each round, so the higher card is always the better.
func practiser(jobs int) Trainer {
	tr := trainer(jobs)
	e := tr.Expert
	boldness := e.Terms.AddStep("boldness", 30, 25)
	e.Terms.AddStep("idle", 0, 25)
	e.PracticeSetups, e.Schedule = e.Setups, bot.Schedule{Value: 1, Practice: 9}
	e.FirstSight = func(v *bot.Value, s rules.State, rng *rules.Rand) rules.Move {
		moves := s.Moves(nil)
		if moves[0] == toy.Done || rng.IntN(100) < v.Leant(e.Terms.Start())[boldness] {
			return moves[0]
		}
		return moves[1]
	}
	return tr
}

func TestPracticeLeansTowardWhatWins(t *testing.T) {
	tr := practiser(2)
	run := tr.Start(1)
	shifts := learn(t, tr, run, 3000).Leaning.Terms
	if shifts["boldness"] < 50 || 3*max(shifts["idle"], -shifts["idle"]) > shifts["boldness"] {
		t.Errorf("the terms are shifted by %v", shifts)
	}
	tr.Expert.Terms = tr.Expert.Terms.Fixing(0)
	if shift := tr.Value(run).Leaning.Terms["boldness"]; shift != 0 {
		t.Errorf("a fixed term is shifted by %d", shift)
	}
	if len(run.Played) != 300 || run.Games() != 3000 {
		t.Errorf("%d of %d games were for the value", len(run.Played), run.Games())
	}
}

func TestPracticeRepeatsWithAnyJobsAndFromACheckpoint(t *testing.T) {
	one, three := practiser(1), practiser(3)
	want, run := learn(t, one, one.Start(5), 2000), three.Start(5)
	for run.Practice.Games == 0 {
		if err := three.Step(run, 2000); err != nil {
			t.Fatal(err)
		}
	}
	data, _ := json.Marshal(run)
	resumed := new(Run)
	if err := json.Unmarshal(data, resumed); err != nil {
		t.Fatal(err)
	}
	if err := trainer(1).Resume(resumed, 5); err == nil || !strings.Contains(err.Error(), "terms") {
		t.Errorf("an expert with other terms resumed the practice: %v", err)
	}
	if err := three.Resume(resumed, 5); err != nil {
		t.Fatal(err)
	}
	if got := learn(t, three, resumed, 2000); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if read, _, err := features.Read(features.Write(want, 5, 2000)); err != nil || !reflect.DeepEqual(read, want) {
		t.Errorf("the file reads back as %v: %v", read, err)
	}
}

func TestALeaningChangesPlayAndLeavesTheValue(t *testing.T) {
	e := practiser(1).Expert
	e.Trust = 60
	v := features.Blank(300)
	v.Of(fChips)[0], v.Of(fKept)[0], v.Of(cKept)[0] = 100, 100, 100
	v.Leaning = bot.Leaning{Terms: map[string]int{"boldness": 7}, Trust: map[string]int{"chips": -20}}
	playing := e.Playing(v)
	got := []int{int(playing.Of(fChips)[0]), int(playing.Of(fKept)[0]), int(playing.Of(cKept)[0]), playing.Leant(e.Terms.Start())[0], int(v.Of(fChips)[0])}
	if want := []int{40, 60, 100, 37, 100}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCautionShiftsPlayButNotTraining(t *testing.T) {
	e, v := practiser(1).Expert, features.Blank(300)
	e.Caution, v.Leaning.Terms = bot.WeightShift{0: -1}, map[string]int{"boldness": 7}
	e.Use(v)
	if inPlay, inTraining := e.Trusted().Leant(e.Terms.Start())[0], e.Playing(v).Leant(e.Terms.Start())[0]; inPlay != 30+7-25 || inTraining != 30+7 {
		t.Errorf("its boldness is %d in play and %d in training", inPlay, inTraining)
	}
}
