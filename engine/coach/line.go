package coach

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

func isHeading(e rules.Entry) bool { return e.Level != rules.Line && e.Audience == 0 }

// isSecret reports whether a move does something that others are not told.
func isSecret(s rules.State, m rules.Move) bool {
	var log rules.Log
	s.Clone().Apply(m, &log)
	return slices.ContainsFunc(log.Entries, func(e rules.Entry) bool { return e.Audience != 0 })
}

// horizon is the number of the log's headings after which moves have had their effect.
// A sealed one does nothing until its turn comes.
func (a advisor) horizon(secret bool) int {
	if secret {
		return 1 + a.seats
	}
	return 1
}

// playOut makes a move, and has the bot play every seat until the log has had some more
// headings. It returns what was written after the move's own entries.
func (a advisor) playOut(s rules.State, m rules.Move, headings int, seed uint64) []rules.Entry {
	var log rules.Log
	var moves []rules.Move
	player := bot.Profile{Play: a.Play}
	scratch, dice, thought, own := s.Clone(), rules.Stream(seed, 0), rules.Stream(seed, -1), 0
	for made := range rules.MoveLimit {
		written := len(log.Entries)
		if s.Apply(m, &log); made == 0 {
			own = len(log.Entries)
		}
		if slices.ContainsFunc(log.Entries[written:], isHeading) {
			// Lines of play that have used different numbers of dice fall into step again.
			dice, thought = rules.Stream(seed, headings), rules.Stream(seed, -1-headings)
			headings--
		}
		if headings == 0 || s.Actor() == rules.Nobody {
			break
		}
		moves = s.Moves(moves[:0])
		if m = moves[0]; s.Actor() == rules.Chance {
			m = rules.Sample(s, moves, &dice)
		} else if len(moves) > 1 {
			rng := rules.Rand(thought.Uint64())
			m = player.Choose(s, scratch, moves, &rng, bot.FirstSight)
		}
	}
	return log.Entries[own:]
}
