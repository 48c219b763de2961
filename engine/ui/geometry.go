package ui

import "math"

// Point is a position or a size, in layout units.
type Point struct{ X, Y float64 }

// Pt is shorthand for a [Point].
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len is the distance from the origin.
func (p Point) Len() float64 { return math.Hypot(p.X, p.Y) }

// Rect is a box by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Box is shorthand for a [Rect].
func Box(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Sized is the box of this size at the origin.
func Sized(size Point) Rect { return Rect{0, 0, size.X, size.Y} }

// Around is the box of this size with its centre at c.
func Around(c Point, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Origin is the top left corner.
func (r Rect) Origin() Point { return Point{r.X, r.Y} }

// Size is the width and height.
func (r Rect) Size() Point { return Point{r.W, r.H} }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Inset moves each edge inwards; negative amounts grow the box.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved returns the box shifted by (x, y).
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Contains reports whether p lies in the box.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Overlaps reports whether two boxes share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// Shared is the area that two boxes have in common. It is empty if they do not overlap.
func (r Rect) Shared(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(0, min(r.Right(), o.Right())-x), max(0, min(r.Bottom(), o.Bottom())-y)}
}

// Joined is the least box that holds both.
func (r Rect) Joined(o Rect) Rect {
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.Right(), o.Right()) - x, max(r.Bottom(), o.Bottom()) - y}
}

// nearest is the point of the box that is closest to p.
func (r Rect) nearest(p Point) Point { return Rect{p.X, p.Y, 0, 0}.Within(r).Origin() }

// Within returns the box moved as little as possible to lie inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// besideGap is the space left between a box and one placed by it.
const besideGap = 10

// Beside places a box of the given size next to r, where bounds leaves room.
func (r Rect) Beside(size Point, bounds Rect) Rect {
	b := Rect{r.Right() + besideGap, r.Y, size.X, size.Y}
	switch {
	case b.Right() <= bounds.Right():
	case r.X-besideGap-b.W >= bounds.X:
		b.X = r.X - besideGap - b.W
	case r.Y-bounds.Y > bounds.Bottom()-r.Bottom():
		return r.above(size, bounds)
	default:
		b.X, b.Y = r.X, r.Bottom()+besideGap
	}
	return b.Within(bounds)
}

// above places a box of the given size over r, inside bounds.
func (r Rect) above(size Point, bounds Rect) Rect {
	return Rect{r.Centre().X - size.X/2, r.Y - besideGap - size.Y, size.X, size.Y}.Within(bounds)
}

// CutTop takes a strip off the top and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Columns divides the box into n equal parts with gaps between them.
func (r Rect) Columns(n int, gap float64) []Rect {
	parts := make([]Rect, n)
	w := (r.W - gap*float64(n-1)) / float64(n)
	for i := range parts {
		parts[i] = Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
	}
	return parts
}

// transform takes a node's units to those of the screen.
type transform struct {
	origin Point
	scale  float64
}

func (t transform) point(p Point) Point { return t.origin.Add(p.Mul(t.scale)) }

func (t transform) rect(r Rect) Rect {
	o := t.point(r.Origin())
	return Rect{o.X, o.Y, r.W * t.scale, r.H * t.scale}
}
