//go:build js

// Page is the least that a web page needs to put a bot to work. It defines
// start(save, bot), which returns the job's poll and cancel functions. The bot
// "hint" is the coach.
package main

import (
	"syscall/js"

	"brinkmanship/engine/match"
	"brinkmanship/game"
	"brinkmanship/game/thinker"
)

func main() {
	thinker.ServeIfWorker()
	js.Global().Set("start", js.FuncOf(func(_ js.Value, args []js.Value) any {
		m, err := match.Open([]byte(args[0].String()), game.Rules)
		if err != nil {
			panic(err)
		}
		entry, err := game.Of(m.Game())
		if err != nil {
			panic(err)
		}
		var job *thinker.Job
		if args[1].String() == "hint" {
			job = thinker.Hint(entry, m)
		} else {
			job = thinker.Start(entry, m, args[1].String())
		}
		return map[string]any{
			"cancel": js.FuncOf(func(js.Value, []js.Value) any { job.Cancel(); return nil }),
			"poll": js.FuncOf(func(js.Value, []js.Value) any {
				move, done, err := job.Poll()
				if err != nil {
					return "error: " + err.Error()
				}
				if done {
					return move + job.Reason()
				}
				return ""
			}),
		}
	}))
	select {}
}
