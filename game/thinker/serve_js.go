package thinker

import (
	"encoding/json"
	"fmt"
	"syscall/js"

	"brinkmanship/game"
)

// Serve answers a page's requests for ever. It runs in a Web Worker, under wasm/worker.js.
func Serve() {
	js.Global().Call("botsReady", js.FuncOf(func(_ js.Value, args []js.Value) any {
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
	return think(entry, profile, s, r.task)
}
