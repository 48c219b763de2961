//go:build js

// Botworker is the bots and the coach as a program of their own, which a page runs in
// Web Workers. It draws nothing, so a worker is quick to start and holds little memory.
package main

import "brinkmanship/game/thinker"

func main() { thinker.Serve() }
