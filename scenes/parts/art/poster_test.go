package art

import (
	"bytes"
	"image"
	"image/color"
	"testing"
)

var blue = color.RGBA{0x2b, 0x63, 0xa6, 0xff}

func TestEveryThemeIsOpaqueInkedAndUnlikeTheOthers(t *testing.T) {
	drawn := map[string]*image.RGBA{}
	for _, theme := range Themes() {
		poster := Poster(theme, blue, 280, 110)
		inked := 0
		for p := poster.Pix; len(p) > 0; p = p[4:] {
			if p[2] > p[0] {
				inked++
			}
		}
		if !poster.Opaque() || inked < 280*110/10 {
			t.Errorf("%s: opaque is %v, with %d pixels in ink", theme, poster.Opaque(), inked)
		}
		for name, other := range drawn {
			differing := 0
			for i := 0; i < len(poster.Pix); i += 4 {
				if poster.Pix[i] != other.Pix[i] {
					differing++
				}
			}
			if differing < 280*110/2 {
				t.Errorf("%s and %s are the same in most pixels", theme, name)
			}
		}
		drawn[theme] = poster
	}
}

// subjects lists the themes and every card's own picture.
func subjects() []string {
	all := Themes()
	for game := range pictures {
		for _, card := range Illustrated(game) {
			all = append(all, Subject(game, card, ""))
		}
	}
	return all
}

func TestEveryCardsPictureIsOpaqueAndItsOwn(t *testing.T) {
	drawn := map[string]string{}
	for _, subject := range subjects() {
		poster := Poster(subject, blue, 140, 55)
		if twin, seen := drawn[string(poster.Pix)]; seen || !poster.Opaque() {
			t.Errorf("%s: opaque is %v, and it is the same as %q", subject, poster.Opaque(), twin)
		}
		drawn[string(poster.Pix)] = subject
	}
}

func TestACardWithoutAPictureHasItsTheme(t *testing.T) {
	// Both games have a card with this id, and only New Cold War's has a picture.
	if got := Subject("midnight", "mandela", "flag"); got != "flag" {
		t.Errorf("got %q, want flag", got)
	}
}

func TestAnUnknownThemeDrawsTheGlobe(t *testing.T) {
	if !bytes.Equal(Poster("unheard-of", blue, 140, 55).Pix, Poster("globe", blue, 140, 55).Pix) {
		t.Error("it drew something else")
	}
}

func TestABackdropReachesTheEdgesOfAWidePoster(t *testing.T) {
	if corner := Poster("war", blue, 400, 50).RGBAAt(0, 0); corner.B <= corner.R {
		t.Errorf("the corner is %v, want the ink", corner)
	}
}

func TestAnySizeCanBeDrawn(t *testing.T) {
	for _, size := range []image.Point{{}, {1, 1}, {40, 200}, {600, 30}} {
		for _, theme := range subjects() {
			if got := Poster(theme, blue, size.X, size.Y).Rect.Size(); got != size {
				t.Errorf("%s: got %v, want %v", theme, got, size)
			}
		}
	}
}
