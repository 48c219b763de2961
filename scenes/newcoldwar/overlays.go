package newcoldwar

import (
	"fmt"
	"strconv"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

var valueInk = ui.RGB(0x27764e)

// Overlays show control, value, what a power would pay and where it may act, and the subregions. A spectator sees the first seat's.
func (b *Board) Overlays(viewer rules.Seat) []board.Overlay {
	over := func(shade func(country, me int) board.Shade) func(string) board.Shade {
		return func(id string) board.Shade {
			if i, ok := b.countries[id]; ok {
				return shade(i, b.powerAt(max(0, viewer)))
			}
			return board.Shade{}
		}
	}
	return []board.Overlay{
		{Title: "Control", Help: "Who holds each country.", Shade: over(b.shadeControl)},
		{Title: "Value", Help: "The countries that are worth more than 1 VP.", Shade: over(b.shadeValue)},
		{Title: "Reach", Help: "What one step would cost you in the regions where you may act. The cheapest are brightest.", Shade: over(b.shadeReach)},
		{Title: "Subregions", Help: "How much you hold of each subregion whose reward is still to be had.", Shade: over(b.shadeSubregion)},
	}
}

func (b *Board) shadeControl(country, _ int) board.Shade {
	if holder, ok := powerOf(b.view.Countries[country].Holder); ok {
		return board.Shade{Ink: holder.ink, Mark: holder.name}
	}
	return board.Shade{}
}

func (b *Board) shadeValue(country, _ int) board.Shade {
	const richest = 4
	if worth := b.view.Countries[country].Worth; worth > 1 {
		return board.Shade{Ink: valueInk, Depth: float64(worth) / richest, Mark: strconv.Itoa(worth)}
	}
	return board.Shade{}
}

func (b *Board) shadeReach(country, me int) board.Shade {
	c, region := &b.view.Countries[country], b.regions[b.guide.Countries[country].Region]
	if c.Holder == powers[me].id || b.view.Regions[region].Standings[me].Access != "open" {
		return board.Shade{}
	}
	cost := b.costTo(me, c)
	return board.Shade{Ink: powers[me].ink, Depth: 1 / float64(cost), Mark: fmt.Sprint(cost, " OP")}
}

func (b *Board) shadeSubregion(country, me int) board.Shade {
	i, ok := b.subregions[b.guide.Countries[country].Subregion]
	if !ok || b.view.Subregions[i].Claimed != "" {
		return board.Shade{}
	}
	held, all := b.view.Subregions[i].Held[me], len(b.guide.Subregions[i].Countries)
	return board.Shade{Ink: valueInk, Depth: float64(held+1) / float64(all+1), Mark: fmt.Sprint(held, "/", all)}
}
