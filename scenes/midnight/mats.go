package midnight

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/signs"
)

func (b *Board) buildMats(n *ui.Node, _ *board.Surface) {
	n.Fill(n.Bounds(), 0, ui.Sea)
	page := &ui.Node{}
	const narrowestMat = 420
	area := n.Bounds().Inset(14, 6)
	columns := area.Columns(max(1, min(len(sides), int(area.W/narrowestMat))), 12)
	for i := range sides {
		column := &columns[i%len(columns)]
		mat := page.Child(*column)
		height := drawMat(mat.Child(mat.Bounds()), sides[i], &b.view.Sides[i])
		mat.Fill(ui.Sized(column.CutTop(height).Size()), 9, ui.Panel)
		column.CutTop(8)
	}
	// The US mat is the shorter, so what applies to both sides goes under it.
	b.drawLasting(page, &columns[0])
	contents, _ := b.mats.View(n, n.Bounds(), max(columns[0].Y, columns[len(columns)-1].Y))
	contents.Add(page)
}

func (b *Board) drawLasting(n *ui.Node, area *ui.Rect) {
	if len(b.view.Lasting) == 0 {
		return
	}
	*area = area.Inset(12, 8)
	signs.Caption(n, area.CutTop(20), ui.Left, "In effect everywhere")
	for _, note := range b.view.Lasting {
		signs.Note(n, area, note.Name, note.Text)
	}
}

// drawMat draws a side's mat from the top of a node, and returns its height.
func drawMat(n *ui.Node, s side, v *midnight.SideView) float64 {
	area := n.Bounds()
	header := area.CutTop(36)
	n.FillTop(header, 9, s.ink)
	header = header.Inset(14, 0)
	n.Icon(header.CutLeft(20).Centre(), 20, s.marker, ui.White)
	n.Label(header.Moved(8, 0), ui.Left, ui.Title.At(19, ui.White), s.name)
	n.Label(header, ui.Right, ui.Bold.At(13, ui.White), matNotice(s, v))

	area = area.Inset(12, 8)
	for i, box := range area.CutTop(42).Columns(len(figures), 6) {
		f := figures[i]
		tile := n.Add(&ui.Node{Key: s.id + " " + f.caption, Box: box, Tip: ui.NewTip(f.name, f.help).Node})
		inside := tile.Bounds()
		tile.Fill(inside, 6, ui.Shelf)
		tile.Icon(inside.CutLeft(min(36, inside.W-42)).Centre(), 19, f.icon, ui.Muted)
		inside = inside.Inset(0, 4)
		tile.Label(inside.CutTop(19), ui.Left, ui.Bold.At(16, f.colour(v)), f.value(v))
		tile.Label(inside, ui.Left, ui.Regular.At(11, ui.Muted), f.unit(v))
	}
	for i := range v.Tracks {
		area.CutTop(6)
		drawTrack(n, &area, s, &v.Tracks[i])
	}
	area.CutTop(8)
	drawUnits(n, &area, s, v.Units)
	return area.Y + 8
}

func matNotice(s side, v *midnight.SideView) string {
	parts := []string{words.Count(v.Markers, s.markerName)}
	if v.Owed > 0 {
		parts = append(parts, fmt.Sprintf("owes %d money", v.Owed))
	}
	if v.Crisis {
		parts = append(parts, "in crisis")
	}
	return strings.Join(parts, " · ")
}

// narrowRoom is the width inside a mat below which its rows are split.
const narrowRoom = 400

// drawHeading sets a name and a summary on a line, or if they need it on another that it cuts from area.
func drawHeading(line *ui.Node, area *ui.Rect, name, summary string) {
	words, style := line.Bounds(), ui.Regular.At(12, ui.Muted)
	words.CutLeft(line.Label(words, ui.Left, ui.Bold.At(12.5, ui.Bright), name) + 12)
	if style.Width(summary)*0.85 <= words.W {
		line.Label(words, ui.Right, style, summary)
	} else {
		line.Box.H += area.CutTop(line.Text(0, 20, style.Wrap(summary, area.W))).H
	}
}

