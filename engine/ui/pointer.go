package ui

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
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
	// finger tells touches apart, and is zero for a mouse. time is when the event
	// happened, which a slow frame does not change.
	finger int
	time   time.Duration
}

// dragSlop is how far a pressed pointer may wander and still click.
const dragSlop = 6

var nowhere = Pt(-1, -1)

type pointer struct {
	at, pressedAt Point
	// pressedKey is the clickable node that the press began on, and drag what it drags.
	pressedKey     string
	drag           func(by Point)
	down, dragging bool
	// sliding is set if what is dragged has a Slide.
	sliding bool
	touch
}

// axis is a direction of dragging. The zero value is any.
type axis uint8

const (
	level axis = iota + 1
	upright
)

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
	if s.focus.shown {
		key = s.Focus()
	} else if !s.pointer.dragging && !s.pointer.quiet {
		if over, ok := s.topmost(keyed); ok {
			key = over.Key
		}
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
	if e.kind != moved || s.tree == nil {
		s.refresh()
	}
	e.at = e.at.Mul(1 / s.magnification())
	switch {
	case e.kind == typed:
		s.Press(e.key)
	case e.finger != 0:
		s.handleTouch(e)
	default:
		s.handleMouse(e)
	}
	s.hover()
}

func (s *Stage) handleMouse(e event) {
	p := &s.pointer
	switch e.kind {
	case pressed:
		s.press(e.at)
		if n, ok := s.topmost(clickable); ok {
			p.pressedKey = n.Key
		}
	case moved:
		if p.quiet = false; s.focus.shown && e.at.Sub(p.at).Len() > dragSlop {
			s.hideFocus()
		}
		s.move(e.at, dragSlop)
	case released:
		p.at = e.at
		if n, ok := s.topmost(clickable); ok && p.down && !p.dragging && n.Key == p.pressedKey {
			n.OnClick()
		}
		*p = pointer{at: p.at}
		s.Invalidate()
	case cancelled:
		*p = pointer{at: nowhere}
	case wheeled:
		p.at = e.at
		if n, ok := s.topmost(func(n *Node) bool { return n.OnWheel != nil }); ok {
			n.OnWheel(p.at.Sub(n.screen.Origin()), e.wheel)
			s.stale = true
		}
	}
}

func (s *Stage) press(at Point) {
	s.pointer = pointer{at: at, pressedAt: at, down: true}
	s.hideFocus()
}

// move follows the pointer. Once it has left the place of the press it drags the
// topmost node there that slides the way it went.
func (s *Stage) move(to Point, slop float64) {
	p := &s.pointer
	last := p.at
	p.at = to
	if by := to.Sub(p.pressedAt); p.down && !p.dragging && by.Len() > slop {
		way := level
		if math.Abs(by.Y) > math.Abs(by.X) {
			way = upright
		}
		n, ok := s.topmostAt(p.pressedAt, func(n *Node) bool { return n.OnDrag != nil && (n.slides == 0 || n.slides == way) })
		if !ok {
			n, ok = s.topmostAt(p.pressedAt, func(n *Node) bool { return n.OnDrag != nil })
		}
		if ok {
			p.drag, p.dragging, p.sliding, last = n.OnDrag, true, n.Slide != nil, p.pressedAt
		}
	}
	if p.drag != nil {
		p.drag(to.Sub(last))
		s.stale = s.stale || !s.slide()
	}
}

// slide has the tree follow a drag as it is, if it can.
func (s *Stage) slide() bool {
	if !s.pointer.sliding || s.frame.anchored {
		return false
	}
	n, ok := s.topmostAt(s.pointer.pressedAt, func(n *Node) bool { return n.Slide != nil })
	if !ok || !n.Slide() {
		return false
	}
	s.slid = n.screen
	return true
}
