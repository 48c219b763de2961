package atlas

import (
	"math"

	"brinkmanship/engine/ui"
)

var (
	linkByLand = ui.Fade(ui.Paper, 0.72)
	linkBySea  = ui.Fade(ui.RGB(0x86bdec), 0.85)
	linkLit    = ui.Focus
)

// drawLinks draws every link, and returns the neighbours of the space in focus.
func (m *Map) drawLinks(n *ui.Node, plates []ui.Rect, pieces Pieces, focus string) map[string]bool {
	neighbours := map[string]bool{}
	signposts := n.Add(&ui.Node{Part: ui.Unread})
	surface := m.camera.Surface(m.framing(n.Box.Size()))
	for _, link := range m.links {
		if !pieces.InPlay(link.A) || !pieces.InPlay(link.B) {
			continue
		}
		west, east := m.index[link.A], m.index[link.B]
		if plates[west].X > plates[east].X {
			west, east = east, west
		}
		draw, colour, width := n.Line, linkByLand, 1.4
		if link.Sea {
			draw, colour = n.Dashes, linkBySea
		}
		if link.A == focus || link.B == focus {
			neighbours[link.A], neighbours[link.B] = true, true
			colour, width = linkLit, 3
		}
		a, b := plates[west], plates[east]
		if math.Abs(a.X-b.X) < surface.W/2 {
			draw(a.Centre(), b.Centre(), width, colour)
			continue
		}
		// The short way round is off the edges of the sheet, so each end gets a signpost.
		style := ui.Bold.At(10.5, colour)
		off := ui.Pt(surface.X, a.Y-16)
		draw(a.Centre(), off, width, colour)
		signposts.Label(ui.Box(off.X+4, off.Y-14, 90, 14), ui.Left, style, "← "+m.sheet.Spaces[east].Name)
		off = ui.Pt(surface.Right(), b.Y-26)
		draw(b.Centre(), off, width, colour)
		signposts.Label(ui.Box(off.X-94, off.Y-14, 90, 14), ui.Right, style, m.sheet.Spaces[west].Name+" →")
	}
	delete(neighbours, focus)
	return neighbours
}
