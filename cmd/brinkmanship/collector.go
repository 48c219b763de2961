package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// leastHeap is how large the heap may grow between collections, however little of it is live.
// Left alone, Go collects at every doubling of a small heap, and in a browser that shares
// the one thread with the first picture and with every frame.
const leastHeap = 48 << 20

// leastGrowth is the percentage by which a larger heap may grow. It is below Go's usual
// doubling because a browser never takes wasm memory back, so every peak is kept.
const leastGrowth = 40

// paceCollector aims the next collection at leastHeap, or at leastGrowth if that is more, given
// the bytes that were live at the last one. It arranges to do so again after it.
func paceCollector(live int) {
	// Go's own least heap is this much, times the percentage.
	const usualLeast = 4 << 20
	live = max(1, live)
	debug.SetGCPercent(max(leastGrowth, min(100*(leastHeap-live)/live, 100*leastHeap/usualLeast)))
	runtime.AddCleanup(new([64]byte), func(struct{}) { paceCollector(liveHeap()) }, struct{}{})
}

// liveHeap is slow the first time, so the program does not ask it while it starts.
func liveHeap() int {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}
