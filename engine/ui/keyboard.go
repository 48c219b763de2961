package ui

import (
	"cmp"
	"math"
	"slices"
)

// Key is a key of the keyboard: a lower-case letter, a digit or a sign, or a named key.
type Key string

// The named keys. A scene is not told of Tab or the page keys, which belong to the stage.
const (
	Escape     Key = "escape"
	Enter      Key = "enter"
	Space      Key = " "
	Backspace  Key = "backspace"
	Tab        Key = "tab"
	BackTab    Key = "shift+tab"
	ArrowLeft  Key = "arrowleft"
	ArrowRight Key = "arrowright"
	ArrowUp    Key = "arrowup"
	ArrowDown  Key = "arrowdown"
	PageUp     Key = "pageup"
	PageDown   Key = "pagedown"
)

var directions = map[Key]Point{ArrowLeft: {-1, 0}, ArrowRight: {1, 0}, ArrowUp: {0, -1}, ArrowDown: {0, 1}}

// KeyTaker is a [Scene] that sometimes wants a key which the stage would use, as a field for text does.
type KeyTaker interface{ Takes(key Key) bool }

// focus is where the keyboard is. A key is kept while its node is gone, and counts again if that returns.
type focus struct {
	key string
	// opener is the control that had the focus before a modal node took it.
	opener string
	// shown is set from a key that moves the focus until the pointer is next used.
	shown bool
}

// reachable lists, in the order of Tab, all that can be clicked or explains itself.
func (s *Stage) reachable() (all []*Shown, modal bool) {
	var scope *Node
	s.tree.Walk(func(n *Shown) bool {
		if n.Modal {
			scope = n.Node
		}
		return true
	})
	s.tree.Walk(func(n *Shown) bool {
		if n.Key != "" && (n.Control() || n.Tip != nil) && (scope == nil || n.inside(scope)) {
			all = append(all, n)
		}
		return true
	})
	slices.SortStableFunc(all, func(a, b *Shown) int { return cmp.Compare(a.rank, b.rank) })
	return all, scope != nil
}

func (n *Shown) inside(ancestor *Node) bool {
	return n != nil && (n.Node == ancestor || n.above.inside(ancestor))
}

func withKey(all []*Shown, key string) int {
	return slices.IndexFunc(all, func(n *Shown) bool { return n.Key == key })
}

func (n *Shown) tabStop() bool { return n.Control() && !n.Minor }

func (s *Stage) focused() *Shown {
	if s.focus.shown {
		if all, _ := s.reachable(); withKey(all, s.focus.key) >= 0 {
			return all[withKey(all, s.focus.key)]
		}
	}
	return nil
}

// Focus is the key of the node that shows the keyboard's focus, if one does.
func (s *Stage) Focus() string {
	if n := s.focused(); n != nil {
		return n.Key
	}
	return ""
}

func (s *Stage) hideFocus() {
	s.stale, s.focus.shown = s.stale || s.focus.shown, false
}

// Press handles a key. Tab steps through the controls, and the arrows go to whatever lies
// that way. Enter and Space click what has the focus. Other keys are the scene's.
func (s *Stage) Press(key Key) {
	s.refresh()
	_, wasModal := s.reachable()
	at := s.focused()
	way, arrow := directions[key]
	taker, ok := s.scene.(KeyTaker)
	switch {
	case ok && taker.Takes(key):
		s.scene.Press(key)
	case key == Tab || key == BackTab:
		s.tab(key == Tab)
	case arrow && at == nil:
		s.tab(true)
	case arrow:
		s.steer(at, way)
	case key == PageUp || key == PageDown:
		s.page(at, key == PageDown)
	case key == "+" || key == "=" || key == "-":
		s.zoom(at, key != "-")
	case at != nil && (key == Enter && at.Control() || key == Space && at.OnClick != nil):
		at.OnClick()
	default:
		s.scene.Press(key)
	}
	s.Invalidate()
	s.followModal(wasModal)
}

// followModal takes the focus into a dialog that a key has opened, and back out when it closes.
func (s *Stage) followModal(was bool) {
	if s.refresh(); !s.focus.shown {
		return
	}
	all, modal := s.reachable()
	first := slices.IndexFunc(all, (*Shown).tabStop)
	switch lost := withKey(all, s.focus.key) < 0; {
	case lost && modal && first >= 0:
		if !was {
			s.focus.opener = s.focus.key
		}
		s.focusOn(all[first])
	case lost && was && !modal:
		s.focus.key, s.stale = s.focus.opener, true
	}
}

