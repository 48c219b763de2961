package main

import (
	"runtime/debug"
	"time"
)

// startWithoutCollecting holds the garbage collector back for the first seconds, or until the
// heap reaches 40 MB, as it would in play anyway. It would otherwise run at every doubling of
// a small heap, and in a browser it shares the one thread with the first picture.
func startWithoutCollecting() {
	usual := debug.SetGCPercent(1000)
	time.AfterFunc(2*time.Second, func() { debug.SetGCPercent(usual) })
}
