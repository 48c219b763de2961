package newcoldwar

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
)

// Box is the game as the title screen shows it.
func Box() board.Box {
	return board.Box{Cover: cover, Unpack: func() (board.Board, error) { return NewBoard() }}
}

// Cover draws the picture on the box.
func (b *Board) Cover(n *ui.Node) { cover(n) }

// cover gives each power a quarter of the picture.
func cover(n *ui.Node) {
	themes, area := [...]string{"satellite", "ballot", "trade", "oil"}, n.Bounds()
	for i, box := range append(area.CutTop(area.H/2).Columns(2, 0), area.Columns(2, 0)...) {
		cards.Poster(n, box, themes[i], powers[i].ink)
	}
}
