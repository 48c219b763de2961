package scenes

import (
	"time"

	"brinkmanship/engine/ui"
)

var dialogStyle = ui.Regular.At(14.5, ui.Muted)

// dialog is a panel with a title, a body that scrolls if it must, and buttons.
type dialog struct {
	title string
	width float64
	// body draws from the top of area, and cuts off what it takes.
	body    func(n *ui.Node, area *ui.Rect)
	buttons []ui.Button
	scroll  *ui.Scroll
	dismiss func()
}

func (d dialog) build(root *ui.Node) {
	const header, footer = 60, 16
	width := min(d.width, root.Box.W-16)
	margin := min(28, width/20)
	body, area := &ui.Node{}, ui.Box(0, 0, width-2*margin, 0)
	d.body(body, &area)
	buttons, row := &ui.Node{}, ui.Box(0, 0, area.W, 0)
	spread(buttons, &row, d.buttons)
	n := root.Dialog(ui.Pt(width, min(header+area.Y+row.Y+2*footer+4, root.Box.H-16)), d.dismiss)
	inside := n.Bounds().Inset(margin, 0)
	n.Label(inside.CutTop(header).Moved(0, 4), ui.Left, ui.Title.At(24, ui.Bright), d.title)
	foot := inside.CutBottom(row.Y + 2*footer)
	inside.W += 14
	contents, _ := d.scroll.View(n, inside, area.Y)
	contents.Add(body)
	n.Place(buttons, foot.X, foot.Y+footer)
}

// spread sets buttons across the top of area, on as few lines as hold them, and cuts that part off.
func spread(n *ui.Node, area *ui.Rect, buttons []ui.Button) {
	for len(buttons) > 0 {
		count := len(buttons)
		for count > 1 && ui.RowWidth(buttons[:count]) > area.W {
			count--
		}
		line, stretch := area.CutTop(controlHeight), (area.W-ui.RowWidth(buttons[:count]))/float64(count)
		for _, b := range buttons[:count] {
			n.Button(line.CutLeft(b.Width()+stretch), b)
			line.CutLeft(ui.ButtonGap)
		}
		if buttons = buttons[count:]; len(buttons) > 0 {
			area.CutTop(ui.ButtonGap)
		}
	}
}

// question is an overlay that is nothing but a dialog, made afresh for each tree.
type question struct {
	app    *App
	id     string
	dialog func() dialog
	scroll ui.Scroll
}

func (a *App) closeOverlay() { a.overlay = nil }

func (q *question) name() string                 { return q.id }
func (q *question) update(time.Time) ui.Activity { return ui.Activity{} }

func (q *question) press(key ui.Key) {
	if key == ui.Escape {
		q.app.closeOverlay()
	}
}

func (q *question) build(root *ui.Node, _ *ui.Frame) {
	d := q.dialog()
	d.scroll, d.dismiss = &q.scroll, q.app.closeOverlay
	d.build(root)
}
