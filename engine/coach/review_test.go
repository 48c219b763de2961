package coach

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/health"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
	"brinkmanship/engine/seat"
)

// chipCounter is a judge by whom each chip doubles a seat's claim to the win.
type chipCounter struct{ play bot.Bot }

func (c chipCounter) Play(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
	return c.play(s, rng, think)
}

// Rank puts the move that it would play first, and halves the chance of each after it.
func (c chipCounter) Rank(s rules.State, n int, rng *rules.Rand, think bot.Think) []bot.Rated {
	ranked := []bot.Rated{{Move: bot.Decide(c.play, s, rng, think), Chance: 0.5}}
	for _, m := range s.Moves(nil) {
		if m != ranked[0].Move && len(ranked) < n {
			ranked = append(ranked, bot.Rated{Move: m, Chance: ranked[len(ranked)-1].Chance / 2})
		}
	}
	return ranked
}

func (chipCounter) Chances(s rules.State) []float64 {
	if s.Actor() == rules.Nobody {
		shares, winners := make([]float64, 2), s.Result().Winners
		for _, who := range winners {
			shares[who] = 1 / float64(len(winners))
		}
		return shares
	}
	chips := s.(*toy.State).Chips
	odds := math.Exp2(float64(chips[0] - chips[1]))
	return []float64{odds / (odds + 1), 1 / (odds + 1)}
}

func (c chipCounter) ChancesFor(s rules.State, _ rules.Seat) []float64 { return c.Chances(s) }

var toyCoach = Coach{Judge: chipCounter{highest}}

