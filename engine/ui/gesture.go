package ui

import "time"

// A click or a key counts only for what the player saw and meant. Two things can come between:
// the screen may change after the input began and before it is handled, and the second half of
// a double click may land on whatever the first half brought up.

const (
	// repeatClick and repeatKey are the gaps within which a second input is part of the first one's gesture.
	repeatClick = 450 * time.Millisecond
	repeatKey   = 300 * time.Millisecond
	// repeatReach is how far apart two taps of one gesture may be. A mouse gets [dragSlop].
	repeatReach = 32
)

// meaning is what working a node would do.
type meaning struct{ key, means string }

func meaningOf(n *Node) meaning {
	if n == nil {
		return meaning{}
	}
	return meaning{n.Key, n.Means}
}

// painting is a tree that has been on the screen.
type painting struct {
	since time.Duration
	tree  *Node
	// means is its frame's.
	means string
}

// gesture is the latest click, tap or key that could answer something.
type gesture struct {
	meaning
	ended   time.Duration
	at      Point
	byKey   bool
	ongoing bool
}

// Painted notes that the present tree is on the screen from a time on, by the clock of events.
// A running stage calls it by itself.
func (s *Stage) Painted(at time.Duration) {
	// Input waits for two frames at most.
	const kept = 4
	s.paintings = append(s.paintings[max(0, len(s.paintings)-kept+1):], painting{at, s.tree, s.frame.Means})
}

// Deliberate says that the next input is a gesture of its own, however soon it comes.
func (s *Stage) Deliberate() { s.gesture.ongoing = false }

// seenAt is what was on the screen at a time.
func (s *Stage) seenAt(at time.Duration) painting {
	seen := painting{tree: s.tree, means: s.frame.Means}
	for i, p := range s.paintings {
		if i == 0 || p.since <= at {
			seen = p
		}
	}
	return seen
}

// meantAt is what a press was aimed at: the node that pick finds in the tree that was on the screen then.
// The second half of a double click means what the first did.
func (s *Stage) meantAt(e Event, reach float64, pick func(tree *Node, at Point) *Node) meaning {
	last := s.gesture
	if last.ongoing && !last.byKey && e.Time-last.ended < repeatClick && e.At.Sub(last.at).Len() <= reach {
		return last.meaning
	}
	return meaningOf(pick(s.seenAt(e.Time).tree, e.At))
}

// clickIfMeant ends a click or a tap on a node, which it works if that still means what the press did.
func (s *Stage) clickIfMeant(n *Node, e Event) bool {
	s.gesture = gesture{meaning: s.pointer.meant, ended: e.Time, at: e.At, ongoing: true}
	if n == nil || meaningOf(n) != s.pointer.meant {
		return false
	}
	n.OnClick()
	return true
}

// meantKey reports whether Enter or Space, struck at a time, would do what the player meant by it.
func (s *Stage) meantKey(at time.Duration) bool {
	seen := s.seenAt(at)
	now, meant := meaning{means: s.frame.Means}, meaning{means: seen.means}
	if focused := s.focused(); focused != nil && focused.OnClick != nil {
		before, _ := seen.tree.find(focused.Key, transform{scale: 1})
		now, meant = meaningOf(focused.Node), meaningOf(before.Node)
	}
	if last := s.gesture; last.ongoing && last.byKey && at-last.ended < repeatKey {
		meant = last.meaning
	}
	s.gesture = gesture{meaning: meant, ended: at, byKey: true, ongoing: true}
	return now == meant
}
