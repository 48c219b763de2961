package match

import (
	"sort"

	"brinkmanship/engine/rules"
)

// stretch is the moves from one checkpoint to the next, or to the present.
type stretch struct {
	// from and to are points.
	from, to int
	// start is the position at from, or nil if today's rules cannot read it.
	start rules.State
	// moves lead from start to the position at to. They are nil if the record's no longer do,
	// as after a rule has been corrected. The stretch is then told by its log alone.
	moves []redo
	// written counts the log entries that each of them writes today.
	written []int
}

// redo makes one entry of the record again, on the position that came before it.
type redo func(rules.State, *rules.Log)

// findRedo returns the way to make an entry again. It reports through failed if an irregular one cannot be made.
func findRedo(s rules.State, played rules.Played, failed *bool) redo {
	if move, legal := rules.Find(s, played.Move); legal && s.Actor() == played.Seat {
		return func(s rules.State, log *rules.Log) { s.Apply(move, log) }
	}
	return func(s rules.State, log *rules.Log) { *failed = !Redo(s, played, log) }
}

func (s stretch) replays() bool { return s.start != nil && len(s.moves) == s.to-s.from }

// stretchFrom plays again the stretch that starts at a checkpoint.
func (m *Match) stretchFrom(index int) stretch {
	from := m.checkpoints[index]
	to, end := m.stretchEnd(index)
	s := stretch{from: from.Move, to: to, start: m.restore(from)}
	replays := end != nil && m.replayBetween(from, s.to, end.Snapshot(), func(_ int, position rules.State, move redo) {
		var log rules.Log
		move(position, &log)
		s.moves, s.written = append(s.moves, move), append(s.written, len(log.Entries))
	})
	if !replays {
		s.moves, s.written = nil, nil
	}
	return s
}

// stretchEnd is the point and the position at which the stretch from a checkpoint ends.
func (m *Match) stretchEnd(index int) (int, rules.State) {
	if index+1 == len(m.checkpoints) {
		return len(m.moves), m.state
	}
	next := m.checkpoints[index+1]
	return next.Move, m.restore(next)
}

// stretches covers the whole record.
func (m *Match) stretches() (all []stretch) {
	if first := m.checkpoints[0].Move; first > 0 {
		all = append(all, stretch{to: first})
	}
	for i := range m.checkpoints {
		all = append(all, m.stretchFrom(i))
	}
	return all
}

// restore returns a checkpoint's position, or nil if the rules refuse it or choke on it.
func (m *Match) restore(c checkpoint) (s rules.State) {
	defer func() {
		if recover() != nil {
			s = nil
		}
	}()
	s, err := m.game.Restore(m.config.Setup, c.Snapshot)
	if err != nil {
		return nil
	}
	return s
}

// positionAt returns a new copy of the position at a point of a stretch that replays, or at the start of any.
func (s stretch) positionAt(point int) rules.State {
	position := s.start.Clone()
	for _, move := range s.moves[:point-s.from] {
		move(position, nil)
	}
	return position
}

// PositionAt returns a copy of the position at a point, if today's rules can still reach it.
func (m *Match) PositionAt(point int) (rules.State, bool) {
	if point == len(m.moves) {
		return m.state.Clone(), true
	}
	n := m.checkpointsBy(point)
	if n == 0 {
		return nil, false
	}
	var position rules.State
	to, end := m.stretchEnd(n - 1)
	replays := end != nil && m.replayBetween(m.checkpoints[n-1], to, end.Snapshot(), func(i int, s rules.State, move redo) {
		if i == point {
			position = s.Clone()
		}
		move(s, nil)
	})
	if !replays {
		return nil, false
	}
	return position, true
}

// CheckpointAt returns the position at a point without replaying any move, if the match has kept it.
func (m *Match) CheckpointAt(point int) (rules.State, bool) {
	if n := m.checkpointsBy(point); n > 0 && m.checkpoints[n-1].Move == point {
		position := m.restore(m.checkpoints[n-1])
		return position, position != nil
	}
	return nil, false
}

// replayBetween has apply make the recorded moves from a checkpoint until so many
// are made, and reports whether all were legal and led to the goal.
func (m *Match) replayBetween(from checkpoint, until int, goal []byte, apply func(i int, s rules.State, move redo)) (ok bool) {
	// A checkpoint that the rules choke on costs only its replay.
	defer func() { ok = recover() == nil && ok }()
	s := m.restore(from)
	if s == nil {
		return false
	}
	failed := false
	for i := from.Move; i < until && !failed; i++ {
		apply(i, s, findRedo(s, m.moves[i], &failed))
	}
	return !failed && rules.SamePosition(s.Snapshot(), goal)
}

// reconnect ties an opened position to its record. If the latest moves lead to it,
// they rebuild the undo points. If not, it becomes a checkpoint, so that the moves
// still to come will replay.
func (m *Match) reconnect(saved []savedUndo) {
	saved = saved[max(0, len(saved)-mostUndo):]
	first := len(m.moves)
	if len(saved) > 0 {
		first = saved[0].Move
	}
	var undo []undoPoint
	fitsLog := func(u savedUndo) bool { return u.Log >= 0 && u.Log <= len(m.log) }
	n := m.checkpointsBy(first)
	connected := n > 0 && m.replayBetween(m.checkpoints[n-1], len(m.moves), m.state.Snapshot(), func(i int, s rules.State, move redo) {
		if next := len(undo); next < len(saved) && saved[next].Move == i && fitsLog(saved[next]) {
			by, err := m.scenario.Seat(rules.Fold(saved[next].By))
			if saved[next].By == "" || err != nil {
				by = m.moves[i].Seat
			}
			undo = append(undo, undoPoint{s.Clone(), i, m.checkpointsBy(i), by})
		}
		move(s, nil)
	})
	if connected {
		m.undo = undo
		return
	}
	m.checkpoints = m.checkpoints[:m.checkpointsBy(len(m.moves)-1)]
	m.mark()
}

// checkpointsBy counts the checkpoints that existed when the record had this many moves.
func (m *Match) checkpointsBy(moves int) int {
	return sort.Search(len(m.checkpoints), func(i int) bool { return m.checkpoints[i].Move > moves })
}

// WrittenBy returns the entries of the move that led to a point, or for point 0 those of the setup.
func (m *Match) WrittenBy(point int) []rules.Entry {
	if point == 0 {
		return m.log[:m.logged[0]]
	}
	return m.Written(point - 1)
}
