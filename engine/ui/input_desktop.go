//go:build !js

package ui

import (
	"cmp"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// wheelStep is the distance that one notch of a wheel stands for.
const wheelStep = 80

const repeatDelay, repeatGap = 400 * time.Millisecond, 70 * time.Millisecond

// input turns Ebitengine's polled state into events.
type input struct {
	at Point
	// held is the key pressed last, and repeatAt when it next repeats.
	held     ebiten.Key
	repeatAt time.Time
}

func newInput() *input { return &input{} }

func (in *input) events() []event {
	var events []event
	at := Pt(ebiten.CursorPositionF()).Mul(1 / ebiten.Monitor().DeviceScaleFactor())
	if at != in.at {
		in.at = at
		events = append(events, event{kind: moved, at: at})
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		events = append(events, event{kind: pressed, at: at})
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		events = append(events, event{kind: released, at: at})
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		events = append(events, event{kind: wheeled, at: at, wheel: -notches * wheelStep})
	}
	for _, key := range inpututil.AppendPressedKeys(nil) {
		if name := keyOf(key); in.strikes(key, name) {
			events = append(events, event{kind: typed, key: name})
		}
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		in.held, in.repeatAt = key, time.Now().Add(repeatDelay)
		events = append(events, event{kind: typed, key: keyOf(key)})
	}
	return events
}

// strikes reports whether a key that is held down is due to repeat. Only those that move the focus do.
func (in *input) strikes(key ebiten.Key, name Key) bool {
	_, arrow := directions[name]
	if key != in.held || inpututil.IsKeyJustPressed(key) || time.Now().Before(in.repeatAt) || !arrow && key != ebiten.KeyTab {
		return false
	}
	in.repeatAt = time.Now().Add(repeatGap)
	return true
}

var namedKeys = map[ebiten.Key]Key{
	ebiten.KeyEscape: Escape, ebiten.KeyEnter: Enter, ebiten.KeyNumpadEnter: Enter, ebiten.KeySpace: Space, ebiten.KeyTab: Tab,
	ebiten.KeyArrowLeft: ArrowLeft, ebiten.KeyArrowRight: ArrowRight, ebiten.KeyArrowUp: ArrowUp, ebiten.KeyArrowDown: ArrowDown,
	ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown, ebiten.KeyNumpadAdd: "+", ebiten.KeyNumpadSubtract: "-",
}

func keyOf(key ebiten.Key) Key {
	if key == ebiten.KeyTab && ebiten.IsKeyPressed(ebiten.KeyShift) {
		return BackTab
	}
	return cmp.Or(namedKeys[key], Key(strings.ToLower(ebiten.KeyName(key))))
}

func (in *input) device() Device { return Device{} }

// leave fails: a window has nothing else to hand the keyboard to.
func (in *input) leave(bool) bool { return false }

// stayAwake has nothing to do: a window's frames never slow down.
func (in *input) stayAwake() {}
