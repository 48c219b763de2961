package match

import (
	"bytes"
	"slices"
	"sort"

	"brinkmanship/engine/rules"
)

// Replay is the part of a record that today's rules can still play.
type Replay struct {
	// Turn is the turn in which it starts, after Skipped moves of the record.
	Turn, Skipped int
	Steps         []Step
}

// Step is one replayed move and what it did.
type Step struct {
	Played
	Log  []rules.Entry
	move rules.Move
}

// Replay plays the record again from the earliest checkpoint whose moves still
// lead to the present position. It has no steps if there is none. It works back
// from the present a turn at a time, so that each move is made once.
func (m *Match) Replay() Replay {
	replay := Replay{Turn: m.state.Turn(), Skipped: len(m.moves)}
	var turns [][]Step
	goal := m.state.Snapshot()
	for _, from := range slices.Backward(m.checkpoints) {
		var steps []Step
		start, ok := m.replayBetween(from, replay.Skipped, goal, func(i int, s rules.State, move rules.Move) {
			var log rules.Log
			s.Apply(move, &log)
			steps = append(steps, Step{m.moves[i], log.Entries, move})
		})
		if !ok {
			break
		}
		turns, goal, replay.Turn, replay.Skipped = append(turns, steps), start, from.Turn, from.Move
	}
	slices.Reverse(turns)
	replay.Steps = slices.Concat(turns...)
	return replay
}

// replayBetween has apply make the recorded moves from a checkpoint until so many
// are made, and reports whether all were legal and led to the goal. It returns
// the checkpoint's snapshot as today's rules write it.
func (m *Match) replayBetween(from checkpoint, until int, goal []byte, apply func(i int, s rules.State, move rules.Move)) (start []byte, ok bool) {
	// A checkpoint that the rules choke on costs only its replay.
	defer func() { ok = recover() == nil && ok }()
	s, err := m.game.Restore(m.config.Setup, from.Snapshot)
	if err != nil {
		return nil, false
	}
	start = s.Snapshot()
	for i := from.Move; i < until; i++ {
		if s.Actor() == rules.Nobody || s.Actor() != m.moves[i].Seat {
			return nil, false
		}
		move, ok := rules.Find(s, m.moves[i].Move)
		if !ok {
			return nil, false
		}
		apply(i, s, move)
	}
	return start, bytes.Equal(s.Snapshot(), goal)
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
	connected := false
	if n := m.checkpointsBy(first); n > 0 {
		_, connected = m.replayBetween(m.checkpoints[n-1], len(m.moves), m.state.Snapshot(), func(i int, s rules.State, move rules.Move) {
			if next := len(undo); next < len(saved) && saved[next].Move == i && saved[next].Log >= 0 {
				undo = append(undo, undoPoint{s.Clone(), i, saved[next].Log, m.checkpointsBy(i)})
			}
			s.Apply(move, nil)
		})
	}
	if !connected {
		m.checkpoints = m.checkpoints[:m.checkpointsBy(len(m.moves)-1)]
		m.mark()
		return
	}
	ordered := slices.IsSortedFunc(undo, func(a, b undoPoint) int { return a.log - b.log })
	if len(undo) > 0 && ordered && undo[len(undo)-1].log <= len(m.log) {
		m.undo = undo
	}
}

// checkpointsBy counts the checkpoints that existed when the record had this many moves.
func (m *Match) checkpointsBy(moves int) int {
	return sort.Search(len(m.checkpoints), func(i int) bool { return m.checkpoints[i].Move > moves })
}
