package train

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// Played is the record of one game of self-play.
type Played struct {
	Setup rules.Setup `json:"setup"`
	// Moves holds, as varints, the place in the list of legal moves of each one that had a rival.
	Moves []byte `json:"moves"`
}

// wavering is how far, as a percentage of their tables' spreads, a seat's weights are pushed for each turn. It makes
// the seats try what they would otherwise never learn the worth of.
const wavering = 50

// play plays the nth game of a run.
func (t Trainer) play(value *bot.Value, seed uint64, n int) (Played, error) {
	e, rng := t.Expert, rules.Stream(seed, n)
	game := Played{Setup: e.Setups[n%len(e.Setups)]}
	s, err := t.start(game.Setup)
	if err != nil {
		return game, err
	}
	var values [bot.MaxSeats]*bot.Value
	sparrer := rules.Nobody
	if e.Sparring != nil && n%2 == 1 {
		sparrer = rules.Seat(rng.IntN(bot.MaxSeats))
	}
	player := bot.Profile{Play: func(s rules.State, rng *rules.Rand, _ bot.Think) rules.Move {
		if s.Actor() == sparrer {
			return e.Sparring(s, rng, bot.FirstSight)
		}
		return e.FirstSight(values[s.Actor()], s, rng)
	}}
	var moves []rules.Move
	scratch, turn := s.Clone(), -1
	for made := 0; s.Actor() != rules.Nobody; made++ {
		if made == rules.MoveLimit {
			return game, fmt.Errorf("a game had no result after %d moves", made)
		}
		if s.Turn() != turn {
			turn = s.Turn()
			for seat := range values {
				values[seat] = pushed(e.Features, value, &rng)
			}
		}
		moves = s.Moves(moves[:0])
		m := moves[0]
		if own := rules.Rand(rng.Uint64()); len(moves) > 1 {
			if s.Actor() == rules.Chance {
				m = rules.Sample(s, moves, &own)
			} else {
				m = player.Choose(s, scratch, moves, &own, 0)
			}
			game.Moves = binary.AppendUvarint(game.Moves, uint64(slices.Index(moves, m)))
		}
		s.Apply(m, nil)
	}
	return game, nil
}

func (t Trainer) start(setup rules.Setup) (rules.State, error) {
	setup, err := t.Game.Info().Complete(setup)
	if err != nil {
		return nil, err
	}
	return t.Game.New(setup, nil)
}

// pushed returns a value with each feature's weights moved at random.
func pushed(features *bot.Features, value *bot.Value, rng *rules.Rand) *bot.Value {
	moved := value.Part(100)
	for _, table := range features.Tables {
		reach := table.Spread * wavering / 100
		for weights := range slices.Chunk(moved.Of(table), bot.Knots) {
			push := int32(rng.IntN(2*reach+1) - reach)
			for knot := range weights {
				weights[knot] += push
			}
		}
	}
	return moved
}

var errNoReplay = errors.New("one of its games does not replay")

// replay plays a record again, and calls visit at the first position of each moment. It returns the last position.
func (t Trainer) replay(game Played, visit func(s rules.State)) (rules.State, error) {
	s, err := t.start(game.Setup)
	if err != nil {
		return nil, err
	}
	var moves []rules.Move
	left, moment := game.Moves, -1
	for s.Actor() != rules.Nobody {
		if t.Expert.Moment(s) != moment {
			moment = t.Expert.Moment(s)
			visit(s)
		}
		place := uint64(0)
		if moves = s.Moves(moves[:0]); len(moves) > 1 {
			var size int
			if place, size = binary.Uvarint(left); size <= 0 || place >= uint64(len(moves)) {
				return nil, errNoReplay
			}
			left = left[size:]
		}
		s.Apply(moves[place], nil)
	}
	if len(left) > 0 {
		return nil, errNoReplay
	}
	return s, nil
}
