package midnight

import (
	"fmt"
	"math"
	"regexp"
	"slices"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/signs"
)

const (
	rowLabelWidth = 74
	chartHeader   = 22
	boxGap        = 14
	// gaugeWidth is that of the strip at each end of a box, which holds a side's cubes.
	gaugeWidth = 10
)

// chartLayout is where the rows and the technologies go, in the guide's order.
type chartLayout struct{ columns, rows, boxes []ui.Rect }

func (b *Board) layOutChart(area ui.Rect) chartLayout {
	const rowPadding = 2
	lanes, costs := 0, 2
	for _, row := range b.guide.Rows {
		lanes += row.Lanes
	}
	for _, t := range b.guide.Techs {
		costs = max(costs, t.Cost)
	}
	header := area.CutTop(chartHeader)
	header.CutLeft(rowLabelWidth)
	header.CutRight(8)
	l := chartLayout{columns: header.Columns(costs, boxGap)}
	lane := (area.H - 2*rowPadding*float64(len(b.guide.Rows))) / float64(lanes)
	tops := map[string]float64{}
	for _, row := range b.guide.Rows {
		tops[row.ID] = area.Y + rowPadding
		l.rows = append(l.rows, area.CutTop(lane*float64(row.Lanes)+2*rowPadding))
	}
	height := math.Floor(min(lane-4, max(38, lane-8)))
	for _, t := range b.guide.Techs {
		column := l.columns[t.Cost-1]
		y := tops[t.Row] + lane*float64(t.Lane) + (lane-height)/2
		l.boxes = append(l.boxes, ui.Box(math.Round(column.X), math.Round(y), math.Floor(column.W), height))
	}
	return l
}

// buildChart draws the technologies as a tree that grows to the right.
func (b *Board) buildChart(n *ui.Node, s *board.Surface) {
	n.Fill(n.Bounds(), 0, ui.Sea)
	l := b.layOutChart(n.Bounds())
	for i, column := range l.columns {
		signs.Caption(n, column, ui.Centre, fmt.Sprint("Cost ", i+1))
	}
	for i, row := range b.guide.Rows {
		if i%2 == 0 {
			n.Fill(l.rows[i], 0, ui.RGB(0x1c2d39))
		}
		b.drawRowLabel(n, l.rows[i], row)
	}
	for i, t := range b.guide.Techs {
		if needed, ok := b.techs[t.Needs]; ok {
			drawBranch(n, l.boxes[needed], l.boxes[i])
		}
	}
	for i := range b.guide.Techs {
		box := n.Child(l.boxes[i])
		drawTech(box, &b.guide.Techs[i], &b.view.Techs[i])
		s.Target(box, rules.Target{Kind: midnight.Tech, ID: b.guide.Techs[i].ID})
	}
	last := l.rows[len(l.rows)-1]
	last.CutLeft(l.columns[1].X)
	// A pack may fill the corner that the legend has.
	if !slices.ContainsFunc(l.boxes, last.Overlaps) {
		n.Label(last.Inset(12, 0).Moved(-48, 0), ui.Right, ui.Regular.At(12, ui.Muted), "US cubes fill the left edge of a box and Soviet cubes the right. A tick means researched.")
	}
}

func (b *Board) drawRowLabel(n *ui.Node, band ui.Rect, row midnight.RowGuide) {
	label := band.CutLeft(rowLabelWidth).Inset(5, 0)
	runs := []ui.Run{{Words: row.Name + " ", Style: ui.Bold.At(12, ui.Bright)}}
	if row.ID == b.view.Plan {
		runs = append(runs, ui.Run{Words: "Soviet\u00a0plan", Style: ui.Bold.At(10.5, ui.Lighten(ui.Red))})
	}
	n.Centred(label, ui.Flow(runs, label.W, 14))
}

func drawBranch(n *ui.Node, from, to ui.Rect) {
	colour := ui.RGB(0x8797a3)
	start, end := ui.Pt(from.Right(), from.Centre().Y), ui.Pt(to.X, to.Centre().Y)
	bend := start.X + boxGap/2 - 1
	n.Fill(ui.Box(start.X, start.Y-1, bend-start.X+2, 2), 0, colour)
	n.Fill(ui.Box(bend, min(start.Y, end.Y)-1, 2, math.Abs(end.Y-start.Y)+2), 0, colour)
	n.Fill(ui.Box(bend, end.Y-1, end.X-bend, 2), 0, colour)
}

