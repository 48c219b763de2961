package bot

import "brinkmanship/engine/rules"

// Luck returns a function that says what one of chance's moves gives a seat, beyond the average of those that could
// have been made, in positions near a root. A score counts for no more than limit either way.
func (l Lookahead) Luck(root rules.State, seat rules.Seat, limit int) func(s rules.State, m rules.Move) int {
	x := &search{evaluator: l.NewEvaluator(root)}
	x.hitOrMiss, _ = x.evaluator.(HitOrMiss)
	return func(s rules.State, made rules.Move) int {
		var had, sum, weight int
		for _, m := range x.list(s, 0) {
			x.rng = x.seed
			x.allow(int(l.Think))
			score := max(-limit, min(limit, x.expect(x.after(s, m, 0), seat, int(l.Think), 1)))
			if sum, weight = sum+s.Weight(m)*score, weight+s.Weight(m); m == made {
				had = score
			}
		}
		return had - sum/weight
	}
}
