package bot

import (
	"math"
	"reflect"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

// toLastRoll plays to the end, and expects every seat to seal its higher card.
type toLastRoll struct{ seer }

func (p *toLastRoll) Begin()                   { p.examined++ }
func (p *toLastRoll) Reached(rules.State) bool { return false }
func (p *toLastRoll) Conviction() int          { return 1 }

// toyExpert counts chips, and the higher card in hand. At first sight it prefers the first of some moves.
func toyExpert(moves ...rules.Move) (*Expert, *toLastRoll) {
	p := &toLastRoll{seer{hands: map[[2]toy.Card]bool{}}}
	for _, m := range moves {
		p.lines = append(p.lines, []rules.Move{m})
	}
	e := &Expert{
		Features: new(Features), OutcomeDoubling: 300, Think: 400,
		Appraise: func(v *Value, position rules.State, a *Appraisal) {
			s := position.(*toy.State)
			a.Begin(v, 4, FullTime)
			for seat, chips := range s.Chips {
				a.Written[seat] = 100*chips + 10*int(s.Hands[seat][0])
			}
		},
		Outcome: func(s rules.State) []int {
			chips := s.(*toy.State).Chips
			return []int{100 * chips[0], 100 * chips[1], 100 * chips[2], 100 * chips[3]}
		},
		FirstSight: func(*Value, rules.State, *rules.Rand) rules.Move { return moves[0] },
		Planner:    func(*Value, rules.State, *rules.Rand) Planner { return p },
	}
	e.Features.Add("unused", 1, 1)
	e.Use(e.Features.Blank(300))
	return e, p
}

func lastRound(east [2]toy.Card) *toy.State {
	s := &toy.State{Players: 4, Rounds: 1, Round: 1, Phase: toy.Play, Chips: [4]int{3, 3, 3, 3}}
	s.Hands = [4][2]toy.Card{{20, 1}, east, {7, 6}, {9, 8}}
	return s
}

func TestSharesHalveWithEachDoubling(t *testing.T) {
	for behind := 0; behind <= 1000; behind += 25 {
		odds := math.Exp2(-float64(behind) / 200)
		if got, want := float64(Shares([]int{0, behind}, 200)[0])/Certain, odds/(1+odds); math.Abs(got-want) > 0.002 {
			t.Errorf("%d behind has %.4f, want %.4f", behind, got, want)
		}
	}
	if got := Shares([]int{-1 << 40, 1 << 40}, 1); got != [MaxSeats]int{0, Certain} {
		t.Errorf("a lead without bounds gives %v", got)
	}
}

func TestATallyBlendsTheWeightsOfTheNearestStages(t *testing.T) {
	var f Features
	f.Add("other", 1, 2)
	table := f.Add("table", 1, 2, 3)
	v := f.Blank(1)
	copy(v.Weights[Knots*table.At2(1, 2):], []int32{100, 200, -400})
	for timeLeft, want := range map[int]int{0: 200, FullTime / 4: 300, FullTime / 2: 400, FullTime: -800, 2 * FullTime: -800} {
		tally := v.Tally(timeLeft)
		if tally.Count(table.At2(7, 9), 2); tally.Score() != want {
			t.Errorf("with %d left it scores %d, want %d", timeLeft, tally.Score(), want)
		}
	}
}

func TestTheSearchOverturnsFirstSightAndStopsWhenItIsClear(t *testing.T) {
	e, planner := toyExpert(1, 20)
	if got := e.Play(lastRound([2]toy.Card{5, 4}), new(rules.Rand(1)), FirstSight); got != 1 {
		t.Errorf("at first sight it seals the %d", got)
	}
	if got := e.Play(lastRound([2]toy.Card{5, 4}), new(rules.Rand(1)), 0); got != 20 || planner.examined > 40 || len(planner.hands) < 2 {
		t.Errorf("it seals the %d after %d lines, among %d guesses at East's hand", got, planner.examined, len(planner.hands))
	}
	e, planner = toyExpert(20)
	if e.Play(lastRound([2]toy.Card{5, 4}), new(rules.Rand(1)), 0); planner.examined > 0 {
		t.Errorf("it played %d lines out for an obvious move", planner.examined)
	}
}

func TestMovesAreRankedByTheirChances(t *testing.T) {
	e, _ := toyExpert(1, 20)
	ranked := e.Rank(lastRound([2]toy.Card{5, 4}), 3, new(rules.Rand(1)), 0)
	// The 20 cannot be beaten, and the 1 cannot win.
	if len(ranked) != 3 || ranked[0] != (Rated{20, 1}) || ranked[2].Move != 1 || ranked[2].Chance > 0.05 {
		t.Errorf("got %v", ranked)
	}
}

func TestChancesAndRanksDependOnNoSecret(t *testing.T) {
	told := func(east [2]toy.Card) []any {
		e, _ := toyExpert(1, 20)
		return []any{e.ChancesFor(lastRound(east), 0), e.ChancesFor(lastRound(east), rules.Nobody), e.Rank(lastRound(east), 3, new(rules.Rand(1)), 0)}
	}
	if weak, strong := told([2]toy.Card{3, 2}), told([2]toy.Card{19, 18}); !reflect.DeepEqual(weak, strong) {
		t.Errorf("East's hand turns %v into %v", weak, strong)
	}
}

func TestAVerdictWeighsEveryWorldThatBothLinesMet(t *testing.T) {
	tried := func(m rules.Move, worth int, results ...int) Tried {
		return Tried{Line{[]rules.Move{m}, worth}, results}
	}
	for want, worth := range map[rules.Move]int{2: -8, 1: -9} {
		// The second move is 3 behind in the first part's two shared worlds, and 20 ahead in the second's.
		opinions := []Opinion{
			{Conviction: 2, Lines: []Tried{tried(1, 0, 10, 50, 900), tried(2, worth, 9, 48)}},
			{Conviction: 2, Lines: []Tried{tried(2, worth, -30, 0), tried(1, 0, -40, -10)}},
		}
		if got := Verdict(opinions); got != want {
			t.Errorf("at %d behind at first sight, the verdict is %d, want %d", -worth, got, want)
		}
	}
}

func TestGuessesFollowTheClues(t *testing.T) {
	e, _ := toyExpert(20)
	high := e.Features.AddClues("east-has-a-high-card", 1)
	v := e.Features.Blank(300)
	copy(v.Of(high), []int32{2 * ClueDoubling, 2 * ClueDoubling, 2 * ClueDoubling})
	e.Use(v)
	isHigh := func(world rules.State) bool { return world.(*toy.State).Hands[1][0] >= 18 }
	e.Clues = func(rules.State) Clues {
		return func(world rules.State, seat rules.Seat, t *Tally) {
			if seat == 1 && isHigh(world) {
				t.Mark(high.At(0))
			}
		}
	}
	odds := func(redeals int) float64 {
		const guesses = 3000
		s, rng, highs := lastRound([2]toy.Card{5, 4}), rules.Rand(1), 0.0
		guesser, world := e.guesserAt(s, 0, &Appraisal{Seats: 4}, redeals), s.Clone()
		for range guesses {
			if guesser.guess(world, &rng); isHigh(world) {
				highs++
			}
		}
		return highs / (guesses - highs)
	}
	if ratio := odds(64) / odds(1); ratio < 3.4 || ratio > 4.6 {
		t.Errorf("a clue of two doublings multiplies the odds by %.1f", ratio)
	}
}
