package coldwar

import (
	"strings"

	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

var dealVerbs = [...]struct{ id, caption string }{{"offer", "Offer a deal"}, {"ask", "Ask SP of"}, {"give", "Give SP to"}}

// isDeal reports whether a move is an offer, a request or a gift that stands beside another question.
func (b *Board) isDeal(o seat.Option) bool {
	verb, _, _ := strings.Cut(o.Name, " ")
	return b.view.Dealing && (verb == "offer" || verb == "ask" || verb == "give")
}

// buildDeals sets the offers, requests and gifts in a band, each by its partner's initial. It wraps where they do not fit on one line.
func (b *Board) buildDeals(n *ui.Node, area *ui.Rect, s *board.Surface) {
	const caption, gap, between, narrowest = 15, 3, 8, 70
	side := ui.Reach(24)
	width := max(side, 28)
	var line ui.Rect
	for _, verb := range dealVerbs {
		var partners []power
		for _, partner := range b.powers {
			if o, open := optionNamed(s, verb.id+" "+partner.id); open && b.isDeal(o) {
				partners = append(partners, partner)
			}
		}
		if len(partners) == 0 {
			continue
		}
		needed := max(narrowest, float64(len(partners))*(width+gap)-gap)
		if line.W < needed {
			line = area.CutTop(caption+side).Inset(3, 0)
			area.CutTop(6)
		}
		column := line.CutLeft(needed)
		line.CutLeft(between)
		n.Add(&ui.Node{Part: ui.Unread}).Label(column.CutTop(caption), ui.Left, panelNote, verb.caption)
		for _, partner := range partners {
			o, _ := optionNamed(s, verb.id+" "+partner.id)
			move := s.MoveButton(o, ui.Plain)
			button := n.Add(&ui.Node{Key: move.Key, Name: o.Label, Box: column.CutLeft(width), Glow: 4, OnClick: move.OnClick, Tip: move.Tip.Node})
			button.TipGap = button.Box.X - area.X
			partner.drawInitial(button, button.Bounds())
			column.CutLeft(gap)
		}
	}
}
