package match

import (
	"slices"

	"brinkmanship/engine/rules"
)

// takeLogged ties the log to the record as a save says, and reports whether that fits them.
func (m *Match) takeLogged(logged []int) bool {
	fits := len(logged) == len(m.moves)+1 && logged[0] >= 0 && slices.IsSorted(logged) && logged[len(m.moves)] == len(m.log)
	if fits {
		m.logged = logged
	}
	return fits
}

// estimateLogged ties the log to the record for a save that does not: one of format 1, or one
// edited by hand. It is exact if all the moves replay and write as many entries as they once did.
func (m *Match) estimateLogged() {
	// Moves do not write the notes of standing orders. A note belongs to the move of the entry after it.
	var ends []int
	for i, e := range m.log {
		if !e.ByOrder() {
			ends = append(ends, i+1)
		}
	}
	m.logged = make([]int, len(m.moves)+1)
	totals := m.entriesByPoint(len(ends))
	for point, total := range totals {
		if share := total * len(ends) / max(1, totals[len(m.moves)]); share > 0 {
			m.logged[point] = ends[share-1]
		}
	}
	m.logged[len(m.moves)] = len(m.log)
}

// entriesByPoint counts the entries written by each point. Those of so many that the moves which
// replay do not account for are shared evenly among the moves which do not.
func (m *Match) entriesByPoint(entries int) []int {
	var opening rules.Log
	// The setup has been checked. If it cannot be opened, it wrote nothing.
	_, _ = m.game.New(m.config.Setup, &opening)
	stretches, spare, untold := m.stretches(), entries-len(opening.Entries), 0
	for _, s := range stretches {
		untold += s.to - s.from - len(s.written)
		for _, n := range s.written {
			spare -= n
		}
	}
	totals := []int{len(opening.Entries)}
	for _, s := range stretches {
		for i := range s.to - s.from {
			var n int
			if s.replays() {
				n = s.written[i]
			} else {
				n = max(0, spare) / untold
				spare, untold = spare-n, untold-1
			}
			totals = append(totals, totals[len(totals)-1]+n)
		}
	}
	return totals
}
