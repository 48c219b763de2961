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
	rowLabelWidth = 62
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
	b.drawBranches(n, l.boxes, s)
	for i := range b.guide.Techs {
		box := n.Child(l.boxes[i])
		drawTech(box, &b.guide.Techs[i], &b.view.Techs[i], b.stage(i, s.Viewer()))
		s.Target(box, rules.Target{Kind: midnight.Tech, ID: b.guide.Techs[i].ID})
	}
	last := l.rows[len(l.rows)-1]
	last.CutLeft(l.columns[1].X)
	// A pack may fill the corner that the legend has.
	if !slices.ContainsFunc(l.boxes, last.Overlaps) {
		n.Label(last.Inset(12, 0).Moved(-48, 0), ui.Right, ui.Regular.At(12, ui.Muted), "US cubes fill a box's left edge and Soviet cubes its right. A tick means researched. Dark boxes are not open to you.")
	}
}

func (b *Board) drawRowLabel(n *ui.Node, band ui.Rect, row midnight.RowGuide) {
	label := band.CutLeft(rowLabelWidth).Inset(3, 0)
	runs := []ui.Run{{Words: row.Name + " ", Style: ui.Narrow.At(13, ui.Bright)}}
	if row.ID == b.view.Plan {
		runs = append(runs, ui.Run{Words: "Soviet\u00a0plan", Style: ui.Narrow.At(11, ui.Lighten(ui.Red))})
	}
	n.Centred(label, ui.Flow(runs, label.W, 14))
}

// stage is how far the viewer has come with a technology.
type stage int

const (
	closed stage = iota
	open
	researched
)

// stage takes, for a spectator, whichever side has come further.
func (b *Board) stage(tech int, viewer rules.Seat) (furthest stage) {
	t := &b.view.Techs[tech]
	for side := range sides {
		switch {
		case viewer != rules.Nobody && int(viewer) != side:
		case t.Done[side]:
			furthest = researched
		case t.Open[side] || t.Unpaid[side] > 0:
			furthest = max(furthest, open)
		}
	}
	return furthest
}

// pathTo marks a technology and all that it needs.
func (b *Board) pathTo(id string) map[int]bool {
	path := map[int]bool{}
	for i, known := b.techs[id]; known && !path[i]; i, known = b.techs[b.guide.Techs[i].Needs] {
		path[i] = true
	}
	return path
}

// drawBranches draws an arrow to each technology from the one that it needs: thick where the way is open, and lit all the way to the one pointed at.
func (b *Board) drawBranches(n *ui.Node, boxes []ui.Rect, s *board.Surface) {
	var path map[int]bool
	if focus := s.Focus(); focus.Kind == midnight.Tech {
		path = b.pathTo(focus.ID)
	}
	draw := func(width float64, colour ui.Color, wanted func(tech int) bool) {
		for i, t := range b.guide.Techs {
			if needed, ok := b.techs[t.Needs]; ok && wanted(i) {
				drawBranch(n, boxes[needed], boxes[i], width, colour)
			}
		}
	}
	draw(1.5, ui.RGB(0x8797a3), func(int) bool { return true })
	draw(3, ui.Paper, func(i int) bool { return b.stage(i, s.Viewer()) != closed })
	draw(3, ui.Focus, func(i int) bool { return path[i] })
	for i, box := range boxes {
		if path[i] {
			n.Fill(box.Inset(-2, -2), 5, ui.Focus)
		}
	}
}

func drawBranch(n *ui.Node, from, to ui.Rect, width float64, colour ui.Color) {
	const head = 4
	start, end := ui.Pt(from.Right(), from.Centre().Y), ui.Pt(to.X-1, to.Centre().Y)
	bend, half := start.X+head, width/2
	n.Fill(ui.Box(start.X, start.Y-half, head, width), 0, colour)
	n.Fill(ui.Box(bend-half, min(start.Y, end.Y)-half, width, math.Abs(end.Y-start.Y)+width), 0, colour)
	n.Fill(ui.Box(bend, end.Y-half, end.X-bend-1, width), 0, colour)
	n.Line(end.Add(ui.Pt(-head, -head)), end, min(2, width), colour)
	n.Line(end.Add(ui.Pt(-head, head)), end, min(2, width), colour)
}

// techParts divides what lies between a box's gauges into the name, and below it the emblem and the summary.
func techParts(box ui.Rect) (title, emblem, summary ui.Rect) {
	const deepest = 50
	box = box.Inset(gaugeWidth+2, max(0, box.H-deepest)/2)
	title = box.CutTop(14)
	return title, box.CutLeft(min(30, box.H)), box.Inset(1, 0)
}

func drawTech(n *ui.Node, g *midnight.TechGuide, t *midnight.TechView, reached stage) {
	area := n.Bounds()
	face, name, summary := ui.Paper, ui.Narrow.At(12.5, ui.Ink), ui.FadedInk
	switch reached {
	case closed:
		face, name.Color, summary = ui.RGB(0x334553), ui.Bright, ui.RGB(0xc3cdd4)
	case researched:
		face = ui.RGB(0xc6e2ca)
	}
	n.Fill(area, 3, face)
	for i, gauge := range []ui.Rect{area.CutLeft(gaugeWidth), area.CutRight(gaugeWidth)} {
		if g.Only == "" || g.Only == sides[i].id {
			drawGauge(n, gauge, sides[i], g.Cost, t.Cubes[i], t.Done[i], t.Unpaid[i] > 0, face)
		}
	}
	title, emblem, room := techParts(n.Bounds())
	if g.Award {
		n.Icon(title.CutRight(12).Centre(), 13, assets.Star, ui.Mix(gold, ui.Accent, 0.5))
	}
	n.Label(title.Inset(1, 0), ui.Left, name, g.Name)
	n.Icon(emblem.Centre().Add(ui.Pt(-1, -1)), emblem.W-4, techEmblem(g), name.Color)
	text := techSummary(g.Summary, room, summary)
	n.Text(room.X, room.Centre().Y-text.Size.Y/2-1, text)
}

// gluedFigure finds a figure that should stay on the line of the word after it.
var gluedFigure = regexp.MustCompile(`(\d) `)

// techSummary sets a summary as large as fits an area.
func techSummary(summary string, area ui.Rect, colour ui.Color) ui.Block {
	summary = gluedFigure.ReplaceAllString(summary, "$1\u00a0")
	var text ui.Block
	for size := 12.0; size >= 10; size -= 0.5 {
		if text = ui.Flow([]ui.Run{{Words: summary, Style: ui.Narrow.At(size, colour)}}, area.W, size+0.5); text.Size.Y <= area.H {
			break
		}
	}
	return text
}

func drawGauge(n *ui.Node, box ui.Rect, s side, cost, cubes int, done, unpaid bool, face ui.Color) {
	if done || unpaid {
		sign := ui.Icon(assets.Check)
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
