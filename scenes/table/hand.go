package table

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/signs"
)

// hand is the viewer's cards.
type hand struct{ *seating }

// cut draws and cuts the viewer's cards from the bottom of area. They show their rules if those fit a height.
// Otherwise they show their names, within slipsHeight if they can.
func (h *hand) cut(n *ui.Node, area *ui.Rect, s *board.Surface, height, slipsHeight float64) {
	const caption, ring = 20, 3
	held, height := cards.Hand(h.held(), ui.Pt(area.W-2*ring, height-caption), slipsHeight-caption)
	if len(held) == 0 {
		return
	}
	box := area.CutBottom(height+caption).Inset(ring, 0)
	title := "Your hand"
	if h.told.HandsOver {
		title += ", " + h.SeatName(h.told.Seat)
	}
	signs.Caption(n, box.CutTop(caption), ui.Left, title)
	row := n.Add(&ui.Node{Box: box, Rank: answersRank, Part: ui.Unread})
	for _, card := range held {
		card.Node.TipGap = card.Node.Box.X
		s.Target(row.Add(card.Node), rules.Target{Kind: rules.Card, ID: card.ID})
	}
}