// tab moves to the next control. Beyond the last it leaves the stage, or where it cannot starts again.
func (s *Stage) tab(forwards bool) {
	all, _ := s.reachable()
	if !forwards {
		slices.Reverse(all)
	}
	from := withKey(all, s.focus.key)
	if from >= 0 && !s.focus.shown {
		s.focusOn(all[from])
	} else if next := slices.IndexFunc(all[from+1:], (*Shown).tabStop); next >= 0 {
		s.focusOn(all[from+1+next])
	} else if s.input != nil && s.input.leave(forwards) {
		s.focus = focus{}
	} else if first := slices.IndexFunc(all, (*Shown).tabStop); first >= 0 {
		s.focusOn(all[first])
	}
}

// steer moves to the nearest node in a direction. What shares a scrolled or panned
// view with the focus comes first, and what is hidden in another view does not count.
func (s *Stage) steer(from *Shown, way Point) {
	const sidewaysCost, leavingCost = 2.5, 1e4
	all, _ := s.reachable()
	var best *Shown
	least := math.Inf(1)
	for _, n := range all {
		to := n.Screen.Centre().Sub(from.Screen.Centre())
		gap := n.Screen.nearest(from.Screen.Centre()).Sub(from.Screen.Centre())
		ahead, aside := to.X*way.X+to.Y*way.Y, math.Abs(gap.X*way.Y+gap.Y*way.X)
		cost := ahead + sidewaysCost*aside
		if aside > 2*ahead {
			cost += 2 * leavingCost
		}
		if n.Window != from.Window {
			cost += leavingCost
		}
		if ahead > 4 && cost < least && (n.Window == from.Window || n.Window.Overlaps(n.Screen)) {
			best, least = n, cost
		}
	}
	if best != nil {
		s.focusOn(best)
	}
}

func (s *Stage) focusOn(n *Shown) {
	s.focus.key, s.focus.shown = n.Key, true
	s.Show(n.Key)
}

// Show scrolls and pans until the node with this key is in view.
func (s *Stage) Show(key string) {
	for depth := 0; ; depth++ {
		var views []*Shown
		var box Rect
		s.Tree().Walk(func(n *Shown) bool {
			if n.Key == key {
				views, box = nil, n.Screen
				for view := n.above; view != nil; view = view.above {
					if view.OnShow != nil {
						views = append(views, view)
					}
				}
			}
			return true
		})
		if s.stale = true; depth >= len(views) {
			return
		}
		view := views[depth]
		view.OnShow(transform{scale: 1 / view.scale}.rect(box.Moved(-view.Screen.X, -view.Screen.Y)))
	}
}

// around returns the view that holds the focus, or else the last on the screen that is not covered.
func (s *Stage) around(at *Shown, wanted func(*Node) bool) (view *Shown) {
	for n := at; n != nil; n = n.above {
		if wanted(n.Node) {
			return n
		}
	}
	s.tree.Walk(func(n *Shown) bool {
		if wanted(n.Node) {
			if top, _ := s.topmostAt(n.Screen.Shared(n.Window).Centre(), wanted); top.Node == n.Node {
				view = n
			}
		}
		return true
	})
	return view
}

func (s *Stage) page(at *Shown, down bool) {
	if view := s.around(at, func(n *Node) bool { return n.slides == upright && n.OnWheel != nil }); view != nil {
		by := 0.8 * view.Box.H
		if !down {
			by = -by
		}
		view.OnWheel(Point{}, by)
	}
}

func (s *Stage) zoom(at *Shown, in bool) {
	if view := s.around(at, func(n *Node) bool { return n.OnZoom != nil }); view != nil {
		about, factor := view.Screen.Centre(), ZoomStep
		if at.inside(view.Node) {
			about = at.Screen.Centre()
		}
		if !in {
			factor = 1 / factor
		}
		view.OnZoom(about.Sub(view.Screen.Origin()), factor)
	}
}

// focusRing is a light line between two dark ones, so that it shows on any ground.
func (s *Stage) focusRing() *Node {
	ring := &Node{}
	if n := s.focused(); n != nil && n.Screen.Overlaps(n.Window) {
		box := n.Screen.Shared(n.Window).Inset(-6, -6).Shared(s.tree.Box)
		ring.Outline(box, 10, 6, Black)
		ring.Outline(box.Inset(1.5, 1.5), 8.5, 3, Focus)
	}
	return ring
}
