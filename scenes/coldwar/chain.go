package coldwar

import (
	"fmt"
	"strings"

	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/signs"
)

var successInk = ui.RGB(0x7fd6a0)

var withdrawnFace = cards.Face{Name: "Withdrawn card", Ink: ui.Grey, Lines: []cards.Line{{Text: "It has left the deck since this game was saved."}}}

// buildChain shows an action with its two piles of cards. The pile that would decide it now is lit.
func (b *Board) buildChain(n *ui.Node, area *ui.Rect, chain *coldwar.ChainView) {
	actor, _ := b.powerOf(chain.Power)
	signs.Panel(n, area, ui.Lighten(actor.ink), func(n *ui.Node, room *ui.Rect) {
		n.Paragraph(room, ui.Bold.At(13, ui.Bright), chain.Title)
		room.CutTop(6)
		piles := []pile{
			{"Success", chain.IfSuccess, successInk, chain.Success, chain.Succeeding},
			{"Failure", chain.IfFailure, ui.Alarm, chain.Failure, !chain.Succeeding},
		}
		depth, contents := 0.0, make([]*ui.Node, len(piles))
		columns := room.Columns(len(piles), 6)
		for i, p := range piles {
			contents[i] = b.drawPile(p, columns[i].W, max(1, len(chain.Success), len(chain.Failure)))
			depth = max(depth, contents[i].Box.H)
		}
		for i, p := range piles {
			columns[i].H = depth
			n.Fill(columns[i], 6, ui.Panel)
			if p.leading {
				n.Outline(columns[i], 6, 1.5, p.ink)
			}
			n.Place(contents[i], columns[i].X, columns[i].Y)
		}
		room.CutTop(depth)
	})
}

// pile is one side of a chain.
type pile struct {
	name, outcome string
	ink           ui.Color
	cards         []coldwar.PlayedCard
	leading       bool
}

// drawPile leaves room for a number of cards, which overlap more as there are more of them.
func (b *Board) drawPile(p pile, width float64, slots int) *ui.Node {
	const cardHeight, deepest = 30, 100
	n, area := &ui.Node{}, ui.Box(6, 3, width-12, 0)
	heading, style := area.CutTop(19), ui.Bold.At(10.5, ui.Faint)
	if p.leading {
		style.Color = p.ink
		n.Label(heading, ui.Right, ui.Regular.At(10.5, p.ink), "as it stands")
	}
	n.Label(heading, ui.Left, style, strings.ToUpper(p.name))
	step := min(cardHeight+2, (deepest-cardHeight)/float64(max(1, slots-1)))
	place := area.CutTop(cardHeight + step*float64(slots-1))
	if place.H = cardHeight; len(p.cards) == 0 {
		n.Outline(place, 4, 1, ui.Raised)
		n.Label(place, ui.Centre, ui.Regular.At(11, ui.Faint), "No card")
	}
	for i, played := range p.cards {
		face, known := b.faces[played.Card]
		if !known {
			face = withdrawnFace
		}
		owner, _ := b.powerOf(played.Power)
		card := n.Add(&ui.Node{Key: fmt.Sprint("chain ", p.name, i), Box: place.Moved(0, step*float64(i)), Glow: 4, Tip: face.Whole})
		card.TipGap = 150
		inside := card.Bounds()
		card.Shadow(inside, 2, ui.Fade(ui.Black, 0.6))
		card.Fill(inside, 4, ui.Paper)
		header := inside.CutTop(13)
		card.FillTop(header, 4, owner.ink)
		card.Label(header.Inset(4, 0), ui.Left, ui.Narrow.At(10, ui.White), owner.name)
		card.Label(inside.Inset(4, 0), ui.Left, ui.Narrow.At(12, ui.Ink), face.Name)
	}
	area.CutTop(4)
	n.Paragraph(&area, ui.Regular.At(11, ui.Muted), p.outcome)
	n.Box = ui.Box(0, 0, width, area.Y+5)
	return n
}
