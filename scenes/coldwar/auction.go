package coldwar

import (
	"fmt"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
)

// buildAuction shows a power vacuum as a race: each bidder's strength, and then what it has paid.
func (b *Board) buildAuction(n *ui.Node, area *ui.Rect, a *coldwar.AuctionView) {
	const lane, nameWidth, totalWidth = 20, 88, 42
	panel(n, area, ui.Alarm, func(n *ui.Node, room *ui.Rect) {
		heading := room.CutTop(20)
		n.Icon(heading.CutLeft(18).Centre(), 16, assets.Gavel, ui.Alarm)
		n.Label(heading.Inset(2, 0).Moved(2, 0), ui.Left, ui.Bold.At(13, ui.Bright), "Power vacuum: "+b.names[a.Place])
		scale := room.CutTop(15)
		scale.CutLeft(nameWidth)
		scale.CutRight(totalWidth)
		unit := scale.W / float64(max(a.High, a.Control+a.Control/4))
		mark := scale.X + unit*float64(a.Control)
		n.Label(ui.Box(mark-50, scale.Y, 100, scale.H), ui.Centre, ui.Regular.At(10.5, ui.Muted), fmt.Sprint(a.Control, " wins control"))
		n.Fill(ui.Box(mark, room.Y, 1, lane*float64(len(a.Bidders))), 0, ui.Muted)
		for _, bidder := range a.Bidders {
			p, _ := powerOf(bidder.Power)
			row := n.Add(&ui.Node{Key: "bidder " + p.id, Box: room.CutTop(lane), Tip: explainBidder(p, bidder).Node})
			line, ink := row.Bounds(), ui.Lighten(p.ink)
			total, style := fmt.Sprint(bidder.Total), ui.Bold.At(14, ui.Bright)
			if bidder.Passed {
				ink, total, style = ui.Faint, "passed", ui.Regular.At(11, ui.Faint)
			}
			row.Label(line.CutLeft(nameWidth-4), ui.Left, ui.Narrow.At(12, ink), p.name)
			row.Label(line.CutRight(totalWidth), ui.Right, style, total)
			bar := line.Inset(4, 4)
			row.Fill(bar.CutLeft(unit*float64(bidder.Strength)), 1, ui.Fade(ink, 0.5))
			row.Fill(bar.CutLeft(unit*float64(bidder.Paid)), 1, ink)
		}
		room.CutTop(4)
		n.Paragraph(room, panelNote, b.auctionNote(a))
	})
}

func (b *Board) auctionNote(a *coldwar.AuctionView) string {
	switch winner, won := powerOf(a.Winner); {
	case won:
		return "Won by " + b.inSentence(winner.id) + "."
	case a.Limit > 0:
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
