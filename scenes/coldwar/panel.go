package coldwar

import (
	"slices"

	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/signs"
)

var (
	panelTitle = ui.Bold.At(13, ui.Bright)
	panelNote  = ui.Regular.At(11.5, ui.Muted)
)

// Panel shows, beside the map, whatever is under way, any sum to be named, the deals on offer, and the order that covers a request.
func (b *Board) Panel(n *ui.Node, area *ui.Rect, s *board.Surface) {
	switch v := b.view; {
	case v.Offer != nil:
		b.buildOffer(n, area, v.Offer)
	case v.Chain != nil:
		b.buildChain(n, area, v.Chain)
	case v.Auction != nil:
		b.buildAuction(n, area, v.Auction)
	case v.Draft == "vital":
		b.buildVitals(n, area)
	case v.Phase == "growth":
		b.buildGrowth(n, area)
	case v.Phase == "over":
		b.buildFinal(n, area)
	}
	b.buildDial(n, area, s)
	b.buildDeals(n, area, s)
	if _, asked := optionNamed(s, "allow"); asked {
		buildNextTime(n, area, s.Orders(), b.view.Entry.Order)
	} else if _, asked := optionNamed(s, "lend"); asked {
		buildNextTime(n, area, s.Orders(), "loans")
	}
}

func optionNamed(s *board.Surface, name string) (seat.Option, bool) {
	i := slices.IndexFunc(s.Options(), func(o seat.Option) bool { return o.Name == name })
	if i < 0 {
		return seat.Option{}, false
	}
	return s.Options()[i], true
}

// buildVitals lists the regions that could be vital to each power, with those picked so far in bold.
func (b *Board) buildVitals(n *ui.Node, area *ui.Rect) {
	signs.Panel(n, area, ui.Raised, func(n *ui.Node, room *ui.Rect) {
		n.Paragraph(room, panelTitle, "Vital regions")
		n.Paragraph(room, panelNote, "Each power gets three from its own list, one picked by each rival.")
		for _, p := range b.powers {
			room.CutTop(6)
			n.Paragraph(room, ui.Bold.At(12, ui.Lighten(p.ink)), p.name)
			var runs []ui.Run
			for i, place := range b.guide.Places {
				if place.VitalFor != p.id {
					continue
				}
				if len(runs) > 0 {
					runs = append(runs, ui.Run{Words: ", ", Style: panelNote})
				}
				style := panelNote
				if b.view.Places[i].Vital != "" {
					style = ui.Bold.At(style.Size, ui.Bright)
				}
				runs = append(runs, ui.Run{Words: b.names[place.ID], Style: style})
			}
			room.CutTop(n.Text(room.X, room.Y, ui.Flow(runs, room.W, 15)))
		}
	})
}
