package ui

import (
	"strings"
	"time"
	"unicode/utf8"
)

// EventKind's values are the names used by the page's queue of events.
type EventKind string

// Kinds of event.
const (
	Moved     EventKind = "move"
	Pressed   EventKind = "down"
	Released  EventKind = "up"
	Cancelled EventKind = "cancel"
	Wheeled   EventKind = "wheel"
	// Pinched is a trackpad's zoom, by the factor in Wheel.
	Pinched EventKind = "pinch"
	Typed   EventKind = "key"
	// Activated works the control Name from outside the canvas, if it still Means the same.
	Activated EventKind = "activate"
	// Commanded is passed to a scene that is a [Commander].
	Commanded EventKind = "command"
)

// Event is one piece of input, with positions and distances in the window's units.
type Event struct {
	Kind  EventKind
	At    Point
	Wheel float64
	// Key is what the keyboard's layout makes of a key, and Physical what is on that key in the US layout.
	Key, Physical Key
	// Finger tells touches apart, and is zero for a mouse.
	Finger int
	// Time is when the event happened, which a slow frame does not change. Only differences matter.
	Time time.Duration
	// Name and Means are for [Activated] and [Commanded].
	Name, Means string
}

// Commander is a [Scene] that takes commands from outside the canvas.
type Commander interface{ Command(name, argument string) }

// Handle applies one event to an up-to-date tree.
func (s *Stage) Handle(e Event) {
	if e.Kind != Moved || s.tree == nil {
		s.refresh()
	}
	e.At = e.At.Mul(1 / s.magnification())
	switch {
	case e.Kind == Typed:
		s.handleKey(e)
	case e.Kind == Activated:
		if n, ok := s.tree.find(e.Name, transform{scale: 1}); ok && n.Means == e.Means {
			s.Click(e.Name)
		}
	case e.Kind == Commanded:
		if scene, ok := s.scene.(Commander); ok {
			scene.Command(e.Name, e.Means)
			s.Invalidate()
		}
	case e.Finger != 0:
		s.handleTouch(e)
	default:
		s.handleMouse(e)
	}
	s.hover()
}

func (s *Stage) handleKey(e Event) {
	key := shortcut(e.Key, e.Physical)
	if key != Enter && key != Space {
		s.Deliberate()
		s.Press(key)
	} else if s.meantKey(e.Time) {
		s.Press(key)
	}
}

// shortcut is the key that a scene is told of. Where a layout gives no Latin letter, digit or sign that we use,
// the key's place decides: so 2 is at hand on a French keyboard, and Z on a Russian one.
func shortcut(typed, physical Key) Key {
	const used = "abcdefghijklmnopqrstuvwxyz0123456789 ?/+-=[]"
	named := utf8.RuneCountInString(string(typed)) > 1 && typed != "dead"
	if physical == "" || named || typed != "" && strings.Contains(used, string(typed)) && len(typed) == 1 {
		return typed
	}
	return physical
}
