package referee

import (
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// recapper works out a seat's recap from the match alone, so that it outlasts a reload and a hand-over.
type recapper struct {
	sent    recapSpan
	started bool
}

// recapSpan is the points that a recap lies between, and what else makes it differ from another.
type recapSpan struct {
	from, to, rewinds int
}

// next returns the seat's recap, or nil if it is the one sent last.
func (r *recapper) next(m *match.Match, who rules.Seat, rewinds int) *seat.Recap {
	from, to, entries := lastAbsence(m, who)
	span := recapSpan{from, to, rewinds}
	if r.started && span == r.sent {
		return nil
	}
	r.started, r.sent = true, span
	recap := &seat.Recap{Current: to == len(m.Record())}
	// A new card by itself is nothing to sum up.
	if !slices.ContainsFunc(entries, func(e rules.Entry) bool { return e.Level == rules.Line }) {
		return recap
	}
	recap.Entries = entries
	if before, ok := m.PositionAt(from); ok {
		if after, ok := m.PositionAt(to); ok {
			recap.Before, recap.After = new(seat.ViewOf(before.View(who))), new(seat.ViewOf(after.View(who)))
		}
	}
	return recap
}

// lastAbsence finds the latest stretch between two of a seat's choices, or since its last, in which anyone else acted.
func lastAbsence(m *match.Match, who rules.Seat) (from, to int, entries []rules.Entry) {
	byOthers := func(e rules.Entry) bool { return e.Seat != who && (e.Seat >= 0 || e.Level != rules.Line) }
	for to = len(m.Record()); to >= 0; to = from - 1 {
		from = m.LastChoice(who, to) + 1
		entries = slices.DeleteFunc(m.LogBetween(from, to, who), func(e rules.Entry) bool { return e.ByOrder() })
		if slices.ContainsFunc(entries, byOthers) {
			return from, to, entries
		}
	}
	return 0, 0, nil
}
