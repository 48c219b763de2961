package rooms

import "time"

// allowance lets something happen once in a gap on average, and so many times in a burst.
type allowance struct {
	gap   time.Duration
	burst int
	// rested is when all that has been allowed will have been made up for.
	rested time.Time
}

func (a *allowance) allows(now time.Time) bool {
	if a.rested.Before(now) {
		a.rested = now
	}
	if a.rested.Sub(now) >= a.gap*time.Duration(a.burst) {
		return false
	}
	a.rested = a.rested.Add(a.gap)
	return true
}
