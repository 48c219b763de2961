package local

import (
	"errors"
	"math/rand/v2"

	"brinkmanship/game/challenge"
	"brinkmanship/game/challenge/attempt"
)

// Challenge begins an attempt at one, with fresh dice.
func (d *Device) Challenge(id string) (*Game, error) {
	c, err := challenge.Find(id)
	if err != nil {
		return nil, err
	}
	entry, m, err := attempt.Begin(c, rand.Uint64())
	if err != nil {
		return nil, err
	}
	return d.add(entry, m), nil
}

func (d *Device) challengeRequested(r Request) (*Game, error) {
	id := r.Challenge
	if r.Challenge = ""; r.StartsGame() {
		return nil, errors.New("a challenge has its own position, seats and dice: name only the challenge")
	}
	return d.Challenge(id)
}
