package cards

import (
	"fmt"
	"math"
	"strings"

	"brinkmanship/engine/ui"
)

const handGap, openPadding = 7, 8

// The heights of a card that shows only its name.
const fullSlip, slimSlip = 32, 19

// Held is a card of a hand, drawn in its place.
type Held struct {
	ID   string
	Node *ui.Node
}

// Hand lays cards out in a column of a width, with their rules or the start of them if that
// fits the height, and otherwise by picture and name, on slips that grow slimmer to keep
// within slipsHeight. It returns the height taken.
func Hand(all []Face, room ui.Point, slipsHeight float64) (held []Held, height float64) {
	faces, copies := distinct(all)
	cuts := []cut{{poster: 64, text: 12}, {poster: 64, text: 11}, {poster: 48, text: 11}, {text: 11}}
	for i, most := range []int{0, 0, 0, 0, 7, 6, 5, 4, 3} {
		c := cuts[min(i, len(cuts)-1)]
		held, height = nil, 0
		for _, f := range faces {
			if i > 0 {
				f = f.runOn()
			}
			if most > 0 {
				f = f.abridged(ui.Bold.At(c.text, ui.Ink), room.X-2*openPadding, most)
			}
			if copies[f.ID] > 1 {
				f.Name += fmt.Sprint(" ×", copies[f.ID])
			}
			n := f.open(room.X, c)
			n.Box.Y = height
			held, height = append(held, Held{f.ID, n}), height+n.Box.H+handGap
		}
		if height <= room.Y {
			return held, height
		}
	}
	rows := float64((len(faces) + 1) / 2)
	row := min(fullSlip, max(ui.Reach(slimSlip), math.Floor(slipsHeight/rows)-handGap))
	held = nil
	for i, f := range faces {
		box := ui.Box(0, float64(i/2)*(row+handGap), room.X, row).Columns(2, handGap)[i%2]
		held, height = append(held, Held{f.ID, f.thumbnail(box, copies[f.ID])}), box.Bottom()+handGap
	}
	return held, height
}

// runOn sets the sentences that follow one another at one depth as a paragraph. An option keeps its own line.
func (f Face) runOn() Face {
	var lines []Line
	for _, line := range f.Lines {
		last := len(lines) - 1
		if last >= 0 && line.Lead == "" && line.Depth == lines[last].Depth && !strings.HasPrefix(line.Text, "•") && strings.HasSuffix(lines[last].Text, ".") {
			lines[last].Text += " " + line.Text
		} else {
			lines = append(lines, line)
		}
	}
	f.Lines = lines
	return f
}

// RunTogether is the rules as one paragraph.
func (f Face) RunTogether() string {
	var all []string
	for _, line := range f.Lines {
		if line.Lead != "" {
			all = append(all, strings.TrimSuffix(line.Lead, ":")+":")
		}
		all = append(all, line.Text)
	}
	return strings.Join(all, " ")
}

// abridged runs the rules together, and cuts them to so many lines.
func (f Face) abridged(style ui.Style, width float64, lines int) Face {
	text := f.RunTogether()
	if block := style.Wrap(text, width); block.Lines > lines {
		var all []string
		for _, piece := range block.Pieces[:lines] {
			all = append(all, strings.TrimSpace(piece.Words))
		}
		text = strings.TrimRight(strings.Join(all, " "), " ,.:;") + "..."
	}
	f.Lines = []Line{{Text: text}}
	return f
}

// thumbnail is a slip with the number of copies held, and a small poster unless a value or the name needs the room.
func (f Face) thumbnail(box ui.Rect, copies int) *ui.Node {
	n := ui.NewNode(box)
	area := n.Bounds()
	n.Fill(area, 4, f.Ink)
	if f.Value == "" && box.H == fullSlip {
		Poster(n, area.CutLeft(box.H+2).Inset(2, 2), f.Theme, f.Ink)
	}
	f.drawName(n, area.Inset(4, 0), min(12.5, box.H*0.6))
	if copies > 1 {
		tag := ui.Box(box.W-17, -4, 19, 13)
		n.Fill(tag, 4, ui.Paper)
		n.Label(tag, ui.Centre, ui.Narrow.At(11, ui.Ink), fmt.Sprint("×", copies))
	}
	return n
}

// Slip draws only a card's value and name, in a box.
func (f Face) Slip(box ui.Rect) *ui.Node {
	n := ui.NewNode(box)
	n.Fill(n.Bounds(), 4, f.Ink)
	f.drawName(n, n.Bounds().Inset(5, 0), 13.5)
	return n
}

// open draws a card's rules beside a poster as wide as the cut's.
func (f Face) open(width float64, c cut) *ui.Node {
	const padding, header, shortest = openPadding, 26, 40
	words := &ui.Node{}
	area := ui.Box(c.poster+padding, header+4, width-c.poster-2*padding, 0)
	f.drawLines(words, &area, c.text)
	n := ui.NewNode(ui.Box(0, 0, width, area.Y+3))
	if c.poster > 0 {
		n.Box.H = max(n.Box.H, header+shortest+8)
	}
	n.Fill(n.Bounds(), 4, ui.Paper)
	n.FillTop(ui.Box(0, 0, width, header), 4, f.Ink)
	f.drawName(n, ui.Box(5, 0, width-10, header), 14.5)
	if c.poster > 0 {
		Poster(n, ui.Box(4, header+4, c.poster-2, shortest), f.Theme, f.Ink)
	}
	n.Add(words)
	return n
}
