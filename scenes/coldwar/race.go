package coldwar

import (
	"cmp"
	"fmt"
	"slices"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/signs"
)

// lane is one power in a race: a dim bar for what it began with, and a bright one for what it adds.
type lane struct {
	power
	base, total int
	// out replaces the total of one that has left the race.
	out string
	tip *ui.Tip
}

// drawRace cuts lanes from the top of room. A goal above zero is marked across them, and named.
func drawRace(n *ui.Node, room *ui.Rect, lanes []lane, goal int, goalName string) {
	const height, nameWidth, totalWidth = 20, 88, 42
	length := max(1, goal+goal/4)
	for _, l := range lanes {
		length = max(length, l.base, l.total)
	}
	unit := (room.W - nameWidth - totalWidth) / float64(length)
	if mark := room.X + nameWidth + unit*float64(goal); goal > 0 {
		n.Label(ui.Box(mark-50, room.CutTop(15).Y, 100, 15), ui.Centre, ui.Regular.At(10.5, ui.Muted), goalName)
		n.Fill(ui.Box(mark, room.Y, 1, height*float64(len(lanes))), 0, ui.Muted)
	}
	for _, l := range lanes {
		row := n.Add(&ui.Node{Key: "lane " + l.id, Box: room.CutTop(height), Tip: l.tip.Node})
		line, ink := row.Bounds(), ui.Lighten(l.ink)
		total, style := fmt.Sprint(l.total), ui.Bold.At(14, ui.Bright)
		if l.out != "" {
			ink, total, style = ui.Faint, l.out, ui.Regular.At(11, ui.Faint)
		}
		row.Label(line.CutLeft(nameWidth-4), ui.Left, ui.Narrow.At(12, ink), l.name)
		row.Label(line.CutRight(totalWidth-4), ui.Right, style, total)
		bar := line.Inset(4, 4)
		row.Fill(bar.CutLeft(unit*float64(min(l.base, l.total))), 1, ui.Fade(ink, 0.5))
		if l.total >= l.base {
			row.Fill(bar.CutLeft(unit*float64(l.total-l.base)), 1, ink)
		} else {
			row.Outline(bar.CutLeft(unit*float64(l.base-l.total)), 1, 1, ui.Alarm)
		}
	}
	room.CutTop(4)
}

// buildGrowth shows what the growth turn is about to do to each power's points.
func (b *Board) buildGrowth(n *ui.Node, area *ui.Rect) {
	var lanes []lane
	for seat, p := range b.powers {
		v := &b.view.Powers[seat]
		total := v.Points + v.Income.Total + v.Penalties.Total
		lanes = append(lanes, lane{power: p, base: v.Points, total: total, tip: &ui.Tip{Title: p.name, Aside: fmt.Sprint(total, " SP"), Lines: []ui.TipLine{
			{Words: "Now", Aside: words.Figure(v.Points)}, {Words: "Income", Aside: words.Change(v.Income.Total)}, {Words: "Penalties", Aside: words.Change(v.Penalties.Total)},
		}}})
	}
	signs.Panel(n, area, successInk, func(n *ui.Node, room *ui.Rect) {
		n.Paragraph(room, panelTitle, "Growth turn: SP once all are paid")
		drawRace(n, room, lanes, 0, "")
	})
}

// buildFinal ranks the final scores.
func (b *Board) buildFinal(n *ui.Node, area *ui.Rect) {
	var lanes []lane
	for seat, p := range b.powers {
		v := &b.view.Powers[seat]
		tip := &ui.Tip{Title: p.name, Aside: words.Figure(v.Score.Total), Lines: partLines(v.Score)}
		lanes = append(lanes, lane{power: p, base: v.Points, total: v.Score.Total, tip: tip})
	}
	slices.SortStableFunc(lanes, func(x, y lane) int { return cmp.Compare(y.total, x.total) })
	signs.Panel(n, area, ui.Paper, func(n *ui.Node, room *ui.Rect) {
		n.Paragraph(room, panelTitle, "Final scores")
		drawRace(n, room, lanes, 0, "")
		n.Paragraph(room, panelNote, "Dim is SP in hand, bright is control.")
	})
}
