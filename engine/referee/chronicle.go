package referee

import (
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// chronicle is how a game stood at the start of each turn: one standing for each [rules.TurnBegun] of its log.
type chronicle struct {
	turns []rules.Standing
	// points counts those that have been read, and rewinds is the referee's at that time.
	points, rewinds int
}

// upToDate reads the moves that are new, and returns all the standings.
func (c *chronicle) upToDate(m *match.Match, rewinds int) []rules.Standing {
	now := len(m.Record())
	if rewinds != c.rewinds {
		begun := slices.DeleteFunc(m.Log(rules.Nobody), func(e rules.Entry) bool { return e.Kind != rules.TurnBegun })
		c.turns, c.points, c.rewinds = slices.Clip(c.turns[:min(len(c.turns), len(begun))]), min(c.points, now+1), rewinds
	}
	for ; c.points <= now; c.points++ {
		for _, e := range m.WrittenBy(c.points) {
			if e.Kind == rules.TurnBegun {
				c.turns = append(c.turns, c.standingAt(m, c.points))
			}
		}
	}
	return c.turns
}

// standingAt repeats the last standing for a point that today's rules cannot reach.
func (c *chronicle) standingAt(m *match.Match, point int) (standing rules.Standing) {
	position, reached := m.State(), true
	if point < len(m.Record()) {
		if position, reached = m.CheckpointAt(point); !reached {
			position, reached = m.PositionAt(point)
		}
	}
	if reached {
		if s := rules.StandingOf(position); s != nil {
			return *s
		}
	}
	if len(c.turns) > 0 {
		standing = c.turns[len(c.turns)-1]
	}
	standing.Turn, standing.Period = standing.Turn+1, ""
	return standing
}
