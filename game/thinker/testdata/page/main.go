//go:build js

// Page is the least that a web page needs to put a bot to work. It defines
// start(save, bot), which returns the job's poll and cancel functions. The bot
// "hint" is the coach, and "review" its review of the first seat.
package main

import (
	"fmt"
	"syscall/js"

	"brinkmanship/engine/match"
	"brinkmanship/game"
	"brinkmanship/game/thinker"
)

func reviewing(r *thinker.Reviewing) any {
	return map[string]any{"poll": js.FuncOf(func(js.Value, []js.Value) any {
		work, _ := r.Poll()
		if work.Working {
			return ""
		}
		return fmt.Sprintf("%d %d %s", len(work.Moments), work.Percent, work.Fault)
	})}
}

func main() {
	js.Global().Set("start", js.FuncOf(func(_ js.Value, args []js.Value) any {
		m, err := match.Open([]byte(args[0].String()), game.Rules)
		if err != nil {
			panic(err)
		}
		entry, err := game.Of(m.Game())
		if err != nil {
			panic(err)
		}
		if args[1].String() == "review" {
			return reviewing(thinker.Review(m, 0))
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
					return move + job.Suggestions()[0].Reason
				}
				return ""
			}),
		}
	}))
	select {}
}
