// Package bot holds the computer players, written once against the contract.
package bot

import (
	"brinkmanship/engine/rules"
)

// Think is a budget for one decision, counted in positions examined so that
// results repeat on any machine. Zero means the bot's own default.
type Think int

// Bot picks a move for the seat to act. It may change the position it is given,
// keeps no memory between calls, and is safe to call from several goroutines.
// Call it through [Decide].
type Bot func(s rules.State, rng *rules.Rand, think Think) rules.Move

// Profile is a bot as players know it.
type Profile struct {
	ID, Title, Blurb string
	// Yardstick marks a bot kept for measuring others, which setup does not offer.
	Yardstick bool
	Play      Bot
	// Like is the id of the bot of which this one is a temperament, if it is one.
	Like string
	// Expert is set for the bot that has learned the value of positions.
	Expert *Expert
	// blind is set for a bot that needs only the list of moves.
	blind bool
}

// Choose is [Decide] for a caller that has listed two or more legal moves, and
// that lends a position of the same game to be overwritten.
func (p *Profile) Choose(s, scratch rules.State, moves []rules.Move, rng *rules.Rand, think Think) rules.Move {
	if p.blind {
		return moves[rng.IntN(len(moves))]
	}
	scratch.CopyFrom(s)
	return p.Play.guessing(scratch, rng, think)
}

// Decide asks a bot for the actor's move. The bot sees only a copy in which all
// that its seat cannot know has been redealt.
func Decide(b Bot, s rules.State, rng *rules.Rand, think Think) rules.Move {
	if moves := s.Moves(nil); len(moves) == 1 {
		return moves[0]
	}
	return b.guessing(s.Clone(), rng, think)
}

func (b Bot) guessing(guess rules.State, rng *rules.Rand, think Think) rules.Move {
	return b(redealt(guess, *rng), rng, think)
}

// redealt hides from a position all that its actor cannot know. It draws on a stream of its own, so that a bot's luck
// is the same with or without it.
func redealt(s rules.State, rng rules.Rand) rules.State {
	deal := rules.Stream(uint64(rng), 0)
	s.Redeal(s.Actor(), &deal)
	return s
}

// Random picks any legal move with equal chance.
var Random = Profile{
	ID: "random", Title: "Random", Blurb: "Plays any legal move.", blind: true,
	Play: func(s rules.State, rng *rules.Rand, _ Think) rules.Move {
		moves := s.Moves(nil)
		return moves[rng.IntN(len(moves))]
	},
}
