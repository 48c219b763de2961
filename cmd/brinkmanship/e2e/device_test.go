//go:build !js

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// device is a screen to emulate.
type device struct {
	name          string
	width, height int64
	scale         float64
	touch         bool
}

var (
	smallWindow = device{"small", 800, 450, 1, false}
	phone       = device{"phone", 390, 844, 2, true}
	devices     = []device{
		{"desktop", 1280, 720, 1, false}, {"tablet", 1180, 820, 1.5, true}, phone,
		{"sideways", 844, 390, 2, true}, {"upright", 820, 1180, 1, true},
	}
)

// unwatchedScale leaves few pixels, since Go pays for each one of a map.
const unwatchedScale = 0.25

// unwatched is a device for a test that never looks at its pixels, unless someone is to look at the pictures.
func unwatched(d device) device {
	if d.scale = unwatchedScale; os.Getenv("BRINKMANSHIP_SHOTS") != "" || *galleryFolder != "" {
		d.scale = 1
	}
	return d
}

// skipDrawing is JavaScript that drops the last step of drawing, which is slow without a graphics card. Go does all its work as before.
const skipDrawing = `for (const call of ["drawElements", "texSubImage2D", "bufferSubData", "clear"]) WebGL2RenderingContext.prototype[call] = () => {};`

func (p player) emulate(d device) {
	p.t.Helper()
	if d.scale == unwatchedScale {
		p.onEveryPage(skipDrawing)
	}
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(d.scale)}
	if d.touch {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	p.Do(chromedp.EmulateViewport(d.width, d.height, options...))
}

func sitDownAt(t *testing.T, d device, address string) player {
	t.Helper()
	p := player{Open(t), t}
	p.emulate(d)
	p.visit(address)
	return p
}

// frames waits until the page has taken its input, drawn the result and put it into words.
func (p player) frames() {
	p.t.Helper()
	Eval[bool](p.Tab, `(async () => {
		brinkmanshipInput.wake();
		for (let i = 0; i < 3 || !brinkmanship.status(); i++) await new Promise(requestAnimationFrame);
		return true;
	})()`)
}

// controls lists the keys of the page's buttons, other than moves, that start with a prefix.
func (p player) controls(prefix string) []string {
	p.t.Helper()
	p.frames()
	keys := Eval[[]string](p.Tab, `[...document.querySelectorAll("#reader button[data-key]:not([aria-disabled])")].map(b => b.dataset.key)`)
	return slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, prefix) })
}

// activate presses one of the page's buttons, as a screen reader does.
func (p player) activate(key string) {
	p.t.Helper()
	button := fmt.Sprintf(`document.querySelector(%q)`, fmt.Sprintf(`#reader button[data-key=%q]`, key))
	p.frames()
	if !Eval[bool](p.Tab, `!!`+button) {
		p.t.Fatalf("the page has no button %q, only %q", key, p.controls(""))
	}
	Eval[bool](p.Tab, button+`.click(), true`)
}
