package ui

import "github.com/hajimehoshi/ebiten/v2"

// Key is a key of the keyboard: a lower-case letter or digit, or a named key.
type Key string

// The named keys.
const (
	Escape Key = "escape"
	Enter  Key = "enter"
	Space  Key = " "
)

// eventKind's values are the names used by the page's queue of events.
type eventKind string

const (
	moved     eventKind = "move"
	pressed   eventKind = "down"
	released  eventKind = "up"
	cancelled eventKind = "cancel"
	wheeled   eventKind = "wheel"
	typed     eventKind = "key"
)

// event is one piece of input, with positions and distances in the window's units.
type event struct {
	kind  eventKind
	at    Point
	wheel float64
	key   Key
}

// dragSlop is how far a pressed pointer may wander and still click.
const dragSlop = 6

var nowhere = Pt(-1, -1)

type pointer struct {
	at, pressedAt Point
	// pressedKey is the clickable node that the press began on, and drag what it could drag.
	pressedKey string
	drag       func(by Point)
	dragging   bool
}

func keyed(n *Node) bool     { return n.Key != "" }
func clickable(n *Node) bool { return n.OnClick != nil }

func (s *Stage) topmost(wanted func(*Node) bool) (placed, bool) {
	return s.topmostAt(s.pointer.at, wanted)
}

func (s *Stage) topmostAt(at Point, wanted func(*Node) bool) (placed, bool) {
	var found []placed
	s.tree.under(at, transform{scale: 1}, &found)
	for _, p := range found {
		if wanted(p.Node) {
			return p, true
		}
	}
	return placed{}, false
}

func (s *Stage) hover() {
	key := ""
	if over, ok := s.topmost(keyed); ok && !s.pointer.dragging {
		key = over.Key
	}
	if key != s.frame.Hover {
		s.frame.Hover, s.stale = key, true
	}
}

func (s *Stage) cursor() ebiten.CursorShapeType {
	if s.pointer.dragging {
		return ebiten.CursorShapeMove
	}
	if over, ok := s.topmost(keyed); ok && over.OnClick != nil && over.Glow > 0 {
		return ebiten.CursorShapePointer
	}
	return ebiten.CursorShapeDefault
}

// handle applies one event to an up-to-date tree, so that each of several clicks
// in one frame meets what the one before it left.
func (s *Stage) handle(e event) {
	if e.kind == typed {
		s.scene.Press(e.key)
		s.stale = true
		return
	}
	if e.kind != moved || s.tree == nil {
		s.refresh()
	}
	p := &s.pointer
	last := p.at
	p.at = e.at.Mul(1 / magnification(s.window))
	switch e.kind {
	case pressed:
		*p = pointer{at: p.at, pressedAt: p.at}
		if n, ok := s.topmost(clickable); ok {
			p.pressedKey = n.Key
		}
		if n, ok := s.topmost(func(n *Node) bool { return n.OnDrag != nil }); ok {
			p.drag = n.OnDrag
		}
	case moved:
		if p.drag != nil && !p.dragging && p.at.Sub(p.pressedAt).Len() > dragSlop {
			p.dragging, last = true, p.pressedAt
		}
		if p.dragging {
			p.drag(p.at.Sub(last))
			s.stale = true
		}
	case released:
		if n, ok := s.topmost(clickable); ok && !p.dragging && n.Key == p.pressedKey {
			n.OnClick()
		}
		*p, s.stale = pointer{at: p.at}, true
	case cancelled:
		*p = pointer{at: nowhere}
	case wheeled:
		if n, ok := s.topmost(func(n *Node) bool { return n.OnWheel != nil }); ok {
			n.OnWheel(p.at.Sub(n.screen.Origin()), e.wheel)
			s.stale = true
		}
	}
	s.hover()
}
