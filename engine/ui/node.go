// Package ui is a small scene graph over Ebitengine, with text, widgets, input
// and tweens.
//
// A [Scene] builds a fresh tree of nodes from its own state whenever something
// has changed. Building touches no graphics, so layouts can be tested without a
// display, and a [Stage] draws only when there is a new tree.
package ui

import (
	"cmp"
	"slices"
)

// Node is a box with shapes drawn in it and other nodes above them.
type Node struct {
	// Key names the node from one tree to the next. Hover, clicks and tips need one.
	Key string
	// Box is in the parent's units. Its corner is the origin of the node's contents.
	Box Rect
	// Scale magnifies the contents; zero means one.
	Scale float64
	// Clip hides whatever lies outside the box.
	Clip bool
	// Solid keeps the pointer from reaching what lies beneath.
	Solid bool
	// Glow, if set, is the corner radius of a highlight shown under the pointer.
	// With a key and OnClick it makes the node a control, which Tab stops at.
	Glow float64
	// Modal keeps the keyboard and screen readers to what the node holds. The last such node counts.
	Modal bool
	// Rank orders the controls that the node holds for Tab, from the lowest. Zero means its parent's.
	Rank int
	// Minor marks a control that only repeats another, or its own words. Tab passes it by.
	Minor bool
	// Name, if set, is what a screen reader says instead of the node's words.
	Name string
	// Selected says that a control is a choice or a mode that is on.
	Selected bool
	// Part sets the node and its contents aside from the rest of the screen: see [Stage.Read].
	Part Part

	OnClick func()
	// Means says what a click would do, where the key alone does not. Input counts only if it
	// meant the same when it began, and a quick second click only if it means what the first did.
	Means string
	// OnDrag is told how far the pointer moved, and OnWheel where the pointer is
	// within the box and how far the wheel turned.
	OnDrag  func(by Point)
	OnWheel func(at Point, by float64)
	// Slide, if set, follows OnDrag. It may move what the node holds and return true, and
	// then no new tree is built and only the node's box is painted. The node must clip.
	Slide func() bool
	// OnZoom magnifies by a factor about a point of the box, for a pinch or a key.
	OnZoom func(at Point, factor float64)
	// OnShow brings a part of the node's contents into view, given where it lies now.
	OnShow func(box Rect)
	// Tip builds what to show beside the node while the pointer is on it; it may return nil.
	Tip func() *Node
	// TipGap keeps the tip this much further away, clear of what lies around the node.
	TipGap float64
	// TipsAbove puts the tips of all that the node holds above them, as suits a bar.
	TipsAbove bool

	shapes   []shape
	children []*Node
	said     []saying
	figure   *figure
	// slides limits the drags that the node takes, and button is set even on a greyed one.
	slides axis
	button bool
}

// NewNode returns an empty node.
func NewNode(box Rect) *Node { return &Node{Box: box} }

// Add puts a child above all that the node holds so far, and returns the child.
func (n *Node) Add(child *Node) *Node {
	n.children = append(n.children, child)
	return child
}

// Child adds an empty node.
func (n *Node) Child(box Rect) *Node { return n.Add(NewNode(box)) }

// Place adds a child with its corner at (x, y).
func (n *Node) Place(child *Node, x, y float64) *Node {
	child.Box.X, child.Box.Y = x, y
	return n.Add(child)
}

// Bounds is the node's box in the units of its contents.
func (n *Node) Bounds() Rect { return Sized(n.Box.Size().Mul(1 / n.scale())) }

func (n *Node) scale() float64 {
	if n.Scale == 0 {
		return 1
	}
	return n.Scale
}

// Fill draws a box with rounded corners.
func (n *Node) Fill(box Rect, radius float64, c Color) {
	n.shapes = append(n.shapes, roundedBox{box: box, radius: radius, color: c})
}

// FillTop draws a box of which only the top corners are rounded.
func (n *Node) FillTop(box Rect, radius float64, c Color) {
	n.Fill(box, radius, c)
	n.Fill(box.CutBottom(radius), 0, c)
}

// Outline draws a line just inside the edge of a rounded box.
func (n *Node) Outline(box Rect, radius, width float64, c Color) {
	n.shapes = append(n.shapes, roundedBox{box: box, radius: radius, stroke: width, color: c})
}

// Shadow draws the blurred edge of a box, fading out over spread.
func (n *Node) Shadow(box Rect, spread float64, c Color) {
	n.shapes = append(n.shapes, roundedBox{box: box.Inset(-spread, -spread), radius: 2 * spread, blurred: true, color: c})
}

// Line draws a straight line.
func (n *Node) Line(from, to Point, width float64, c Color) {
	n.shapes = append(n.shapes, line{from: from, to: to, width: width, color: c})
}

// Dashes draws a dashed line.
func (n *Node) Dashes(from, to Point, width float64, c Color) {
	n.shapes = append(n.shapes, line{from: from, to: to, width: width, color: c, dashed: true})
}

