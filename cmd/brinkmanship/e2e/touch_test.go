//go:build !js

package e2e

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"brinkmanship/engine/rules"
)

// step is the control to work next on the way to a move.
type step struct {
	Key   string
	Plays bool
}

func (p player) next(move string) step {
	p.t.Helper()
	p.Wait(`brinkmanship.status()`)
	return Eval[step](p.Tab, fmt.Sprintf(`brinkmanship.next(%q)`, move))
}

type area struct{ X, Y, W, H float64 }

func (a area) centre() spot { return spot{X: a.X + a.W/2, Y: a.Y + a.H/2} }

// extent is where a control lies, in view or not, and the window through which it is seen.
func (p player) extent(key string) (box, window area) {
	p.t.Helper()
	p.Wait(`brinkmanship.status()`)
	e := Eval[struct{ Box, Window area }](p.Tab, fmt.Sprintf(`brinkmanship.extent(%q) ?? {}`, key))
	if e.Box.W == 0 {
		p.Screenshot("absent")
		p.t.Fatalf("the screen has no %q; the prompt is %q", key, p.prompt())
	}
	return e.Box, e.Window
}

// touch sends the fingers that are down. A time, if not zero, says when that happened.
func (p player) touch(kind input.DispatchTouchEventType, at input.TimeSinceEpoch, fingers ...spot) {
	p.t.Helper()
	params := input.DispatchTouchEventParams{Type: kind, Timestamp: at, TouchPoints: []*input.TouchPoint{}}
	for i, f := range fingers {
		params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: f.X, Y: f.Y, ID: new(float64(i))})
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, params)
	check(p.t, err)
}

// rest puts a finger down for a time, which is stated and not waited, so that a busy machine cannot change it.
// It starts now: a touch from the past would be meant for what was on the screen then.
func (p player) rest(at spot, length time.Duration) {
	p.t.Helper()
	now := float64(time.Now().UnixMicro()) / 1e6
	p.touch(input.DispatchTouchEventTypeTouchStart, input.TimeSinceEpoch(now), at)
	p.touch(input.DispatchTouchEventTypeTouchEnd, input.TimeSinceEpoch(now+length.Seconds()))
}

func (p player) hold(at spot) { p.rest(at, time.Second) }

func (p player) swipe(from, to []spot) {
	p.t.Helper()
	p.touch(input.DispatchTouchEventTypeTouchStart, 0, from...)
	p.touch(input.DispatchTouchEventTypeTouchMove, 0, to...)
	p.touch(input.DispatchTouchEventTypeTouchEnd, 0)
	p.frames()
}

// tap drags a control into view if it must, and taps it. It fails on one that is too small for a finger.
func (p player) tap(key string) {
	p.t.Helper()
	const mostDrags, fingertip = 14, 44
	for range mostDrags {
		box, window := p.extent(key)
		if at := Eval[spot](p.Tab, fmt.Sprintf(`brinkmanship.locate(%q) ?? {}`, key)); at != (spot{}) {
			if min(box.W, box.H) < fingertip-0.5 && box.W*box.H < fingertip*fingertip {
				p.t.Errorf("%q is %.0f by %.0f", key, box.W, box.H)
			}
			p.rest(at, 20*time.Millisecond)
			return
		}
		from, target := window.centre(), box.centre()
		towards := func(by, room float64) float64 { return max(-room*0.45, min(room*0.45, by)) }
		p.swipe([]spot{from}, []spot{{X: from.X + towards(from.X-target.X, window.W), Y: from.Y + towards(from.Y-target.Y, window.H)}})
	}
	p.Screenshot("unreachable")
	p.t.Fatalf("no drag brings %q into view", key)
}

// playBy makes a move by working one control after another, and checks that it was the move made.
func (p player) playBy(work func(key string), move string) {
	p.t.Helper()
	const mostSteps = 5
	before := p.settle().Played
	for range mostSteps {
		s := p.next(move)
		if work(s.Key); s.Plays {
			break
		}
	}
	p.Wait(`brinkmanship.status()`)
	if made := p.movePlayed(before); made != move {
		p.Screenshot("misplayed")
		p.t.Fatalf("going for %q played %s", move, made)
	}
}

// playCuba goes from the title to the result of the shortest scenario, and on to the next setup.
func (p player) playCuba(work func(key string)) {
	p.t.Helper()
	for _, key := range []string{"new midnight", "scenario cuba", "usa=easy", "ussr=human", "start"} {
		work(key)
	}
	p.restartWithSeed(cubaSeed)
	for rng := rules.Rand(1); p.settle().Screen != "result"; {
		moves := p.moves()
		p.playBy(work, moves[rng.IntN(len(moves))])
	}
	work("again")
	p.wantScreen("setup")
}

func TestLong_WholeGameByTouchAlone(t *testing.T) {
	p := sitDownAt(t, unwatched(phone), "?speed=instant")
	p.playCuba(p.tap)
}

func TestPinchDragAndLongPress(t *testing.T) {
	p := sitDownAt(t, unwatched(phone), "?speed=instant")
	e := beforeInvesting(t)
	p.store("investing", e.save)
	p.visit("?save=investing")
	played, key := p.settle().Played, p.next(e.move).Key
	apart := func() float64 {
		a, _ := p.extent("target|place|austria")
		b, _ := p.extent("target|place|india")
		return b.centre().X - a.centre().X
	}
	_, window := p.extent(key)
	middle, before := window.centre(), apart()
	around := func(reach float64) []spot {
		return []spot{{X: middle.X - reach, Y: middle.Y}, {X: middle.X + reach, Y: middle.Y}}
	}
	if p.swipe(around(50), around(75)); math.Abs(apart()/before-1.5) > 0.02 {
		t.Errorf("spreading two fingers by half took two countries from %.0f apart to %.0f", before, apart())
	}
	from, _ := p.extent(key)
	p.swipe([]spot{middle}, []spot{{X: middle.X - 40, Y: middle.Y}})
	if to, _ := p.extent(key); math.Abs(to.X-from.X+40) > 2 {
		t.Errorf("a drag of 40 to the left moved a plate from %v to %v", from, to)
	}
	p.tap("list")
	list, _ := p.extent("list")
	for _, move := range p.moves() {
		if at := Eval[spot](p.Tab, fmt.Sprintf(`brinkmanship.aim(%q) ?? {}`, move)); at.Plays && at.Y < list.Y-100 {
			p.hold(at)
			if p.settle().Played != played {
				t.Fatal("a pinch, a drag or a long press played a move")
			}
			p.playBy(p.tap, move)
			return
		}
	}
	t.Fatal("the list has no move")
}
