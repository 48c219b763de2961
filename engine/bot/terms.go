package bot

import "slices"

// Term is one number of an evaluation in which bots may differ.
type Term struct {
	// ID names it in the file of the hard bot's weights.
	ID string
	// Start is the value that was set by judgement, which the normal bot uses.
	Start int
	// Step is a change in it that is enough to show in play, by which temperaments move it.
	Step int
}

// TermID is an index into [Terms] and [Weights].
type TermID int

// Terms lists the numbers of one game's evaluation.
type Terms []Term

// Weights holds a value for each term. Tuning may give a term any value, so
// an evaluation must not divide by one.
type Weights []int

// Add lists a term, whose step is a third of its value.
func (t *Terms) Add(id string, start int) TermID {
	return t.AddStep(id, start, max(1, start/3, -start/3))
}

// AddStep lists a term with a step of its own, such as one that starts at 0.
//
// Inlined some hundred times, it would make a package's initialiser so large that compiling that slows the page's start.
//
//go:noinline
func (t *Terms) AddStep(id string, start, step int) TermID {
	*t = append(*t, Term{id, start, step})
	return TermID(len(*t) - 1)
}

// Fixing returns a copy in which some terms have no step.
func (t Terms) Fixing(fixed ...TermID) Terms {
	t = slices.Clone(t)
	for _, id := range fixed {
		t[id].Step = 0
	}
	return t
}

// Start returns the normal bot's weights.
func (t Terms) Start() Weights {
	w := make(Weights, len(t))
	for i, term := range t {
		w[i] = term.Start
	}
	return w
}
