package scenes

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/session"
)

// menu is the state of the table's menu.
type menu struct {
	// person indexes the people at the table, for whose standing orders are shown.
	person int
	scroll ui.Scroll
}

var (
	sectionStyle = ui.Bold.At(11.5, ui.Faint)
	helpStyle    = ui.Regular.At(12.5, ui.Muted)
)

func section(n *ui.Node, area *ui.Rect, title string) {
	n.Label(area.CutTop(26), ui.Left, sectionStyle, strings.ToUpper(title))
}

// chooser draws an option with its values as buttons, and cuts it from the top of area.
func chooser(n *ui.Node, area *ui.Rect, o rules.Option, chosen string, choose func(value string)) {
	n.Paragraph(area, ui.Bold.At(14, ui.Bright), o.Title)
	n.Paragraph(area, helpStyle, o.Help)
	area.CutTop(6)
	var buttons []ui.Button
	for _, v := range o.Values {
		b := ui.Button{Key: o.ID + "=" + v.ID, Label: v.Title, Size: 13, OnClick: func() { choose(v.ID) }}
		if v.ID == chosen {
			b.Tone = ui.Selected
		}
		buttons = append(buttons, b)
	}
	n.Row(area, 30, buttons...)
	area.CutTop(14)
}

func speedOption() rules.Option {
	o := rules.Option{ID: "speed", Title: "Speed", Help: "How long the table waits after a new card, a roll or a bot's move."}
	for _, speed := range session.Speeds {
		o.Values = append(o.Values, rules.Value{ID: string(speed), Title: words.Capital(string(speed))})
	}
	return o
}

func (t *table) buildMenu(root *ui.Node) {
	const width, margin, header, footer = 680, 28, 68, 76
	shelf, closeMenu := t.app.shelf, func() { t.menuOpen = false }
	form := &ui.Node{}
	area := ui.Box(0, 0, width-2*margin, 0)
	chooser(form, &area, speedOption(), string(shelf.Settings.Speed), func(value string) {
		t.app.report(shelf.Change(func(s *session.Settings) { s.Speed = session.Speed(value) }))
	})
	t.buildOrders(form, &area)
	section(form, &area, "Keys")
	form.Paragraph(&area, helpStyle, fmt.Sprintf(
		"Enter: the amber button · Space: skip a wait · Z: undo · O: odds · 1–%d: tabs · Esc: this menu", len(t.tabs)))

	n := root.Dialog(ui.Pt(width, min(area.Y+header+footer, root.Box.H-48)), closeMenu)
	inside := n.Bounds().Inset(margin, 0)
	heading := inside.CutTop(header)
	n.Label(heading, ui.Left, ui.Title.At(24, ui.Bright), "Menu")
	n.Label(heading, ui.Right, helpStyle, t.session.Match.Scenario().Title+" · saved after every move")
	buttons := inside.CutBottom(footer).Inset(0, 18)
	n.Button(buttons.CutLeft(190), ui.Button{Key: "leave", Label: "Leave for the title", OnClick: t.app.leave})
	n.Button(buttons.CutRight(190), ui.Button{Key: "close", Label: "Back to the game", Tone: ui.Primary, OnClick: closeMenu})
	inside.W += 16
	contents, _ := t.menu.scroll.View(n, inside, area.Y)
	contents.Add(form)
}

func (t *table) buildOrders(n *ui.Node, area *ui.Rect) {
	people, orders := t.session.People(), t.session.Entry.Info().Orders
	if t.session.HandsOver() {
		// Orders can hint at a hand, so each person sees only their own.
		people = slices.DeleteFunc(people, func(seat rules.Seat) bool { return seat != t.session.Viewer })
	}
	if len(people) == 0 || len(orders) == 0 {
		return
	}
	seat := people[t.menu.person]
	section(n, area, "Standing orders of "+t.seatName(seat))
	if len(people) > 1 {
		var buttons []ui.Button
		for i, person := range people {
			b := ui.Button{Key: "orders of " + t.seatName(person), Label: t.seatName(person), Size: 13, OnClick: func() { t.menu.person = i }}
			if person == seat {
				b.Tone = ui.Selected
			}
			buttons = append(buttons, b)
		}
		n.Row(area, 30, buttons...)
		area.CutTop(12)
	}
	for _, order := range orders {
		chooser(n, area, order, t.session.Order(seat, order), func(value string) {
			t.app.report(t.session.SetOrder(seat, order, value))
		})
	}
}
