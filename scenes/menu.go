package scenes

import (
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

// menu is the state of the table's menu.
type menu struct {
	// person indexes the people at the table, for whose standing orders are shown.
	person int
	// page is the title of the one that is open.
	page   string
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
	n.Row(area, 30, valueButtons(o, chosen, choose)...)
	area.CutTop(14)
}

func valueButtons(o rules.Option, chosen string, choose func(value string)) (buttons []ui.Button) {
	for _, v := range o.Values {
		b := ui.Button{Key: o.ID + "=" + v.ID, Label: v.Title, Of: o.Title, Size: 13, OnClick: func() { choose(v.ID) }}
		if v.ID == chosen {
			b.Tone = ui.Selected
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// menuPage is one of the menu's pages. build draws it from the top of area.
type menuPage struct {
	title string
	build func(n *ui.Node, area *ui.Rect)
}

func (t *table) menuPages() []menuPage {
	return []menuPage{
		{"This game", t.buildGameMenu},
		{"Settings", t.app.buildSettings},
		{ordersPage, t.buildOrders},
		{"Controls", t.app.buildControls},
	}
}

// openMenu opens the menu at a page, or for "" at its first.
func (t *table) openMenu(page string) {
	t.menuOpen, t.menu.page, t.app.overlay = true, page, nil
	t.menu.scroll.Reset()
}

func (t *table) buildMenu(root *ui.Node) {
	pages, closeMenu := t.menuPages(), func() { t.menuOpen = false }
	open := pages[max(0, slices.IndexFunc(pages, func(p menuPage) bool { return p.title == t.menu.page }))]
	form := form{
		title: "Menu", aside: t.session.Match.Scenario().Title + " · saved after every move",
		width: 680, leastHeight: 704, body: open.build,
		buttons: []ui.Button{
			{Key: "leave", Label: "Leave for the title", OnClick: t.app.leave},
			{Key: "close", Label: "Back to the game", Tone: ui.Primary, OnClick: closeMenu},
		},
	}
	if t.small.narrow && t.small.on {
		form.leastHeight = root.Box.H
	}
	for _, page := range pages {
		b := ui.Button{Key: "page " + page.title, Label: page.title, Size: 13, Tone: ui.Quiet, OnClick: func() { t.openMenu(page.title) }}
		if page.title == open.title {
			b.Tone = ui.Selected
		}
		form.pages = append(form.pages, b)
	}
	form.build(root, &t.menu.scroll, closeMenu)
}
