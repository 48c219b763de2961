package scenes

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/session"
)

// Surface is what the table lends a [Tab] while it builds.
type Surface struct {
	*ui.Frame
	table *table
}

// dimming is as deep as leaves the words under it legible.
var dimming = ui.Fade(ui.Sea, 0.17)

func targetKey(t rules.Target) string { return "target|" + string(t.Kind) + "|" + t.ID }

// Focus is the target under the pointer, whether on the board or as a link in the log.
func (s *Surface) Focus() rules.Target { return targetOf(s.Hover) }

func targetOf(key string) rules.Target {
	if parts := strings.Split(key, "|"); len(parts) == 3 {
		return rules.Target{Kind: rules.TargetKind(parts[1]), ID: parts[2]}
	}
	return rules.Target{}
}

// Strip adds a node for a band, such as the one under a map, that needs a width.
// Where the box is a little narrower the band shrinks, and beyond that it slides sideways.
func (s *Surface) Strip(n *ui.Node, box ui.Rect, width float64) *ui.Node {
	const leastScale = 0.9
	if scale := box.W / width; scale < 1 && scale >= leastScale {
		return n.Add(&ui.Node{Box: box, Scale: scale})
	}
	return s.table.small.strip.Across(n, box, width)
}

// CutStrip cuts the box for such a band from the bottom of a map's area. It cuts
// nothing if a guide has left the map too little room, and is not speaking of the band.
func (s *Surface) CutStrip(area *ui.Rect, height float64) (box ui.Rect, ok bool) {
	const leastMap = 190
	if lesson, _, _ := s.table.session.Lesson(); lesson != nil && lesson.Shows == "" && area.H-height < leastMap {
		return box, false
	}
	return area.CutBottom(height), true
}

// Viewer is the seat whose view is shown, or [rules.Nobody].
func (s *Surface) Viewer() rules.Seat { return s.table.session.Viewer }

// Player says who fills a seat.
func (s *Surface) Player(seat rules.Seat) string { return s.table.player(seat) }

// Marked reports whether the viewer has switched on a passing order.
func (s *Surface) Marked(order string) bool { return s.table.session.Marked(order) }

// Mark switches a passing order of the viewer's on or off.
func (s *Surface) Mark(order string, on bool) { s.table.session.Mark(order, on) }

// Moves are the lit moves on a target.
func (s *Surface) Moves(target rules.Target) []session.Option { return s.table.picker.lit[target] }

// Target makes a finished node stand for a target: it explains itself, is lit
// while a move can be played on it, and plays that move when clicked.
func (s *Surface) Target(n *ui.Node, target rules.Target) {
	t := s.table
	options := t.picker.lit[target]
	n.Key = targetKey(target)
	n.OnClick = func() { t.choose(target) }
	if t.picker.open == (rules.Target{}) {
		n.Tip = func() *ui.Node { return t.explain(target) }
	}
	bounds := n.Bounds()
	over := n.Child(bounds)
	switch {
	case len(options) > 0:
		n.Glow = 3
		over.Outline(bounds.Inset(-2.5, -2.5), 5.5, 2, ui.Accent)
	case t.picker.dims(target.Kind) && s.Focus() != target:
		over.Fill(bounds, 3, dimming)
	}
	if fresh := t.news.targets[target] && t.news.shown.Running(s.Frame); fresh || s.Focus() == target {
		reach := 3.0
		if fresh {
			reach += 14 * (1 - t.news.arrival.Progress(s.Frame))
		}
		over.Outline(bounds.Inset(-reach, -reach), 3+reach, 2.5, ui.White)
	}
	if len(options) > 0 && t.app.shelf.Settings.ShowOdds {
		drawOdds(over, options)
	}
	t.drawShade(over, target)
	t.ringLesson(over, target)
}

func drawOdds(n *ui.Node, options []session.Option) {
	best := slices.MaxFunc(options, func(a, b session.Option) int { return a.Percent - b.Percent })
	if best.Percent == 0 {
		return
	}
	style, words := ui.Narrow.At(10, ui.Ink), percent(best.Percent)
	width := style.Width(words) + 6
	pill := ui.Box(n.Box.W-width+2.5, n.Box.H-2.5, width, 11)
	n.Fill(pill, 3, ui.Accent)
	n.Label(pill, ui.Centre, style, words)
}

func percent(chance int) string {
	if chance == 0 {
		return ""
	}
	return fmt.Sprint(chance, "%")
}

// optionTip gives a move's odds and details.
func optionTip(o session.Option) *ui.Tip {
	tip := ui.NewTip(o.Label, o.Details...)
	tip.Aside = percent(o.Percent)
	return tip
}

// explain puts the moves on a target, or why there is none, above what the board says of it.
func (t *table) explain(target rules.Target) *ui.Node {
	lines := t.moveLines(target)
	if face, ok := t.board.Face(target.ID); ok && target.Kind == rules.Card {
		if len(lines) == 0 {
			return face.Whole()
		}
		moves, card := (&ui.Tip{Title: face.Name, Lines: lines}).Node(), face.Whole()
		both, at := &ui.Node{}, ui.Pt(moves.Box.W+12, 0)
		if t.small.on && t.small.narrow {
			at = ui.Pt(0, moves.Box.H+8)
		}
		both.Box = both.Place(card, at.X, at.Y).Box.Joined(both.Add(moves).Box)
		return both
	}
	tip := t.board.Explain(target)
	if tip == nil {
		return nil
	}
	if len(lines) > 0 && len(tip.Lines) > 0 {
		tip.Lines[0].Ruled = true
	}
	tip.Lines = append(lines, tip.Lines...)
	return tip.Node()
}

func (t *table) moveLines(target rules.Target) []ui.TipLine {
	var lines []ui.TipLine
	if t.picker.refused == target {
		lines = append(lines, ui.TipLine{Lead: t.picker.refusal, Color: ui.Rust})
	}
	const mostLines = 12
	for _, o := range t.picker.lit[target] {
		lines = append(lines, ui.TipLine{Lead: o.Label, Aside: percent(o.Percent), Color: ui.Rust})
		if o.Percent > 0 || len(lines)+len(o.Details) <= mostLines {
			lines = append(lines, optionTip(o).Lines...)
		}
	}
	return lines
}
