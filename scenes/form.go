package scenes

import (
	"time"

	"brinkmanship/engine/ui"
	"brinkmanship/scenes/cards"
)

// form is a dialog with a title, a body that scrolls, and buttons. It fits any screen.
type form struct {
	title, aside string
	// width is the most that it takes. leastHeight keeps it still while its pages change.
	width, leastHeight float64
	// pages, if any, are buttons between the title and the body.
	pages []ui.Button
	// body draws from the top of area, and cuts off what it takes.
	body    func(n *ui.Node, area *ui.Rect)
	buttons []ui.Button
}

func (d form) build(root *ui.Node, scroll *ui.Scroll, dismiss func()) {
	room := root.DialogRoom()
	width, margin, header, footer := min(d.width, room.X), 28.0, 64.0, 76.0
	if width < 500 || room.Y < 480 {
		margin, header, footer = 14, 44, 60
	}
	head, inside := &ui.Node{}, ui.Box(margin, 0, width-2*margin, 0)
	if d.title != "" {
		line := inside.CutTop(header)
		line.CutLeft(head.Label(line, ui.Left, ui.Title.At(header/4+8, ui.Bright), d.title) + 16)
		if helpStyle.Width(d.aside) <= line.W {
			head.Label(line, ui.Right, helpStyle, d.aside)
		}
	} else {
		inside.CutTop(margin)
	}
	if len(d.pages) > 0 {
		line, squeeze := inside.CutTop(ui.Reach(32)), min(1, inside.W/rowWidth(d.pages, 0))
		for _, b := range d.pages {
			head.Button(line.CutLeft(b.Width()*squeeze), b)
		}
		head.Fill(inside.CutTop(17).Inset(0, 8), 0, ui.Raised)
	}
	body, area := &ui.Node{}, ui.Box(0, 0, inside.W, 0)
	d.body(body, &area)

	n := root.Dialog(ui.Pt(width, min(room.Y, max(d.leastHeight, inside.Y+area.Y+footer))), dismiss)
	n.Add(head)
	inside.H = n.Box.H - inside.Y
	line := inside.CutBottom(footer).Inset(0, (footer-44)/2)
	inside.W += min(16, margin-2)
	contents, _ := scroll.View(n, inside, area.Y)
	body.Box.W = area.W
	contents.Add(body)
	each := min(190, line.Columns(len(d.buttons), ui.ButtonGap)[0].W)
	for i, b := range d.buttons {
		if i == len(d.buttons)-1 {
			line.CutLeft(line.W - each)
		}
		n.Button(line.CutLeft(each), b)
		line.CutLeft(ui.ButtonGap)
	}
}

// note is a form that lies over any screen until it is closed.
type note struct {
	app    *App
	id     string
	form   form
	scroll ui.Scroll
}

// openNote shows a form with a button to close it. id is what the page's status calls it.
func (a *App) openNote(id string, d form) {
	n := &note{app: a, id: id, form: d}
	n.form.buttons = append(d.buttons, ui.Button{Key: "close " + id, Label: "Close", Tone: ui.Primary, OnClick: n.close})
	a.overlay = n
}

func (n *note) close()                           { n.app.overlay = nil }
func (n *note) name() string                     { return n.id }
func (n *note) update(time.Time) ui.Activity     { return ui.Activity{} }
func (n *note) build(root *ui.Node, _ *ui.Frame) { n.form.build(root, &n.scroll, n.close) }

func (n *note) press(key ui.Key) {
	if key == ui.Escape || key == ui.Enter {
		n.close()
	}
}

// openCard shows a card by itself.
func (a *App) openCard(face cards.Face) {
	a.openNote("card", form{width: 380, body: func(n *ui.Node, area *ui.Rect) {
		const anyHeight = 2000
		card := face.Fitted(ui.Pt(area.W, anyHeight), anyHeight)
		card.Name = face.Aloud()
		n.Place(card, area.X, area.CutTop(card.Box.H).Y)
	}})
}
