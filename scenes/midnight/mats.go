package midnight

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/signs"
)

// matBorder is the width of the edge of a mat, in its side's colour.
const matBorder = 4

// matPrint is the colour of an empty box printed on a mat.
var matPrint = ui.RGB(0xe0d6bb)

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
		sheet := ui.Sized(column.CutTop(height).Size())
		mat.Fill(sheet, 9, sides[i].ink)
		mat.Fill(sheet.Inset(matBorder, matBorder), 6, ui.Paper)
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
	header := area.CutTop(62)
	n.FillTop(header, 9, s.ink)
	// The picture has what room the words leave.
	const widestPicture, narrowestPicture, besideNotice = 190, 80, 70
	notice := ui.Narrow.At(13, ui.White)
	if width := min(widestPicture, header.W-besideNotice-max(90, notice.Width(matNotice(s, v)))); width >= narrowestPicture {
		cards.Poster(n, header.CutRight(width).Inset(2*matBorder, matBorder+2), s.capital, s.ink)
	}
	header = header.Inset(12, 10)
	n.Icon(header.CutLeft(36).Centre(), 34, s.marker, ui.White)
	header.CutLeft(8)
	n.Label(header.CutTop(28), ui.Left, ui.Title.At(26, ui.White), s.name)
	n.Label(header, ui.Left, notice, matNotice(s, v))

	area = area.Inset(12, 6)
	for i, box := range area.CutTop(38).Columns(len(figures), 4) {
		f := figures[i]
		drawStock(n.Add(&ui.Node{Key: s.id + " " + f.caption, Box: box, Tip: ui.NewTip(f.name, f.help).Node}), s, f, v)
	}
	for i := range v.Tracks {
		area.CutTop(2)
		drawTrack(n, &area, s, &v.Tracks[i])
	}
	area.CutTop(2)
	drawUnits(n, &area, s, v.Units)
	return area.Y + 10
}

// drawStock draws one of a side's figures beside its counter.
func drawStock(n *ui.Node, s side, f figure, v *midnight.SideView) {
	area, counter, figure := n.Bounds(), s.ink, ui.Ink
	if f.alarming != nil && f.alarming(v) {
		counter, figure = flame, ui.Rust
	}
	const captionWidth = 36
	side := min(30, area.W-captionWidth-3)
	disc := ui.Around(area.CutLeft(side+3).Centre().Add(ui.Pt(-1, 0)), side, side)
	drawPiece(n, disc, side/2, counter)
	n.Icon(disc.Centre(), side*0.6, f.icon, ui.White)
	area = area.Inset(1, 2)
	n.Label(area.CutTop(20), ui.Left, ui.Title.At(19, figure), f.value(v))
	n.Label(area, ui.Left, ui.Narrow.At(11.5, ui.FadedInk), f.unit(v))
}

// drawPiece draws something that stands on the mat, with its edge showing below.
func drawPiece(n *ui.Node, box ui.Rect, radius float64, colour ui.Color) {
	n.Fill(box.Moved(0, 2), radius, ui.Mix(colour, ui.Black, 0.5))
	n.Fill(box, radius, colour)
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
	words, style := line.Bounds(), ui.Regular.At(12, ui.FadedInk)
	words.CutLeft(line.Label(words, ui.Left, ui.Title.At(14, ui.Ink), name) + 12)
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
	// A track of figures is a line of round spaces, and one of names a row of boxes.
	const longestFigure, widestStep = 2, 64
	round := !slices.ContainsFunc(track.Boxes, func(box midnight.BoxView) bool { return len(box.Name) > longestFigure })
	draw, index := drawBox, 0
	for row := range slices.Chunk(track.Boxes, mostInRow) {
		room, abreast := area.CutTop(30), min(mostInRow, len(track.Boxes))
		if round {
			draw, room.W = drawSpace, min(room.W, widestStep*float64(abreast))
		}
		boxes := room.Columns(abreast, 3)[:len(row)]
		if round {
			n.Line(boxes[0].Centre(), boxes[len(row)-1].Centre(), 3, ui.Mix(matPrint, s.ink, 0.45))
		}
		for i, box := range boxes {
			tip := ui.NewTip(track.Name+": "+row[i].Name, row[i].Text, track.Help)
			draw(n.Add(&ui.Node{Key: fmt.Sprint(s.id, " ", track.ID, " ", index), Box: box, Tip: tip.Node}), s, row[i])
			index++
		}
		area.CutTop(3)
	}
}

