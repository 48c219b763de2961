//go:build !js

package e2e

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// doneBuying is a game of Cold War at a question whose Done is followed by two more, in the same place.
func doneBuying(t *testing.T) []byte {
	entry, err := game.Find("coldwar")
	check(t, err)
	m, err := match.New(entry.Game, rules.Config{Seed: 1, Solo: true})
	check(t, err)
	rng := rules.Rand(1)
	for m.Settle(); m.State().Prompt().Kind != "purchase"; m.Settle() {
		check(t, m.Play(m.State().Name(rules.Sample(m.State(), m.State().Moves(nil), &rng))))
	}
	return m.Save()
}

// stamped sends input with stated times, so that a busy machine cannot stretch a gesture.
type stamped struct {
	player
	clock float64
}

func (p player) stamping() *stamped {
	p.frames()
	return &stamped{p, float64(time.Now().UnixMilli()) / 1000}
}

func (s *stamped) tick() input.TimeSinceEpoch {
	s.clock += 0.03
	return input.TimeSinceEpoch(s.clock)
}

func (s *stamped) mouse(kind input.DispatchMouseEventType, at spot, button input.MouseButton, held int64) {
	_, err := chromedp.Call(s.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: button, Buttons: held, ClickCount: 1, Timestamp: s.tick()})
	check(s.t, err)
}

func (s *stamped) click(at spot) {
	s.mouse(input.DispatchMouseEventTypeMousePressed, at, input.MouseButtonLeft, 1)
	s.mouse(input.DispatchMouseEventTypeMouseReleased, at, input.MouseButtonLeft, 0)
	s.settle()
}

const alt, ctrl = 1, 2

func (s *stamped) key(key, code string, modifiers int64) {
	down := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key, Code: code, Modifiers: modifiers, Timestamp: s.tick()}
	if key == "Enter" {
		down.Text, down.WindowsVirtualKeyCode = "\r", 13
	}
	up := down
	up.Type = input.DispatchKeyEventTypeKeyUp
	for _, event := range []input.DispatchKeyEventParams{down, up} {
		_, err := chromedp.Call(s.ctx, input.DispatchKeyEvent, event)
		check(s.t, err)
	}
	s.settle()
}

func (p player) wantKind(want, after string) {
	p.t.Helper()
	if got := p.settle().Kind; got != want {
		p.t.Fatalf("after %s the question is %q, want %q", after, got, want)
	}
}

func TestOneGestureMakesOneMove(t *testing.T) {
	p := sitDown(t, "")
	p.store("buying", doneBuying(t))
	p.visit("?speed=instant&save=buying")
	p.settle()
	again := func(after string) {
		p.wantKind("maneuver", after)
		p.stamping().key("z", "KeyY", ctrl)
		p.wantKind("purchase", "Ctrl+Z")
	}
	done := Eval[spot](p.Tab, `brinkmanship.aim("done")`)
	hand := p.stamping()
	hand.click(done)
	hand.click(done)
	again("a double click")

	hand = p.stamping()
	hand.key("Enter", "Enter", alt)
	p.wantKind("purchase", "Alt+Enter")
	hand.key("Enter", "Enter", 0)
	hand.key("Enter", "Enter", 0)
	again("a double Enter")

	// The main button goes down and comes up while another is held, which the page is told only as moves.
	hand = p.stamping()
	hand.mouse(input.DispatchMouseEventTypeMousePressed, done, input.MouseButtonRight, 2)
	hand.mouse(input.DispatchMouseEventTypeMousePressed, done, input.MouseButtonLeft, 3)
	hand.mouse(input.DispatchMouseEventTypeMouseReleased, done, input.MouseButtonLeft, 2)
	hand.mouse(input.DispatchMouseEventTypeMouseReleased, done, input.MouseButtonRight, 0)
	again("a click with the other button held")

	Eval[bool](p.Tab, `document.querySelector('#moves [data-move="done"]').focus(), true`)
	hand = p.stamping()
	hand.key("Enter", "Enter", 0)
	hand.key("Enter", "Enter", 0)
	if p.wantKind("maneuver", "a double Enter on the page's button"); p.movePlayed(p.settle().Played-1) != "done" {
		t.Errorf("the second Enter played %q", p.movePlayed(p.settle().Played-1))
	}
}

func TestKeysOfOtherLayoutsATrackpadAndADenserScreen(t *testing.T) {
	// Chromium scales a wheel's turn by an emulated density.
	p := sitDownAt(t, smallWindow, "?seats=human,human&seed=1&speed=instant")
	p.settle()
	hand := p.stamping()
	hand.key("é", "Digit2", 0)
	p.Wait(`document.querySelector('[data-key="tab Technology"][aria-pressed]')`)
	hand.key("&", "Digit1", 0)

	apart := func() float64 {
		a, _ := p.extent("target|place|austria")
		b, _ := p.extent("target|place|india")
		return b.centre().X - a.centre().X
	}
	before := apart()
	for range 10 {
		_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventTypeMouseWheel, X: 300, Y: 200, DeltaX: 0.001, DeltaY: -10 * math.Ln2, Modifiers: ctrl,
		})
		check(t, err)
	}
	if p.frames(); math.Abs(apart()/before-2) > 0.1 {
		t.Errorf("a pinch of 2 zoomed by %.2f", apart()/before)
	}

	p.Do(chromedp.EmulateViewport(800, 450, chromedp.EmulateScale(2)))
	p.Wait(`document.querySelector("canvas").width === 1600`)
	p.frames()
	// A sharp edge goes from the prompt's amber line to its ground in one pixel.
	picture, edges := p.Screenshot("denser"), 0
	for y := 700; y < 899; y++ {
		if r, _, _, _ := picture.At(700, y).RGBA(); r>>8 == 0xf2 {
			if below, _, _, _ := picture.At(700, y+1).RGBA(); below>>8 == 0x18 {
				edges++
			}
		}
	}
	if edges == 0 {
		t.Error("at twice the density the picture is blurred")
	}
}

func TestLong_BackClosesWhatIsOpenAndThenReturnsAScreen(t *testing.T) {
	p := sitDown(t, "?igsh=abc&speed=instant")
	p.press("new midnight")
	p.press("start")
	p.restartWithSeed(1)
	for _, key := range []string{"menu", "replay", "menu", "rules midnight"} {
		p.press(key)
	}
	for _, want := range []string{"close rules", "close", "close replay", "menu", "new midnight"} {
		p.Wait(fmt.Sprintf(`brinkmanship.status() && brinkmanship.locate(%q)`, want))
		if want != "new midnight" {
			Eval[bool](p.Tab, `history.back(), true`)
		}
	}
	if p.wantScreen("title"); Eval[string](p.Tab, `location.search`) != "" || Eval[int](p.Tab, `history.state.depth`) != 0 {
		t.Errorf("the title screen is at %s", Eval[string](p.Tab, `location.href + JSON.stringify(history.state)`))
	}
	p.visit("?game=coldwar&seed=7&igsh=abc")
	p.wantScreen("table")

	// Closing the menu steps back in the history. However slow the browser is, that is not the player's Back.
	Eval[bool](p.Tab, `(window.go = history.go.bind(history)), (history.go = (steps) => setTimeout(go, 1500, steps)), true`)
	p.press("menu")
	p.press("close")
	p.Wait(`history.state.depth === 1`)
	p.frames()
	p.wantScreen("table")
}
