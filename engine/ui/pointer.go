package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// dragSlop is how far a pressed pointer may wander and still click.
const dragSlop = 6

var nowhere = Pt(-1, -1)

type pointer struct {
	at, pressedAt Point
	// meant is what the press was aimed at, and drag what it drags.
	meant          meaning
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
	return s.tree.topmostAt(at, wanted)
}

func (n *Node) topmostAt(at Point, wanted func(*Node) bool) (placed, bool) {
	var found []placed
	n.under(at, transform{scale: 1}, &found)
	for _, p := range found {
		if wanted(p.Node) {
			return p, true
		}
	}
	return placed{}, false
}

// clicked is what a mouse works at a point of a tree, or nil.
func clicked(tree *Node, at Point) *Node {
	hit, _ := tree.topmostAt(at, clickable)
	return hit.Node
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

func (s *Stage) handleMouse(e Event) {
	p := &s.pointer
	switch e.Kind {
	case Pressed:
		s.press(e.At)
		p.meant = s.meantAt(e, dragSlop, clicked)
	case Moved:
		if p.quiet = false; s.focus.shown && e.At.Sub(p.at).Len() > dragSlop {
			s.hideFocus()
		}
		s.move(e.At, dragSlop)
	case Released:
		p.at = e.At
		if p.down && !p.dragging {
			s.clickIfMeant(clicked(s.tree, e.At), e)
		}
		*p = pointer{at: p.at}
		s.Invalidate()
	case Cancelled:
		*p = pointer{at: nowhere}
	case Pinched:
		if n, ok := s.topmostAt(e.At, func(n *Node) bool { return n.OnZoom != nil }); ok {
			n.OnZoom(e.At.Sub(n.screen.Origin()), e.Wheel)
			s.stale = true
		}
	case Wheeled:
		p.at = e.At
		if n, ok := s.topmost(func(n *Node) bool { return n.OnWheel != nil }); ok {
			n.OnWheel(p.at.Sub(n.screen.Origin()), e.Wheel)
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
