package ui

// Scroll is how far a view has moved along contents that are taller than it.
type Scroll struct {
	offset float64
	// FromEnd counts the offset from the bottom, so that the view follows growing contents.
	FromEnd bool
}

// Reset returns to the start, or to the end if the view follows that.
func (s *Scroll) Reset() { s.offset = 0 }

// View adds a window onto contents of the given height. It returns the node to put
// them in, and the part of that node which shows.
func (s *Scroll) View(parent *Node, box Rect, height float64) (contents *Node, visible Rect) {
	spare := max(0, height-box.H)
	s.offset = min(s.offset, spare)
	top, direction := s.offset, 1.0
	if s.FromEnd {
		top, direction = spare-s.offset, -1
	}
	view := parent.Add(&Node{Box: box, Clip: true, slides: upright})
	contents = view.Child(Rect{0, -top, box.W, height})
	if spare > 0 {
		move := func(by float64) { s.offset = max(0, min(spare, s.offset+direction*by)) }
		view.OnWheel = func(_ Point, by float64) { move(by) }
		view.OnDrag = func(by Point) { move(-by.Y) }
		view.OnShow = func(part Rect) { move(part.Y - part.Within(view.Bounds().Inset(0, min(24, max(0, box.H-part.H)/2))).Y) }
		length := max(24, box.H*box.H/height)
		thumb := view.Child(Rect{box.W - 12, (box.H - length) * top / spare, 12, length})
		thumb.Fill(Rect{6, 0, 4, length}, 2, Fade(Muted, 0.4))
		thumb.OnDrag = func(by Point) { move(by.Y * spare / max(1, box.H-length)) }
	}
	return contents, Rect{0, top, box.W, box.H}
}

// Across is [Scroll.View] for contents that are wider than their window.
func (s *Scroll) Across(parent *Node, box Rect, width float64) *Node {
	spare := max(0, width-box.W)
	if spare == 0 {
		return parent.Child(box)
	}
	s.offset = min(s.offset, spare)
	move := func(by float64) { s.offset = max(0, min(spare, s.offset+by)) }
	view := parent.Add(&Node{Box: box, Clip: true, slides: level})
	view.OnWheel = func(_ Point, by float64) { move(by) }
	view.OnDrag = func(by Point) { move(-by.X) }
	view.OnShow = func(part Rect) { move(part.X - part.Within(view.Bounds()).X) }
	contents, length := view.Child(Rect{-s.offset, 0, width, box.H}), box.W*box.W/width
	view.Child(view.Bounds()).Fill(Rect{(box.W - length) * s.offset / spare, box.H - 3, length, 3}, 1.5, Fade(Muted, 0.6))
	return contents
}
