package coldwar

import (
	"strings"

	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

var dealVerbs = [...]struct{ id, caption string }{{"ask", "Ask SP of"}, {"give", "Give SP to"}}

// isDeal reports whether a move is a request or a gift that stands beside another question.
func (b *Board) isDeal(o seat.Option) bool {
	verb, _, _ := strings.Cut(o.Name, " ")
	return b.view.Dealing && (verb == dealVerbs[0].id || verb == dealVerbs[1].id)
}

// buildDeals sets as many as six requests and gifts in one band, each by its partner's initial.
func (b *Board) buildDeals(n *ui.Node, area *ui.Rect, s *board.Surface) {
	const caption, gap = 15, 3
	side, band, drawn := ui.Reach(24), *area, false
	band.H = caption + side
	for i, column := range band.Inset(3, 0).Columns(len(dealVerbs), 8) {
		heading := column.CutTop(caption)
		for _, partner := range b.powers {
			o, open := optionNamed(s, dealVerbs[i].id+" "+partner.id)
			if !open || !b.isDeal(o) {
				continue
			}
			if column.X == heading.X {
				n.Add(&ui.Node{Part: ui.Unread}).Label(heading, ui.Left, panelNote, dealVerbs[i].caption)
			}
			move := s.MoveButton(o, ui.Plain)
			button := n.Add(&ui.Node{Key: move.Key, Name: o.Label, Box: column.CutLeft(max(side, 38)), Glow: 4, OnClick: move.OnClick, Tip: move.Tip.Node})
			button.TipGap = button.Box.X - area.X
			partner.drawInitial(button, button.Bounds())
			column.CutLeft(gap)
			drawn = true
		}
	}
	if drawn {
		area.CutTop(band.H + 6)
	}
}
