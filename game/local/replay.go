package local

import (
	"fmt"
	"math/rand/v2"

	"brinkmanship/engine/referee"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/shelf"
	"brinkmanship/engine/words"
	"brinkmanship/game"
)

// Replay looks back over a game, and changes nothing on the shelf. It is a [seat.Connection].
type Replay struct {
	*referee.Replay
	Entry game.Entry
	ID    shelf.ID
	Setup rules.Setup

	device *Device
}

// Replay opens a saved game at the nearest point to a number of moves.
func (d *Device) Replay(id shelf.ID, point int) (*Replay, error) {
	refuse := func(err error) (*Replay, error) {
		return nil, fmt.Errorf("cannot replay the saved game %.40q: %w", id, err)
	}
	save, err := d.Shelf.Read(id)
	if err != nil {
		return refuse(err)
	}
	entry, m, err := read(save)
	if err != nil {
		return refuse(err)
	}
	return &Replay{referee.NewReplay(m, point, false), entry, id, m.Config().Setup, d}, nil
}

// Replay looks back over the game, which must stand still meanwhile.
func (g *Game) Replay(point int) *Replay {
	return &Replay{referee.NewReplay(g.match, point, g.screen.Guarded()), g.Entry, g.ID(), g.Setup(), g.device}
}

// PlayOn starts a copy of the game from the point that is shown, with dice of its own.
func (r *Replay) PlayOn() *Game {
	m := r.Branch(rand.Uint64())
	nameAsCopy(m, " from "+words.Turn(m.State().Turn()))
	return r.device.add(r.Entry, m)
}
