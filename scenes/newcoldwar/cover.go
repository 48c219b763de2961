package newcoldwar

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes"
	"brinkmanship/scenes/cards"
)

// Box is the game as the title screen shows it.
func Box() scenes.Box {
	return scenes.Box{Cover: cover, Unpack: func() (scenes.Board, error) { return NewBoard() }}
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
