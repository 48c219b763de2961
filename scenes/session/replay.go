package session

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/words"
)

// Replay looks back over a saved game. It changes nothing on the shelf.
type Replay struct {
	// Shown is the game at Point, for a table to draw. It never moves by itself.
	Shown *Session
	Line  *match.Timeline
	// Point is the number of moves made.
	Point int
	// Viewers are those through whose eyes the game may be seen. [rules.Nobody] is a spectator.
	Viewers []rules.Seat
	// Label describes the whole game.
	Label Label
}

// Replay opens a saved game at the nearest point to a number of moves.
func (s *Shelf) Replay(id SaveID, point int) (*Replay, error) {
	slot, entry, m, err := s.fetch(id)
	if err != nil {
		return nil, fmt.Errorf("cannot replay the saved game %.40q: %w", id, err)
	}
	s.last = slot
	shown := &Session{ID: id, Entry: entry, Match: m, Awaited: rules.Nobody, shelf: s, slot: slot, still: true, marks: map[mark]bool{}}
	r := &Replay{Shown: shown, Line: m.Timeline(), Label: s.label(id)}
	// Until the end, a seat's secrets are only for someone who has no human opponent.
	if people := shown.People(); m.Over() || len(people) == 1 || m.Config().Solo {
		r.Viewers = people
	}
	for seat := range rules.Seat(m.Scenario().Players()) {
		if m.Over() && !slices.Contains(r.Viewers, seat) {
			r.Viewers = append(r.Viewers, seat)
		}
	}
	r.Viewers = append(r.Viewers, rules.Nobody)
	shown.Viewer = r.Viewers[0]
	r.Seek(point)
	return r, nil
}

// Replaying reports whether the session only shows a point of a replay.
func (s *Session) Replaying() bool { return s.still }

// Seek goes to the nearest point that there is.
func (r *Replay) Seek(point int) {
	r.Point = r.Line.Clamp(point)
	s := r.Shown
	s.Match = r.Line.At(r.Point)
	s.reread()
	s.Fresh = len(s.Log) - len(r.Line.News(r.Point, s.Viewer))
	s.Unseen = s.Fresh
}

// Step goes forwards for 1, or backwards for -1, to the next move that the viewer can see.
func (r *Replay) Step(direction int) { r.Seek(r.Line.Step(r.Point, direction, r.Shown.Viewer)) }

// StepTurn goes to the next start of a turn in a direction, or to the end.
func (r *Replay) StepTurn(direction int) {
	stops := append(r.Line.Turns(), r.Line.Last)
	i, exact := slices.BinarySearch(stops, r.Point)
	if exact || direction < 0 {
		i += direction
	}
	r.Seek(stops[max(0, min(i, len(stops)-1))])
}

// NextViewer changes whose view and log are shown.
func (r *Replay) NextViewer() {
	r.Shown.Viewer = r.Viewers[(slices.Index(r.Viewers, r.Shown.Viewer)+1)%len(r.Viewers)]
	r.Seek(r.Point)
}

// CanPlayOn reports whether the rules have a move to make at this point.
func (r *Replay) CanPlayOn() bool {
	return !r.Shown.Match.Over() || r.Shown.Match.Resigner() != rules.Nobody
}

// PlayOn starts a copy of the game from this point, with dice of its own.
func (r *Replay) PlayOn() *Session {
	m := r.Line.Branch(r.Point, rand.Uint64())
	m.Rename(fmt.Sprintf("%.36s, copy from %s", r.Label.Title(), words.Turn(m.State().Turn())))
	return r.Shown.shelf.add(r.Shown.Entry, m)
}
