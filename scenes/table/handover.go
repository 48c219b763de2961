package table

import (
	"fmt"

	"brinkmanship/assets"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
)

// HandOverMove is what the page's buttons call the end of a hand-over.
const HandOverMove = "hand-over"

const takeSeatKey = "take seat"

// handOver is the dialog that passes the screen from one person to the next.
type handOver struct {
	*seating
	// putAside is set while the table is being looked at instead.
	putAside bool
}

// number tells one hand-over from the next, as a question's does.
func (h *handOver) number() seat.Number { return seat.Number(h.told.Played) }

func (h *handOver) button() ui.Button {
	return ui.Button{
		Key: takeSeatKey, Label: h.SeatName(h.told.Awaited) + ": show my cards", Tone: ui.Primary,
		Means: fmt.Sprint(h.number()), OnClick: h.takeSeat,
	}
}

func (h *handOver) takeSeat() {
	h.putAside = false
	h.send(seat.Request{Kind: seat.TakeSeat, Seat: h.told.Awaited})
}

// draw gives the dialog no key, and ignores clicks beside it, so that the last player's
// repeated press cannot open the next one's hand.
func (h *handOver) draw(root *ui.Node) {
	const margin, banner = 24, 104
	next, width := h.told.Awaited, min(520, root.DialogRoom().X)
	body, area := &ui.Node{}, ui.Box(margin, 20, width-2*margin, 0)
	body.Icon(ui.Pt(width-margin-30, banner/2), 60, assets.Cards, ui.Paper)
	body.Label(area.CutTop(20), ui.Left, ui.Regular.At(14, ui.White), "Pass the screen to")
	name := area.CutTop(48)
	name.CutRight(64)
	body.Label(name, ui.Left, ui.Title.At(min(38, width/12), ui.White), h.SeatName(next))
	area.CutTop(36)
	body.Paragraph(&area, ui.Regular.At(14.5, ui.Muted), "All secrets are hidden, so anyone may look at the table now. Everyone else should look away before the cards are shown.")
	area.CutTop(16)
	look, buttons := ui.Button{Key: "look", Label: "Look at the table", OnClick: func() { h.putAside = true }}, area.CutTop(44)
	body.Button(buttons.CutLeft(min(150, buttons.W/3)), look)
	buttons.CutLeft(10)
	body.Button(buttons, h.button())

	n := root.Dialog(ui.Pt(width, area.Y+20), nil)
	n.FillTop(ui.Box(0, 0, width, banner), 12, h.board.Ink(next))
	n.Add(body)
}
