package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// canvas is where a node's shapes go. Its transform leads to device pixels, at
// which everything is drawn, so that the screen is sharp at any scale.
type canvas struct {
	transform
	target *ebiten.Image
}

type shape interface{ paint(c canvas) }

func (n *Node) paint(parent canvas, hover string) {
	n.gather(parent, hover)
	pending.flush()
}

func (n *Node) gather(parent canvas, hover string) {
	c := canvas{n.inner(parent.transform), parent.target}
	if n.Clip {
		visible := c.pixels(n.Bounds()).Intersect(c.target.Bounds())
		if visible.Empty() {
			return
		}
		c.target = c.target.SubImage(visible).(*ebiten.Image)
	}
	for _, s := range n.shapes {
		s.paint(c)
	}
	for _, child := range n.children {
		child.gather(c, hover)
	}
	if n.Glow > 0 && n.Key == hover {
		roundedBox{box: n.Bounds(), radius: n.Glow, color: Fade(White, 0.1)}.paint(c)
	}
}

// round has a slight bias, so that edges which meet still do after errors of arithmetic.
func round(v float64) int { return int(math.Floor(v + 0.5001)) }

// pixels snaps a box to whole device pixels.
func (c canvas) pixels(box Rect) image.Rectangle {
	r := c.rect(box)
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}

// roundedBox is drawn by stretching the middle of a stencil of its corners.
type roundedBox struct {
	box            Rect
	radius, stroke float64
	blurred        bool
	color          Color
}

func (b roundedBox) paint(c canvas) {
	r := c.pixels(b.box)
	if b.box.W <= 0 || b.box.H <= 0 || !r.Overlaps(c.target.Bounds()) {
		return
	}
	key := cornerKey{radius: min(round(b.radius*c.scale), r.Dx()/2, r.Dy()/2), blurred: b.blurred}
	if b.stroke > 0 {
		key.stroke = max(1, round(b.stroke*c.scale))
	}
	k, from, colour := key.reach(), key.place(), inkOf(b.color)
	pending.begin(c.target)
	if k == 0 {
		pending.stamp(r, from, colour)
		return
	}
	hollow := noHollow
	if b.stroke > 0 {
		hollow = 5
	}
	source := [4]int{0, k, k + 1, 2*k + 1}
	xs := [4]int{r.Min.X, r.Min.X + k, r.Max.X - k, r.Max.X}
	ys := [4]int{r.Min.Y, r.Min.Y + k, r.Max.Y - k, r.Max.Y}
	vertices := pending.grid(4, 4, hollow)
	for i := range vertices {
		column, row := i&3, i>>2
		colour.set(&vertices[i], float32(xs[column]), float32(ys[row]), float32(from.Min.X+source[column]), float32(from.Min.Y+source[row]))
	}
}

// line is drawn as strips whose edges fade over one pixel.
type line struct {
	from, to Point
	width    float64
	color    Color
	dashed   bool
}

func (l line) paint(c canvas) {
	from := c.point(l.from)
	along := c.point(l.to).Sub(from)
	length := along.Len()
	if !c.pixels(Box(min(l.from.X, l.to.X), min(l.from.Y, l.to.Y), math.Abs(l.to.X-l.from.X), math.Abs(l.to.Y-l.from.Y))).
		Inset(-2 - int(l.width*c.scale)).Overlaps(c.target.Bounds()) {
		return
	}
	along = along.Mul(1 / length)
	dash, period := length, length
	if l.dashed {
		dash, period = 4*c.scale, 7*c.scale
	}
	core := max(0, l.width*c.scale-1) / 2
	solid, colour := cornerKey{}.place().Min, inkOf(l.color)
	u, v := float32(solid.X)+0.5, float32(solid.Y)+0.5
	offsets, across := [4]float64{-core - 1, -core, core, core + 1}, Pt(-along.Y, along.X)
	pending.begin(c.target)
	for start := 0.0; start < length; start += period {
		ends := [2]Point{from.Add(along.Mul(start)), from.Add(along.Mul(min(start+dash, length)))}
		vertices := pending.grid(4, 2, noHollow)
		for i := range vertices {
			p := ends[i>>2].Add(across.Mul(offsets[i&3]))
			colour.set(&vertices[i], float32(p.X), float32(p.Y), u, v)
			if edge := i & 3; edge == 0 || edge == 3 {
				vertices[i].ColorA = 0
			}
		}
	}
}
