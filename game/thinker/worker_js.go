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
func (j *Job) begin(entry game.Entry, m *match.Match, t task, _ bot.Profile) {
	guess, rng := m.State().Clone(), t.Rand
	guess.Redeal(guess.Actor(), &rng)
	j.send(request{task: t, Game: m.Game().Info().ID, Content: entry.Changes(), Setup: m.Config().Setup, Snapshot: guess.Snapshot()})
}

func (j *Job) beginReview(r reviewRequest) { j.send(request{Review: &r}) }

func (j *Job) send(r request) {
	message, err := json.Marshal(r)
	if err != nil {
		j.pending <- outcome{err: err}
		return
	}
	worker, err := hire()
	if err != nil {
		j.pending <- outcome{err: err}
		return
	}
	var listener js.Func
	listen := func(handler any) {
		worker.Set("onmessage", handler)
		worker.Set("onerror", handler)
	}
	release := func(healthy bool) {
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
		j.pending <- o
		return nil
	})
	listen(listener)
	j.stop = func() { release(false) }
	worker.Call("postMessage", string(message))
}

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

// ServeIfWorker returns at once in a page. A worker runs the page's own program, and
// there it answers requests for ever.
func ServeIfWorker() {
	ready := js.Global().Get("botsReady")
	if !ready.Truthy() {
		return
	}
	ready.Invoke(js.FuncOf(func(_ js.Value, args []js.Value) any {
		o := answer(args[0].String())
		if o.err != nil {
			return map[string]any{"error": o.err.Error()}
		}
		return map[string]any{"move": o.move, "note": o.note}
	}))
	select {}
}

// answer does what a page has asked.
func answer(message string) outcome {
	var r request
	if err := json.Unmarshal([]byte(message), &r); err != nil {
		return outcome{err: fmt.Errorf("the bot's worker cannot read its request: %w", err)}
	}
	if r.Review != nil {
		return r.Review.serve(func(draft string) bool {
			js.Global().Call("postMessage", map[string]any{"draft": draft})
			return true
		})
	}
	entry, err := game.Load(r.Game, r.Content)
	if err != nil {
		return outcome{err: err}
	}
	profile, err := entry.Bot(r.Bot)
	if err != nil {
		return outcome{err: err}
	}
	s, err := entry.Restore(r.Setup, r.Snapshot)
	if err != nil {
		return outcome{err: fmt.Errorf("the bot's worker cannot read the position: %w", err)}
	}
	return think(profile, s, r.task)
}
