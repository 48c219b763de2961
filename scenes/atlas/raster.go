package atlas

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
)

// Palette is the colour of each space's land, after that of land in no space.
type Palette [256]ui.Color

// raster is a part of the sheet as pixels, short of their colours. Ebitengine's own
// vector package is far too slow for this many points, and a change of control
// should not cost a second tracing.
type raster struct {
	size image.Point
	// surface is where the whole sheet lies, in pixels.
	surface ui.Rect
	// owner indexes the palette. land and border are how much of the pixel each covers.
	owner, land, border []uint8
	graticule           []bool
}

func (s *Sheet) rasterise(size image.Point, surface ui.Rect) *raster {
	s.unfold()
	n := size.X * size.Y
	r := &raster{size: size, surface: surface, owner: make([]uint8, n), land: make([]uint8, n), graticule: make([]bool, n)}
	var z vector.Rasterizer
	for t, territory := range assets.World().Territories {
		for _, polygon := range territory.Polygons {
			rings := make([][]ui.Point, len(polygon))
			for i, ring := range polygon {
				rings[i] = r.trace(s, ring)
			}
			r.fill(&z, rings, s.owners[t])
		}
	}
	r.strokeBorders(&z, s)
	for _, meridian := range s.meridians {
		for x, y := int(r.pixel(ui.Pt(meridian, 0)).X), 0; x >= 0 && x < size.X && y < size.Y; y++ {
			r.graticule[y*size.X+x] = true
		}
	}
	for _, parallel := range s.parallels {
		for x, y := 0, int(r.pixel(ui.Pt(0, parallel)).Y); y >= 0 && y < size.Y && x < size.X; x++ {
			r.graticule[y*size.X+x] = true
		}
	}
	return r
}

func (r *raster) pixel(p ui.Point) ui.Point { return onSurface(p, r.surface) }

func onSurface(p ui.Point, surface ui.Rect) ui.Point {
	return ui.Pt(surface.X+p.X/sheetSize.X*surface.W, surface.Y+p.Y/sheetSize.Y*surface.H)
}

// trace returns a run of arcs in pixels, without steps too small to see. Points far
// outside the raster are drawn in towards it.
func (r *raster) trace(s *Sheet, arcs []int) []ui.Point {
	const margin, finest = 200, 0.75
	var points []ui.Point
	for _, index := range arcs {
		arc := s.arcs[max(index, ^index)]
		for i := range arc {
			if index < 0 {
				i = len(arc) - 1 - i
			}
			p := r.pixel(arc[i])
			p = ui.Pt(clamp(p.X, -margin, float64(r.size.X+margin)), clamp(p.Y, -margin, float64(r.size.Y+margin)))
			if n := len(points); n == 0 || math.Abs(p.X-points[n-1].X)+math.Abs(p.Y-points[n-1].Y) > finest {
				points = append(points, p)
			}
		}
	}
	return points
}

func clamp(v, low, high float64) float64 {
	if v < low {
		return low
	} else if v > high {
		return high
	}
	return v
}

func (r *raster) fill(z *vector.Rasterizer, rings [][]ui.Point, owner uint8) {
	var box image.Rectangle
	for _, p := range rings[0] {
		x, y := int(math.Floor(p.X)), int(math.Floor(p.Y))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	if box = box.Intersect(image.Rectangle{Max: r.size}); box.Empty() {
		return
	}
	z.Reset(box.Dx(), box.Dy())
	for _, ring := range rings {
		outline(z, box.Min, ring...)
	}
	mask := coverage(z)
	for y := range box.Dy() {
		at := (box.Min.Y+y)*r.size.X + box.Min.X
		for x, cover := range mask[y*box.Dx():][:box.Dx()] {
			if cover > r.land[at+x] {
				r.owner[at+x] = owner
			}
			r.land[at+x] = uint8(min(255, int(r.land[at+x])+int(cover)))
		}
	}
}

func outline(z *vector.Rasterizer, origin image.Point, points ...ui.Point) {
	for i, p := range points {
		if x, y := float32(p.X)-float32(origin.X), float32(p.Y)-float32(origin.Y); i == 0 {
			z.MoveTo(x, y)
		} else {
			z.LineTo(x, y)
		}
	}
	z.ClosePath()
}

func coverage(z *vector.Rasterizer) []uint8 {
	mask := image.NewAlpha(z.Bounds())
	z.DrawOp = draw.Src
	z.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask.Pix
}

func (r *raster) strokeBorders(z *vector.Rasterizer, s *Sheet) {
	half := max(0.5, float64(r.size.X)/2400)
	z.Reset(r.size.X, r.size.Y)
	for _, arc := range s.borders {
		points := r.trace(s, []int{arc})
		for i := 1; i < len(points); i++ {
			a, b := points[i-1], points[i]
			side := ui.Pt(a.Y-b.Y, b.X-a.X).Mul(half / b.Sub(a).Len())
			outline(z, image.Point{}, a.Add(side), b.Add(side), b.Sub(side), a.Sub(side))
		}
	}
	r.border = coverage(z)
}

func (r *raster) colour(palette *Palette) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: r.size})
	// A browser optimises a function only between calls, so each row is a call.
	for y := range r.size.Y {
		r.colourRow(img.Pix[y*img.Stride:][:img.Stride], y*r.size.X, palette)
	}
	return img
}

func (r *raster) colourRow(pixels []uint8, start int, palette *Palette) {
	sea, lines := ui.Sea, ui.Mix(ui.Sea, ui.Muted, 0.07)
	lands := r.land[start:][:r.size.X]
	owners, borders, graticule := r.owner[start:][:len(lands)], r.border[start:][:len(lands)], r.graticule[start:][:len(lands)]
	for x, land := range lands {
		c := sea
		if graticule[x] {
			c = lines
		}
		if land > 250 {
			c = palette[owners[x]]
		} else if land > 0 {
			c = ui.Mix(c, palette[owners[x]], float64(land)/255)
		}
		if borders[x] > 0 {
			c = ui.Mix(c, ui.Panel, float64(borders[x])/255*0.6)
		}
		p := pixels[4*x : 4*x+4 : 4*x+4]
		p[0], p[1], p[2], p[3] = c.R, c.G, c.B, 255
	}
}
