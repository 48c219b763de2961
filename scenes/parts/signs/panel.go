package signs

import "brinkmanship/engine/ui"

// PanelPadding is the margin inside a [Panel].
const PanelPadding = 8

// Panel cuts a framed box from the top of area, as deep as what fill draws in it needs.
func Panel(n *ui.Node, area *ui.Rect, edge ui.Color, fill func(n *ui.Node, room *ui.Rect)) {
	contents, room := &ui.Node{}, ui.Box(PanelPadding, PanelPadding, area.W-2*PanelPadding, 0)
	fill(contents, &room)
	box := n.Child(area.CutTop(room.Y + PanelPadding))
	area.CutTop(6)
	box.Fill(box.Bounds(), 9, ui.Shelf)
	box.Outline(box.Bounds(), 9, 1.5, edge)
	box.Add(contents)
}
