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
	// started is when the clock of events reads zero, and polled what it read at the last call for them.
	started time.Time
	polled  time.Duration
}

func newInput() *input { return &input{started: time.Now()} }

func (in *input) events() []Event {
	var events []Event
	at := Pt(ebiten.CursorPositionF()).Mul(1 / ebiten.Monitor().DeviceScaleFactor())
	if at != in.at {
		in.at = at
		events = append(events, Event{Kind: Moved, At: at})
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		events = append(events, Event{Kind: Pressed, At: at})
	}
	if inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft) {
		events = append(events, Event{Kind: Released, At: at})
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		events = append(events, Event{Kind: Wheeled, At: at, Wheel: -notches * wheelStep})
	}
	for _, key := range inpututil.AppendPressedKeys(nil) {
		if name := keyOf(key); in.strikes(key, name) {
			events = append(events, Event{Kind: Typed, Key: name})
		}
	}
	letters := ebiten.AppendInputChars(nil)
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		in.held, in.repeatAt = key, time.Now().Add(repeatDelay)
		if e, ok := strike(key, heldModifiers(), &letters); ok {
			events = append(events, e)
		}
	}
	// All that is known is that they came after the last poll.
	for i := range events {
		events[i].Time = in.polled
	}
	in.polled = in.now()
	return events
}

// modifiers are the keys held with another. command is Control, or Command on a Mac.
type modifiers struct{ command, alt bool }

func heldModifiers() modifiers {
	return modifiers{ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta), ebiten.IsKeyPressed(ebiten.KeyAlt)}
}

// strike returns the event for a key that has just gone down. If the key writes, it takes the first of the frame's letters.
func strike(key ebiten.Key, held modifiers, letters *[]rune) (Event, bool) {
	e := Event{Kind: Typed, Key: keyOf(key), Physical: physical(key)}
	writes := e.Key != "" && (namedKeys[key] == "" || key == ebiten.KeySpace) && len(*letters) > 0
	if writes {
		e.Key, *letters = Key(strings.ToLower(string((*letters)[0]))), (*letters)[1:]
	}
	switch {
	case held == modifiers{}:
		return e, e.Key != ""
	case held == modifiers{command: true}:
		return e, shortcut(e.Key, e.Physical) == "z"
	}
	// Many layouts need AltGr, which counts as these, for the brackets.
	return e, writes && (e.Key == "[" || e.Key == "]")
}

// physical is the letter or the digit that a key has in the US layout, or "".
func physical(key ebiten.Key) Key {
	if name := strings.TrimPrefix(key.String(), "Digit"); len(name) == 1 {
		return Key(strings.ToLower(name))
	}
	return ""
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
	ebiten.KeyBackspace: Backspace, ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown, ebiten.KeyNumpadAdd: "+", ebiten.KeyNumpadSubtract: "-",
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

func (in *input) now() time.Duration { return time.Since(in.started) }
func (in *input) density() float64   { return ebiten.Monitor().DeviceScaleFactor() }

// A window has nobody to tell, and is never blanked.
func (in *input) handled()    {}
func (in *input) wiped() bool { return false }
