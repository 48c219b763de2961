// Package guide is the script of a guided game: the moves, cards and dice that are set, and which of them the learner makes.
package guide

import (
	"slices"

	"brinkmanship/engine/rules"
)

// Script is the start of a game with set cards and dice.
type Script struct {
	Setup rules.Setup
	// Seat is the learner's.
	Seat rules.Seat
	// Beats are all its moves, in order. The last is a [Next].
	Beats []Beat
}

// Next is the move with which the learner goes on from a lesson that is only read. No game has one of this name.
const Next = "next"

// Beat is one move of a guide.
type Beat struct {
	rules.Played
	// Taught is set if the learner makes it.
	Taught bool
	// Lesson indexes the guide's lessons, and is -1 in its opening.
	Lesson int
}

// Place is the number of beats that a record has played. A [Next] leaves no trace, and counts once a later beat does.
func (g *Script) Place(record []rules.Played) (place int) {
	for _, played := range record {
		ahead := slices.IndexFunc(g.Beats[place:], func(b Beat) bool { return b.Move != Next })
		if ahead >= 0 && g.Beats[place+ahead].Played == played {
			place += ahead + 1
		}
	}
	return place
}

// Due reports whether the beat can be played in a position. A lesson to read waits for a bare Done to be pressed.
func (b Beat) Due(s rules.State) bool {
	if b.Move == Next {
		moves := s.Moves(nil)
		return len(moves) != 1 || s.Describe(moves[0]).Role != rules.Done
	}
	_, legal := rules.Find(s, b.Move)
	return legal && s.Actor() == b.Seat
}

// Bridge returns a move that no script need name, since it only leads on to the next beat:
// the only move that there is, or else to pass or be done.
func Bridge(s rules.State) (name string, ok bool) {
	moves := s.Moves(nil)
	if len(moves) == 1 {
		return s.Name(moves[0]), true
	}
	for _, move := range moves {
		if role := s.Describe(move).Role; role == rules.Pass || role == rules.Done {
			return s.Name(move), true
		}
	}
	return "", false
}
