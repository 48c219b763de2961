package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// canvas is where a node's shapes go. Its transform leads to device pixels, at
// which everything is drawn, so that the screen is sharp at any scale.
type canvas struct {
	transform
	target *ebiten.Image
}

type shape interface{ paint(c canvas) }

func (n *Node) paint(parent canvas, hover string) {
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
		child.paint(c, hover)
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

func vertex(x, y, u, v float64, c Color) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(x), DstY: float32(y), SrcX: float32(u), SrcY: float32(v),
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(c.A) / 255,
	}
}

// quad appends the two triangles of a cell in a grid of vertices four wide.
func quad(indices []uint16, corner int) []uint16 {
	i := uint16(corner)
	return append(indices, i, i+1, i+4, i+1, i+5, i+4)
}

// cornerKey describes a small image of four corners around one middle pixel.
type cornerKey struct {
	radius, stroke int
	blurred        bool
}

var corners = map[cornerKey]*ebiten.Image{}

func (k cornerKey) reach() int { return max(k.radius, k.stroke) }

func (k cornerKey) image() *ebiten.Image {
	if img, ok := corners[k]; ok {
		return img
	}
	side := 2*k.reach() + 1
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	half, radius := float64(side)/2, float64(k.radius)
	unit := func(v float64) float64 { return max(0, min(1, v)) }
	for y := range side {
		for x := range side {
			dx, dy := math.Abs(float64(x)+0.5-half)-half+radius, math.Abs(float64(y)+0.5-half)-half+radius
			depth := radius - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
			cover := unit(depth + 0.5)
			if k.blurred {
				t := unit(depth / radius)
				cover = t * t * (3 - 2*t)
			} else if k.stroke > 0 {
				cover -= unit(depth + 0.5 - float64(k.stroke))
			}
			mask.SetAlpha(x, y, color.Alpha{A: uint8(cover*255 + 0.5)})
		}
	}
	corners[k] = ebiten.NewImageFromImage(mask)
	return corners[k]
}

// roundedBox is drawn by stretching the middle of a cached image of its corners.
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
	k := key.reach()
	source := [4]int{0, k, k + 1, 2*k + 1}
	xs := [4]int{r.Min.X, r.Min.X + k, r.Max.X - k, r.Max.X}
	ys := [4]int{r.Min.Y, r.Min.Y + k, r.Max.Y - k, r.Max.Y}
	var vertices [16]ebiten.Vertex
	indices := make([]uint16, 0, 54)
	for i := range vertices {
		column, row := i%4, i/4
		vertices[i] = vertex(float64(xs[column]), float64(ys[row]), float64(source[column]), float64(source[row]), b.color)
		if hollow := i == 5 && b.stroke > 0; column < 3 && row < 3 && !hollow {
			indices = quad(indices, i)
		}
	}
	c.target.DrawTriangles(vertices[:], indices, key.image(), nil)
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
	along = along.Mul(1 / length)
	dash, period := length, length
	if l.dashed {
		dash, period = 4*c.scale, 7*c.scale
	}
	core := max(0, l.width*c.scale-1) / 2
	var vertices []ebiten.Vertex
	var indices []uint16
	for start := 0.0; start < length; start += period {
		first := len(vertices)
		indices = quad(quad(quad(indices, first), first+1), first+2)
		for _, distance := range [2]float64{start, min(start+dash, length)} {
			for i, offset := range [4]float64{-core - 1, -core, core, core + 1} {
				p, ink := from.Add(along.Mul(distance)).Add(Pt(-along.Y, along.X).Mul(offset)), l.color
				if i == 0 || i == 3 {
					ink.A = 0
				}
				vertices = append(vertices, vertex(p.X, p.Y, 0.5, 0.5, ink))
			}
		}
	}
	c.target.DrawTriangles(vertices, indices, cornerKey{}.image(), nil)
}

type glyphs struct {
	baseline Point
	style    Style
	words    string
}

func (g glyphs) paint(c canvas) {
	// Every size has its own glyph cache, so sizes go in quarter pixels.
	pixels := math.Floor(g.style.Size*c.scale*4+0.01) / 4
	at, bounds := c.point(g.baseline), c.target.Bounds()
	if pixels < 1 || at.Y+pixels < float64(bounds.Min.Y) || at.Y-pixels > float64(bounds.Max.Y) {
		return
	}
	face := g.style.Font.face(pixels)
	var options text.DrawOptions
	options.GeoM.Translate(math.Round(at.X), math.Round(at.Y)-face.Metrics().HAscent)
	options.ColorScale.ScaleWithColor(g.style.Color)
	text.Draw(c.target, g.words, face, &options)
}
