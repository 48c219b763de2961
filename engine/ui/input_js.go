package ui

import (
	"syscall/js"
	"time"
)

// input reads the queue that wasm/input.js keeps. Ebitengine polls its own
// input once a frame, and so loses clicks that are shorter than one.
type input struct{ queue js.Value }

func newInput() *input { return &input{js.Global().Get("brinkmanshipInput")} }

func (in *input) events() []event {
	queued := in.queue.Call("take")
	events := make([]event, queued.Length())
	for i := range events {
		e := queued.Index(i)
		events[i] = event{
			kind:   eventKind(e.Get("kind").String()),
			at:     Pt(e.Get("x").Float(), e.Get("y").Float()),
			wheel:  e.Get("wheel").Float(),
			key:    Key(e.Get("key").String()),
			finger: e.Get("finger").Int(),
			time:   time.Duration(e.Get("time").Float() * float64(time.Millisecond)),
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
