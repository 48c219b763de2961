package press

import (
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// Sheet is a page of the paper as a dialog, which scrolls above its buttons.
type Sheet struct {
	// Body draws from the top of area, and cuts off what it takes.
	Body    func(n *ui.Node, area *ui.Rect)
	Buttons []ui.Button
}

const widestSheet = 860

// Build adds the dialog and returns it. A click beside it calls dismiss.
func (s Sheet) Build(root *ui.Node, scroll *ui.Scroll, dismiss func()) *ui.Node {
	const padding = 10
	room := root.DialogRoom()
	width := min(widestSheet, room.X)
	page, buttons, row := s.Page(width), &ui.Node{}, ui.Box(padding, padding, width-2*padding, 0)
	forms.Spread(buttons, &row, s.Buttons)
	foot := row.Y + padding
	n := root.Dialog(ui.Pt(width, min(room.Y, page.Box.H+foot)), dismiss)
	area := n.Bounds()
	buttons.Box = area.CutBottom(foot)
	n.FillTop(area, 12, ui.Paper)
	contents, _ := scroll.View(n, area, page.Box.H)
	contents.Add(page)
	n.Add(buttons)
	return n
}

// Page draws the whole of the body at a width.
func (s Sheet) Page(width float64) *ui.Node {
	margin := 28.0
	if width < twoColumns {
		margin = 16
	}
	page, area := &ui.Node{}, ui.Box(margin, margin/2, width-2*margin, 0)
	s.Body(page, &area)
	page.Box = ui.Box(0, 0, width, area.Y+margin/2)
	return page
}

// PNG is the whole of the body as a picture to keep.
func (s Sheet) PNG() ([]byte, error) {
	const pixelsToUnit = 1.5
	page := s.Page(widestSheet)
	paper := ui.NewNode(page.Box)
	paper.Fill(paper.Bounds(), 0, ui.Paper)
	paper.Add(page)
	return paper.PNG(pixelsToUnit)
}
