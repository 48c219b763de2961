package steps

import "iter"

// Registry holds a game's rule for each kind of step. It is filled while the game's package
// starts, and is fixed from then on. The zero value is empty.
type Registry[Kind ~uint8, Rule any] struct {
	rules [256]Rule
	count int
}

// Reserve returns a new kind of step. Its rule is given later, by Define in an init function,
// because rules refer to one another.
func (r *Registry[Kind, Rule]) Reserve() Kind {
	if r.count == len(r.rules) {
		panic("steps: a game may have 256 kinds of step at most")
	}
	r.count++
	return Kind(r.count - 1)
}

// Define gives a reserved kind its rule.
func (r *Registry[Kind, Rule]) Define(kind Kind, rule Rule) { r.rules[kind] = rule }

// Add defines a kind of step that only scripts refer to.
func (r *Registry[Kind, Rule]) Add(rule Rule) { r.Define(r.Reserve(), rule) }

// Rule returns the rule of a kind.
func (r *Registry[Kind, Rule]) Rule(kind Kind) *Rule { return &r.rules[kind] }

// All yields every kind with its rule, in the order in which they were reserved.
func (r *Registry[Kind, Rule]) All() iter.Seq2[Kind, *Rule] {
	return func(yield func(Kind, *Rule) bool) {
		for i := 0; i < r.count && yield(Kind(i), &r.rules[i]); i++ {
		}
	}
}
