package scenes

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

const ordersPage = "Standing orders"

// Orderer is a [Board] whose standing orders are too many for a plain list.
type Orderer interface {
	// ArrangeOrders draws from the top of area, and cuts off what it takes.
	ArrangeOrders(n *ui.Node, area *ui.Rect, orders Orders)
}

// Orders are the standing orders of one seat, to show and to change.
type Orders struct {
	Seat  rules.Seat
	table *table
}

// Orders are the viewer's.
func (s *Surface) Orders() Orders { return Orders{s.Viewer(), s.table} }

// All lists the game's.
func (o Orders) All() []rules.Option { return o.table.session.Entry.Info().Orders }

// Open shows the menu's page of them.
func (o Orders) Open() { o.table.openMenu(ordersPage) }

// Chooser draws an order in full, and cuts it from the top of area.
func (o Orders) Chooser(n *ui.Node, area *ui.Rect, order rules.Option) {
	chooser(n, area, order, o.table.session.Order(o.Seat, order), o.setter(order))
}

// Buttons are an order's values alone.
func (o Orders) Buttons(order rules.Option) []ui.Button {
	return valueButtons(order, o.table.session.Order(o.Seat, order), o.setter(order))
}

func (o Orders) setter(order rules.Option) func(value string) {
	return func(value string) { o.table.app.report(o.table.session.SetOrder(o.Seat, order, value)) }
}

func (t *table) buildOrders(n *ui.Node, area *ui.Rect) {
	people, orders := t.session.People(), t.session.Entry.Info().Orders
	if t.session.HandsOver() {
		// Orders can hint at a hand, so each person sees only their own.
		people = slices.DeleteFunc(people, func(seat rules.Seat) bool { return seat != t.session.Viewer })
	}
	if len(people) == 0 {
		n.Paragraph(area, helpStyle, "Nobody who is at the screen now has standing orders to give.")
		return
	}
	seat := people[min(t.menu.person, len(people)-1)]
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
	if board, ok := t.board.(Orderer); ok {
		board.ArrangeOrders(n, area, Orders{seat, t})
		orders = nil
	}
	for _, order := range append(slices.Clip(orders), session.DoneOrder) {
		Orders{seat, t}.Chooser(n, area, order)
	}
}
