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
