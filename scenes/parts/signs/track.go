package signs

import (
	"strings"

	"brinkmanship/engine/ui"
)

// The colours of a box with nothing in it, of the one in the middle of a track, and
// of the strip under a map.
var (
	EmptyBox  = ui.RGB(0x2c3c47)
	MiddleBox = ui.Mix(EmptyBox, ui.Muted, 0.25)
	StripFace = ui.RGB(0x121d25)
)

// Caption sets a small heading in capitals, and returns its width.
func Caption(n *ui.Node, box ui.Rect, align ui.Align, words string) float64 {
	return n.Label(box, align, ui.Bold.At(10, ui.Faint), strings.ToUpper(words))
}

// Track draws a row of boxes and returns them. colour gives that of each, or the
// zero colour for an empty one.
func Track(n *ui.Node, row ui.Rect, length int, colour func(box int) ui.Color) []ui.Rect {
	boxes := row.Columns(length, 2)
	for i, box := range boxes {
		face := colour(i)
		switch {
		case face != ui.Color{}:
		case 2*i+1 == length:
			face = MiddleBox
		default:
			face = EmptyBox
		}
		n.Fill(box, 2.5, face)
	}
	return boxes
}

// Note sets a paragraph that starts with a name in bold, and cuts it from the top of area.
func Note(n *ui.Node, area *ui.Rect, name, text string) {
	runs := []ui.Run{{Words: name + ". ", Style: ui.Bold.At(12, ui.Bright)}, {Words: text, Style: ui.Regular.At(12, ui.Muted)}}
	area.CutTop(n.Text(area.X, area.Y, ui.Flow(runs, area.W, 16)) + 3)
}
