package ui

import "runtime/debug"

// Survivor is a [Scene] that can go on after a panic.
type Survivor interface {
	// Survive is told of a panic in its own code or in the drawing of its tree.
	Survive(cause any, stack []byte)
}

// Rescue, when deferred, hands a panic to the scene if it is a [Survivor], and
// starts again from a new tree.
func (s *Stage) Rescue() {
	scene, ok := s.scene.(Survivor)
	if !ok {
		return
	}
	if cause := recover(); cause != nil {
		scene.Survive(cause, debug.Stack())
		s.tree, s.tip, s.unpainted = &Node{}, nil, false
		s.Invalidate()
	}
}
