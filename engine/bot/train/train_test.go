package train

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

var (
	features bot.Features
	fChips   = features.Add("chips", 100, 1)
	fKept    = features.Add("card-kept", 20, 1)
	fSeat    = features.Add("seat", 20, 2)
	cKept    = features.AddClues("clue-card-kept", 1)
)

// The toy's expert has no written score, so all that it knows is learned. It always seals its higher card.
func trainer(jobs int) Trainer {
	return Trainer{Game: toy.Game{}, Jobs: jobs, Expert: &bot.Expert{
		Features: &features, OutcomeDoubling: 300, Trust: 100, Setups: []rules.Setup{{Scenario: "duel"}}, Schedule: bot.Schedule{Value: 2, Odds: 1},
		Moment: func(s rules.State) int { return s.Turn() },
		Appraise: func(v *bot.Value, position rules.State, a *bot.Appraisal) {
			s := position.(*toy.State)
			a.Begin(v, 2, bot.FullTime*(s.Rounds+1-s.Round)/s.Rounds)
			for seat := range 2 {
				a.Learned[seat].Count(fChips.At(0), s.Chips[seat])
				a.Learned[seat].Count(fKept.At(0), int(s.Hands[seat][0]))
				a.Learned[seat].Mark(fSeat.At(seat))
			}
		},
		Outcome: func(s rules.State) []int {
			chips := s.(*toy.State).Chips
			return []int{100 * chips[0], 100 * chips[1]}
		},
		FirstSight: func(_ *bot.Value, s rules.State, _ *rules.Rand) rules.Move { return s.Moves(nil)[0] },
	}}
}

func learn(t *testing.T, tr Trainer, r *Run, games int) *bot.Value {
	t.Helper()
	for r.Games() < games {
		if err := tr.Step(r, games); err != nil {
			t.Fatal(err)
		}
	}
	return tr.Value(r)
}

func TestSelfPlayLearnsWhatMattersAndTrueOdds(t *testing.T) {
	tr := trainer(2)
	v := learn(t, tr, tr.Start(1), 2000)
	if chip, card, seat := v.Of(fChips)[1], v.Of(fKept)[1], v.Of(fSeat)[1]; card <= 0 || chip < 3*card || chip < 2*max(seat, -seat) {
		t.Errorf("a chip is worth %d, a pip of the card kept %d, and the first seat %d", chip, card, seat)
	}

	tr.Expert.Use(v)
	var told, won, favourites float64
	for n := range 2000 {
		game, _ := tr.play(v, 2, n)
		var chance float64
		last, _ := tr.replay(game, func(s rules.State) {
			if s.Turn() == 2 {
				chance = tr.Expert.Chances(s)[0]
			}
		})
		if chance > 0.6 {
			told, won, favourites = told+chance, won+tr.Expert.Chances(last)[0], favourites+1
		}
	}
	if favourites < 400 || math.Abs(told-won)/favourites > 0.05 {
		t.Errorf("%v favourites were given %.0f wins, and had %.0f", favourites, told, won)
	}
}

func TestARunRepeatsWithAnyJobsAndFromACheckpoint(t *testing.T) {
	one, three := trainer(1), trainer(3)
	want, run := learn(t, one, one.Start(5), 500), three.Start(5)
	if err := three.Step(run, 500); err != nil {
		t.Fatal(err)
	}
	data, _ := json.Marshal(run)
	resumed := new(Run)
	if err := json.Unmarshal(data, resumed); err != nil {
		t.Fatal(err)
	}
	if err := three.Resume(resumed, 5); err != nil {
		t.Fatal(err)
	}
	if got := learn(t, three, resumed, 500); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if read, stale, err := features.Read(features.Write(want, 5, 500)); err != nil || stale != nil || !reflect.DeepEqual(read, want) {
		t.Errorf("the file reads back as %v, lacking %v: %v", read, stale, err)
	}
}

func TestTheOddsGoOnFromACheckpointAndStartAfreshInALongerRun(t *testing.T) {
	tr := trainer(2)
	tr.Expert.Schedule = bot.Schedule{Value: 300, Odds: 2 * longestRound}
	games, run := tr.Expert.Schedule.Games(), tr.Start(5)
	for len(run.Samples) == 0 {
		if err := tr.Step(run, games); err != nil {
			t.Fatal(err)
		}
	}
	resumed := &Run{Game: run.Game, Content: run.Content, Seed: 5, Played: run.Played, Samples: run.Samples}
	if err := tr.Resume(resumed, 5); err != nil {
		t.Fatal(err)
	}
	if got, want := learn(t, tr, resumed, games), learn(t, tr, tr.Start(5), games); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if err := tr.Step(run, 2*games); err != nil || len(run.Played) != 600 || len(run.Samples) > 0 {
		t.Errorf("the longer run has %d games and %d samples: %v", len(run.Played), len(run.Samples), err)
	}
}

func TestACheckpointOfAnotherRunIsRefused(t *testing.T) {
	tr := trainer(1)
	game, _ := tr.play(tr.Value(tr.Start(1)), 1, 0)
	cut := Played{Setup: game.Setup, Moves: game.Moves[:3]}
	for want, r := range map[string]*Run{
		"from seed 2":     {Game: "toy", Content: "toy", Seed: 2, Played: []Played{game}},
		"has changed":     {Game: "toy", Content: "other", Seed: 1, Played: []Played{game}},
		"no games":        {Game: "toy", Content: "toy", Seed: 1},
		"does not replay": {Game: "toy", Content: "toy", Seed: 1, Played: []Played{cut}},
	} {
		if err := tr.Resume(r, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSelfPlayLearnsWhichCardsAreLikelyToBeSealed(t *testing.T) {
	tr := trainer(2)
	tr.Expert.Moment = func(s rules.State) int { return 10*s.Turn() + int(s.Actor()) + 3 }
	tr.Expert.Clues = func(rules.State) bot.Clues {
		return func(world rules.State, seat rules.Seat, t *bot.Tally) {
			if s := world.(*toy.State); s.Sealed[seat] != 0 {
				t.Count(cKept.At(0), int(s.Sealed[seat]))
			}
		}
	}
	if pip := learn(t, tr, tr.Start(1), 600).Of(cKept)[1]; pip < 5 {
		t.Errorf("a seat always seals its higher card, but a pip of it counts for only %d", pip)
	}
}

func TestLuckIsTakenOffTheResult(t *testing.T) {
	// The first seat wins every game of these, from an even position. In the lucky ones that was chance's doing.
	lessons := func(luck float32) (all []lesson) {
		for range 200 {
			all = append(all, lesson{
				seats: 2, share: each{0.6, 0.4},
				positions: []position{{luck: luck, end: 1}}, changes: []change{{feature: uint16(fSeat.At(0)), amount: 1}},
			})
		}
		return all
	}
	e := trainer(1).Expert
	if earned, lucky := fit(e, lessons(0)).Of(fSeat)[0], fit(e, lessons(600)).Of(fSeat)[0]; earned <= 0 || lucky >= 0 {
		t.Errorf("the seat is worth %d where it earned its wins, and %d where it had the luck for more", earned, lucky)
	}
}
