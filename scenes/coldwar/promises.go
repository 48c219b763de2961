package coldwar

import (
	"fmt"
	"slices"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/parts/signs"
)

// buildOffer shows the two sides of a deal, as far as they have been named.
func (b *Board) buildOffer(n *ui.Node, area *ui.Rect, o *coldwar.OfferView) {
	title, edge, unnamed := "A deal", ui.Paper, ": not yet named"
	if o.Threat {
		title, edge, unnamed = "A threat", ui.Alarm, " gives nothing, and would resent a refusal"
	} else if o.Counter && o.Asked == "" && o.Pledged != "" {
		unnamed = " would give nothing"
	}
	signs.Panel(n, area, edge, func(n *ui.Node, room *ui.Rect) {
		n.Paragraph(room, panelTitle, title)
		for _, side := range [...]struct{ power, term string }{{o.To, o.Asked}, {o.From, o.Pledged}} {
			deed := " would " + side.term
			if side.term == "" {
				deed = unnamed
			}
			p, _ := b.powerOf(side.power)
			room.CutTop(4)
			drawBadged(n, room, p, ui.Regular.At(12.5, ui.Bright), p.name+deed)
		}
	})
}

// drawBadged sets some words beside a power's initial, and cuts them from the top of area.
func drawBadged(n *ui.Node, area *ui.Rect, p power, style ui.Style, text string) {
	const badge, indent = 14, 19
	p.drawInitial(n, ui.Box(area.X, area.Y+1, badge, badge))
	area.CutTop(max(badge+1, n.Text(area.X+indent, area.Y, style.Wrap(text, area.W-indent))))
}

// promiseWords says what was promised, to whom and for how long, or that it was broken.
func (b *Board) promiseWords(p coldwar.PromiseView) string {
	if p.Broken {
		return fmt.Sprintf("Broke its promise to %s to %s.", b.inSentence(p.To), p.Words)
	}
	return fmt.Sprintf("Promised %s to %s, through turn %d.", b.inSentence(p.To), p.Words, p.Until)
}

func promiseInk(p coldwar.PromiseView, standing ui.Color) ui.Color {
	if p.Broken {
		return ui.Alarm
	}
	return standing
}

func describeRecord(v *coldwar.PowerView) string {
	return fmt.Sprintf("It has kept %s and broken %d.", words.Count(v.Kept, "promise"), v.Broken)
}

// drawPromises lists a power's own, under its record.
func (b *Board) drawPromises(n *ui.Node, area *ui.Rect, v *coldwar.PowerView) {
	n.Paragraph(area, ui.Regular.At(12, ui.Muted), describeRecord(v))
	for _, p := range b.view.Promises {
		if partner, _ := b.powerOf(p.To); p.By == v.ID {
			area.CutTop(3)
			drawBadged(n, area, partner, ui.Regular.At(12, promiseInk(p, ui.Bright)), b.promiseWords(p))
		}
	}
}

// drawWord is a cell of the ledger: the powers to which one has given its word, struck through where it has broken it.
func (b *Board) drawWord(n *ui.Node, v *coldwar.PowerView) {
	const side, step = 13, 15
	var partners, betrayed []string
	for _, p := range b.view.Promises {
		if p.By == v.ID && !slices.Contains(partners, p.To) {
			partners = append(partners, p.To)
		}
		if p.By == v.ID && p.Broken {
			betrayed = append(betrayed, p.To)
		}
	}
	if len(partners) == 0 {
		n.Label(n.Bounds(), ui.Centre, ui.Regular.At(12, ui.Faint), "–")
	}
	row := ui.Around(n.Bounds().Centre(), step*float64(len(partners)), side)
	for _, id := range partners {
		partner, _ := b.powerOf(id)
		box := row.CutLeft(step).Inset(1, 0)
		partner.drawInitial(n, box)
		if n.Say(partner.name); slices.Contains(betrayed, id) {
			stroke := n.Add(&ui.Node{Part: ui.Unread})
			stroke.Fill(ui.Around(box.Centre(), step, 2), 0, ui.White)
			n.Say("broken")
		}
	}
}

func (b *Board) explainWord(p power, v *coldwar.PowerView) *ui.Tip {
	tip := ui.NewTip(p.name+": promises", describeRecord(v))
	for _, given := range b.view.Promises {
		if given.By == v.ID {
			tip.Lines = append(tip.Lines, ui.TipLine{Words: b.promiseWords(given), Ruled: true})
		}
	}
	return tip
}
