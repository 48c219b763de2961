package bot

import (
	"math"
	"slices"

	"brinkmanship/engine/rules"
)

// Part says in which of some equal parts of the game a position lies.
func (l *Learner) Part(s rules.State, parts int) int {
	return max(0, min(parts-1, l.Progress(s)*parts/100))
}

// Scores values a position for each of the first seats, by its own learned weights.
func (l *Learner) Scores(s rules.State, seats int) []int {
	scores := make([]int, seats)
	for seat := range rules.Seat(seats) {
		scores[seat] = l.NewEvaluator(s, l.Learned(s, seat)).Score(s, seat)
	}
	return scores
}

// Chances turns the scores of seats with these roles into their chances to win.
// They are for people to read: no bot plays by them.
func (o Odds) Chances(scores, roles []int) []float64 {
	chances := make([]float64, len(scores))
	for seat, score := range scores {
		chances[seat] = float64(o.Slope*score+o.Bias[roles[seat]]) / 1e6
	}
	top, sum := slices.Max(chances), 0.0
	for seat := range chances {
		chances[seat] = math.Exp(chances[seat] - top)
		sum += chances[seat]
	}
	for seat := range chances {
		chances[seat] /= sum
	}
	return chances
}
