package coldwar

import (
	"fmt"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/parts/signs"
)

// buildAuction shows a power vacuum as a race: each bidder's strength, and then what it has paid.
func (b *Board) buildAuction(n *ui.Node, area *ui.Rect, a *coldwar.AuctionView) {
	var lanes []lane
	for _, bidder := range a.Bidders {
		p, _ := b.powerOf(bidder.Power)
		l := lane{power: p, base: bidder.Strength, total: bidder.Total, tip: explainBidder(p, bidder)}
		if bidder.Passed {
			l.out = "passed"
		}
		lanes = append(lanes, l)
	}
	signs.Panel(n, area, ui.Alarm, func(n *ui.Node, room *ui.Rect) {
		heading := room.CutTop(20)
		n.Icon(heading.CutLeft(18).Centre(), 16, assets.Gavel, ui.Alarm)
		heading.CutLeft(4)
		n.Label(heading, ui.Left, panelTitle, "Power vacuum: "+b.names[a.Place])
		drawRace(n, room, lanes, a.Control, fmt.Sprint(a.Control, " wins control"))
		n.Paragraph(room, panelNote, b.auctionNote(a))
	})
}

func (b *Board) auctionNote(a *coldwar.AuctionView) string {
	switch winner, won := b.powerOf(a.Winner); {
	case won:
		return "Won by " + b.inSentence(winner.id) + "."
	case a.Limit > 0 && a.Limit >= a.High:
		return fmt.Sprintf("You are bidding up to %d.", a.Limit)
	}
	return "Dim is pieces there, bright is SP paid."
}

func explainBidder(p power, bidder coldwar.BidderView) *ui.Tip {
	return &ui.Tip{Title: p.name, Aside: fmt.Sprint(bidder.Total), Lines: []ui.TipLine{
		{Words: "Strength of its pieces there", Aside: fmt.Sprint(bidder.Strength)},
		{Words: "Paid, and gone whoever wins", Aside: fmt.Sprint(bidder.Paid)},
	}}
}
