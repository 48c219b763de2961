package signs

import "brinkmanship/engine/ui"

// Panel cuts a framed box from the top of area, as deep as what fill draws in it needs.
func Panel(n *ui.Node, area *ui.Rect, edge ui.Color, fill func(n *ui.Node, room *ui.Rect)) {
	const padding = 8
	contents, room := &ui.Node{}, ui.Box(padding, padding, area.W-2*padding, 0)
	fill(contents, &room)
	box := n.Child(area.CutTop(room.Y + padding))
	area.CutTop(6)
	box.Fill(box.Bounds(), 9, ui.Shelf)
	box.Outline(box.Bounds(), 9, 1.5, edge)
	box.Add(contents)
}
