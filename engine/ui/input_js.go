package ui

import "syscall/js"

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
			kind:  eventKind(e.Get("kind").String()),
			at:    Pt(e.Get("x").Float(), e.Get("y").Float()),
			wheel: e.Get("wheel").Float(),
			key:   Key(e.Get("key").String()),
		}
	}
	return events
}

// stayAwake keeps the page from slowing its frames.
func (in *input) stayAwake() { in.queue.Call("wake") }