func drawSpace(n *ui.Node, s side, box midnight.BoxView) {
	disc, style := ui.Around(n.Bounds().Centre(), 28, 28), ui.Title.At(13, ui.FadedInk)
	n.Fill(disc, 14, matPrint)
	n.Outline(disc, 14, 1.5, ui.Mix(matPrint, s.ink, 0.45))
	if box.Marks > 0 {
		style.Color, disc = ui.White, disc.Moved(0, -1)
		drawPiece(n, disc, 14, s.ink)
		n.Say("Marked")
	}
	n.Label(disc, ui.Centre, style, box.Name)
	if winner, ok := sideOf(box.Award); ok {
		award := ui.Around(ui.Pt(disc.Right()+1, disc.Y+6), 15, 15)
		n.Fill(award, 7.5, ui.Paper)
		n.Icon(award.Centre(), 13, winner.marker, winner.ink)
	}
}

func drawBox(n *ui.Node, s side, box midnight.BoxView) {
	area, style := n.Bounds(), ui.Narrow.At(11.5, ui.FadedInk)
	n.Fill(area, 2, matPrint)
	n.Outline(area, 2, 1, ui.Mix(matPrint, s.ink, 0.45))
	if box.Marks > 0 {
		style.Color = ui.White
		drawPiece(n, area.Inset(1, 1).Moved(0, -1), 7, s.ink)
		n.Say("Marked")
	}
	area = area.Inset(3, 0)
	if winner, ok := sideOf(box.Award); ok {
		ink := winner.ink
		if box.Marks > 0 {
			ink = ui.White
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
	drawHeading(n.Child(area.CutTop(22)), area, "Forces", "Counter: built · box: can be built · dot: locked")
	abreast := 2
	if area.W < narrowRoom {
		abreast = 1
	}
	for row := range slices.Chunk(units, abreast) {
		for i, box := range area.CutTop(21).Columns(abreast, 12)[:len(row)] {
			u := row[i]
			tally := fmt.Sprintf("%d built, %d in the pool, %d awaiting a technology, %d removed.", u.Built, u.Pool, u.Locked, u.Removed)
			drawUnit(n.Add(&ui.Node{Key: s.id + " unit " + u.ID, Box: box, Tip: ui.NewTip(u.Name, tally, u.Help).Node}), s, u)
		}
	}
}

func drawUnit(n *ui.Node, s side, u midnight.UnitView) {
	area, emblem := n.Bounds(), unitEmblem(u.ID)
	n.Icon(area.CutLeft(18).Centre().Add(ui.Pt(-2, 0)), 14, emblem, ui.FadedInk)
	n.Label(area.CutLeft(76), ui.Left, ui.Narrow.At(12, ui.Ink), u.Name)
	total := u.Built + u.Pool + u.Locked
	if total == 0 {
		n.Label(area, ui.Left, ui.Narrow.At(12, ui.FadedInk), "none left")
		return
	}
	step := min(18, area.W/float64(total))
	for i := range total {
		switch box := ui.Around(area.CutLeft(step).Centre(), step-2, 15); {
		case i < u.Built:
			drawPiece(n, box.Moved(0, -1), 2, s.ink)
			n.Icon(box.Centre().Add(ui.Pt(0, -1)), box.W-2, emblem, ui.White)
		case i < u.Built+u.Pool:
			n.Outline(box, 2, 1.25, s.ink)
		default:
			n.Fill(ui.Around(box.Centre(), 4, 4), 2, signs.PrintGrey)
		}
	}
}
