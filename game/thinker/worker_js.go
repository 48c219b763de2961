package thinker

import (
	"encoding/json"
	"errors"
	"fmt"
	"syscall/js"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// newWorker is the page's function that starts a worker, which wasm/loader.js defines.
const newWorker = "brinkmanshipWorker"

// request is all that a worker is told.
type request struct {
	task
	Game     string
	Content  rules.Content
	Setup    rules.Setup
	Snapshot json.RawMessage
	// Review, if set, is asked instead of a move.
	Review *reviewRequest
}

// idle holds the workers that have answered and await another request.
var idle []js.Value

// begin sends the decision to a worker, without the secrets of other seats. The
// bot redeals again from the same stream, so it sees what it would on the desktop.
func (j *Job) begin(entry game.Entry, m *match.Match, t task, profile bot.Profile) {
	guess, rng := m.State().Clone(), t.Rand
	guess.Redeal(guess.Actor(), &rng)
	r := request{Game: m.Game().Info().ID, Content: entry.Changes(), Setup: m.Config().Setup, Snapshot: guess.Snapshot()}
	j.divide(t, profile, guess, js.Global().Get("navigator").Get("hardwareConcurrency").Int(), func(share task, done func(outcome)) {
		r.task = share
		j.send(r, done)
	})
}

func (j *Job) beginReview(r reviewRequest) {
	j.send(request{Review: &r}, func(o outcome) { j.pending <- o })
}

// send gives a request to a worker of its own.
func (j *Job) send(r request, done func(outcome)) {
	message, err := json.Marshal(r)
	if err != nil {
		done(outcome{err: err})
		return
	}
	worker, err := hire()
	if err != nil {
		done(outcome{err: err})
		return
	}
	var listener js.Func
	listen := func(handler any) {
		worker.Set("onmessage", handler)
		worker.Set("onerror", handler)
	}
	released := false
	release := func(healthy bool) {
		if released {
			return
		}
		released = true
		listen(nil)
		listener.Release()
		if healthy {
			idle = append(idle, worker)
		} else {
			worker.Call("terminate")
		}
	}
	listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if reply := args[0].Get("data"); reply.Truthy() && reply.Get("draft").Truthy() {
			draft := reply.Get("draft").String()
			j.draft.Store(&draft)
			return nil
		}
		o := readReply(args[0])
		release(o.err == nil)
		done(o)
		return nil
	})
	listen(listener)
	j.stops = append(j.stops, func() { release(false) })
	worker.Call("postMessage", string(message))
}

// hire finds a worker with nothing to do, or starts one, so that no job waits behind another.
func hire() (worker js.Value, err error) {
	if n := len(idle); n > 0 {
		worker, idle = idle[n-1], idle[:n-1]
		return worker, nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the browser would not start the bot's worker: %v", cause)
		}
	}()
	return js.Global().Call(newWorker), nil
}

func readReply(event js.Value) outcome {
	if event.Get("type").String() == "error" {
		event.Call("preventDefault")
		if cause := event.Get("message"); cause.Truthy() {
			return outcome{err: errors.New("the bot's worker stopped: " + cause.String())}
		}
		return outcome{err: errors.New("the bot's worker could not load")}
	}
	reply := event.Get("data")
	if cause := reply.Get("error"); cause.Truthy() {
		return outcome{err: errors.New(cause.String())}
	}
	return outcome{move: reply.Get("move").String(), note: reply.Get("note").String()}
}
