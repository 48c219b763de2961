package scenes

import (
	"slices"
	"sync"

	"brinkmanship/engine/ui"
	"brinkmanship/game"
)

// Box is a game whose [Board] is not made until it is needed, so that the title screen waits for no content.
type Box struct {
	// Cover stands in for the board's. So does Backdrop, if it is set, as it should be for the first game.
	Cover, Backdrop func(n *ui.Node)
	// Unpack makes the board.
	Unpack func() (Board, error)
}

// Offer puts the game with this id on the title screen.
func (a *App) Offer(id string, box Box) {
	box.Unpack = sync.OnceValues(box.Unpack)
	a.boxes[id] = box
}

// games lists those of the catalogue that are offered.
func (a *App) games() []game.Listing {
	return slices.DeleteFunc(game.Listings(), func(l game.Listing) bool { return a.boxes[l.ID].Unpack == nil })
}

// board returns a game's own board, or nil if the game is not offered.
func (a *App) board(id string) (Board, error) {
	if box, offered := a.boxes[id]; offered {
		return box.Unpack()
	}
	return nil, nil
}

func (a *App) backdrop(root *ui.Node, id string) {
	if draw := a.boxes[id].Backdrop; draw != nil {
		draw(root)
	} else if board, err := a.board(id); err == nil {
		board.Backdrop(root)
	}
}
