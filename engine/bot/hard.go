package bot

import (
	"encoding/json"
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
)

// Hard is a game's hard bot: the normal bot's terms with tuned weights, and a way of playing by them.
type Hard struct {
	terms Terms
	// weights holds a set for each role, such as a side that plays differently from the other.
	weights []Weights
	role    func(s rules.State, seat rules.Seat) int
	play    func(w Weights, s rules.State, rng *rules.Rand, think Think) rules.Move
}

// NewHard reads a built-in file, which gives each term's weight for each of some roles. A term that it does not list keeps its start.
func NewHard(terms Terms, file []byte, roles int, role func(rules.State, rules.Seat) int, play func(Weights, rules.State, *rules.Rand, Think) rules.Move) *Hard {
	var tuned map[string][]int
	if err := json.Unmarshal(file, &tuned); err != nil {
		panic(fmt.Sprint("bot: the built-in weights are broken: ", err))
	}
	h := &Hard{terms: terms, role: role, play: play}
	for role := range roles {
		w := terms.Start()
		for i, term := range terms {
			if values := tuned[term.ID]; role < len(values) {
				w[i] = values[role]
			}
		}
		h.weights = append(h.weights, w)
	}
	return h
}

// Weights returns a copy of those with which a seat plays.
func (h *Hard) Weights(s rules.State, seat rules.Seat) Weights {
	return slices.Clone(h.weights[h.role(s, seat)])
}

// Profile is the bot as players know it.
func (h *Hard) Profile() Profile {
	return Profile{ID: "hard", Title: "Hard", Blurb: "Knows better what matters, and looks further ahead.", Play: h.shifted(nil)}
}

// WeightShift moves some terms by a number of their steps.
type WeightShift map[TermID]int

// Temperament is the hard bot with a taste for one way of playing.
func (h *Hard) Temperament(id, title, blurb string, shift WeightShift) Profile {
	return Profile{ID: "hard-" + id, Title: title, Blurb: blurb, Like: "hard", Play: h.shifted(shift)}
}

func (h *Hard) shifted(shift WeightShift) Bot {
	return func(s rules.State, rng *rules.Rand, think Think) rules.Move {
		w := h.Weights(s, s.Actor())
		for term, steps := range shift {
			w[term] += steps * h.terms[term].Step
		}
		return h.play(w, s, rng, think)
	}
}
