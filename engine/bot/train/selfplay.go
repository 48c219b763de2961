package train

import (
	"fmt"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// trial is how one seat fared with its weights pushed.
type trial struct {
	role int
	// signs says which way each term was pushed.
	signs   []int
	outcome int
}

// opening returns the game's standard form and its number of players.
func (t Trainer) opening() (rules.State, int, error) {
	setup, err := t.Game.Info().Complete(rules.Setup{})
	if err != nil {
		return nil, 0, err
	}
	s, err := t.Game.New(setup, nil)
	return s, t.Game.Info().Scenarios[0].Players(), err
}

// try plays one game of training.
func (t Trainer) try(r *Run, rng rules.Rand) ([]trial, error) {
	s, players, err := t.opening()
	if err != nil {
		return nil, err
	}
	st := t.Learner
	trials, weights := make([]trial, players), make([]bot.Weights, players)
	for seat := range trials {
		tr := &trials[seat]
		tr.role = st.Role(s, rules.Seat(seat))
		for _, term := range st.Terms {
			sign := 2*rng.IntN(2) - 1
			tr.signs = append(tr.signs, sign)
			weights[seat] = append(weights[seat], weight(term, r.Offsets[term.ID][tr.role]+sign*push))
		}
	}
	err = t.play(s, weights, rng, func() {})
	for seat := range trials {
		trials[seat].outcome = st.Outcome(s, rules.Seat(seat))
	}
	return trials, err
}

// play takes a position to its end, and calls back before each move that had a rival.
func (t Trainer) play(s rules.State, weights []bot.Weights, rng rules.Rand, before func()) error {
	player := bot.Profile{Play: func(s rules.State, rng *rules.Rand, think bot.Think) rules.Move {
		return t.Learner.Play(weights[s.Actor()], s, rng, think)
	}}
	scratch := s.Clone()
	var moves []rules.Move
	for n := 0; s.Actor() != rules.Nobody; n++ {
		if n == rules.MoveLimit {
			return fmt.Errorf("a game had no result after %d moves", n)
		}
		moves = s.Moves(moves[:0])
		m := moves[0]
		if len(moves) > 1 {
			if own := rules.Rand(rng.Uint64()); s.Actor() == rules.Chance {
				m = rules.Sample(s, moves, &own)
			} else {
				m = player.Choose(s, scratch, moves, &own, t.Learner.Think)
			}
			before()
		}
		s.Apply(m, nil)
	}
	return nil
}
