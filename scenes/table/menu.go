package table

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/library"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/preferences"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

const ordersPage = "Standing orders"

// menu is the dialog for the game as a whole, the settings and the standing orders. Play stands still while it is open.
type menu struct {
	*seating
	isOpen bool
	// page is the title of the one that is shown, and person indexes those whose standing orders may be.
	page   string
	person int
	scroll ui.Scroll
	// newspaper has the front pages.
	newspaper *newspaper
}

// menuPage is one of the menu's pages. build draws it from the top of area.
type menuPage struct {
	title string
	build func(n *ui.Node, area *ui.Rect)
}

func (m *menu) pages() []menuPage {
	return []menuPage{
		{"This game", m.buildGame},
		{"Settings", func(n *ui.Node, area *ui.Rect) { preferences.Build(m.app, n, area) }},
		{ordersPage, m.buildOrders},
		{"Controls", func(n *ui.Node, area *ui.Rect) { preferences.BuildControls(m.app, n, area) }},
	}
}

// open opens the menu at a page, or for "" at its first.
func (m *menu) open(page string) {
	m.isOpen, m.page = true, page
	m.app.CloseDialog()
	m.scroll.Reset()
}

func (m *menu) openOrders() { m.open(ordersPage) }

func (m *menu) draw(root *ui.Node) {
	pages, closeMenu := m.pages(), func() { m.isOpen = false }
	open := pages[max(0, slices.IndexFunc(pages, func(p menuPage) bool { return p.title == m.page }))]
	form := forms.Form{
		Title: "Menu", Aside: m.scenario.Title + " · saved after every move",
		Width: 680, LeastHeight: 704, Body: open.build,
		Buttons: []ui.Button{
			{Key: "leave", Label: "Leave for the title", OnClick: m.app.Leave},
			{Key: "close", Label: "Back to the game", Tone: ui.Primary, OnClick: closeMenu},
		},
	}
	if m.shape.narrow && m.shape.compact {
		form.LeastHeight = root.Box.H
	}
	for _, page := range pages {
		b := ui.Button{Key: "page " + page.title, Label: page.title, Size: 13, Tone: ui.Quiet, OnClick: func() { m.open(page.title) }}
		if page.title == open.title {
			b.Tone = ui.Selected
		}
		form.Pages = append(form.Pages, b)
	}
	form.Build(root, &m.scroll, closeMenu)
}

// buildGame is the page for the game as a whole, and for who plays it.
func (m *menu) buildGame(n *ui.Node, area *ui.Rect) {
	info := m.info
	forms.Spread(n, area, []ui.Button{
		{Key: "rules " + info.ID, Label: "Rules", Of: info.Title, OnClick: func() { library.OpenRules(m.app, info, library.Contents) }},
		{Key: "library " + info.ID, Label: "Card library", Of: info.Title, OnClick: func() { library.OpenCards(m.app, info, m.board.Catalogue()) }},
	})
	area.CutTop(ui.ButtonGap)
	if pack := m.entry.Pack; pack != nil {
		n.Paragraph(area, forms.Help, m.packTitle()+". It changes: "+words.Shorten(pack.Summary(), 300)+".")
		area.CutTop(ui.ButtonGap)
	}
	if m.replaying() {
		n.Paragraph(area, forms.Help, "This is a replay. Nothing that you do here changes the game.")
		return
	}
	resign := ui.Button{Key: "resign", Label: "Resign"}
	if !m.over() && len(m.told.Orders) > 0 {
		resign.OnClick = m.askToResign
	}
	paper := ui.Button{Key: "newspaper", Label: "Front pages"}
	if !m.over() && m.told.Standing != nil {
		paper.OnClick = func() { m.isOpen = false; m.newspaper.openBriefing() }
	}
	notepad := ui.Button{Key: "notepad", Label: "Notepad"}
	if m.isPerson(m.told.Seat) {
		notepad.OnClick = m.openNotepad
	}
	if m.apart() && !m.over() {
		forms.Spread(n, area, []ui.Button{paper, notepad, resign})
		area.CutTop(14)
		n.Paragraph(area, forms.Help, "The host keeps this game, and it goes on when you leave. Replay and Export come once it is over.")
		return
	}
	forms.Spread(n, area, []ui.Button{
		paper, notepad,
		{Key: "replay", Label: "Replay", OnClick: func() { m.isOpen = false; m.app.ReplayGame(m.told.Played, nil, nil) }},
		{Key: "export", Label: "Export", OnClick: m.app.ExportGame},
		resign,
	})
	area.CutTop(14)
	if !m.over() {
		m.buildRealTable(n, area)
		m.buildPlayers(n, area)
	}
}

