package ui

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// stencil is a shape without a colour: a line of text at one size, or the corners of a box.
type stencil struct {
	draw func() pattern
	// place is where it is on the sheet, if edition is the sheet's.
	place   image.Rectangle
	offset  image.Point
	edition int
}

// pattern is what a stencil is made from: a mask, or glyphs. Its places are relative to the shape's origin.
type pattern struct {
	bounds image.Rectangle
	mask   *image.Alpha
	glyphs []placedGlyph
}

type placedGlyph struct {
	image *ebiten.Image
	at    image.Point
}

// stencilSheet is the one texture that holds the stencils in use, in rows. When it is
// full a new edition starts empty, and stencils return as they are needed.
type stencilSheet struct {
	sheet   *ebiten.Image
	edition int
	// begun is the tick at which this edition began.
	begun  int64
	next   image.Point
	rowEnd int
	// unsent are the latest masks of the current row, which go to the texture together.
	unsent []placedMask
	// undrawn are the glyphs of the latest lines. They wait so that Ebitengine can draw them all in one call.
	undrawn []placedGlyph
}

type placedMask struct {
	*image.Alpha
	place image.Rectangle
}

var stencils stencilSheet

const smallestSheet, largestSheet = 1024, 4096

// briefEdition is a number of ticks. A sheet that fills sooner is too small for the screen, and the next is larger.
const briefEdition = 60

// ready puts the stencil on the sheet. Call it before adding the triangles that use it.
func (s *stencil) ready() {
	if s.edition == 0 || s.edition != stencils.edition {
		stencils.add(s)
	}
}

func (t *stencilSheet) add(s *stencil) {
	p := s.draw()
	s.place, s.offset = t.room(p.bounds.Size()), p.bounds.Min
	s.edition = t.edition
	if p.mask != nil {
		t.unsent = append(t.unsent, placedMask{p.mask, s.place})
	}
	for _, glyph := range p.glyphs {
		t.undrawn = append(t.undrawn, placedGlyph{glyph.image, glyph.at.Sub(s.offset).Add(s.place.Min)})
	}
}

// send brings the texture up to date. Masks go first, because their strip blanks the places between them.
func (t *stencilSheet) send() {
	t.sendMasks()
	var options ebiten.DrawImageOptions
	for _, glyph := range t.undrawn {
		options.GeoM.Reset()
		options.GeoM.Translate(float64(glyph.at.X), float64(glyph.at.Y))
		t.sheet.DrawImage(glyph.image, &options)
	}
	t.undrawn = nil
}

func (t *stencilSheet) sendMasks() {
	if len(t.unsent) == 0 {
		return
	}
	var strip image.Rectangle
	for _, m := range t.unsent {
		strip = strip.Union(m.place)
	}
	pixels := image.NewRGBA(strip)
	for _, m := range t.unsent {
		for y := range m.place.Dy() {
			row := pixels.Pix[pixels.PixOffset(m.place.Min.X, m.place.Min.Y+y):]
			for x, cover := range m.Pix[y*m.Stride:][:m.place.Dx()] {
				binary.LittleEndian.PutUint32(row[4*x:], uint32(cover)*0x01010101)
			}
		}
	}
	t.sheet.SubImage(strip).(*ebiten.Image).WritePixels(pixels.Pix)
	t.unsent = nil
}

func (t *stencilSheet) room(size image.Point) image.Rectangle {
	side := 0
	if t.sheet != nil {
		side = t.sheet.Bounds().Dx()
	}
	if t.next.X+size.X > side {
		t.sendMasks()
		t.next = image.Pt(0, t.rowEnd)
	}
	if side == 0 || size.X > side || t.next.Y+size.Y > side {
		if ebiten.Tick()-t.begun < briefEdition {
			side *= 2
		}
		t.renew(max(smallestSheet, min(side, largestSheet), size.X, size.Y))
	}
	place := image.Rectangle{t.next, t.next.Add(size)}
	t.next.X, t.rowEnd = place.Max.X+1, max(t.rowEnd, place.Max.Y+1)
	return place
}

func (t *stencilSheet) renew(side int) {
	pending.flush()
	if t.sheet != nil {
		t.sheet.Deallocate()
	}
	sheet := ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &ebiten.NewImageOptions{Unmanaged: true})
	*t = stencilSheet{sheet: sheet, edition: t.edition + 1, begun: ebiten.Tick()}
}

// cornerKey describes a small image of four corners around one middle pixel.
type cornerKey struct {
	radius, stroke int
	blurred        bool
}

var corners = memo[cornerKey, *stencil]{make: func(k cornerKey) *stencil { return &stencil{draw: k.pattern} }}

func (k cornerKey) reach() int { return max(k.radius, k.stroke) }

// place is where the corners are on the sheet.
func (k cornerKey) place() image.Rectangle {
	s := corners.get(k)
	s.ready()
	return s.place
}

func (k cornerKey) pattern() pattern {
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
			mask.Pix[y*side+x] = uint8(cover*255 + 0.5)
		}
	}
	return pattern{bounds: mask.Rect, mask: mask}
}
