package referee

import (
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// chronicler tells a seat how the game stood at the start of each turn.
type chronicler struct {
	turns []rules.Standing
	// checkpoints counts those that have been read.
	checkpoints int
}

// next returns the chronicle, if it has changed since the last call.
func (c *chronicler) next(m *match.Match) []rules.Standing {
	if m.Checkpoints() == c.checkpoints {
		return nil
	}
	if m.Checkpoints() < c.checkpoints {
		*c = chronicler{}
	}
	for ; c.checkpoints < m.Checkpoints(); c.checkpoints++ {
		position, readable := m.Checkpoint(c.checkpoints)
		if !readable || len(c.turns) > 0 && c.turns[len(c.turns)-1].Turn == position.Turn() {
			continue
		}
		if standing := rules.StandingOf(position); standing != nil {
			c.turns = append(c.turns, *standing)
		}
	}
	return c.turns
}
