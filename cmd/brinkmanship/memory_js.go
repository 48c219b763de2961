package main

import (
	"runtime"
	"syscall/js"
)

// The page sets memory aside for the program, so its size hides a slow leak. This lets
// the benchmarks ask what is in use: the bytes that Go has taken, and those still live.
func init() {
	js.Global().Set("brinkmanshipMemory", js.FuncOf(func(js.Value, []js.Value) any {
		return js.Global().Get("Promise").New(js.FuncOf(func(_ js.Value, args []js.Value) any {
			go func() {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				args[0].Invoke(map[string]any{"taken": stats.Sys, "live": stats.HeapAlloc})
			}()
			return nil
		}))
	}))
}
