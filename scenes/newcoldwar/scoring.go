package newcoldwar

import (
	"fmt"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
)

// ledger sets lines of a name and a figure for each power, and cuts them from the top of its area.
type ledger struct {
	n    *ui.Node
	area *ui.Rect
	// key starts those of the lines. column is the width of a figure, and depth that of a line.
	key           string
	column, depth float64
}

func (l ledger) cells(line *ui.Rect) []ui.Rect {
	return line.CutRight(l.column*float64(len(powers))).Columns(len(powers), 0)
}

func (l ledger) heading(title string) {
	line := l.area.CutTop(l.depth + 2)
	for p, box := range l.cells(&line) {
		if l.column >= 60 {
			powers[p].drawName(l.n, ui.Around(box.Centre(), ui.Bold.At(12, ui.White).Width(powers[p].name)+18, box.H), 12)
		} else {
			l.n.Icon(box.Centre(), 13, powers[p].shape, ui.Lighten(powers[p].ink))
		}
	}
	l.n.Label(line, ui.Left, ui.Bold.At(12.5, ui.Bright), title)
}

// line marks the figure of the power that leads, if one does.
func (l ledger) line(name string, tip *ui.Tip, leader string, value func(p int) string) {
	n := l.n.Add(&ui.Node{Key: l.key + " " + name, Name: name, Box: l.area.CutTop(l.depth), Tip: tip.Node})
	line := n.Bounds()
	n.Fill(ui.Box(0, 0, line.W, 1), 0, ui.Raised)
	for p, box := range l.cells(&line) {
		if powers[p].id == leader {
			n.Fill(box.Inset(2, 1.5).Moved(0, 0.5), 3, powers[p].ink)
		}
		n.Name += ", " + powers[p].name + " " + value(p)
		n.Label(box, ui.Centre, ui.Narrow.At(12.5, ui.White), value(p))
	}
	n.Label(line, ui.Left, ui.Regular.At(12, ui.Muted), name)
}

// drawScoring shows a prestige check or a global scoring step by step, from the scores before it to those after.
func drawScoring(n *ui.Node, area *ui.Rect, scoring *newcoldwar.ScoringView, key string) {
	l, totals := ledger{n, area, key, min(80, area.W/8.6), 16}, scoring.Before
	total := func(p int) string { return words.Figure(totals[p]) }
	l.heading(scoring.Title)
	l.line("Before", ui.NewTip("Before", "Each power's VP when this scoring began."), "", total)
	for _, step := range scoring.Steps {
		tip := ui.NewTip(step.Title)
		for p, gain := range step.Gains {
			totals[p] += gain
			if step.Notes[p] != "" {
				tip.Lines = append(tip.Lines, ui.TipLine{
					Icon: powers[p].shape, IconColor: powers[p].ink, Lead: powers[p].name + ":", Words: step.Notes[p], Aside: fmt.Sprint(words.Change(gain), " VP"),
				})
			}
		}
		l.line(step.Title, tip, step.Holder, func(p int) string { return words.Change(step.Gains[p]) })
	}
	l.line("After", ui.NewTip("After", "Each power's VP at the end of that turn, or now if it has not ended."), "", total)
}
