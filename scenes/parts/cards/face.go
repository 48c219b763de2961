// Package cards draws the faces of cards, and a browser for piles of them.
package cards

import (
	"image"
	"slices"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/art"
)

// Face is what is printed on a card.
type Face struct {
	ID, Name string
	Ink      ui.Color
	// Value, if any, is the figure in the corner.
	Value string
	// Theme picks the poster. It may be an [art.Subject].
	Theme string
	Lines []Line
	// History is set in italics under the rules.
	History string
	// When, Fate and Source are the small print.
	When, Fate, Source string
}

// Pick lists the faces that have some ids.
func Pick(faces map[string]Face, ids []string) (picked []Face) {
	for _, id := range ids {
		picked = append(picked, faces[id])
	}
	return picked
}

// KeepThemes gives back its theme to each face for which a pack has changed it, although the card has a picture of its own.
// The maps hold the cards' themes by their ids.
func KeepThemes(faces map[string]Face, builtIn, inPack map[string]string) {
	for id, theme := range inPack {
		if face := faces[id]; theme != builtIn[id] {
			face.Theme = theme
			faces[id] = face
		}
	}
}

// Line is one line of rules text.
type Line struct {
	Depth      int
	Lead, Text string
}

// Width is that of a card shown by itself.
const Width = 284

// cut is one way to set a card.
type cut struct {
	poster, text float64
	history      bool
}

// The cuts run from the most generous. The rules are never left out.
var (
	roomyCuts = []cut{{104, 13, true}, {60, 13, true}, {60, 12, true}, {60, 12, false}}
	tightCuts = []cut{{40, 12, false}, {0, 12, false}, {0, 11.5, false}, {0, 11, false}, {0, 10.5, false}, {0, 10, false}}
)

// Whole draws a card with nothing left out, to lie over other things.
func (f Face) Whole() *ui.Node {
	card := f.draw(Width, roomyCuts[0])
	n := &ui.Node{Box: card.Box, Name: f.Aloud()}
	n.Shadow(n.Bounds().Inset(-10, -10), 16, ui.Fade(ui.Black, 0.85))
	n.Add(card)
	return n
}

// Aloud is the card as a screen reader says it.
func (f Face) Aloud() string {
	tip := ui.Tip{Title: f.Name}
	if f.Value != "" {
		tip.Aside = "Value " + f.Value
	}
	for _, line := range append(slices.Clip(f.Lines), Line{Text: f.History}, Line{Text: f.smallPrint()}) {
		if line.Lead != "" {
			line.Lead = strings.TrimSuffix(line.Lead, ":") + ":"
		}
		tip.Lines = append(tip.Lines, ui.TipLine{Lead: line.Lead, Words: line.Text})
	}
	return tip.Sentences()
}

// Fitted draws a card with a full poster if that fits a size, and otherwise as much as
// fits the greatest height. Hovering shows whatever is left out.
func (f Face) Fitted(size ui.Point, tallest float64) *ui.Node {
	var n *ui.Node
	for i, c := range slices.Concat(roomyCuts, tightCuts) {
		if n = f.draw(size.X, c); !c.history {
			n.Key, n.Tip = "card", f.Whole
		}
		if n.Box.H <= size.Y || i >= len(roomyCuts) && n.Box.H <= tallest {
			break
		}
	}
	return n
}

func (f Face) draw(width float64, c cut) *ui.Node {
	const padding, radius, header = 12, 9, 36
	words := &ui.Node{}
	area := ui.Box(padding, header+c.poster+9, width-2*padding, 0)
	f.drawLines(words, &area, c.text)
	if c.history && f.History != "" {
		area.CutTop(5)
		words.Paragraph(&area, ui.Italic.At(c.text-0.5, ui.FadedInk), f.History)
	}
	area.CutTop(6)
	words.Fill(area.CutTop(1), 0, ui.Fade(ui.Ink, 0.15))
	area.CutTop(4)
	words.Paragraph(&area, ui.Regular.At(10.5, ui.FadedInk), f.smallPrint())

	n := ui.NewNode(ui.Box(0, 0, width, area.Y+7))
	n.Shadow(n.Bounds().Moved(0, 3), 8, ui.Fade(ui.Black, 0.5))
	n.Fill(n.Bounds(), radius, ui.Paper)
	n.FillTop(ui.Box(0, 0, width, header), radius, f.Ink)
	f.drawName(n, ui.Box(padding, 0, area.W, header), 18)
	if c.poster > 0 {
		Poster(n, ui.Box(0, header, width, c.poster), f.Theme, f.Ink)
	}
	n.Add(words)
	return n
}

