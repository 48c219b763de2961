package coldwar

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// Bots lists the game's computer players.
func Bots() []bot.Profile { return []bot.Profile{bot.Random} }

// advice is the move made for a power that has left its setup to a bot.
func (s *state) advice() move {
	moves, rng := s.Moves(nil), rules.Rand(s.sides[s.top().who].present())
	return unpack(moves[rng.IntN(len(moves))])
}
