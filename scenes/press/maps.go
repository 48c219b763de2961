package press

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
)

type miniature = atlas.Miniature

// drawMap cuts a map of who holds what from the top of area. Each map of one page needs a slot of its own.
func (d *Desk) drawMap(n *ui.Node, area *ui.Rect, slot int, s rules.Standing) {
	world := board.World(d.Board)
	if world == nil {
		return
	}
	for len(d.maps) <= slot {
		d.maps = append(d.maps, new(miniature))
	}
	tints := map[string]ui.Color{}
	for place, seat := range s.Holders {
		tints[place] = d.Board.Ink(seat)
	}
	if homes, ok := d.Board.(board.HomeDrawer); ok {
		for seat := range rules.Seat(len(d.Seats)) {
			tints[homes.Home(seat)] = d.Board.Ink(seat)
		}
	}
	d.maps[slot].Draw(n, area.CutTop(atlas.MiniatureHeight(area.W)), world, tints)
}
