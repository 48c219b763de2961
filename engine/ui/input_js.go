package ui

import (
	"syscall/js"
	"time"
)

// input reads the queue that wasm/input.js keeps. Ebitengine polls its own
// input once a frame, and so loses clicks that are shorter than one.
type input struct{ queue js.Value }

func newInput() *input { return &input{js.Global().Get("brinkmanshipInput")} }

func (in *input) events() []Event {
	queued := in.queue.Call("take")
	events := make([]Event, queued.Length())
	for i := range events {
		e := queued.Index(i)
		events[i] = Event{
			Kind:     EventKind(e.Get("kind").String()),
			At:       Pt(e.Get("x").Float(), e.Get("y").Float()),
			Wheel:    e.Get("wheel").Float(),
			Key:      Key(e.Get("key").String()),
			Physical: Key(e.Get("physical").String()),
			Finger:   e.Get("finger").Int(),
			Time:     milliseconds(e.Get("time")),
			Name:     e.Get("name").String(),
			Means:    e.Get("means").String(),
		}
	}
	return events
}

// stayAwake keeps the page from slowing its frames.
func (in *input) stayAwake() { in.queue.Call("wake") }

func (in *input) device() Device {
	return Device{Touch: in.queue.Call("coarse").Bool(), Calm: in.queue.Call("calm").Bool()}
}

// leave hands the keyboard to the page's element after the canvas, or to the one before it.
func (in *input) leave(forwards bool) bool {
	in.queue.Call("leave", forwards)
	return true
}

func milliseconds(v js.Value) time.Duration {
	return time.Duration(v.Float() * float64(time.Millisecond))
}

// handled tells the page that the events last taken have had their effect.
func (in *input) handled() { in.queue.Call("handled") }

// now is the time by the clock of events.
func (in *input) now() time.Duration { return milliseconds(js.Global().Get("performance").Call("now")) }

// density is device pixels to a unit of the window. Ebitengine reads it only once, though zooming changes it.
func (in *input) density() float64 { return in.queue.Call("density").Float() }

// wiped reports, once, that the canvas has been resized for a new density and so is blank.
func (in *input) wiped() bool { return in.queue.Call("wiped").Bool() }
