package scenes

import (
	"fmt"
	"slices"
	"sync"

	"brinkmanship/engine/rules"
	"brinkmanship/game"
	"brinkmanship/scenes/board"
)

// boxes are the games on offer, and the boards that have been made for them.
type boxes struct {
	byID map[string]board.Box
	// repacked is the board that was last made for other content than the built-in.
	repacked        board.Board
	repackedContent rules.Content
}

func newBoxes(offered map[string]board.Box) boxes {
	b := boxes{byID: map[string]board.Box{}}
	for id, box := range offered {
		box.Unpack = sync.OnceValues(box.Unpack)
		b.byID[id] = box
	}
	return b
}

// Games lists those of the catalogue that are offered.
func (a *App) Games() []game.Listing {
	return slices.DeleteFunc(game.Listings(), func(l game.Listing) bool { return a.Box(l.ID).Unpack == nil })
}

// Box is a game's pictures, and the way to its own board.
func (a *App) Box(id string) board.Box { return a.boxes.byID[id] }

// BoardFor returns the board that shows a game with its content.
func (a *App) BoardFor(entry game.Entry) (board.Board, error) {
	b, info := &a.boxes, entry.Info()
	if a.Box(info.ID).Unpack == nil {
		return nil, fmt.Errorf("%s has no table, and is played only through the command line", info.Title)
	}
	builtIn, err := a.Box(info.ID).Unpack()
	repacker, takesPacks := builtIn.(board.Repacker)
	switch {
	case err != nil || entry.Changes().Equal(rules.Content{}):
		return builtIn, err
	case !takesPacks:
		return nil, fmt.Errorf("the table of %s cannot show a pack", info.Title)
	case b.repacked != nil && b.repackedContent.Equal(info.Content):
		return b.repacked, nil
	}
	repacked, err := repacker.With(entry)
	if err != nil && entry.Pack != nil {
		err = entry.Pack.Blame(err)
	}
	if err != nil {
		return nil, err
	}
	b.repacked, b.repackedContent = repacked, info.Content
	return repacked, nil
}