// openNotepad lets the seat write what nobody else will read.
func (m *menu) openNotepad() {
	typing.Ask(m.app, typing.Field{
		Name: "notepad", Element: "notepad", Title: "Your private notes", Accept: "Keep", Pad: true, Text: m.told.Notes, Longest: rules.LongestNotes,
		Done: func(text string) { m.send(seat.Request{Kind: seat.Note, Value: text}) },
	})
}

// buildRealTable is for people who follow the game on their own board.
func (m *menu) buildRealTable(n *ui.Node, area *ui.Rect) {
	adjust := m.adjustButton(ui.Plain)
	if open := adjust.OnClick; open != nil {
		adjust.OnClick = func() { m.isOpen = false; open() }
	}
	forms.Spread(n, area, []ui.Button{adjust})
	area.CutTop(14)
	if m.guide == nil {
		forms.ChooseChance(n, area, m.info, m.told.Chance, func(word string) { m.send(seat.Request{Kind: seat.SetChance, Value: word}) })
	}
}

func (m *menu) buildPlayers(n *ui.Node, area *ui.Rect) {
	forms.Section(n, area, "Players")
	for who, player := range m.told.Players {
		forms.ChoosePlayer(n, area, m.entry, m.scenario.Seats[who], player, func(value string) {
			m.send(seat.Request{Kind: seat.SetPlayer, Seat: rules.Seat(who), Value: value})
		})
	}
	if m.info.SecretHands && len(m.People()) > 1 && m.told.Seat != rules.Nobody {
		forms.ChooseSolo(n, area, m.told.Solo, func(solo bool) { m.send(seat.Request{Kind: seat.SetSolo, Value: onOrOff(solo)}) })
	}
}

// askToResign offers each seat for which whoever has the screen can speak.
func (m *menu) askToResign() {
	var buttons []ui.Button
	for _, own := range m.told.Orders {
		buttons = append(buttons, ui.Button{Key: "resign " + m.scenario.SeatID(own.Seat), Label: "Resign as " + m.SeatName(own.Seat), OnClick: func() {
			m.isOpen = false
			m.app.CloseDialog()
			m.send(seat.Request{Kind: seat.Resign, Seat: own.Seat})
		}})
	}
	outcome := "A bot takes the seat, and the others play on."
	if seats := len(m.scenario.Seats); (rules.Config{Players: m.told.Players, Solo: m.told.Solo}).ResigningEnds(seats) {
		outcome = "The game ends here, without a winner."
		if seats == 2 {
			outcome = "The game ends here, and the other side wins."
		}
		outcome += " You can still replay it, and play on from any point as a copy."
	}
	screen.OpenNote(m.app, "resign", forms.Form{Title: "Resign?", Width: 520, Body: func(n *ui.Node, area *ui.Rect) {
		n.Paragraph(area, forms.Prose, outcome)
		area.CutTop(14)
		forms.Spread(n, area, buttons)
	}})
}

// orders are a seat's, to show and to change.
func (m *menu) orders(who rules.Seat) board.Orders {
	return board.Orders{Orders: m.ordersOf(who), All: m.info.Orders, Open: m.openOrders, Set: func(order rules.Option, value string) {
		m.send(seat.Request{Kind: seat.SetOrder, Seat: who, Order: order.ID, Value: value})
	}}
}

// buildOrders shows those that the seat has been sent. Orders can hint at a hand, so people with secrets see only their own.
func (m *menu) buildOrders(n *ui.Node, area *ui.Rect) {
	own := m.told.Orders
	if len(own) == 0 {
		n.Paragraph(area, forms.Help, "Nobody who is at the screen now has standing orders to give.")
		return
	}
	orders := m.orders(own[min(m.person, len(own)-1)].Seat)
	if away := m.info.Absence.All(); m.told.Company != nil && len(away) > 0 {
		forms.Section(n, area, "While I am away")
		n.Paragraph(area, forms.Help, "These are followed only while the game is open on none of your screens, so that your friends need not wait.")
		area.CutTop(10)
		for _, order := range away {
			orders.Chooser(n, area, order)
		}
	}
	forms.Section(n, area, "Standing orders of "+m.SeatName(orders.Seat))
	if len(own) > 1 {
		var buttons []ui.Button
		for i, other := range own {
			name := m.SeatName(other.Seat)
			b := ui.Button{Key: "orders of " + name, Label: name, Size: 13, OnClick: func() { m.person = i }}
			if other.Seat == orders.Seat {
				b.Tone = ui.Selected
			}
			buttons = append(buttons, b)
		}
		n.Row(area, 30, buttons...)
		area.CutTop(12)
	}
	if orderer, ok := m.board.(board.Orderer); ok {
		orderer.ArrangeOrders(n, area, orders)
	} else {
		for _, order := range orders.All {
			orders.Chooser(n, area, order)
		}
	}
	orders.Chooser(n, area, doneOrder)
	if !m.apart() {
		orders.Chooser(n, area, seat.ChecklistOrder)
	}
}
