package bot

import (
	"encoding/json"
	"fmt"

	"brinkmanship/engine/rules"
)

// Student is a game's way of playing with any weights, and what learning needs to know of the game.
type Student struct {
	Terms    Terms
	NewJudge func(root rules.State, w Weights) Judge
	Play     func(w Weights, s rules.State, rng *rules.Rand, think Think) rules.Move
	// Roles name the sides that may learn to play differently, and Role is a seat's index among them.
	Roles []string
	Role  func(s rules.State, seat rules.Seat) int
	// Progress is how much of the game has been played, from 0 to 100.
	Progress func(s rules.State) int
	// Outcome is how well a finished game went for a seat, on the scale of [Judge.Score].
	Outcome func(s rules.State, seat rules.Seat) int
	// Think is the budget in training, and Games the number that it plays by default.
	Think Think
	Games int
	// First moves the weights from which training sets out.
	First Leaning
	// Lesson is what it has learned.
	Lesson *Lesson
}

// Lesson is the result of training, as a game embeds it.
type Lesson struct {
	Seed  uint64 `json:"seed"`
	Games int    `json:"games"`
	// Weights holds, for each term, its value for each role. A term that is not listed keeps its start.
	Weights map[string][]int `json:"weights"`
	// Odds turn scores into chances, for each equal part of the game.
	Odds []Odds `json:"odds"`
}

// Odds are in millionths: a seat's chance goes as the exponential of Slope times its score, plus its role's Bias.
type Odds struct {
	Slope int   `json:"slope"`
	Bias  []int `json:"bias"`
}

// MustRead reads a lesson that is built into the program.
func MustRead(data []byte) *Lesson {
	lesson := new(Lesson)
	if err := json.Unmarshal(data, lesson); err != nil {
		panic(fmt.Sprint("bot: the built-in weights are broken: ", err))
	}
	return lesson
}

// Learned returns the weights with which a seat plays after training.
func (st *Student) Learned(s rules.State, seat rules.Seat) Weights {
	w, role := st.Terms.Start(), st.Role(s, seat)
	for i, term := range st.Terms {
		if values := st.Lesson.Weights[term.ID]; role < len(values) {
			w[i] = values[role]
		}
	}
	return w
}

// Hard is the bot that plays with the learned weights.
func (st *Student) Hard() Profile {
	return Profile{ID: "hard", Title: "Hard", Blurb: "Has learned what matters by playing itself.", Student: st, Play: st.leaning(nil)}
}

// Leaning moves some terms by a number of their steps.
type Leaning map[TermID]int

// Temperament is the hard bot with a taste for one way of playing.
func (st *Student) Temperament(id, title, blurb string, leaning Leaning) Profile {
	return Profile{ID: "hard-" + id, Title: title, Blurb: blurb, Like: "hard", Play: st.leaning(leaning)}
}

func (st *Student) leaning(leaning Leaning) Bot {
	return func(s rules.State, rng *rules.Rand, think Think) rules.Move {
		w := st.Learned(s, s.Actor())
		for term, steps := range leaning {
			w[term] += steps * st.Terms[term].Step
		}
		return st.Play(w, s, rng, think)
	}
}
