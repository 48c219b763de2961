package ui

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// stencil is a shape without a colour: a letter at one size, or the corners of a box.
type stencil struct {
	// draw makes its mask, whose bounds are relative to the shape's origin.
	draw func() *image.Alpha
	// place is where it is on the sheet, if edition is the sheet's.
	place   image.Rectangle
	offset  image.Point
	edition int
}

// stencilSheet is the one texture that holds the stencils in use, in rows. When it is
// full a new edition starts empty, and stencils return as they are needed.
type stencilSheet struct {
	sheet   *ebiten.Image
	edition int
	next    image.Point
	rowEnd  int
	// unsent are the latest stencils of the current row, which go to the texture together.
	unsent []placedMask
}

type placedMask struct {
	*image.Alpha
	place image.Rectangle
}

var stencils stencilSheet

const smallestSheet, largestSheet = 1024, 4096

// ready puts the stencil on the sheet. Call it before adding the triangles that use it.
func (s *stencil) ready() {
	if s.edition == 0 || s.edition != stencils.edition {
		stencils.add(s)
	}
}

func (t *stencilSheet) add(s *stencil) {
	mask := s.draw()
	s.place, s.offset = t.room(mask.Rect.Size()), mask.Rect.Min
	s.edition = t.edition
	if !s.place.Empty() {
		t.unsent = append(t.unsent, placedMask{mask, s.place})
	}
}

// send brings the texture up to date.
func (t *stencilSheet) send() {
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
		t.send()
		t.next = image.Pt(0, t.rowEnd)
	}
	if side == 0 || size.X > side || t.next.Y+size.Y > side {
		t.renew(max(smallestSheet, min(2*side, largestSheet), size.X, size.Y))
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
	*t = stencilSheet{sheet: sheet, edition: t.edition + 1}
}

// cornerKey describes a small image of four corners around one middle pixel.
type cornerKey struct {
	radius, stroke int
	blurred        bool
}

var corners = memo[cornerKey, *stencil]{make: func(k cornerKey) *stencil { return &stencil{draw: k.mask} }}

func (k cornerKey) reach() int { return max(k.radius, k.stroke) }

// place is where the corners are on the sheet.
func (k cornerKey) place() image.Rectangle {
	s := corners.get(k)
	s.ready()
	return s.place
}

func (k cornerKey) mask() *image.Alpha {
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
	return mask
}
