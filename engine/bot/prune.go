package bot

import (
	"cmp"
	"math"
	"slices"

	"brinkmanship/engine/rules"
)

// HitOrMiss is an [Evaluator] that knows when a die can only miss or hit.
type HitOrMiss interface {
	// Misses is how many of chance's equally likely moves, from the first, miss. It is 0
	// where the face matters.
	Misses(s rules.State) int
}

// shortlist is how many moves that a pruned search has met before it tries again.
const shortlist = 5

// planStep returns the best move at a wide decision, and what it gains for a seat.
func (x *search) planStep(s rules.State, seat rules.Seat, budget int) (choice rules.Move, gain int) {
	now := x.evaluator.Score(s, seat)
	if x.gains == nil || s.Actor() != seat {
		choice, value := x.pick(s, seat, budget, 1)
		return choice, value - now
	}
	moves := x.list(s, 1)
	worstListed := x.shortlistFloor(moves)
	// Once this many known moves have been tried again, a tie for the last place no longer counts.
	retries := 2 * shortlist
	gain = math.MinInt
	for _, m := range moves {
		earlier, met := x.gains[m]
		if met {
			if earlier < worstListed || earlier == worstListed && retries == 0 {
				continue
			}
			retries = max(0, retries-1)
		}
		value := x.expect(x.after(s, m, 1), seat, budget/len(moves), 2) - now
		if !met || value > earlier {
			x.gains[m] = value
		}
		if value > gain {
			choice, gain = m, value
		}
	}
	return choice, gain
}

// shortlistFloor is the least gain among the best few of the moves that the search has met before.
func (x *search) shortlistFloor(moves []rules.Move) int {
	var room [shortlist + 1]int
	best := room[:0]
	for _, m := range moves {
		if gain, met := x.gains[m]; met {
			at, _ := slices.BinarySearchFunc(best, gain, func(a, b int) int { return cmp.Compare(b, a) })
			best = slices.Insert(best, at, gain)[:min(shortlist, len(best)+1)]
		}
	}
	if len(best) == 0 {
		return math.MinInt
	}
	return best[len(best)-1]
}
