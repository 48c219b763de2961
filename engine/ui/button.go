package ui

import (
	"math"
	"slices"
	"strings"
)

// Tone is how much attention a button asks for.
type Tone uint8

// Tones.
const (
	Plain Tone = iota
	// Primary is the way on.
	Primary
	// Offered is one of the answers to a question.
	Offered
	// Selected is a choice or a mode that is on.
	Selected
	// Quiet has no face until the pointer is on it.
	Quiet
)

// Button is something to click. Without OnClick it is greyed.
type Button struct {
	Key, Label string
	// Of names the choice that the button is one value of, for screen readers.
	Of string
	// Aside is a shortcut or a figure, set small after the label.
	Aside string
	// Icon, if set, is shown instead of the label, which screen readers still say.
	Icon Icon
	Tone Tone
	// Size is that of the label; zero means 14.
	Size    float64
	OnClick func()
	// Means is as in [Node].
	Means string
	Tip   *Tip
}

const buttonPadding = 12

func (b Button) styles() (face Color, label, aside Style) {
	face, ink := Raised, Bright
	switch {
	case b.OnClick == nil:
		face, ink = Fade(Raised, 0.4), Faint
	case b.Tone == Primary:
		face, ink = Accent, Ink
	case b.Tone == Selected:
		face, ink = Paper, Ink
	case b.Tone == Quiet:
		face, ink = Color{}, Muted
	}
	size := b.Size
	if size == 0 {
		size = 14
	}
	return face, Bold.At(size, ink), Regular.At(size-2, Fade(ink, 0.85))
}

// Width is the room that the button needs to keep its label on one line.
func (b Button) Width() float64 {
	_, label, aside := b.styles()
	w := label.Width(b.Label) + 2*buttonPadding
	if b.Aside != "" {
		w += aside.Width(" " + b.Aside)
	}
	return Reach(math.Ceil(w))
}

func (b Button) block(width float64) Block {
	_, label, aside := b.styles()
	runs := []Run{{Words: b.Label, Style: label}}
	if b.Aside != "" {
		runs = append(runs, Run{Words: " " + b.Aside, Style: aside})
	}
	block := Flow(runs, width-buttonPadding, label.Size+2)
	// Smaller type is better than a broken word.
	const smallest = 10
	if block.Lines > 1 && label.Size > smallest && slices.ContainsFunc(strings.Fields(b.Label), func(word string) bool { return label.Width(word) > width-buttonPadding }) {
		b.Size = max(smallest, label.Size-0.5)
		return b.block(width)
	}
	return block
}

// Height is the room that the button needs at a width.
func (b Button) Height(width float64) float64 { return Reach(max(30, b.block(width).Size.Y+8)) }

// Button adds a button.
func (n *Node) Button(box Rect, b Button) *Node {
	const radius = 6
	button := n.Add(&Node{Key: b.Key, Box: box, OnClick: b.OnClick, Means: b.Means, Selected: b.Tone == Selected, button: true})
	if button.Name = b.Label; b.Label == "" && b.Tip != nil {
		button.Name = b.Tip.Title
	} else if len(b.Aside) > 1 {
		button.Name += " (" + b.Aside + ")"
	}
	if b.Of != "" {
		button.Name = b.Of + ": " + button.Name
	}
	face, label, _ := b.styles()
	button.Fill(button.Bounds(), radius, face)
	if b.OnClick != nil {
		button.Glow = radius
		if b.Tone == Offered {
			button.Outline(button.Bounds(), radius, 1, Fade(Accent, 0.75))
		}
	}
	if b.Icon != 0 {
		button.Icon(button.Bounds().Centre(), label.Size+4, b.Icon, label.Color)
	} else {
		button.Centred(button.Bounds(), b.block(box.W))
	}
	if b.Tip != nil {
		button.Tip = b.Tip.Node
	}
	return button
}

// ButtonGap is the space between buttons in a row.
const ButtonGap = 8

// RowWidth is the room that buttons need side by side.
func RowWidth(buttons []Button) float64 {
	w := 0.0
	for _, b := range buttons {
		w += b.Width() + ButtonGap
	}
	return max(0, w-ButtonGap)
}

// Row adds buttons of a height side by side from the top left of area, on as many
// lines as they need, and cuts that part off.
func (n *Node) Row(area *Rect, height float64, buttons ...Button) {
	height = Reach(height)
	line := area.CutTop(height)
	for _, b := range buttons {
		if b.Width() > line.W+0.5 && line.X > area.X {
			area.CutTop(ButtonGap)
			line = area.CutTop(height)
		}
		n.Button(line.CutLeft(min(b.Width(), area.W)), b)
		line.CutLeft(ButtonGap)
	}
}

// DialogRoom is the largest dialog that n holds without shrinking it.
func (n *Node) DialogRoom() Point { return n.Bounds().Inset(8, 8).Size() }

// Dialog dims the whole of n and adds a panel of this size in the middle, shrunk if it
// would not fit. A click outside the panel calls dismiss.
func (n *Node) Dialog(size Point, dismiss func()) *Node {
	veil := n.Add(&Node{Key: "veil", Box: n.Bounds(), Solid: true, Modal: true, OnClick: dismiss})
	veil.Fill(veil.Bounds(), 0, Fade(RGB(0x060b0f), 0.72))
	scale := min(1, n.Box.W/size.X, n.Box.H/size.Y)
	panel := veil.Add(&Node{Box: Around(veil.Bounds().Centre(), size.X*scale, size.Y*scale), Scale: scale, Solid: true})
	panel.Fill(panel.Bounds(), 12, Shelf)
	panel.Outline(panel.Bounds(), 12, 1, Raised)
	return panel
}
