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

func (s *Stage) handleTouch(e event) {
	p := &s.pointer
	switch {
	case e.kind == pressed && p.first == 0:
		onTip := s.tip != nil && s.tip.Box.Contains(e.at)
		s.press(e.at)
		p.touch = touch{first: e.finger, began: e.time, seen: time.Now(), quiet: true, spent: onTip}
	case e.kind == pressed && p.second == 0:
		p.second, p.secondAt, p.spent, p.quiet, p.dragging, p.drag = e.finger, e.at, true, true, true, nil
	case e.finger != p.first && e.finger != p.second:
	case e.kind == moved && p.second != 0:
		s.pinch(e)
	case e.kind == moved:
		s.move(e.at, touchSlop)
		p.spent = p.spent || p.at.Sub(p.pressedAt).Len() > 2*touchSlop
	case p.second != 0:
		if e.finger == p.first {
			p.first, p.at = p.second, p.secondAt
		}
		p.second, p.pressedAt, p.dragging = 0, p.at, false
	case e.kind == released:
		s.lift(e.time-p.began >= longPress)
	default:
		*p = pointer{at: nowhere}
	}
}

// lift ends a touch. The tip of whatever was pressed long, or tapped in vain, stays until the next.
func (s *Stage) lift(long bool) {
	p := &s.pointer
	at := p.pressedAt
	if p.spent || p.dragging {
		at = nowhere
	} else if n := s.tapped(at); !long && n != nil {
		if n.OnClick(); n.Control() {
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

// tapped is what a tap at a point is meant for. Small controls answer for a fingertip's width around them.
func (s *Stage) tapped(at Point) *Node {
	hit, _ := s.topmostAt(at, clickable)
	if over, ok := s.topmostAt(at, keyed); ok && (over.Tip != nil || over.Control()) {
		return hit.Node
	}
	best, side := hit.Node, fingertip/s.magnification()
	least := side
	s.tree.Walk(func(n *Shown) bool {
		if !n.Control() || !Around(n.Screen.Centre(), max(side, n.Screen.W), max(side, n.Screen.H)).Contains(at) {
			return true
		}
		edge := n.Screen.Inset(1, 1).nearest(at)
		if top, _ := s.topmostAt(edge, clickable); top.Node == n.Node && edge.Sub(at).Len() < least {
			best, least = n.Node, edge.Sub(at).Len()
		}
		return true
	})
	return best
}

// pinch zooms and slides whatever lies between two fingers.
func (s *Stage) pinch(e event) {
	p := &s.pointer
	measure := func() (middle Point, span float64) {
		return p.at.Add(p.secondAt).Mul(0.5), max(1, p.at.Sub(p.secondAt).Len())
	}
	from, before := measure()
	if e.finger == p.first {
		p.at = e.at
	} else {
		p.secondAt = e.at
	}
	to, after := measure()
	if n, ok := s.topmostAt(from, func(n *Node) bool { return n.OnZoom != nil }); ok {
		n.OnZoom(from.Sub(n.screen.Origin()), after/before)
		n.OnDrag(to.Sub(from))
		s.stale = true
	}
}
