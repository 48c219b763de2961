// Package steps holds what the games' rules share for keeping unfinished business as data:
// the stack of steps that are still to be done, and the registry of the kinds of step.
package steps

// Stack is a view of the steps that a position has still to do. A position must stay a flat
// value, so it keeps the array and the depth itself, and makes a Stack of them with [In].
//
// The stack fills its room from the end. The pending steps therefore read like a script, with
// the next one first.
type Stack[Step any] struct {
	room  []Step
	depth *int
}

// In returns the stack that lies in an array, of which depth says how much is in use.
func In[Step any](room []Step, depth *int) Stack[Step] { return Stack[Step]{room, depth} }

// Pending returns the steps in the order in which they will be done. It is not a copy.
func (s Stack[Step]) Pending() []Step { return s.room[len(s.room)-*s.depth:] }

// Next is the step that is to be done first.
func (s Stack[Step]) Next() *Step { return &s.room[len(s.room)-*s.depth] }

// Last is the step that is to be done last.
func (s Stack[Step]) Last() *Step { return &s.room[len(s.room)-1] }

// Pop removes the next step and returns it.
func (s Stack[Step]) Pop() Step {
	*s.depth--
	return s.room[len(s.room)-*s.depth-1]
}

// Drop discards the next n steps.
func (s Stack[Step]) Drop(n int) { *s.depth -= n }

// Clear discards every step.
func (s Stack[Step]) Clear() { *s.depth = 0 }

// Push puts steps, in the order given, before all the others. They may be a part of Pending.
// It panics if there is no room, which a game rules out by limiting its scripts.
func (s Stack[Step]) Push(steps ...Step) {
	*s.depth += len(steps)
	copy(s.room[len(s.room)-*s.depth:], steps)
}
