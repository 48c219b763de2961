// Package forms draws what the screens and dialogs around the table have in common.
package forms

import (
	"brinkmanship/assets"
	"brinkmanship/engine/ui"
)

// Form is a dialog with a title, a body that scrolls, and buttons. It fits any screen.
type Form struct {
	Title, Aside string
	// Width is the most that it takes. LeastHeight keeps it still while its pages change.
	Width, LeastHeight float64
	// Pages, if any, are buttons between the title and the body.
	Pages []ui.Button
	// Body draws from the top of area, and cuts off what it takes.
	Body    func(n *ui.Node, area *ui.Rect)
	Buttons []ui.Button
}

// Build adds the dialog. A click beside it calls dismiss.
func (d Form) Build(root *ui.Node, scroll *ui.Scroll, dismiss func()) {
	room := root.DialogRoom()
	width, margin, header, footer := min(d.Width, room.X), 28.0, 64.0, 76.0
	if width < 500 || room.Y < 480 {
		margin, header, footer = 14, 44, 60
	}
	head, inside := &ui.Node{}, ui.Box(margin, 0, width-2*margin, 0)
	if d.Title != "" {
		line := inside.CutTop(header)
		line.CutLeft(head.Label(line, ui.Left, ui.Title.At(header/4+8, ui.Bright), d.Title) + 16)
		if Help.Width(d.Aside) <= line.W {
			head.Label(line, ui.Right, Help, d.Aside)
		}
	} else {
		inside.CutTop(margin)
	}
	if len(d.Pages) > 0 {
		line, squeeze := inside.CutTop(ui.Reach(32)), min(1, inside.W/RowWidth(d.Pages, 0))
		for _, b := range d.Pages {
			head.Button(line.CutLeft(b.Width()*squeeze), b)
		}
		head.Fill(inside.CutTop(17).Inset(0, 8), 0, ui.Raised)
	}
	body, area := &ui.Node{}, ui.Box(0, 0, inside.W, 0)
	d.Body(body, &area)

	n := root.Dialog(ui.Pt(width, min(room.Y, max(d.LeastHeight, inside.Y+area.Y+footer))), dismiss)
	n.Add(head)
	inside.H = n.Box.H - inside.Y
	line := inside.CutBottom(footer).Inset(0, (footer-44)/2)
	inside.W += min(16, margin-2)
	contents, _ := scroll.View(n, inside, area.Y)
	body.Box.W = area.W
	contents.Add(body)
	each := min(190, line.Columns(len(d.Buttons), ui.ButtonGap)[0].W)
	for i, b := range d.Buttons {
		if i == len(d.Buttons)-1 {
			line.CutLeft(line.W - each)
		}
		n.Button(line.CutLeft(each), b)
		line.CutLeft(ui.ButtonGap)
	}
}

// ReadingRoom adds a dialog of at most a size, with a title and a button to close it. It returns the room under those.
func ReadingRoom(root *ui.Node, most ui.Point, title, id string, dismiss func(), more ...ui.Button) (n *ui.Node, area ui.Rect) {
	room := root.DialogRoom()
	n = root.Dialog(ui.Pt(min(most.X, room.X), min(most.Y, room.Y)), dismiss)
	margin, size := 24.0, 24.0
	if n.Box.W < NarrowWidth || n.Box.H < 480 {
		margin, size = 12, 18
	}
	area = n.Bounds().Inset(margin, margin*0.6)
	line := area.CutTop(ControlHeight)
	closer := line.CutRight(ControlHeight)
	for _, b := range more {
		line.CutRight(ui.ButtonGap)
		n.Button(line.CutRight(b.Width()), b)
	}
	heading := ui.Flow([]ui.Run{{Words: title, Style: ui.Title.At(size, ui.Bright)}}, line.W-8, size+3)
	n.Text(line.X, line.Centre().Y-heading.Size.Y/2, heading)
	n.Button(closer, ui.Button{Key: "close " + id, Label: "Close", Icon: assets.Close, OnClick: dismiss})
	n.Fill(area.CutTop(margin*0.7).Inset(0, margin*0.35-0.5), 0, ui.Raised)
	return n, area
}