// Label draws one line of text, centred in the height of its box and made to fit
// its width. It returns the width taken.
func (n *Node) Label(box Rect, align Align, style Style, words string) float64 {
	n.say(words, style)
	style, words = style.Fit(words, box.W)
	w := style.Width(words)
	x := box.X + (box.W-w)*float64(align)/2
	n.shapes = append(n.shapes, glyphs{Pt(x, box.Centre().Y+0.36*style.Size), style, words})
	return w
}

// Text draws a block with its corner at (x, y), and returns its height.
func (n *Node) Text(x, y float64, b Block) float64 {
	if len(b.Pieces) > 0 {
		n.say(b.words(), b.Pieces[0].Style)
	}
	for _, p := range b.Pieces {
		if p.Words != "" {
			n.shapes = append(n.shapes, glyphs{Pt(x+p.Box.X, y+p.Box.Centre().Y+0.36*p.Style.Size), p.Style, p.Words})
		}
	}
	return b.Size.Y
}

// Paragraph wraps words to the width of area, draws them at its top and cuts that part off.
func (n *Node) Paragraph(area *Rect, style Style, words string) {
	area.CutTop(n.Text(area.X, area.Y, style.Wrap(words, area.W)))
}

// Centred draws a block in the middle of a box, each line centred.
func (n *Node) Centred(box Rect, b Block) {
	ends := map[float64]float64{}
	for _, p := range b.Pieces {
		ends[p.Box.Y] = p.Box.X + p.inked()
	}
	b.Pieces = slices.Clone(b.Pieces)
	for i, p := range b.Pieces {
		b.Pieces[i].Box.X += (box.W - ends[p.Box.Y]) / 2
	}
	n.Text(box.X, box.Y+(box.H-b.Size.Y)/2, b)
}

// Icon draws an icon of the given size about a centre.
func (n *Node) Icon(centre Point, size float64, icon Icon, c Color) {
	n.shapes = append(n.shapes, glyphs{centre.Add(Pt(-size/2, 0.375*size)), icons.At(size, c), string(rune(icon))})
}

// Picture draws a cached picture in a box.
func (n *Node) Picture(box Rect, p Picture) { n.shapes = append(n.shapes, pictured{box, p}) }

// Words lists all the text that the node and its descendants draw, icons apart.
func (n *Node) Words() []string {
	var all []string
	for _, s := range n.shapes {
		if g, ok := s.(glyphs); ok && g.style.Font != icons {
			all = append(all, g.words)
		}
	}
	for _, child := range n.children {
		all = append(all, child.Words()...)
	}
	return all
}

// Where returns the box, in the units of n's parent, of the descendant with this key.
// What is placed by it would be left behind by a Slide, so a tree in which it finds one does not slide.
func (n *Node) Where(key string) (Rect, bool) {
	found, ok := n.find(key, transform{scale: 1})
	building.anchored = building.anchored || ok
	return found.screen, ok
}

// placed is a node with its box on the screen.
type placed struct {
	*Node
	screen Rect
}

func (n *Node) inner(parent transform) transform {
	return transform{parent.point(n.Box.Origin()), parent.scale * n.scale()}
}

// under appends the nodes at a point, topmost first, and reports whether a solid one ended the search.
func (n *Node) under(p Point, parent transform, found *[]placed) bool {
	screen := parent.rect(n.Box)
	inside := screen.Contains(p)
	if n.Clip && !inside {
		return false
	}
	for _, child := range slices.Backward(n.children) {
		if child.under(p, n.inner(parent), found) {
			return true
		}
	}
	if inside {
		*found = append(*found, placed{n, screen})
	}
	return inside && n.Solid
}

func (n *Node) find(key string, parent transform) (placed, bool) {
	if n.Key == key {
		return placed{n, parent.rect(n.Box)}, true
	}
	for _, child := range slices.Backward(n.children) {
		if p, ok := child.find(key, n.inner(parent)); ok {
			return p, true
		}
	}
	return placed{}, false
}

// Shown is a node as it lies on the screen.
type Shown struct {
	*Node
	// Screen is its box, and Window the area that its ancestors let it show in.
	Screen, Window Rect
	// scale is that of its contents.
	scale float64
	rank  int
	// above is its parent.
	above *Shown
}

// Walk visits the node and its descendants in the order in which they are drawn.
// It leaves out the contents of a node for which visit returns false.
func (n *Node) Walk(visit func(*Shown) bool) {
	const far = 1e9
	n.walk(&Shown{Node: &Node{}, Window: Rect{-far, -far, 2 * far, 2 * far}, scale: 1}, visit)
}

func (n *Node) walk(parent *Shown, visit func(*Shown) bool) {
	s := &Shown{n, transform{parent.Screen.Origin(), parent.scale}.rect(n.Box), parent.Window, parent.scale * n.scale(), cmp.Or(n.Rank, parent.rank), parent}
	if parent.Clip {
		s.Window = s.Window.Shared(parent.Screen)
	}
	if visit(s) {
		for _, child := range n.children {
			child.walk(s, visit)
		}
	}
}

// Control reports whether the node is something to click.
func (n *Node) Control() bool { return n.Key != "" && n.OnClick != nil && n.Glow > 0 }
