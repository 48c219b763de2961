package bot

import (
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/toy"
)

// seer expects every rival to seal its higher card. At first sight it prefers the first of its lines.
type seer struct {
	lines    [][]rules.Move
	examined int
	// hands holds the different hands that East has been dealt.
	hands map[[2]toy.Card]bool
}

func (f *seer) Score(s rules.State, seat rules.Seat) int {
	f.examined++
	return 100 * s.(*toy.State).Chips[seat]
}

func (f *seer) Stage(s rules.State) Stage {
	if s.Actor() == rules.Nobody {
		return Horizon
	}
	return Rollout
}

func (f *seer) Lines(rules.State) (lines []Line) {
	for i, moves := range f.lines {
		lines = append(lines, Line{moves, -i})
	}
	return lines
}

func (f *seer) Part(rules.State, rules.Move) Part   { return Answer }
func (f *seer) Guess(s rules.State, _ *rules.Rand)  { f.hands[s.(*toy.State).Hands[1]] = true }
func (f *seer) PlayOn(s rules.State, _ *rules.Rand) { s.Apply(s.Moves(nil)[0], nil) }
func (f *seer) Examined() int                       { return f.examined }

// foresee chooses for North, in the last round of four seats.
func foresee(hand [2]toy.Card, think Think, lines ...[]rules.Move) (rules.Move, *seer) {
	s := &toy.State{Players: 4, Rounds: 1, Round: 1, Phase: toy.Play, Chips: [4]int{3, 3, 3, 3}}
	s.Hands = [4][2]toy.Card{hand, {5, 4}, {7, 6}, {9, 8}}
	f, rng := &seer{lines: lines, examined: 1, hands: map[[2]toy.Card]bool{}}, rules.Stream(1, 0)
	return Lookahead{NewEvaluator: func(rules.State) Evaluator { return f }}.Play(s, &rng, think), f
}

func TestAForecastSeesPastThreeRivalsAndADie(t *testing.T) {
	if got, _ := foresee([2]toy.Card{20, 1}, 100, []rules.Move{1}, []rules.Move{20}); got != 20 {
		t.Errorf("it seals the %d, though only the 20 takes the round", got)
	}
}

func TestAForecastDoesNotTrustTheHandsThatItIsShown(t *testing.T) {
	// With two stakes the 10 would beat the hands as they lie, but it loses the stakes in nearly every deal.
	got, f := foresee([2]toy.Card{10, 1}, 100, []rules.Move{toy.Stake, toy.Stake, 10}, []rules.Move{10})
	if got != 10 || len(f.hands) < 20 {
		t.Errorf("it chose the move %d after trying %d hands for East", got, len(f.hands))
	}
}

func TestAForecastKeepsToItsBudget(t *testing.T) {
	if got, f := foresee([2]toy.Card{20, 1}, 1, []rules.Move{1}, []rules.Move{20}); got != 1 || f.examined != 1 {
		t.Errorf("with its budget spent it chose the %d, and examined %d positions", got, f.examined)
	}
	if _, f := foresee([2]toy.Card{20, 1}, 9, []rules.Move{1}, []rules.Move{20}); f.examined != 9 {
		t.Errorf("it examined %d positions of 9", f.examined)
	}
}

func TestLinesThatOpenAlikeNeedNoForecast(t *testing.T) {
	if got, f := foresee([2]toy.Card{20, 1}, 100, []rules.Move{toy.Stake, 1}, []rules.Move{toy.Stake, 20}); got != toy.Stake || len(f.hands) > 0 {
		t.Errorf("it chose the move %d after %d deals", got, len(f.hands))
	}
}
