package ui

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Sizes and positions of letters go in quarters of a pixel, since each needs its own stencil.
const quarters = 4

// glyphs is words on one line.
type glyphs struct {
	baseline Point
	style    Style
	words    string
}

func (g glyphs) paint(c canvas) {
	size := int(g.style.Size*c.scale*quarters + 0.01)
	at, bounds, pixels := c.point(g.baseline), c.target.Bounds(), float64(size)/quarters
	if pixels < 1 || at.X-pixels > float64(bounds.Max.X) || at.Y+pixels < float64(bounds.Min.Y) || at.Y-pixels > float64(bounds.Max.Y) {
		return
	}
	origin, colour := image.Pt(int(math.Round(at.X)), int(math.Round(at.Y))), inkOf(g.style.Color)
	// No letter is two ems wide.
	leftmost := bounds.Min.X - int(2*pixels)
	pending.begin(c.target)
	for _, l := range lettering.get(letteringKey{g.words, int32(size), int32(g.style.Font)}) {
		if origin.X+l.x < leftmost {
			continue
		}
		if l.ready(); !l.place.Empty() {
			x, y := origin.X+l.x+l.offset.X, origin.Y+l.offset.Y
			pending.stamp(image.Rectangle{image.Pt(x, y), image.Pt(x+l.place.Dx(), y+l.place.Dy())}, l.place, colour)
		}
	}
}

// setLetter is a stencil this many pixels along a line.
type setLetter struct {
	*stencil
	x int
}

type letteringKey struct {
	words      string
	size, font int32
}

var lettering = memo[letteringKey, []setLetter]{make: func(k letteringKey) (letters []setLetter) {
	// Large letters look evenly spaced with fewer positions.
	step := 1 << min(2, k.size/(20*quarters))
	Font(k.font).set(k.words, func(g glyph, ems float64) {
		x := max(0, int(math.Round(ems*float64(k.size)/float64(step)))*step)
		letters = append(letters, setLetter{letterStencils.get(letterKey{g, int(k.size), x % quarters}), x / quarters})
	})
	return letters
}}

// letterKey is a glyph at a size, shifted to the right by less than a pixel.
type letterKey struct {
	glyph
	size, shift int
}

var (
	letterStencils = memo[letterKey, *stencil]{make: func(k letterKey) *stencil { return &stencil{draw: k.mask} }}
	letterPen      vector.Rasterizer
)

func (k letterKey) mask() *image.Alpha {
	const quarter = 64 / quarters
	segments, _ := outlines()[k.font].LoadGlyph(&fontBuffer, k.index, fixed.Int26_6(k.size*quarter), nil)
	if len(segments) == 0 {
		return &image.Alpha{}
	}
	shift := fixed.Point26_6{X: fixed.Int26_6(k.shift * quarter)}
	bounds := segments.Bounds().Add(shift)
	box := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	pen := &letterPen
	pen.Reset(box.Dx(), box.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = float32(p.X+shift.X)/64-float32(box.Min.X), float32(p.Y)/64-float32(box.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	mask := image.NewAlpha(pen.Bounds())
	pen.DrawOp = draw.Src
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = box
	return mask
}
