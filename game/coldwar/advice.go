package coldwar

import (
	"io/fs"

	"brinkmanship/engine/rules"
)

// Adviser chooses the opening moves of a player who takes a quick start. The rules know no bot, so
// whoever loads the game supplies one. In a game without an adviser every player is asked.
type Adviser func(s rules.State, rng *rules.Rand) rules.Move

// New returns the game with its built-in content, and with this adviser.
func (a Adviser) New() rules.Game { return a.advising(builtIn().board) }

// Load returns the game with the content of a folder, and with this adviser.
func (a Adviser) Load(folder fs.FS) (rules.Game, error) {
	b, err := load(folder)
	if err != nil {
		return nil, err
	}
	return a.advising(b), nil
}

func (a Adviser) advising(content *board) *game {
	b := *content
	b.adviser = a
	return newGame(&b)
}

// advice is the move made for a power that has left its setup to the adviser. It depends on what that power can see alone.
func (s *state) advice() (Move, bool) {
	if s.board.adviser == nil {
		return Move{}, false
	}
	var rng rules.Rand
	d := &s.sides[s.top().who]
	for _, held := range d.hand.copies {
		rng = rules.Rand(rng.Uint64() + uint64(held))
	}
	rng += rules.Rand(s.anyoneWith(Vital) ^ d.Present())
	return Unpack(s.board.adviser(s, &rng)), true
}
