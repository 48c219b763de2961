package table

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

// dimming is as deep as leaves the words under it legible.
var dimming = ui.Fade(ui.Sea, 0.17)

// surface is the [board.Table] that a board is lent for one frame.
type surface struct {
	*seating
	frame *ui.Frame
	tabs  *tabs
	menu  *menu
	parts *seatParts
}

func (t *Table) surface(f *ui.Frame) *board.Surface {
	return &board.Surface{Frame: f, Table: surface{t.seating, f, t.tabs, t.menu, &t.seatParts}}
}

func (s surface) Viewer() rules.Seat                      { return s.told.Seat }
func (s surface) Player(who rules.Seat) string            { return s.player(who) }
func (s surface) Moves(target rules.Target) []seat.Option { return s.parts.targets.lit[target] }
func (s surface) Orders() board.Orders                    { return s.menu.orders(s.told.Seat) }
func (s surface) Marked(order string) bool                { return s.ordersOf(s.told.Seat).Choices[order] == "on" }

func (s surface) Mark(order string, on bool) {
	s.send(seat.Request{Kind: seat.Mark, Seat: s.told.Seat, Order: order, Value: onOrOff(on)})
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (s surface) Options() []seat.Option {
	if s.question == nil || s.question.AsksLot() || s.engrossed() {
		return nil
	}
	return s.question.Options
}

func (s surface) MoveButton(o seat.Option, tone ui.Tone) ui.Button {
	return s.parts.targets.moveButton(o, tone)
}

func (s surface) Strip(n *ui.Node, box ui.Rect, width float64) *ui.Node {
	const leastScale = 0.9
	if scale := box.W / width; scale < 1 && scale >= leastScale {
		return n.Add(&ui.Node{Box: box, Scale: scale})
	}
	return s.tabs.strip.Across(n, box, width)
}

func (s surface) CutStrip(area *ui.Rect, height float64) (box ui.Rect, ok bool) {
	const leastMap = 190
	if taught := s.parts.lesson.taught(); taught != nil && taught.Shows == "" && area.H-height < leastMap {
		return box, false
	}
	return area.CutBottom(height), true
}

func (s surface) Target(n *ui.Node, target rules.Target) {
	t, news := s.parts.targets, s.parts.news
	options, focused := t.lit[target], board.TargetOf(s.frame.Hover) == target
	n.Key, n.OnClick = board.TargetKey(target), func() { t.choose(target) }
	if o, atOnce := t.playsAtOnce(target); atOnce {
		n.Means = s.meaning(o)
	}
	if t.open == (rules.Target{}) {
		n.Tip = func() *ui.Node { return t.explain(target) }
	}
	bounds := n.Bounds()
	over, askedAbout := n.Child(bounds), s.question != nil && s.question.About == target
	switch {
	case len(options) > 0:
		n.Glow = 3
		over.Outline(bounds.Inset(-2.5, -2.5), 5.5, 2, ui.Accent)
	case t.dims(target.Kind) && !focused && !askedAbout:
		over.Fill(bounds, 3, dimming)
	}
	if fresh := news.targets[target] && news.shown.Running(s.frame); fresh || focused || askedAbout && len(options) == 0 {
		reach := 3.0
		if fresh {
			reach += 14 * (1 - news.arrival.Progress(s.frame))
		}
		over.Outline(bounds.Inset(-reach, -reach), 3+reach, 2.5, ui.White)
	}
	if len(options) > 0 && s.app.Settings().ShowOdds {
		drawOdds(over, options)
	}
	s.parts.overlays.drawShade(over, target)
	s.parts.lesson.ring(over, target)
}
