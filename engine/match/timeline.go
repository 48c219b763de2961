package match

import (
	"slices"
	"sort"

	"brinkmanship/engine/rules"
)

// Timeline gives a match as it stood at any point, from 0 to Last. A point is a number of moves made.
// Where today's rules cannot play the moves again, the log still advances, and the position
// goes from one checkpoint to the next.
type Timeline struct {
	Last int

	match     *Match
	stretches []stretch
}

// Timeline replays the match, which must not change while the timeline is in use.
func (m *Match) Timeline() *Timeline {
	return &Timeline{Last: len(m.moves), match: m, stretches: m.stretches()}
}

// Clamp returns the nearest point that there is.
func (t *Timeline) Clamp(point int) int { return max(0, min(t.Last, point)) }

// stretchAt is the one that holds the move after a point.
func (t *Timeline) stretchAt(point int) stretch {
	return t.stretches[sort.Search(len(t.stretches), func(i int) bool { return t.stretches[i].from > point })-1]
}

// Replays reports whether today's rules can make the move that follows a point.
func (t *Timeline) Replays(point int) bool { return point < t.Last && t.stretchAt(point).replays() }

// Told counts the moves that are told by the log alone.
func (t *Timeline) Told() (moves int) {
	for _, s := range t.stretches {
		moves += s.to - s.from - len(s.moves)
	}
	return moves
}

// Known returns the point whose position stands for another's: the point itself, if that can be reached.
func (t *Timeline) Known(point int) int {
	for point < t.Last {
		switch s := t.stretchAt(point); {
		case s.replays():
			return point
		case s.start != nil:
			return s.from
		default:
			point = s.to
		}
	}
	return t.Last
}

// At returns a match of its own that stands at a point, with the position of the [Timeline.Known] one.
func (t *Timeline) At(point int) *Match {
	point = t.Clamp(point)
	m := *t.match
	m.state, m.undo, m.encoded = m.state.Clone(), nil, encodedParts{}
	m.checkpoints = slices.Clip(m.checkpoints[:m.checkpointsBy(point)])
	m.cutHistory(point)
	if known := t.Known(point); known < t.Last {
		m.state = t.stretchAt(known).positionAt(known)
	}
	return &m
}

// Branch returns a copy to play on from the [Timeline.Known] point. It rolls from a seed of
// its own, so that it tells nothing of the dice still to come in the original.
func (t *Timeline) Branch(point int, seed uint64) *Match {
	m := t.At(t.Known(t.Clamp(point)))
	m.state, m.config.Challenge = unstopped(m.state), ""
	m.EndGuide()
	m.NoteAid(Branched)
	m.config.Seed, m.rng = seed, rules.Dice(seed)
	return m
}

// News is what the move that led to a point wrote in a seat's log, apart from notes of standing orders.
func (t *Timeline) News(point int, seat rules.Seat) []rules.Entry {
	if point <= 0 || point > t.Last {
		return nil
	}
	return slices.DeleteFunc(t.match.LogBetween(point-1, point, seat), func(e rules.Entry) bool { return e.ByOrder() })
}

// Step returns the next point, forwards for 1 and backwards for -1, that has news for a seat.
func (t *Timeline) Step(point, direction int, seat rules.Seat) int {
	point += direction
	for point > 0 && point < t.Last && len(t.News(point, seat)) == 0 {
		point += direction
	}
	return t.Clamp(point)
}

// Turns lists the points at which the game and each later turn begin.
func (t *Timeline) Turns() []int {
	points, turn := []int{0}, 0
	for _, c := range t.match.checkpoints {
		if c.Move > 0 && c.Turn != turn {
			points = append(points, c.Move)
		}
		turn = c.Turn
	}
	return points
}
