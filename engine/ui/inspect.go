package ui

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// leastContrast is what WCAG asks of text at level AA. Large text may have largeContrast.
const leastContrast, largeContrast = 4.5, 3

// Contrast is the WCAG ratio between two opaque colours, from 1 to 21.
func Contrast(a, b Color) float64 {
	luminance := func(c Color) float64 {
		linear := func(v uint8) float64 {
			if share := float64(v) / 255; share > 0.04045 {
				return math.Pow((share+0.055)/1.055, 2.4)
			}
			return float64(v) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

// Fault is something wrong with some words on a screen.
type Fault struct{ What, Words string }

// mark is a shape as it lies on the screen.
type mark struct {
	shape
	// box is all of it, and seen the part that is not clipped.
	box, seen Rect
	on        *Shown
}

// Inspect finds the text in a tree that is cut short, lacks a glyph, runs off the screen or
// its button, lies on other text, or has too little contrast with what is drawn under and over it.
// It passes over whatever a dialog covers. A picture counts as the colour ground.
func Inspect(tree *Node, ground Color) (faults []Fault) {
	marks, from := marksOf(tree)
	for i, m := range marks {
		g, ok := m.shape.(glyphs)
		if !ok || i < from || g.style.Font == icons || strings.TrimSpace(g.words) == "" {
			continue
		}
		fault := func(what string) { faults = append(faults, Fault{what, strings.TrimSpace(g.words)}) }
		if strings.HasSuffix(g.words, "…") && !slices.ContainsFunc(m.on.said, func(s saying) bool { return strings.Contains(s.words, g.words) }) {
			fault("cut short")
		}
		if strings.ContainsFunc(g.words, func(letter rune) bool { return (letter < ' ' || letter > '~') && !g.style.Font.Has(letter) }) {
			fault("missing glyph")
		}
		if m.on.button && m.box.Within(m.on.Screen.Inset(-1, -1)) != m.box {
			fault("overflows its button")
		}
		if m.seen != m.box {
			continue
		}
		if m.box.Within(tree.Box.Inset(-1, -1)) != m.box {
			fault("off the screen")
		}
		ink, under, covered := coloursAt(marks, i, ground)
		if covered {
			continue
		}
		least := leastContrast
		if size := g.style.Size * m.on.scale; size >= 24 || size >= 18.7 && g.style.Font != Regular && g.style.Font != Italic {
			least = largeContrast
		}
		if greyed := m.on.button && m.on.OnClick == nil; !greyed && Contrast(ink, under) < least {
			fault(fmt.Sprintf("contrast of %.1f (#%02x%02x%02x on #%02x%02x%02x)", Contrast(ink, under), ink.R, ink.G, ink.B, under.R, under.G, under.B))
		}
		if other, ok := collision(marks, i); ok {
			fault(fmt.Sprintf("under %q", other))
		}
	}
	return faults
}

// marksOf lists a tree's text and solid shapes from the bottom, and says where its last modal node begins.
func marksOf(tree *Node) (marks []mark, modal int) {
	tree.Walk(func(n *Shown) bool {
		if n.Modal {
			modal = len(marks)
		}
		t, window := transform{n.Screen.Origin(), n.scale}, n.Window
		if n.Clip {
			window = window.Shared(n.Screen)
		}
		for _, s := range n.shapes {
			var box Rect
			switch s := s.(type) {
			case glyphs:
				box = Rect{s.baseline.X, s.baseline.Y - 0.7*s.style.Size, s.style.Width(strings.TrimSpace(s.words)), 0.7 * s.style.Size}
			case roundedBox:
				if s.stroke > 0 || s.blurred {
					continue
				}
				box = s.box
			case pictured:
				box = s.box
			default:
				continue
			}
			m := mark{s, t.rect(box), t.rect(box), n}
			if m.box.Within(window) != m.box || m.box.W > window.W || m.box.H > window.H {
				m.seen = m.box.Shared(window)
			}
			marks = append(marks, m)
		}
		return true
	})
	return marks, modal
}

// coloursAt is the colour of a text and of its ground, at its middle, once all has been drawn.
// Text that is mostly hidden by something above it counts as covered.
func coloursAt(marks []mark, text int, ground Color) (ink, under Color, covered bool) {
	const mostlyOpaque = 128
	over := func(below, c Color) Color { return Mix(below, Color{R: c.R, G: c.G, B: c.B, A: 255}, float64(c.A)/255) }
	at := marks[text].box.Centre()
	under = Panel
	for i := range marks {
		m := &marks[i]
		if i == text {
			ink = over(under, m.shape.(glyphs).style.Color)
		}
		if !m.seen.Contains(at) {
			continue
		}
		switch s := m.shape.(type) {
		case pictured:
			under, covered = ground, covered || i > text
		case roundedBox:
			// A thin band over text is one step of a fade at the edge of a list.
			under, ink, covered = over(under, s.color), over(ink, s.color), covered || i > text && (s.color.A >= mostlyOpaque || s.box.H <= 1)
		}
	}
	return ink, under, covered
}

// collision returns any text that is drawn on another with nothing solid between them.
func collision(marks []mark, text int) (words string, ok bool) {
	box := marks[text].box.Inset(1, 1)
	for _, m := range marks[text+1:] {
		if !m.seen.Overlaps(box) || m.seen.W == 0 || m.seen.H == 0 {
			continue
		}
		switch s := m.shape.(type) {
		case roundedBox:
			if s.color.A == 255 {
				return "", false
			}
		case glyphs:
			if s.style.Font != icons {
				return strings.TrimSpace(s.words), true
			}
		}
	}
	return "", false
}
