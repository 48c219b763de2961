package ui

import (
	"math"
	"testing"
)

func patternOf(f Font, pixels int32, words string) pattern {
	return letteringKey{words, faceKey{pixels * quarters, int32(f)}}.pattern()
}

func TestALetterStandsOnItsBaseline(t *testing.T) {
	// Inter's capitals are 8/11 of an em high, and text/v2 adds a blank row below each glyph.
	// The title's font lacks the Greek eta, and borrows Inter's.
	for font, letter := range map[Font]string{Regular: "H", Title: "Η"} {
		if box := patternOf(font, 110, letter).bounds; box.Min.Y != -80 || box.Max.Y != 1 {
			t.Errorf("%s at 110 pixels covers %v", letter, box)
		}
	}
}

func TestALineIsDrawnAsWideAsItIsMeasured(t *testing.T) {
	for font := Regular; font < icons; font++ {
		for _, words := range []string{"AVAVAVAVAV To Yalta, WAVE, Tel Aviv H", "Ελλάδα, Київ, Łódź H"} {
			for _, pixels := range []int32{9, 13, 40, 120} {
				// The last letter ends a little short of its advance.
				slack := 2 + 0.1*float64(pixels)
				drawn, measured := patternOf(font, pixels, words).bounds.Max.X, font.At(float64(pixels), Ink).Width(words)
				if math.Abs(float64(drawn)-measured) > slack {
					t.Errorf("font %d at %d pixels: %q ends at %d, but measures %.1f", font, pixels, words, drawn, measured)
				}
			}
		}
	}
}

func TestPairsAreKerned(t *testing.T) {
	style := Regular.At(13, Ink)
	if pair, apart := style.Width("AV"), style.Width("A")+style.Width("V"); pair >= apart {
		t.Errorf("AV is %.2f wide, and its letters %.2f", pair, apart)
	}
}

func TestControlCharactersDoNotBreakALine(t *testing.T) {
	const plain, odd = "East West", "Ea\nst\u2028We\r\tst"
	if got, want := patternOf(Bold, 20, odd).bounds, patternOf(Bold, 20, plain).bounds; got != want {
		t.Errorf("the line covers %v, want %v", got, want)
	}
	if style := Bold.At(20, Ink); style.Width(odd) != style.Width(plain) {
		t.Errorf("the line measures %.1f, want %.1f", style.Width(odd), style.Width(plain))
	}
}

func TestALetterThatNoFontHasStillShowsAsAMark(t *testing.T) {
	if p := patternOf(Title, 20, "北京"); len(p.glyphs) != 2 {
		t.Errorf("two letters gave %d glyphs", len(p.glyphs))
	}
}