func drawTech(n *ui.Node, g *midnight.TechGuide, t *midnight.TechView) {
	area := n.Bounds()
	face, name, summary := ui.Paper, ui.Narrow.At(12.5, ui.Ink), ui.FadedInk
	if t.Open == [2]bool{} && t.Done == [2]bool{} {
		face, name.Color, summary = ui.RGB(0x334553), ui.Bright, ui.RGB(0xb9c4cc)
	}
	n.Fill(area, 3, face)
	for i, gauge := range []ui.Rect{area.CutLeft(gaugeWidth), area.CutRight(gaugeWidth)} {
		if g.Only == "" || g.Only == sides[i].id {
			drawGauge(n, gauge, sides[i], g.Cost, t.Cubes[i], t.Done[i], t.Unpaid[i] > 0, face)
		}
	}
	area = area.Inset(3, 0)
	text := techSummary(g.Summary, area, summary)
	area.CutTop((area.H - 14 - text.Size.Y) / 2)
	title := area.CutTop(14)
	if g.Award {
		n.Icon(title.CutRight(12).Centre(), 13, assets.Star, ui.Mix(gold, ui.Accent, 0.5))
	}
	n.Label(title, ui.Centre, name, g.Name)
	n.Centred(area.CutTop(text.Size.Y), text)
}

// gluedFigure finds a figure that should stay on the line of the word after it.
var gluedFigure = regexp.MustCompile(`(\d) `)

// techSummary sets a summary as large as fits under a name.
func techSummary(summary string, area ui.Rect, colour ui.Color) ui.Block {
	summary = gluedFigure.ReplaceAllString(summary, "$1\u00a0")
	var text ui.Block
	for size := 11.0; size >= 9; size -= 0.5 {
		if text = ui.Flow([]ui.Run{{Words: summary, Style: ui.Regular.At(size, colour)}}, area.W, size+1); text.Size.Y <= area.H-16 {
			break
		}
	}
	return text
}

func drawGauge(n *ui.Node, box ui.Rect, s side, cost, cubes int, done, unpaid bool, face ui.Color) {
	if done || unpaid {
		sign := assets.Check
		if unpaid {
			sign = assets.Dollar
		}
		n.Fill(box, 3, s.ink)
		n.Icon(box.Centre(), 10, sign, ui.White)
		return
	}
	box = box.Inset(2, 1.5)
	step := box.H / float64(cost)
	for i := range cost {
		colour := ui.Mix(face, ui.Lighten(s.ink), 0.36)
		if i < cubes {
			colour = s.ink
		}
		n.Fill(box.CutBottom(step).Inset(0, 0.6), 1, colour)
	}
}

func (b *Board) explainTech(i int) *ui.Tip {
	g, t := &b.guide.Techs[i], &b.view.Techs[i]
	tip := ui.NewTip(g.Name, g.Text...)
	tip.Aside = words.Count(g.Cost, "cube")
	for j, s := range sides {
		if g.Only == "" || g.Only == s.id {
			first := j == 0 || g.Only != ""
			tip.Lines = append(tip.Lines, ui.TipLine{Icon: assets.Cube, IconColor: s.ink, Lead: s.name + ":", Words: b.research(g, t, j), Ruled: first})
		}
	}
	tip.Lines = append(tip.Lines, ui.TipLine{Words: cards.Provenance(g.Source), Color: ui.FadedInk})
	return tip
}

// research says how far a side has got with a technology.
func (b *Board) research(g *midnight.TechGuide, t *midnight.TechView, side int) string {
	needed, needs := b.techs[g.Needs]
	switch {
	case t.Unpaid[side] > 0:
		return fmt.Sprintf("researched, with %d money still to pay", t.Unpaid[side])
	case t.Done[side] && t.First == sides[side].id:
		return "researched first"
	case t.Done[side]:
		return "researched"
	case needs && !t.Open[side] && !b.view.Techs[needed].Done[side]:
		return "needs " + b.guide.Techs[needed].Name
	}
	return fmt.Sprintf("%d of %s", t.Cubes[side], words.Count(g.Cost, "cube"))
}
