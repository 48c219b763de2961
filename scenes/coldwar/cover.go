package coldwar

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/cards"
)

// Cover gives each power a quarter of the picture, with one of the four ways to win the world.
func (b *Board) Cover(n *ui.Node) {
	themes, area := [...]string{"factory", "tank", "spy", "diplomacy"}, n.Bounds()
	quarters := append(area.CutTop(area.H/2).Columns(2, 0), area.Columns(2, 0)...)
	for seat, p := range b.powers {
		cards.Poster(n, quarters[seat], themes[seat], p.ink)
	}
}
