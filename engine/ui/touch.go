package ui

import "time"

const (
	// longPress is how long a finger rests on something to ask what it is, and not to click it.
	longPress = 500 * time.Millisecond
	// touchSlop is how far a finger may wander and still tap.
	touchSlop = 10
)

// touch is the state of the fingers on the screen. The first is the pointer.
type touch struct {
	first, second int
	secondAt      Point
	// began is the time of the first finger's press, and seen when the stage learned of it.
	began time.Duration
	seen  time.Time
	// quiet holds back tips, which a finger asks for by resting. spent marks a touch that cannot click.
	quiet, spent bool
}

func (s *Stage) handleTouch(e Event) {
	p := &s.pointer
	switch {
	case e.Kind == Pressed && p.first == 0:
		onTip := s.tip != nil && s.tip.Box.Contains(e.At)
		s.press(e.At)
		p.touch = touch{first: e.Finger, began: e.Time, seen: time.Now(), quiet: true, spent: onTip}
		p.meant = s.meantAt(e, repeatReach, s.tapped)
	case e.Kind == Pressed && p.second == 0:
		p.second, p.secondAt, p.spent, p.quiet, p.dragging, p.drag = e.Finger, e.At, true, true, true, nil
	case e.Finger != p.first && e.Finger != p.second:
	case e.Kind == Moved && p.second != 0:
		s.pinch(e)
	case e.Kind == Moved:
		s.move(e.At, touchSlop)
		p.spent = p.spent || p.at.Sub(p.pressedAt).Len() > 2*touchSlop
	case p.second != 0:
		if e.Finger == p.first {
			p.first, p.at = p.second, p.secondAt
		}
		p.second, p.pressedAt, p.dragging = 0, p.at, false
	case e.Kind == Released:
		s.lift(e)
	default:
		*p = pointer{at: nowhere}
	}
}

// lift ends a touch. The tip of whatever was pressed long, or tapped in vain, stays until the next.
func (s *Stage) lift(e Event) {
	p := &s.pointer
	at := p.pressedAt
	if p.spent || p.dragging {
		at = nowhere
	} else if n := s.tapped(s.tree, at); e.Time-p.began < longPress {
		if !s.clickIfMeant(n, e) || n.Control() {
			at = nowhere
		}
	}
	*p = pointer{at: at}
	s.Invalidate()
}

func (s *Stage) awaitLongPress(now time.Time) {
	if p := &s.pointer; p.first != 0 && p.quiet && !p.spent && now.Sub(p.seen) >= longPress {
		p.quiet = false
		s.hover()
	}
}

// pinch zooms and slides whatever lies between two fingers.
func (s *Stage) pinch(e Event) {
	p := &s.pointer
	measure := func() (middle Point, span float64) {
		return p.at.Add(p.secondAt).Mul(0.5), max(1, p.at.Sub(p.secondAt).Len())
	}
	from, before := measure()
	if e.Finger == p.first {
		p.at = e.At
	} else {
		p.secondAt = e.At
	}
	to, after := measure()
	if n, ok := s.topmostAt(from, func(n *Node) bool { return n.OnZoom != nil }); ok {
		n.OnZoom(from.Sub(n.screen.Origin()), after/before)
		n.OnDrag(to.Sub(from))
		s.stale = true
	}
}

// tapped is what a tap at a point is meant for. Small controls answer for a fingertip's width around them.
func (s *Stage) tapped(tree *Node, at Point) *Node {
	hit, _ := tree.topmostAt(at, clickable)
	if over, ok := tree.topmostAt(at, keyed); ok && (over.Tip != nil || over.Control()) {
		return hit.Node
	}
	best, side := hit.Node, fingertip/s.magnification()
	least := side
	tree.Walk(func(n *Shown) bool {
		if !n.Control() || !Around(n.Screen.Centre(), max(side, n.Screen.W), max(side, n.Screen.H)).Contains(at) {
			return true
		}
		edge := n.Screen.Inset(1, 1).nearest(at)
		if top, _ := tree.topmostAt(edge, clickable); top.Node == n.Node && edge.Sub(at).Len() < least {
			best, least = n.Node, edge.Sub(at).Len()
		}
		return true
	})
	return best
}
