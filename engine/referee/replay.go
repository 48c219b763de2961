package referee

import (
	"cmp"
	"slices"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

// Replay is the [seat.Connection] of a table that looks back over a match. It changes nothing.
type Replay struct {
	line *match.Timeline
	// viewers are those through whose eyes the game may be seen. [rules.Nobody] is a spectator.
	viewers []rules.Seat
	viewer  rules.Seat
	point   int
	stale   bool
}

// NewReplay opens a match at the nearest point to a number of moves. The match must not change while it is open.
// Until the game is over it shows the secrets only of someone who has no human opponent, and if it is guarded nobody's.
func NewReplay(m *match.Match, point int, guarded bool) *Replay {
	r := &Replay{line: m.Timeline(), stale: true}
	people := rules.People(m.Config().Players)
	if m.Over() || !guarded && (len(people) == 1 || m.Config().Solo) {
		r.viewers = people
	}
	for who := range rules.Seat(m.Scenario().Players()) {
		if m.Over() && !slices.Contains(r.viewers, who) {
			r.viewers = append(r.viewers, who)
		}
	}
	r.viewers = append(r.viewers, rules.Nobody)
	r.viewer, r.point = r.viewers[0], r.line.Clamp(point)
	return r
}

// Send moves through the game, or changes the viewer. It ignores any other request.
func (r *Replay) Send(request seat.Request) {
	direction := cmp.Compare(request.Count, 0)
	switch r.stale = true; {
	case request.Kind == seat.Seek:
		r.point = r.line.Clamp(request.Count)
	case request.Kind == seat.Step && direction != 0:
		r.point = r.line.Step(r.point, direction, r.viewer)
	case request.Kind == seat.StepTurn:
		stops := append(r.line.Turns(), r.line.Last)
		i, exact := slices.BinarySearch(stops, r.point)
		if exact || direction < 0 {
			i += direction
		}
		r.point = stops[max(0, min(i, len(stops)-1))]
	case request.Kind == seat.Watch && slices.Contains(r.viewers, request.Seat):
		r.viewer = request.Seat
	}
}

// Receive returns the game at the point that was last asked for. A replay never moves by itself.
func (r *Replay) Receive(time.Time, seat.Pace) (seat.Update, bool) {
	if !r.stale {
		return seat.Update{}, false
	}
	r.stale = false
	m := r.line.At(r.point)
	u := describe(m, r.viewer)
	u.Events, u.News, u.Playing = m.Log(r.viewer), len(r.line.News(r.point, r.viewer)), underHeading(m)
	u.Replay = &seat.ReplayPoint{
		Point: r.point, Last: r.line.Last, Turns: r.line.Turns(), Told: r.line.Known(r.point) != r.point,
		Viewers: r.viewers, CanPlayOn: m.CouldGoOn(),
	}
	return u, true
}

// Close has nothing to stop.
func (r *Replay) Close() {}

// Branch returns a copy of the game to play on from this point, with dice of its own.
func (r *Replay) Branch(seed uint64) *match.Match { return r.line.Branch(r.point, seed) }