func drawTrack(n *ui.Node, area *ui.Rect, s side, track *midnight.TrackView) {
	mostInRow := 10
	if area.W < narrowRoom {
		mostInRow = 5
	}
	line := n.Add(&ui.Node{Key: s.id + " " + track.ID, Box: area.CutTop(22), Tip: ui.NewTip(track.Name, track.Help).Node})
	drawHeading(line, area, track.Name, track.Summary)
	index := 0
	for row := range slices.Chunk(track.Boxes, mostInRow) {
		for i, box := range area.CutTop(30).Columns(min(mostInRow, len(track.Boxes)), 3)[:len(row)] {
			tip := ui.NewTip(track.Name+": "+row[i].Name, row[i].Text, track.Help)
			drawBox(n.Add(&ui.Node{Key: fmt.Sprint(s.id, " ", track.ID, " ", index), Box: box, Tip: tip.Node}), s, row[i])
			index++
		}
		area.CutTop(3)
	}
}

func drawBox(n *ui.Node, s side, box midnight.BoxView) {
	face, style := ui.Raised, ui.Narrow.At(11.5, ui.Muted)
	if box.Marks > 0 {
		face, style.Color = ui.Paper, ui.Ink
	}
	area := n.Bounds()
	if n.Fill(area, 4, face); box.Marks > 0 {
		n.Say("Marked")
	}
	if box.Marks > 0 {
		n.Outline(area, 4, 2, ui.Lighten(s.ink))
	}
	area = area.Inset(3, 0)
	if winner, ok := sideOf(box.Award); ok {
		ink := ui.Lighten(winner.ink)
		if box.Marks > 0 {
			ink = winner.ink
		}
		n.Icon(area.CutRight(13).Centre(), 12, winner.marker, ink)
	}
	name := box.Name
	if box.Marks > 1 {
		name += fmt.Sprint(" ×", box.Marks)
	}
	for _, word := range strings.Fields(name) {
		style, _ = style.Fit(word, area.W)
	}
	n.Centred(area, ui.Flow([]ui.Run{{Words: name, Style: style}}, area.W+0.1, 12))
}

func drawUnits(n *ui.Node, area *ui.Rect, s side, units []midnight.UnitView) {
	drawHeading(n.Child(area.CutTop(22)), area, "Forces", "Solid: built · open: can be built · dim: locked")
	abreast := 2
	if area.W < narrowRoom {
		abreast = 1
	}
	for row := range slices.Chunk(units, abreast) {
		for i, box := range area.CutTop(19).Columns(abreast, 12)[:len(row)] {
			u := row[i]
			tally := fmt.Sprintf("%d built, %d in the pool, %d awaiting a technology, %d removed.", u.Built, u.Pool, u.Locked, u.Removed)
			drawUnit(n.Add(&ui.Node{Key: s.id + " unit " + u.ID, Box: box, Tip: ui.NewTip(u.Name, tally, u.Help).Node}), s, u)
		}
	}
}

func drawUnit(n *ui.Node, s side, u midnight.UnitView) {
	area, colour := n.Bounds(), ui.Lighten(s.ink)
	n.Label(area.CutLeft(104), ui.Left, ui.Regular.At(12, ui.Muted), u.Name)
	total := u.Built + u.Pool + u.Locked
	if total == 0 {
		n.Label(area, ui.Left, ui.Regular.At(12, ui.Faint), "none left")
		return
	}
	step := min(13, area.W/float64(total))
	for i := range total {
		switch box := ui.Around(area.CutLeft(step).Centre(), step-3, 10); {
		case i < u.Built:
			n.Fill(box, 2, colour)
		case i < u.Built+u.Pool:
			n.Outline(box, 2, 1.25, colour)
		default:
			n.Fill(box, 2, signs.EmptyBox)
		}
	}
}
