package ui

import (
	"strings"
	"testing"
)

func TestWrapKeepsEveryLetterWithinTheWidth(t *testing.T) {
	style := Regular.At(13, Ink)
	for _, words := range []string{"The harvest holds, and the granaries fill.", strings.Repeat("w", 60) + " tail", ""} {
		block, joined := style.Wrap(words, 90), ""
		for _, p := range block.Pieces {
			joined += p.Words
			if p.Box.X+p.inked() > 90.5 {
				t.Errorf("%q runs to %.1f", p.Words, p.Box.X+p.inked())
			}
		}
		if joined != words {
			t.Errorf("%q became %q", words, joined)
		}
	}
}

func TestPunctuationStaysWithTheRunBeforeIt(t *testing.T) {
	style := Regular.At(13, Ink)
	runs := []Run{{Words: "Unrest in ", Style: style}, {Words: "Iran", Style: style}, {Words: ".", Style: style}}
	pieces := Flow(runs, style.Width("Unrest in Iran")+1, 17).Pieces
	if len(pieces) != 3 || pieces[1].Box.Y != 17 || pieces[2].Box.Y != 17 {
		t.Errorf("the pieces are %+v", pieces)
	}
}

func TestFitShrinksAndThenCuts(t *testing.T) {
	style, words := Bold.At(14, Ink), "Central & South American Unrest"
	full := style.Width(words)
	if s, kept := style.Fit(words, full*0.9); kept != words || s.Width(kept) > full*0.9+0.01 {
		t.Errorf("a little too long: %q at size %.1f", kept, s.Size)
	}
	if s, kept := style.Fit(words, full/2); !strings.HasSuffix(kept, "…") || s.Width(kept) > full/2+0.5 {
		t.Errorf("much too long: %q at size %.1f", kept, s.Size)
	}
}

func TestFontsHaveLatinAndPunctuation(t *testing.T) {
	letters := []rune("–—−×·‘’“”…←→★łę")
	for r := ' '; r <= 'ÿ'; r++ {
		if softHyphen := r == 0xad; (r <= '~' || r >= 0xa0) && !softHyphen {
			letters = append(letters, r)
		}
	}
	for font := Regular; font < icons; font++ {
		for _, letter := range letters {
			if !font.Has(letter) {
				t.Errorf("font %d has no %q", font, letter)
			}
		}
	}
	if Regular.Has('中') {
		t.Error("Has finds a glyph that was left out")
	}
}

func TestAButtonShrinksAWordRatherThanBreakIt(t *testing.T) {
	b := Button{Label: "Continue"}
	if lines := b.block(b.Width() - buttonPadding - 6).Lines; lines != 1 {
		t.Errorf("the label takes %d lines", lines)
	}
}
