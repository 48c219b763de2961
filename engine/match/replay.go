package match

import (
	"bytes"
	"slices"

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
	Log []rules.Entry
}

// Replay plays the record again from the earliest checkpoint whose moves still
// lead to the present position. It has no steps if there is none.
func (m *Match) Replay() Replay {
	for _, from := range m.checkpoints {
		replay := Replay{Turn: from.Turn, Skipped: from.Move}
		if m.replayFrom(from, func(i int, s rules.State, move rules.Move) {
			var log rules.Log
			s.Apply(move, &log)
			replay.Steps = append(replay.Steps, Step{m.moves[i], log.Entries})
		}) {
			return replay
		}
	}
	return Replay{Turn: m.state.Turn(), Skipped: len(m.moves)}
}

// replayFrom has apply make each recorded move after a checkpoint, and reports
// whether all were legal and led to the present position.
func (m *Match) replayFrom(from checkpoint, apply func(i int, s rules.State, move rules.Move)) bool {
	s, err := m.game.Restore(m.config.Setup, from.Snapshot)
	if err != nil {
		return false
	}
	for i := from.Move; i < len(m.moves); i++ {
		if s.Actor() == rules.Nobody || s.Actor() != m.moves[i].Seat {
			return false
		}
		move, ok := rules.Find(s, m.moves[i].Move)
		if !ok {
			return false
		}
		apply(i, s, move)
	}
	return bytes.Equal(s.Snapshot(), m.state.Snapshot())
}

// reconnect ties an opened position to its record. If the latest moves lead to it,
// they rebuild the undo points. If not, it becomes a checkpoint, so that the moves
// still to come will replay.
func (m *Match) reconnect(saved []savedUndo) {
	first := len(m.moves)
	if len(saved) > 0 {
		first = saved[0].Move
	}
	var undo []undoPoint
	n := m.checkpointsBy(first)
	if n > 0 && m.replayFrom(m.checkpoints[n-1], func(i int, s rules.State, move rules.Move) {
		if next := len(undo); next < len(saved) && saved[next].Move == i && saved[next].Log >= 0 {
			undo = append(undo, undoPoint{s.Clone(), i, saved[next].Log, m.checkpointsBy(i)})
		}
		s.Apply(move, nil)
	}) {
		ordered := slices.IsSortedFunc(undo, func(a, b undoPoint) int { return a.log - b.log })
		if len(undo) > 0 && ordered && undo[len(undo)-1].log <= len(m.log) {
			m.undo = undo
		}
		return
	}
	m.checkpoints = m.checkpoints[:m.checkpointsBy(len(m.moves)-1)]
	m.mark()
}

// checkpointsBy counts the checkpoints that existed when the record had this many moves.
func (m *Match) checkpointsBy(moves int) int {
	n := 0
	for n < len(m.checkpoints) && m.checkpoints[n].Move <= moves {
		n++
	}
	return n
}
