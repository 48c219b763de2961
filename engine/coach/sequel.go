package coach

import (
	"slices"

	"brinkmanship/engine/rules"
)

// sequel plays a move out from several guesses, and tells what most often comes of its target.
func (a advisor) sequel(s rules.State, m rules.Move, target rules.Target, sealed bool, rng *rules.Rand) string {
	counts, likeliest := map[string]int{}, ""
	for range guesses {
		guess := s.Clone()
		guess.Redeal(a.seat, rng)
		public := slices.DeleteFunc(a.playOut(guess, m, a.horizon(sealed), rng.Uint64()), func(e rules.Entry) bool { return e.Audience != 0 })
		line := a.nextAt(target, public)
		if sealed {
			line = a.firstUnder(target, public)
		}
		if line != "" {
			if counts[line]++; counts[line] > counts[likeliest] {
				likeliest = line
			}
		}
	}
	if counts[likeliest] < 2 {
		return ""
	}
	return "Likely to follow: " + likeliest
}

// nextAt is the first thing that the seat does to a target alone.
func (a advisor) nextAt(target rules.Target, entries []rules.Entry) string {
	for _, e := range entries {
		if e.Seat == a.seat && e.Concerns(target) && len(e.IDs(target.Kind)) == 1 {
			return e.Text.Plain()
		}
	}
	return ""
}

// firstUnder is what a sealed card does under its own heading: the seat's first deed, or
// else the first thing that happens. What is said of the card itself is passed over.
func (a advisor) firstUnder(card rules.Target, entries []rules.Entry) string {
	names := func(e rules.Entry) bool { return e.Concerns(card) }
	start := slices.IndexFunc(entries, func(e rules.Entry) bool { return isHeading(e) && names(e) })
	if start < 0 {
		return ""
	}
	under := entries[start+1:]
	if end := slices.IndexFunc(under, isHeading); end >= 0 {
		under = under[:end]
	}
	if i := slices.IndexFunc(under, func(e rules.Entry) bool { return e.Seat == a.seat && !names(e) }); i >= 0 {
		return under[i].Text.Plain()
	}
	if len(under) > 0 && !names(under[0]) {
		return under[0].Text.Plain()
	}
	return ""
}
