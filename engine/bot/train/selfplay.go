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
	// Guests holds, for each seat, the place from 1 of the guest who played it, or 0 for the expert.
	Guests [bot.MaxSeats]int `json:"guests,omitzero"`
	// Moves holds, as varints, the place in the list of legal moves of each one that had a rival.
	Moves []byte `json:"moves"`
	// Luck is what chance added to the first seat's score in each moment, beyond the average, if the game reckons that.
	Luck []int `json:"luck,omitempty"`
}

func (game *Played) record(legal []rules.Move, made rules.Move) {
	game.Moves = binary.AppendUvarint(game.Moves, uint64(slices.Index(legal, made)))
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
	if len(e.Guests) > 0 && n/len(e.Setups)%2 == 1 {
		game.Guests = t.invite(s, &rng)
	}
	var values [bot.MaxSeats]*bot.Value
	player := t.table(game.Guests, &values)
	var moves []rules.Move
	var luckOf func(rules.State, rules.Move) int
	scratch, turn, moment := s.Clone(), -1, -1
	for made := 0; s.Actor() != rules.Nobody; made++ {
		if made == rules.MoveLimit {
			return game, errEndless
		}
		if s.Turn() != turn {
			turn = s.Turn()
			for seat := range values {
				values[seat] = pushed(e.Features, value, &rng)
			}
		}
		if e.Luck != nil && e.Moment(s) != moment {
			moment, luckOf, game.Luck = e.Moment(s), e.Luck(value, s), append(game.Luck, 0)
		}
		moves = s.Moves(moves[:0])
		m := moves[0]
		if own := rules.Rand(rng.Uint64()); len(moves) > 1 {
			if s.Actor() == rules.Chance {
				if m = rules.Sample(s, moves, &own); luckOf != nil {
					game.Luck[len(game.Luck)-1] += luckOf(s, m)
				}
			} else {
				m = player.Choose(s, scratch, moves, &own, 0)
			}
			game.record(moves, m)
		}
		s.Apply(m, nil)
	}
	return game, nil
}

var errEndless = fmt.Errorf("a game had no result after %d moves", rules.MoveLimit)

// table plays every seat at first sight: as its guest, or as the expert by its value.
func (t Trainer) table(guests [bot.MaxSeats]int, values *[bot.MaxSeats]*bot.Value) bot.Profile {
	return bot.Profile{Play: func(s rules.State, rng *rules.Rand, _ bot.Think) rules.Move {
		if guest := guests[s.Actor()]; guest > 0 {
			return t.Expert.Guests[guest-1](s, rng, bot.FirstSight)
		}
		return t.Expert.FirstSight(values[s.Actor()], s, rng)
	}}
}

// invite gives the seats of a game to guests, but for one or two.
func (t Trainer) invite(s rules.State, rng *rules.Rand) (guests [bot.MaxSeats]int) {
	seats := len(t.Expert.Outcome(s))
	for seat := range seats {
		guests[seat] = 1 + rng.IntN(len(t.Expert.Guests))
	}
	for range seats / 2 {
		guests[rng.IntN(seats)] = 0
	}
	return guests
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
	moved := value.Clone()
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
