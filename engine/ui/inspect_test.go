package ui

import (
	"math"
	"strings"
	"testing"
)

func TestContrastMatchesWCAG(t *testing.T) {
	// #767676 is the lightest grey that passes on white.
	for hex, want := range map[uint32]float64{0x000000: 21, 0x767676: 4.54, 0x777777: 4.48, 0xffffff: 1} {
		if got := Contrast(RGB(hex), White); math.Abs(got-want) > 0.005 {
			t.Errorf("#%06x on white is %.3f, want %.2f", hex, got, want)
		}
	}
}

func TestInspectFindsEachKindOfFault(t *testing.T) {
	plain, line := Regular.At(12, Bright), Box(10, 10, 180, 20)
	for want, draw := range map[string]func(n *Node){
		"":               func(n *Node) { n.Label(line, Left, plain, "Sound") },
		"cut short":      func(n *Node) { n.Label(Box(10, 10, 30, 20), Left, plain, "Far too many words") },
		"missing glyph":  func(n *Node) { n.Label(line, Left, plain, "北京") },
		"off the screen": func(n *Node) { n.Label(line.Moved(170, 0), Left, plain, "Over the edge") },
		"contrast": func(n *Node) {
			n.Fill(line, 0, Paper)
			n.Label(line, Left, plain, "Pale on pale")
		},
		"contrast of 3": func(n *Node) {
			n.Label(line, Left, Regular.At(12, Faint), "Dimmed")
			n.Fill(line, 0, Fade(Panel, 0.33))
		},
		"under": func(n *Node) {
			n.Label(line, Left, plain, "One")
			n.Label(line, Left, plain, "Two")
		},
		"overflows": func(n *Node) { n.Button(Box(10, 40, 60, 14), Button{Label: "Three short lines"}) },
	} {
		n := NewNode(Box(0, 0, 200, 100))
		draw(n)
		faults := Inspect(n, Sea)
		if (want == "") != (len(faults) == 0) || want != "" && !strings.HasPrefix(faults[0].What, want) {
			t.Errorf("found %v, want %q", faults, want)
		}
	}
}
