package match

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Timeline gives a match as it stood at any point that today's rules can reach
// again. A point is a number of moves made.
type Timeline struct {
	// First and Last are the earliest point and the present one.
	First, Last int

	match *Match
	steps []Step
	log   []rules.Entry
	// logged is the length of the log at each point from First.
	logged []int
}

// Timeline replays the match, which must not change while the timeline is in use.
func (m *Match) Timeline() *Timeline {
	replay := m.Replay()
	t := &Timeline{First: replay.Skipped, Last: len(m.moves), match: m, steps: replay.Steps}
	// The log before the first point is what remains of the saved one without the steps' entries.
	earlier, replayed := len(m.log), 0
	for _, step := range t.steps {
		replayed += len(step.Log)
	}
	for ; earlier > 0 && (replayed > 0 || m.log[earlier-1].ByOrder); earlier-- {
		if !m.log[earlier-1].ByOrder {
			replayed--
		}
	}
	t.log, t.logged = slices.Clone(m.log[:earlier]), []int{earlier}
	for _, step := range t.steps {
		t.log = append(t.log, step.Log...)
		t.logged = append(t.logged, len(t.log))
	}
	return t
}

// Clamp returns the nearest point that there is.
func (t *Timeline) Clamp(point int) int { return max(t.First, min(t.Last, point)) }

// At returns a match of its own that stands at a point.
func (t *Timeline) At(point int) *Match {
	point, whole := t.Clamp(point), t.match
	m := &Match{
		game: whole.game, scenario: whole.scenario, config: whole.config, name: whole.name, rng: whole.rng,
		state: whole.state.Clone(), moves: slices.Clip(whole.moves[:point]), log: slices.Clip(t.log[:t.logged[point-t.First]]),
		checkpoints: slices.Clip(whole.checkpoints[:whole.checkpointsBy(point)]), guidedMoves: min(whole.guidedMoves, point),
	}
	if point < t.Last {
		from := m.checkpoints[len(m.checkpoints)-1]
		// The replay has restored this checkpoint and made these moves before.
		m.state, _ = m.game.Restore(m.config.Setup, from.Snapshot)
		for _, step := range t.steps[from.Move-t.First : point-t.First] {
			m.state.Apply(step.move, nil)
		}
	}
	return m
}

// Branch returns a copy to play on from a point. It rolls from a seed of its own,
// so that it tells nothing of the dice still to come in the original.
func (t *Timeline) Branch(point int, seed uint64) *Match {
	m := t.At(point)
	if r, ok := m.state.(resigned); ok {
		m.state = r.State
	}
	m.EndGuide()
	m.config.Seed, m.rng = seed, Dice(seed)
	return m
}

// News is what the move that led to a point wrote in a seat's log.
func (t *Timeline) News(point int, seat rules.Seat) []rules.Entry {
	if point <= t.First || point > t.Last {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.steps[point-t.First-1].Log), func(e rules.Entry) bool { return !e.Audience.Includes(seat) })
}

// Step returns the next point, forwards for 1 and backwards for -1, that has news for a seat.
func (t *Timeline) Step(point, direction int, seat rules.Seat) int {
	point += direction
	for point > t.First && point < t.Last && len(t.News(point, seat)) == 0 {
		point += direction
	}
	return t.Clamp(point)
}

// Turns lists the points at which the timeline and each later turn begin.
func (t *Timeline) Turns() []int {
	points, turn := []int{t.First}, 0
	for _, c := range t.match.checkpoints {
		if c.Move > t.First && c.Turn != turn {
			points = append(points, c.Move)
		}
		turn = c.Turn
	}
	return points
}
