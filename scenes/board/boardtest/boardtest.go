// Package boardtest has the checks that the tests of every game's board make.
package boardtest

import (
	"strings"
	"testing"

	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/atlas"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/look"
)

func init() { look.Use() }

// Sizes are what the table leaves for a tab in windows from 1280×720 up.
var Sizes = []ui.Point{{X: 980, Y: 604}, {X: 1140, Y: 784}, {X: 1300, Y: 784}, {X: 980, Y: 908}, {X: 1800, Y: 784}}

// Apart checks that boxes lie within an area, with a margin between them. It passes over empty ones.
func Apart(t *testing.T, boxes []ui.Rect, within ui.Rect, margin float64) {
	t.Helper()
	for i, box := range boxes {
		if box == (ui.Rect{}) {
			continue
		}
		if box.Within(within.Inset(-0.01, -0.01)) != box {
			t.Errorf("%v sticks out of %v", box, within)
		}
		for _, other := range boxes[:i] {
			if other != (ui.Rect{}) && box.Inset(-margin, -margin).Overlaps(other) {
				t.Errorf("in %v, %v touches %v", within, box, other)
			}
		}
	}
}

// Plates checks that a map has so many plates, none near another, at each size less the strip under it.
func Plates(t *testing.T, world *atlas.Map, want int, strip, margin float64) {
	t.Helper()
	for _, size := range Sizes {
		size.Y -= strip
		plates, _, _ := world.Plates(size)
		shown := 0
		for _, plate := range plates {
			if plate != (ui.Rect{}) {
				shown++
			}
		}
		if shown != want {
			t.Fatalf("%d plates, want %d", shown, want)
		}
		Apart(t, plates, ui.Sized(size), margin)
	}
}

// Legible checks that no words of a node are cut short, or have markup or a missing glyph.
func Legible(t *testing.T, n *ui.Node) {
	t.Helper()
	for _, words := range n.Words() {
		if strings.HasSuffix(words, "…") || strings.ContainsAny(words, "{}|") ||
			strings.ContainsFunc(words, func(letter rune) bool { return !ui.Regular.Has(letter) }) {
			t.Errorf("%q is cut short, or has markup or a missing glyph", words)
		}
	}
}

// Cards checks that each card fits a height with all its rules, and the smallest window with all else.
func Cards(t *testing.T, faces map[string]cards.Face, room float64) {
	t.Helper()
	const window = 638
	for _, face := range faces {
		fitted, whole := face.Fitted(ui.Pt(cards.Width, room), room), face.Whole()
		if fitted.Box.H > room || whole.Box.H > window {
			t.Errorf("%s is %.0f high at its smallest and %.0f whole", face.Name, fitted.Box.H, whole.Box.H)
		}
		Legible(t, whole)
		shown := strings.Join(strings.Fields(strings.Join(fitted.Words(), " ")), "")
		for _, line := range face.Lines {
			if !strings.Contains(shown, strings.Join(strings.Fields(line.Text), "")) {
				t.Errorf("%s leaves out %q", face.Name, line.Text)
			}
		}
	}
}
