package conformance

import (
	"bytes"
	"encoding/json"
	"slices"

	"brinkmanship/engine/rules"
)

// The checks here compare a position with its twins: copies redealt for one seat,
// which that seat must be unable to tell from it. A game's Redeal thus declares
// what is secret, and its own tests must show that it hides all that the rules hide.

// viewers are a spectator and the players' seats.
func (r *run) viewers() []rules.Seat {
	seats := []rules.Seat{rules.Nobody}
	for seat := range r.match.Scenario().Players() {
		seats = append(seats, rules.Seat(seat))
	}
	return seats
}

func twin(s rules.State, seat rules.Seat, rng rules.Rand) rules.State {
	t := s.Clone()
	t.Redeal(seat, &rng)
	return t
}

func (r *run) stream() rules.Rand { return rules.Rand(r.probes.Uint64()) }

// sight is all that a seat is shown of a position.
func sight(s rules.State, seat rules.Seat) []byte {
	seen := encode([]any{s.Actor(), s.Turn(), s.View(seat)})
	if seat == s.Actor() {
		return append(seen, decision(s)...)
	}
	return seen
}

func readable(log rules.Log, seat rules.Seat) []byte {
	return encode(slices.DeleteFunc(append([]rules.Entry{}, log.Entries...), func(e rules.Entry) bool { return !e.Audience.Includes(seat) }))
}

func (r *run) name(seat rules.Seat) string {
	if seat == rules.Nobody {
		return "a spectator"
	}
	return r.match.Scenario().SeatID(seat)
}

func (r *run) checkSecrets(s rules.State, snapshot json.RawMessage) {
	for _, seat := range r.viewers() {
		rng := r.stream()
		t := twin(s, seat, rng)
		guess := t.Snapshot()
		if bytes.Equal(guess, snapshot) {
			continue
		}
		if err := t.Audit(); err != nil {
			fail(Conserved, "after a redeal for %s: %v", r.name(seat), err)
		}
		same(SecretViews, "after a redeal, what "+r.name(seat)+" sees", sight(s, seat), sight(t, seat))
		if seat == s.Actor() && !slices.Equal(s.Moves(nil), t.Moves(nil)) {
			fail(SecretViews, "a redeal for %s renumbers its moves", r.name(seat))
		}
		// If a redeal uses no secret, it makes the same guess from any twin.
		other := twin(s, seat, r.stream())
		same(Redeals, "the redeal for "+r.name(seat), guess, twin(other, seat, rng).Snapshot())
	}
}

// checkLog holds that a move which reveals nothing writes no secret to a seat's
// log: neither one that the position held, nor the move itself if it is sealed.
func (r *run) checkLog(before rules.State, move rules.Move, log rules.Log) {
	if log.Revealed {
		return
	}
	after, moves := r.match.State(), before.Moves(nil)
	rival, rivalLog := before.Clone(), rules.Log{}
	rival.Apply(moves[r.probes.IntN(len(moves))], &rivalLog)
	rivalDiffers := !rivalLog.Revealed && !bytes.Equal(after.Snapshot(), rival.Snapshot())

	for _, seat := range r.viewers() {
		read := readable(log, seat)
		t, twinLog := twin(before, seat, r.stream()), rules.Log{}
		if twinMove, legal := rules.Find(t, before.Name(move)); legal {
			if t.Apply(twinMove, &twinLog); !twinLog.Revealed {
				same(SecretLogs, "after a redeal, the log of "+r.name(seat), read, readable(twinLog, seat))
			}
		}
		// Two moves whose results differ only in what is redealt are sealed from this seat.
		rng := r.stream()
		if rivalDiffers && bytes.Equal(twin(after, seat, rng).Snapshot(), twin(rival, seat, rng).Snapshot()) {
			same(SecretLogs, "after another secret move, the log of "+r.name(seat), read, readable(rivalLog, seat))
		}
	}
}

// checkNothingLearned holds that a move which can be undone looks the same to its
// mover whatever the secrets are.
func (r *run) checkNothingLearned(before rules.State, move rules.Move) {
	mover := before.Actor()
	t, log := twin(before, mover, r.stream()), rules.Log{}
	if t.Apply(move, &log); log.Revealed {
		fail(Undo, "whether it reveals something depends on a secret")
	}
	same(Undo, "with other secrets, what the mover sees after an undoable move", sight(r.match.State(), mover), sight(t, mover))
}