// drawLines sets the rules text, and cuts it from the top of area.
func (f Face) drawLines(n *ui.Node, area *ui.Rect, size float64) {
	indents := map[int]float64{}
	for _, line := range f.Lines {
		room := *area
		room.CutLeft(indents[line.Depth])
		height, hang := line.draw(n, room, size)
		indents[line.Depth+1] = indents[line.Depth] + max(hang, size*0.8)
		area.CutTop(height + 1)
	}
}

// drawName sets the value and the name in a header, the name on two lines if one will not do.
func (f Face) drawName(n *ui.Node, box ui.Rect, size float64) {
	if f.Value != "" {
		style, side := ui.Narrow.At(min(16, size+1), f.Ink), min(24, box.H-6)
		width := max(side, style.Width(f.Value)+7)
		badge := ui.Around(box.CutLeft(width).Centre(), width, side)
		n.Fill(badge, side/2, ui.White)
		n.Label(badge, ui.Centre, style, f.Value)
		box.CutLeft(size * 0.4)
	}
	style := ui.Title.At(size, ui.White)
	if _, fitted := style.Fit(f.Name, box.W); fitted == f.Name {
		n.Label(box, ui.Left, style, f.Name)
		return
	}
	var name ui.Block
	// A word that is too long for a line is set a little smaller before it is broken.
	const smallestUnbroken = 9.5
	broken := func(word string) bool { return style.Size > smallestUnbroken && style.Width(word) > box.W }
	for style.Size *= 0.8; ; style.Size -= 0.5 {
		if slices.ContainsFunc(strings.Fields(f.Name), broken) {
			continue
		}
		if name = ui.Flow([]ui.Run{{Words: f.Name, Style: style}}, box.W, style.Size+1); name.Size.Y <= box.H-2 {
			break
		}
	}
	n.Text(box.X, box.Centre().Y-name.Size.Y/2, name)
}

// Provenance says where a content entry comes from, given its source.
func Provenance(source string) string {
	return map[string]string{
		"printed": "As printed", "derived": "Derived", "designed": "Our design", content.FromPack: "From a pack", content.FromBox: "As in the box",
	}[source]
}

func (f Face) smallPrint() string {
	return strings.Join(slices.DeleteFunc([]string{f.When, f.Fate, f.Source}, func(s string) bool { return s == "" }), " · ")
}

// draw sets the line at the top of area. A short lead, such as a range of a die,
// hangs in a margin, whose width it returns with the line's height.
func (l Line) draw(n *ui.Node, area ui.Rect, size float64) (height, hang float64) {
	plain, bold := ui.Regular.At(size, ui.Ink), ui.Bold.At(size, ui.Ink)
	runs := []ui.Run{{Words: l.Text, Style: plain}}
	if l.Lead != "" && bold.Width(l.Lead) < size*2.1 {
		hang = size * 2.3
		n.Label(ui.Box(area.X, area.Y, hang, plain.Leading()), ui.Left, bold, l.Lead)
	} else if l.Lead != "" {
		runs = []ui.Run{{Words: strings.TrimSuffix(l.Lead, ":") + ": ", Style: bold}, runs[0]}
	} else if text, listed := strings.CutPrefix(l.Text, "• "); listed {
		hang, runs[0].Words = size*0.8, text
		n.Label(ui.Box(area.X, area.Y, hang, plain.Leading()), ui.Left, plain, "•")
	}
	area.CutLeft(hang)
	return max(plain.Leading(), n.Text(area.X, area.Y, ui.Flow(runs, area.W, plain.Leading()))), hang
}

type posterKey struct {
	theme string
	ink   ui.Color
	size  ui.Point
}

var posters = map[posterKey]*ui.Texture{}

// Poster draws the art of a theme in a box.
func Poster(n *ui.Node, box ui.Rect, theme string, ink ui.Color) {
	key := posterKey{theme, ink, box.Size()}
	if posters[key] == nil {
		posters[key] = &ui.Texture{}
	}
	n.Picture(box, ui.Picture{Texture: posters[key], Render: func(w, h int) *image.RGBA { return art.Poster(theme, ink, w, h) }})
}
