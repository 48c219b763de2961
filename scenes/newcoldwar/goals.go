package newcoldwar

import (
	"fmt"
	"slices"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/signs"
)

var metInk = ui.RGB(0x1d6340)

// buildGoals shows the viewer's objectives, and what everyone knows of each power and of the events in force.
func (b *Board) buildGoals(n *ui.Node, s *board.Surface) {
	page(n, &b.goalsPage, func(n *ui.Node, area *ui.Rect) {
		var tiles []func(*ui.Rect)
		for _, o := range b.view.Objectives {
			tiles = append(tiles, func(area *ui.Rect) {
				card := b.drawObjective(o, area.W)
				s.Target(n.Place(card, area.X, area.CutTop(card.Box.H).Y), rules.Target{Kind: newcoldwar.Objective, ID: o.ID})
			})
		}
		if len(tiles) > 0 {
			signs.Caption(n, area.CutTop(26), ui.Left, "Your objectives")
			grid(area, 270, tiles...)
		}
		area.CutTop(6)
		grid(area, 400, func(area *ui.Rect) { b.drawPowers(n, area) }, func(area *ui.Rect) { b.drawLasting(n, area) })
	})
}

func (b *Board) drawObjective(o newcoldwar.ObjectiveView, width float64) *ui.Node {
	const header, padding = 32, 10
	g := &b.guide.Objectives[b.objectives[o.ID]]
	text, area := &ui.Node{}, ui.Box(padding, header+8, width-2*padding, 0)
	for _, part := range o.Parts {
		icon, ink, line := ui.Icon(assets.Close), ui.Rust, area
		if part.Met || o.Declared {
			icon, ink = assets.Check, metInk
		}
		text.Icon(ui.Pt(line.CutLeft(22).X+8, line.Y+9), 15, icon, ink)
		text.Paragraph(&line, ui.Bold.At(13, ui.Ink), part.Text)
		if !o.Declared {
			text.Paragraph(&line, ui.Regular.At(12, ink), words.Capital(part.Status))
		}
		area.CutTop(line.Y - area.Y + 5)
	}
	text.Paragraph(&area, ui.Regular.At(11, ui.FadedInk), stateOf(o)+" · "+cards.Provenance(g.Source))

	owner, _ := powerOf(g.Owner)
	n, title := ui.NewNode(ui.Box(0, 0, width, area.Y+8)), ui.Box(padding, 0, area.W, header)
	n.Fill(n.Bounds(), 4, ui.Paper)
	n.FillTop(ui.Box(0, 0, width, header), 4, owner.ink)
	if o.VP > 0 {
		title.CutRight(n.Label(title, ui.Right, ui.Bold.At(14, ui.White), fmt.Sprint(o.VP, " VP")) + 6)
	}
	n.Label(title, ui.Left, ui.Title.At(16, ui.White), g.Name)
	n.Add(text)
	return n
}

// explainObjective says what one asks for and, if it is the viewer's, how each part stands.
func (b *Board) explainObjective(g *newcoldwar.ObjectiveGuide) *ui.Tip {
	own := slices.IndexFunc(b.view.Objectives, func(o newcoldwar.ObjectiveView) bool { return o.ID == g.ID })
	if own < 0 {
		return ui.NewTip(g.Name, words.List(g.Parts, "and")+".")
	}
	o := b.view.Objectives[own]
	tip := ui.NewTip(g.Name)
	for _, part := range o.Parts {
		tip.Lines = append(tip.Lines, ui.TipLine{Lead: part.Text + ":", Words: words.Capital(part.Status) + "."})
	}
	tip.Lines = append(tip.Lines, ui.TipLine{Words: stateOf(o) + ".", Ruled: true})
	return tip
}

func stateOf(o newcoldwar.ObjectiveView) string {
	switch {
	case o.Declared:
		return "Declared"
	case o.Met:
		return "Met: you may declare it when the turn ends"
	}
	return "Secret"
}

func (b *Board) drawPowers(n *ui.Node, area *ui.Rect) {
	l := ledger{n, area, "power", min(80, area.W/6.6), 20}
	l.heading("The powers")
	for _, f := range figures {
		l.line(f.name, ui.NewTip(f.name, f.help), "", func(p int) string { return f.value(&b.view.Powers[p]) })
	}
	area.CutTop(8)
	for p := range b.view.Powers {
		v := &b.view.Powers[p]
		text := b.wayToWin(v)
		for _, id := range v.Declared {
			text += " " + b.guide.Objectives[b.objectives[id]].Name + "."
		}
		signs.Note(n, area, powers[p].name, text)
	}
}

func (b *Board) drawLasting(n *ui.Node, area *ui.Rect) {
	n.Label(area.CutTop(22), ui.Left, ui.Bold.At(12.5, ui.Bright), "Events in force")
	for _, event := range b.view.Lasting {
		signs.Note(n, area, event.Name, event.Text)
	}
	if len(b.view.Lasting) == 0 {
		n.Paragraph(area, ui.Regular.At(12, ui.Muted), "There are none now.")
	}
}
