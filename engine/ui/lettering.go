package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Sizes of text go in quarters of a pixel, since each size needs its own face.
const quarters = 4

// longestStencil is the pixels of the longest line that is kept on the sheet of stencils.
// A longer one is rare, and is drawn anew in each painting.
const longestStencil = largestSheet / 2

// glyphs is words on one line.
type glyphs struct {
	baseline Point
	style    Style
	words    string
}

func (g glyphs) paint(c canvas) {
	size := int32(g.style.Size*c.scale*quarters + 0.01)
	at, bounds, em := c.point(g.baseline), c.target.Bounds(), float64(size)/quarters
	if em < 1 || at.X-em > float64(bounds.Max.X) || at.Y+em < float64(bounds.Min.Y) || at.Y-em > float64(bounds.Max.Y) {
		return
	}
	line := letterings.get(letteringKey{g.words, faceKey{size, int32(g.style.Font)}})
	if at.X+line.width+em < float64(bounds.Min.X) {
		return
	}
	origin := image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
	if line.width > longestStencil {
		pending.flush()
		line.drawOn(c, origin, g.style.Color)
		return
	}
	if line.ready(); !line.place.Empty() {
		corner := origin.Add(line.offset)
		pending.begin(c.target)
		pending.stamp(image.Rectangle{corner, corner.Add(line.place.Size())}, line.place, inkOf(g.style.Color))
	}
}

type letteringKey struct {
	words string
	face  faceKey
}

// lettering is a line at one size in device pixels, whose stencil serves for every colour.
type lettering struct {
	letteringKey
	stencil
	width float64
}

var letterings = memo[letteringKey, *lettering]{make: func(k letteringKey) *lettering {
	width := Style{Font: Font(k.face.font), Size: k.face.pixels()}.Width(k.words)
	return &lettering{k, stencil{draw: k.pattern}, width}
}}

// baselineOf is how far below the top of a line text/v2 puts its baseline.
func baselineOf(face text.Face) int { return int(face.Metrics().HAscent) }

// pattern has text/v2 lay the line out, from the start of its baseline.
func (k letteringKey) pattern() (p pattern) {
	face := faces.get(k.face)
	baseline := baselineOf(face)
	for _, glyph := range text.AppendGlyphs(nil, oneLine(k.words), face, nil) {
		if glyph.Image != nil {
			at := image.Pt(int(glyph.X), int(glyph.Y)-baseline)
			p.glyphs = append(p.glyphs, placedGlyph{glyph.Image, at})
			p.bounds = p.bounds.Union(glyph.Image.Bounds().Add(at))
		}
	}
	return p
}

// drawOn draws the line without a stencil, with its baseline starting at a pixel.
func (k letteringKey) drawOn(c canvas, origin image.Point, colour Color) {
	face := faces.get(k.face)
	var options text.DrawOptions
	options.GeoM.Translate(float64(origin.X), float64(origin.Y-baselineOf(face)))
	options.ColorScale.ScaleWithColor(colour)
	text.Draw(c.target, oneLine(k.words), face, &options)
}
