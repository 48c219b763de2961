package ui

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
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

// glyph is a letter's outline in one of the fonts.
type glyph struct {
	font  Font
	index sfnt.GlyphIndex
}

var fontBuffer sfnt.Buffer

func (f Font) glyph(letter rune) glyph {
	index, _ := outlines()[f].GlyphIndex(&fontBuffer, letter)
	if index == 0 && f != Regular && f != icons {
		return Regular.glyph(letter)
	}
	return glyph{f, index}
}

// set places the letters of a line, in ems from its start, and returns its width.
func (f Font) set(words string, place func(g glyph, ems float64)) float64 {
	em := fixed.I(256)
	var x fixed.Int26_6
	var last glyph
	for _, letter := range words {
		if letter < ' ' {
			continue
		}
		g := f.glyph(letter)
		if x > 0 && g.font == last.font {
			kern, _ := outlines()[g.font].Kern(&fontBuffer, last.index, g.index, em, font.HintingNone)
			x += kern
		}
		place(g, float64(x)/float64(em))
		advance, _ := outlines()[g.font].GlyphAdvance(&fontBuffer, g.index, em, font.HintingNone)
		x, last = x+advance, g
	}
	return float64(x) / float64(em)
}

type widthKey struct {
	font  Font
	words string
}

var widths = memo[widthKey, float64]{make: func(k widthKey) float64 { return k.font.set(k.words, func(glyph, float64) {}) }}

// Width is how wide the words are on one line.
func (s Style) Width(words string) float64 { return widths.get(widthKey{s.Font, words}) * s.Size }

// CanDraw reports whether the fonts have every letter of some words.
func CanDraw(words string) bool {
	return !strings.ContainsFunc(words, func(letter rune) bool { return letter >= ' ' && !Regular.Has(letter) })
}
