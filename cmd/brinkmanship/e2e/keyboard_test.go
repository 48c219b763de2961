//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"brinkmanship/engine/rules"
)

func (p player) focus() string {
	p.t.Helper()
	return Eval[string](p.Tab, `(async () => {
		while (!brinkmanship.status()) await new Promise(requestAnimationFrame);
		return brinkmanship.status().focus;
	})()`)
}

func (p player) onCanvas() bool {
	return Eval[bool](p.Tab, `document.activeElement.tagName === "CANVAS"`)
}

func (p player) strikeTab(forwards bool) {
	p.t.Helper()
	if forwards {
		p.Do(chromedp.KeyEvent("\t"))
	} else {
		p.Do(chromedp.KeyEvent("\t", chromedp.KeyModifiers(chromedp.ModifierShift)))
	}
}

// tabTo presses Tab until a control has the focus, and turns back if it runs off the end.
func (p player) tabTo(key string) {
	p.t.Helper()
	const mostPresses = 300
	forwards := true
	for range mostPresses {
		at := p.focus()
		if at == key {
			return
		}
		if at == "" && !p.onCanvas() {
			forwards = Eval[bool](p.Tab, `document.activeElement.id === "skip"`)
		}
		p.strikeTab(forwards)
	}
	p.t.Fatalf("Tab never comes to %q; the prompt is %q", key, p.prompt())
}

func (p player) strike(key string) {
	p.t.Helper()
	p.tabTo(key)
	p.Do(chromedp.KeyEvent("\r"))
}

func TestLong_WholeGameByKeyboardAlone(t *testing.T) {
	p := sitDown(t, "?speed=instant")
	p.playCuba(p.strike)
}

func TestTabLeavesTheCanvasAtBothEnds(t *testing.T) {
	p := sitDown(t, "")
	for _, forwards := range []bool{true, false} {
		var stops []string
		for p.strikeTab(forwards); p.focus() != ""; p.strikeTab(forwards) {
			if slices.Contains(stops, p.focus()) {
				t.Fatalf("Tab goes round %q for ever", stops)
			}
			stops = append(stops, p.focus())
		}
		if p.onCanvas() || !slices.Contains(stops, "new midnight") {
			t.Fatalf("going forwards (%t), Tab stopped at %q; the canvas still has the keyboard: %t", forwards, stops, p.onCanvas())
		}
	}
}

func TestLong_WholeGameThroughThePageAlone(t *testing.T) {
	p := sitDown(t, "?speed=instant")
	says := func(id string, wanted ...string) {
		t.Helper()
		p.frames()
		for _, want := range wanted {
			if !strings.Contains(p.text(id), want) {
				t.Errorf("#%s lacks %q: %s", id, want, p.text(id))
			}
		}
	}
	for _, key := range []string{"settings", "sound=off", "size=125", "close settings", "new midnight", "scenario cuba", "start"} {
		p.activate(key)
	}
	p.restartWithSeed(cubaSeed)
	p.activate("tab Map")
	says("board", "USA (You)", "USSR (Normal bot)", "Cuba. ", " government.", "By sea:")
	p.activate("tab Homelands")
	says("board", "Unrest at home")

	p.Do(chromedp.Reload())
	p.Wait(`document.querySelector("#moves button")`)
	p.activate("menu")
	p.activate("page Settings")
	p.frames()
	chosen := Eval[[]string](p.Tab, `[...document.querySelectorAll("#controls [aria-pressed]")].map(b => b.textContent)`)
	if want := []string{"Settings", "Speed: Instant", "Animation: As the system prefers", "Front pages: After each turn", "Chance to win: Hidden", "Interface size: 125%", "Sound: Muted"}; !slices.Equal(chosen, want) {
		t.Errorf("after a reload the settings are %q, want %q", chosen, want)
	}
	p.activate("close")

	for rng := rules.Rand(1); p.settle().Screen != "result"; {
		moves := p.moves()
		Eval[bool](p.Tab, `document.querySelector('#moves [data-move="`+moves[rng.IntN(len(moves))]+`"]').click(), true`)
	}
	says("controls", "Play again")
	p.activate("leave")
	p.wantScreen("title")
}