// played is a duel of two rounds, with these moves between commas.
func played(t *testing.T, moves string) *match.Match {
	t.Helper()
	m, err := match.New(toy.Game{}, rules.Config{Setup: rules.Setup{Scenario: "duel", Options: map[string]string{"rounds": "2"}}, ManualChance: true})
	for move := range strings.SplitSeq(moves, ", ") {
		if err == nil {
			err = m.Play(move)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func look(m *match.Match, who rules.Seat) seat.Review {
	return toyCoach.Look(m, who, func(seat.Review) bool { return true })
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-4 }

// In the first round North wins one chip. In the second it holds the 20 and the 1, and seals the 1, at point 11.
const (
	firstRound = "deal 10, deal 1, deal 5, deal 4, seal 10, done, seal 5, done, roll 1, "
	thrownAway = firstRound + "deal 20, deal 7, seal 1, done, seal 7, done, "
)

func TestTheGraphAndItsTurningPoints(t *testing.T) {
	review := look(played(t, thrownAway+"roll 4"), rules.Nobody)
	// North is level until the roll at point 9, then a chip ahead at odds of two to one, and then beaten.
	points, north := []int{0, 7, 9, 14, 16}, []float64{0.5, 0.5, 2. / 3, 2. / 3, 0}
	if len(review.Moments) != len(points) {
		t.Fatalf("the moments are %+v", review.Moments)
	}
	for i, m := range review.Moments {
		if m.Point != points[i] || !near(m.Chances[0], north[i]) || !near(m.Chances[1], 1-north[i]) {
			t.Errorf("got %+v, want %.3f at point %d", m, north[i], points[i])
		}
	}
	want := []seat.Swing{{From: 7, To: 9, Turn: 1, Title: "The cards are [10 5]", Cause: "North takes the stakes and rolls [1].", Before: 0.5, After: 2. / 3},
		{From: 14, To: 16, Turn: 2, Title: "The cards are [1 7]", Cause: "East takes the stakes and rolls [4].", Seat: 1, Before: 1. / 3, After: 1}}
	if !slices.EqualFunc(review.Swings, want, func(a, b seat.Swing) bool {
		return a.From == b.From && a.To == b.To && a.Turn == b.Turn && a.Title == b.Title && a.Cause == b.Cause &&
			a.Seat == b.Seat && near(a.Before, b.Before) && near(a.After, b.After)
	}) {
		t.Errorf("got %+v, want %+v", review.Swings, want)
	}
	if review.Percent != 100 || review.Decisions != 0 || review.Mistakes != nil {
		t.Errorf("a spectator's review is %+v", review)
	}
}

func TestACalibrationSortsChancesIntoTenths(t *testing.T) {
	// North leads by three chips, at odds of 8 to 1, and a round later by one, at 2 to 1. It wins one of the two games.
	checkup, sheet := toyCoach.Calibration(func(s rules.State) int { return s.Turn() }, false), health.Sheet{}
	for _, end := range []string{thrownAway + "roll 4", firstRound + "deal 20, deal 7, seal 20, done, seal 7, done, roll 4"} {
		watcher := checkup.Watch(nil)
		for _, s := range []*toy.State{{Round: 1, Chips: [4]int{6, 3}}, {Round: 1, Chips: [4]int{9, 3}}, {Round: 2, Chips: [4]int{4, 3}}} {
			s.Players, s.Phase, s.Hands = 2, toy.Play, [4][2]toy.Card{{2, 1}, {4, 3}}
			watcher.Note(s, nil, 0)
		}
		watcher.Finish(played(t, end).State(), sheet)
	}
	want := []Tenth{{10, 1. / 9, 0.5, 2, 2}, {30, 1. / 3, 0.5, 2, 2}, {60, 2. / 3, 0.5, 2, 2}, {80, 8. / 9, 0.5, 2, 2}}
	if got := Tenths(checkup.Figures(sheet)); !slices.EqualFunc(got, want, func(a, b Tenth) bool {
		return a.From == b.From && near(a.Given, b.Given) && near(a.Won, b.Won) && a.Chances == b.Chances && a.Games == b.Games
	}) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAMistakeIsJudgedApartFromDiceAndSecrets(t *testing.T) {
	review := look(played(t, thrownAway+"roll 4"), 0)
	if review.Decisions != 2 || len(review.Mistakes) != 1 {
		t.Fatalf("got %+v", review)
	}
	// The 20 always wins. The 1 always loses the round, and shares the game on a roll of 1.
	m := review.Mistakes[0]
	if m.Point != 11 || m.Turn != 2 || m.Played != "Choose the 1" || m.Better != "Choose the 20" || m.BetterName != "seal 20" || math.Abs(m.Cost-11./12) > 0.08 {
		t.Errorf("got %+v", m)
	}
	for _, moves := range []string{thrownAway + "roll 1", firstRound + "deal 20, deal 19, seal 1, done, seal 4, done, roll 6"} {
		if got := look(played(t, moves), 0).Mistakes; !reflect.DeepEqual(got, review.Mistakes) {
			t.Errorf("after %s: got %+v, want %+v", moves, got, review.Mistakes)
		}
	}
}

func TestAMoveThatAGuideDictatedIsNoMistake(t *testing.T) {
	// The 1 is sealed by the twelfth move.
	for dictated, mistakes := range map[int]int{11: 1, 12: 0} {
		moves := strings.Split(thrownAway+"roll 4", ", ")
		find := func(string, int, rules.Content) (rules.Game, error) { return toy.Game{}, nil }
		trained := played(t, strings.Join(moves[:dictated], ", ")).Save()
		m, err := match.Open(bytes.Replace(trained, []byte(`"seed"`), []byte(`"guided":true,"seed"`), 1), find)
		if err != nil {
			t.Fatal(err)
		}
		m.EndGuide()
		for _, move := range moves[dictated:] {
			err = errors.Join(err, m.Play(move))
		}
		saved, fault := match.Open(m.Save(), find)
		if err = errors.Join(err, fault); err != nil {
			t.Fatal(err)
		}
		if got := look(saved, 0); len(got.Mistakes) != mistakes || got.Decisions != mistakes {
			t.Errorf("with %d moves dictated: %d decisions, and the mistakes %+v", dictated, got.Decisions, got.Mistakes)
		}
		if got := saved.Timeline().Branch(5, 1).GuidedMoves(); got != 5 {
			t.Errorf("a copy from the fifth move has %d dictated", got)
		}
	}
}

func TestADifferenceThatCostsNothingIsNoMistake(t *testing.T) {
	// Six chips ahead with the 20 and the 19, North takes the round with either.
	m := played(t, "deal 20, deal 18, deal 5, deal 4, seal 18, done, seal 5, done, roll 6, deal 19, deal 7, seal 19, done, seal 7, done, roll 1")
	if got := look(m, 0).Mistakes; slices.ContainsFunc(got, func(m seat.Mistake) bool { return m.Turn == 2 }) {
		t.Errorf("got %+v", got)
	}
	if got := look(m, 1).Mistakes; got != nil {
		t.Errorf("East lost, but played as the coach would: %+v", got)
	}
}

func TestAResignedGameEndsAtItsChances(t *testing.T) {
	m := played(t, firstRound+"deal 20, deal 7")
	if err := m.Resign(0); err != nil {
		t.Fatal(err)
	}
	if moments := look(m, 0).Moments; !near(moments[len(moments)-1].Chances[0], 2./3) {
		t.Errorf("got %+v", moments)
	}
}

func TestAReviewShowsItsProgressAndCanBeStopped(t *testing.T) {
	m := played(t, thrownAway+"roll 4")
	var percents []int
	toyCoach.Look(m, 0, func(draft seat.Review) bool {
		percents = append(percents, draft.Percent)
		return len(draft.Moments) > 0
	})
	if len(percents) < 3 || !slices.IsSorted(percents) || slices.Max(percents) >= 100 {
		t.Errorf("the drafts were at %v", percents)
	}
	if got := toyCoach.Look(m, 0, func(draft seat.Review) bool { return draft.Percent == 0 }); got.Percent == 100 || got.Mistakes != nil {
		t.Errorf("a stopped review is %+v", got)
	}
}
