//go:build js

// Botworker is the bots as a small WebAssembly program, which wasm/worker.js runs
// beside the page.
package main

import (
	"syscall/js"

	"brinkmanship/game/thinker"
)

func main() {
	js.Global().Call("botsReady", js.FuncOf(func(_ js.Value, args []js.Value) any {
		move, err := thinker.Answer(args[0].String())
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"move": move}
	}))
	select {}
}
