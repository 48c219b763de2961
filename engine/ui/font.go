package ui

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"brinkmanship/assets"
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
	files := [...][]byte{assets.TextFont, assets.BoldFont, assets.NarrowFont, assets.TitleFont, assets.ItalicFont, assets.IconFont}
	for i, file := range files {
		parsed[i] = must(opentype.Parse(file))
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

// kernedFace scales kerning to the face's size, which opentype's own face does not.
type kernedFace struct {
	font.Face
	outlines *sfnt.Font
	size     fixed.Int26_6
	buffer   sfnt.Buffer
}

func (f *kernedFace) Kern(a, b rune) fixed.Int26_6 {
	left, _ := f.outlines.GlyphIndex(&f.buffer, a)
	right, _ := f.outlines.GlyphIndex(&f.buffer, b)
	kern, _ := f.outlines.Kern(&f.buffer, left, right, f.size, font.HintingNone)
	return kern
}

type faceKey struct {
	font   Font
	pixels float64
}

var faces = map[faceKey]text.Face{}

func (f Font) face(pixels float64) text.Face {
	face, ok := faces[faceKey{f, pixels}]
	if ok {
		return face
	}
	plain := must(opentype.NewFace(outlines()[f], &opentype.FaceOptions{Size: pixels, DPI: 72}))
	face = text.NewGoXFace(&kernedFace{Face: plain, outlines: outlines()[f], size: fixed.Int26_6(pixels * 64)})
	if f != Regular && f != icons {
		face = must(text.NewMultiFace(face, Regular.face(pixels)))
	}
	faces[faceKey{f, pixels}] = face
	return face
}

type widthKey struct {
	font  Font
	words string
}

var widths = map[widthKey]float64{}

// Width is how wide the words are on one line.
func (s Style) Width(words string) float64 {
	const em = 256
	w, ok := widths[widthKey{s.Font, words}]
	if !ok {
		w = text.AdvanceAt(words, len(words), s.Font.face(em)) / em
		widths[widthKey{s.Font, words}] = w
	}
	return w * s.Size
}
