package ui

import (
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font is one of the typefaces. Each borrows from Regular the glyphs it lacks.
type Font uint8

// The typefaces.
const (
	Regular Font = iota
	Bold
	Narrow
	Title
	Italic
	icons
)

// Style is how a run of text looks. Size is the height of its em.
type Style struct {
	Font  Font
	Size  float64
	Color Color
}

// At returns the font's style for a size and colour.
func (f Font) At(size float64, c Color) Style { return Style{f, size, c} }

var outlines = sync.OnceValue(func() (parsed [icons + 1]*sfnt.Font) {
	files := [...][]byte{look.Regular, look.Bold, look.Narrow, look.Title, look.Italic, look.Icons}
	for i, file := range files {
		parsed[i] = must(sfnt.Parse(file))
	}
	return parsed
})

// must unwraps the result of reading an embedded font, which cannot fail in a sound build.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Has reports whether the font can show a letter.
func (f Font) Has(letter rune) bool {
	glyph, _ := outlines()[f].GlyphIndex(nil, letter)
	return glyph != 0 || f != Regular && Regular.Has(letter)
}

// faceKey is a font at a size in quarters of a pixel.
type faceKey struct{ size, font int32 }

func (k faceKey) pixels() float64 { return float64(k.size) / quarters }

// faces keeps few, because each holds the images of its glyphs and is needed only for a new line.
var faces = memo[faceKey, text.Face]{size: 32, make: func(k faceKey) text.Face { return Font(k.font).face(k.pixels()) }}

// face is the font with an em of so many pixels.
func (f Font) face(pixels float64) text.Face {
	if f == Regular || f == icons {
		return f.ownFace(pixels)
	}
	return must(text.NewMultiFace(f.ownFace(pixels), Regular.ownFace(pixels)))
}

func (f Font) ownFace(pixels float64) text.Face {
	const pointsPerInch = 72
	face := must(opentype.NewFace(outlines()[f], &opentype.FaceOptions{Size: pixels, DPI: pointsPerInch}))
	return text.NewGoXFace(kernedFace{face, outlines()[f], fixed.Int26_6(pixels * 64)})
}

// kernedFace scales kerning to the face's size. A face from opentype gives the same kerning at every size.
type kernedFace struct {
	font.Face
	outlines *sfnt.Font
	em       fixed.Int26_6
}

// Metrics claims a tall line, which nothing here reads. For a line under 20 pixels text/v2 draws each glyph at eight
// offsets within a pixel, and from 40 at two. Those look the same, and a new screen needs far fewer glyphs.
func (f kernedFace) Metrics() font.Metrics {
	metrics := f.Face.Metrics()
	metrics.Descent = max(metrics.Descent, fixed.I(40)-metrics.Ascent)
	return metrics
}

var kernBuffer sfnt.Buffer

func (f kernedFace) Kern(left, right rune) fixed.Int26_6 {
	first, _ := f.outlines.GlyphIndex(&kernBuffer, left)
	second, _ := f.outlines.GlyphIndex(&kernBuffer, right)
	kern, _ := f.outlines.Kern(&kernBuffer, first, second, f.em, font.HintingNone)
	return kern
}

// oneLine takes out control characters, and whatever else text/v2 would start a new line at.
func oneLine(words string) string {
	const nextLine, lineSeparator, paragraphSeparator = '\u0085', '\u2028', '\u2029'
	return strings.Map(func(letter rune) rune {
		switch {
		case letter < ' ':
			return -1
		case letter == nextLine || letter == lineSeparator || letter == paragraphSeparator:
			return ' '
		}
		return letter
	}, words)
}

// measuringEm is the size at which all text is measured, so that lines break alike at every scale.
const measuringEm = 256

var measuringFaces = memo[Font, text.Face]{make: func(f Font) text.Face { return f.face(measuringEm) }}

type widthKey struct {
	font  Font
	words string
}

// widths are in ems.
var widths = memo[widthKey, float64]{make: func(k widthKey) float64 {
	line := oneLine(k.words)
	return text.AdvanceAt(line, len(line), measuringFaces.get(k.font)) / measuringEm
}}

// Width is how wide the words are on one line.
func (s Style) Width(words string) float64 { return widths.get(widthKey{s.Font, words}) * s.Size }

// CanDraw reports whether the fonts have every letter of some words.
func CanDraw(words string) bool {
	return !strings.ContainsFunc(words, func(letter rune) bool { return letter >= ' ' && !Regular.Has(letter) })
}
