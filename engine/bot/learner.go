package bot

import (
	"encoding/json"
	"fmt"

	"brinkmanship/engine/rules"
)

// Learner is a game's way of playing with any weights, and what learning needs to know of the game.
type Learner struct {
	Terms        Terms
	NewEvaluator func(root rules.State, w Weights) Evaluator
	Play         func(w Weights, s rules.State, rng *rules.Rand, think Think) rules.Move
	// Roles name the sides that may learn to play differently, and Role is a seat's index among them.
	Roles []string
	Role  func(s rules.State, seat rules.Seat) int
	// Progress is how much of the game has been played, from 0 to 100.
	Progress func(s rules.State) int
	// Outcome is how well a finished game went for a seat, on the scale of [Evaluator.Score].
	Outcome func(s rules.State, seat rules.Seat) int
	// Think is the budget in training, and Games the number that it plays by default.
	Think Think
	Games int
	// First moves the weights from which training sets out.
	First WeightShift
	// Trained is what it has learned.
	Trained *Trained
}

// Trained is the result of training, as a game embeds it.
type Trained struct {
	Seed  uint64 `json:"seed"`
	Games int    `json:"games"`
	// Weights holds, for each term, its value for each role. A term that is not listed keeps its start.
	Weights map[string][]int `json:"weights"`
}

// MustRead reads trained weights that are built into the program.
func MustRead(data []byte) *Trained {
	trained := new(Trained)
	if err := json.Unmarshal(data, trained); err != nil {
		panic(fmt.Sprint("bot: the built-in weights are broken: ", err))
	}
	return trained
}

// Learned returns the weights with which a seat plays after training.
func (l *Learner) Learned(s rules.State, seat rules.Seat) Weights {
	w, role := l.Terms.Start(), l.Role(s, seat)
	for i, term := range l.Terms {
		if values := l.Trained.Weights[term.ID]; role < len(values) {
			w[i] = values[role]
		}
	}
	return w
}

// Hard is the bot that plays with the learned weights.
func (l *Learner) Hard() Profile {
	return Profile{ID: "hard", Title: "Hard", Blurb: "Has learned what matters by playing itself.", Learner: l, Play: l.shifted(nil)}
}

// WeightShift moves some terms by a number of their steps.
type WeightShift map[TermID]int

// Temperament is the hard bot with a taste for one way of playing.
func (l *Learner) Temperament(id, title, blurb string, shift WeightShift) Profile {
	return Profile{ID: "hard-" + id, Title: title, Blurb: blurb, Like: "hard", Play: l.shifted(shift)}
}

func (l *Learner) shifted(shift WeightShift) Bot {
	return func(s rules.State, rng *rules.Rand, think Think) rules.Move {
		w := l.Learned(s, s.Actor())
		for term, steps := range shift {
			w[term] += steps * l.Terms[term].Step
		}
		return l.Play(w, s, rng, think)
	}
}
