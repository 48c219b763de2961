package bot

import (
	"math"
	"slices"

	"brinkmanship/engine/rules"
)

// Splitter is a [Judge] that knows when a die can only miss or hit.
type Splitter interface {
	// Misses is how many of chance's equally likely moves, from the first, miss. It is 0
	// where the face matters.
	Misses(s rules.State) int
}

// shortlist is how many moves that a thrifty search has met before it tries again.
const shortlist = 5

// planStep returns the best move at a wide decision, and what it gains for a seat.
func (x *search) planStep(s rules.State, seat rules.Seat, budget int) (choice rules.Move, gain int) {
	now := x.judge.Score(s, seat)
	if x.gains == nil || s.Actor() != seat {
		choice, value := x.pick(s, seat, budget, 1)
		return choice, value - now
	}
	moves := x.list(s, 1)
	var top [shortlist + 1]int
	known := top[:0]
	for _, m := range moves {
		if before, met := x.gains[m]; met && (len(known) < shortlist || -before < known[shortlist-1]) {
			at, _ := slices.BinarySearch(known, -before)
			known = slices.Insert(known, at, -before)[:min(shortlist, len(known)+1)]
		}
	}
	gain, again := math.MinInt, 2*shortlist
	for _, m := range moves {
		if before, met := x.gains[m]; met {
			if -before > known[len(known)-1] || again == 0 && -before == known[len(known)-1] {
				continue
			}
			again = max(0, again-1)
		}
		value := x.expect(x.after(s, m, 1), seat, budget/len(moves), 2) - now
		if before, met := x.gains[m]; !met || value > before {
			x.gains[m] = value
		}
		if value > gain {
			choice, gain = m, value
		}
	}
	return choice, gain
}
