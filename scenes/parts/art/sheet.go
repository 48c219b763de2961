package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/math/f64"
	"golang.org/x/image/vector"
)

// tone is a strength of the ink, from bare paper to nearly black.
type tone int

const (
	paper tone = iota
	pale
	tint
	mid
	ink
	dark
)

// far lies beyond every edge of a sheet.
const far = 330

type point struct{ x, y float64 }

// outline is a run of points, closed when it is filled.
type outline []point

// sheet is a picture being drawn. Angles are in degrees, clockwise from the right.
type sheet struct {
	picture   *image.RGBA
	tones     [dark + 1]*image.Uniform
	transform f64.Aff3
	raster    vector.Rasterizer
}

func newSheet(picture *image.RGBA, inkColour color.RGBA) *sheet {
	paperColour, buff, night := color.RGBA{0xef, 0xe8, 0xd6, 0xff}, color.RGBA{0xd3, 0xc5, 0xa2, 0xff}, color.RGBA{0x0f, 0x19, 0x20, 0xff}
	width, height := float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
	// A very wide sheet loses its sky rather than show the ends of the backdrop.
	scale := max(min(height/110, width/200), width/(2*far))
	return &sheet{
		picture:   picture,
		transform: f64.Aff3{scale, 0, width / 2, 0, scale, height - 110*scale},
		tones: [...]*image.Uniform{
			paper: mix(paperColour, inkColour, 0), pale: mix(paperColour, buff, 0.5), tint: mix(buff, inkColour, 0.07),
			mid: mix(buff, inkColour, 0.55), ink: mix(paperColour, inkColour, 1), dark: mix(inkColour, night, 0.62),
		},
	}
}

func mix(a, b color.RGBA, share float64) *image.Uniform {
	part := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return image.NewUniform(color.RGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 0xff})
}

// at draws with the origin moved to x, y, then scaled and turned.
func (s *sheet) at(x, y, scale, angle float64, draw func()) {
	u := polar(scale, angle)
	s.within(f64.Aff3{u.x, -u.y, x, u.y, u.x, y}, draw)
}

// mirrored draws once as given and once reflected in x = 0.
func (s *sheet) mirrored(draw func()) {
	draw()
	s.within(f64.Aff3{-1, 0, 0, 0, 1, 0}, draw)
}

func (s *sheet) within(n f64.Aff3, draw func()) {
	m := s.transform
	s.transform = f64.Aff3{
		m[0]*n[0] + m[1]*n[3], m[0]*n[1] + m[1]*n[4], m[0]*n[2] + m[1]*n[5] + m[2],
		m[3]*n[0] + m[4]*n[3], m[3]*n[1] + m[4]*n[4], m[3]*n[2] + m[4]*n[5] + m[5],
	}
	draw()
	s.transform = m
}

// fill paints outlines as one shape, touching only the pixels that bound it.
func (s *sheet) fill(t tone, outlines ...outline) {
	m := s.transform
	pixel := func(p point) (x, y float64) { return m[0]*p.x + m[1]*p.y + m[2], m[3]*p.x + m[4]*p.y + m[5] }
	var bounds image.Rectangle
	for _, o := range outlines {
		for _, p := range o {
			x, y := pixel(p)
			bounds = bounds.Union(image.Rect(int(x)-1, int(y)-1, int(x)+2, int(y)+2))
		}
	}
	if bounds = bounds.Intersect(s.picture.Rect); bounds.Empty() {
		return
	}
	s.raster.Reset(bounds.Dx(), bounds.Dy())
	for _, o := range outlines {
		pen := s.raster.MoveTo
		for _, p := range o {
			x, y := pixel(p)
			pen(float32(x)-float32(bounds.Min.X), float32(y)-float32(bounds.Min.Y))
			pen = s.raster.LineTo
		}
		s.raster.ClosePath()
	}
	s.raster.Draw(s.picture, bounds, s.tones[t], image.Point{})
}

// stroke paints lines with round ends and corners.
func (s *sheet) stroke(t tone, width float64, lines ...outline) {
	var parts []outline
	for _, line := range lines {
		start := 0
		for i := 1; i < len(line); i++ {
			if i == len(line)-1 || math.Abs(math.Remainder(heading(line[i-1], line[i])-heading(line[i], line[i+1]), 360)) > 25 {
				parts, start = append(parts, line[start:i+1].widened(width/2)), i
			}
		}
	}
	s.fill(t, parts...)
}

func (s *sheet) shape(t tone, data string)               { s.fill(t, path(data)...) }
func (s *sheet) line(t tone, width float64, data string) { s.stroke(t, width, path(data)...) }
func (s *sheet) disc(t tone, x, y, r float64)            { s.fill(t, oval(x, y, r, r)) }

// symmetric paints a shape given by its right half, which starts and ends on x = 0.
func (s *sheet) symmetric(t tone, data string) {
	o := path(data)[0]
	for i := len(o) - 1; i >= 0; i-- {
		o = append(o, point{-o[i].x, o[i].y})
	}
	s.fill(t, o)
}

func (s *sheet) box(t tone, x, y, width, height float64) {
	s.fill(t, outline{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}})
}

func (s *sheet) ring(t tone, width, x, y, r float64) {
	s.fill(t, arc(x, y, r+width/2, r+width/2, 0, 360), arc(x, y, r-width/2, r-width/2, 360, 0))
}

// burst paints a star of n points, the first of them upwards.
func (s *sheet) burst(t tone, x, y, outer, inner float64, n int) {
	var o outline
	for i := range 2 * n {
		p := polar([]float64{outer, inner}[i%2], float64(i)*180/float64(n)-90)
		o = append(o, point{x + p.x, y + p.y})
	}
	s.fill(t, o)
}

func (s *sheet) star(t tone, x, y, r float64) { s.burst(t, x, y, r, 0.4*r, 5) }
