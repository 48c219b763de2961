package bot

import "slices"

// Leaning is how the expert departs from its value when it chooses a move. A value is fitted to foretell results, and the
// weights that do that best need not be the best to play by. Training finds the difference by trial.
type Leaning struct {
	// Terms holds, by their ids, what is added to the weights of the written terms.
	Terms map[string]int `json:"terms,omitempty"`
	// Trust holds, by the ids of tables of features, what is added to the percentage of their corrections that it plays by.
	Trust map[string]int `json:"trust,omitempty"`
}

// Playing returns the value that the expert plays by, of one that it has learned. It has a part of the corrections,
// since a search finds the errors of a fit, and all of the clues.
func (e *Expert) Playing(v *Value) *Value {
	playing := v.Clone()
	for _, t := range e.Features.Tables {
		for i, w := range playing.Of(t) {
			if t.Spread > 0 {
				playing.Of(t)[i] = w * int32(e.Trust+v.Leaning.Trust[t.ID]) / 100
			}
		}
	}
	playing.shifts = make(Weights, len(e.Terms))
	for i, term := range e.Terms {
		playing.shifts[i] = v.Leaning.Terms[term.ID]
	}
	return playing
}

// cautious is the value that it plays by, with its Caution.
func (e *Expert) cautious(v *Value) *Value {
	playing := e.Playing(v)
	for term, steps := range e.Caution {
		playing.shifts[term] += steps * e.Terms[term].Step
	}
	return playing
}

// Leant returns some written weights as a value from [Expert.Playing] shifts them.
func (v *Value) Leant(written Weights) Weights {
	leant := slices.Clone(written)
	for i, shift := range v.shifts {
		leant[i] += shift
	}
	return leant
}
