//go:build !js

package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// wheelStep is the distance that one notch of a wheel stands for.
const wheelStep = 80

// input turns Ebitengine's polled state into events.
type input struct{ at Point }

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
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		events = append(events, event{kind: typed, key: keyOf(key)})
	}
	return events
}

func keyOf(key ebiten.Key) Key {
	switch key {
	case ebiten.KeyEscape:
		return Escape
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		return Enter
	case ebiten.KeySpace:
		return Space
	}
	return Key(strings.ToLower(ebiten.KeyName(key)))
}

// stayAwake has nothing to do: a window's frames never slow down.
func (in *input) stayAwake() {}
