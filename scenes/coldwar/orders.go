package coldwar

import (
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/signs"
)

const entryPrefix = "entry-"

// doors are the sorts of entry, as they appear in the ids of orders.
var doors = []struct{ id, name string }{
	{"home", "Diplomats, into my home"},
	{"diplomats", "Diplomats, where I rule"},
	{"military", "Military, where I rule"},
}

func orderByID(orders board.Orders, id string) rules.Option {
	all := orders.All
	return all[slices.IndexFunc(all, func(o rules.Option) bool { return o.ID == id })]
}

// ArrangeOrders gives each rival one box for who may enter where, and lists the other orders.
func (b *Board) ArrangeOrders(n *ui.Node, area *ui.Rect, orders board.Orders) {
	const narrowestBox, gap = 190, 8
	for i, order := range orders.All {
		if strings.HasPrefix(order.ID, entryPrefix) {
			continue
		}
		if orders.Chooser(n, area, order); i > 0 {
			continue
		}
		n.Paragraph(area, ui.Bold.At(14, ui.Bright), "Who may enter")
		n.Paragraph(area, ui.Regular.At(12.5, ui.Muted), "A diplomat in your home earns its owner cards, and is half of a link. Agents never ask.")
		area.CutTop(6)
		guests := slices.Delete(slices.Clone(b.powers), int(orders.Seat), int(orders.Seat)+1)
		abreast := max(1, min(len(guests), int(area.W/narrowestBox)))
		for row := range slices.Chunk(guests, abreast) {
			columns, depth := area.Columns(abreast, gap), 0.0
			for j, guest := range row {
				depth = n.Place(drawGuest(guest, columns[j].W, orders), columns[j].X, area.Y).Box.H
			}
			area.CutTop(depth + gap)
		}
		area.CutTop(6)
	}
}

func drawGuest(guest power, width float64, orders board.Orders) *ui.Node {
	const header, padding = 26, 6
	rows, area := &ui.Node{}, ui.Box(padding, header+2, width-2*padding, 0)
	for _, door := range doors {
		rows.Label(area.CutTop(20), ui.Left, ui.Regular.At(12, ui.Muted), door.name)
		drawSwitch(rows, &area, orders.Buttons(orderByID(orders, entryPrefix+door.id+"-"+guest.id)))
	}
	n := ui.NewNode(ui.Box(0, 0, width, area.Y+padding))
	n.Fill(n.Bounds(), 7, ui.Panel)
	n.FillTop(ui.Box(0, 0, width, header), 7, guest.ink)
	n.Label(ui.Box(padding+2, 0, area.W, header), ui.Left, ui.Bold.At(13, ui.White), guest.name)
	n.Add(rows)
	return n
}

// drawSwitch sets an order's values on one line, and cuts it from the top of area.
func drawSwitch(n *ui.Node, area *ui.Rect, buttons []ui.Button) {
	const gap = 3
	needed := 0.0
	for i := range buttons {
		buttons[i].Size = 11.5
		needed += buttons[i].Width()
	}
	line := area.CutTop(ui.Reach(28))
	stretch := (line.W - gap*float64(len(buttons)-1)) / needed
	for _, button := range buttons {
		n.Button(line.CutLeft(button.Width()*stretch), button)
		line.CutLeft(gap)
	}
}

// buildNextTime offers, beside a question, the order that would answer it in future.
func buildNextTime(n *ui.Node, area *ui.Rect, orders board.Orders, id string) {
	order := orderByID(orders, id)
	signs.Panel(n, area, ui.Raised, func(n *ui.Node, room *ui.Rect) {
		n.Paragraph(room, panelNote, order.Title+", after this time:")
		room.CutTop(4)
		buttons := orders.Buttons(order)
		for i := range buttons {
			buttons[i].Key = "next time " + buttons[i].Key
		}
		drawSwitch(n, room, buttons)
	})
}
