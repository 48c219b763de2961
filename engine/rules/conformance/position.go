package conformance

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

var lowerCaseWords = regexp.MustCompile(`^[^\s\p{Lu}]+( [^\s\p{Lu}]+)*$`)

// audit follows each move at once, so that a failure's save stands before the move
// to blame. Loading the position after it might mend the damage.
func (r *run) audit() {
	if err := r.match.State().Audit(); err != nil {
		fail(Conserved, "%v", err)
	}
}

// checkPosition makes the checks that need no move.
func (r *run) checkPosition(closely bool) {
	s := r.match.State()
	if !r.match.Over() {
		r.checkMoves(s)
	}
	if closely {
		r.snapshot = s.Snapshot()
		r.restored = r.restore(r.snapshot)
		r.checkRestore(s)
		r.checkSecrets(s, r.snapshot)
		same(Copies, "the position after it was only read, and its copies redealt", r.snapshot, s.Snapshot())
	}
}

func (r *run) checkMoves(s rules.State) {
	actor, moves := s.Actor(), s.Moves(nil)
	if actor < rules.Chance || int(actor) >= r.match.Scenario().Players() {
		fail(NoDeadEnd, "seat %d is to move, and no player can fill it", actor)
	}
	prompt := s.Prompt()
	if len(moves) == 0 {
		fail(NoDeadEnd, "no move answers %q", prompt.Text)
	}
	if prompt.Text == "" || prompt.Kind == "" {
		fail(Words, "the prompt %+v lacks its text or kind", prompt)
	}
	named := make(map[string]bool, len(moves))
	for _, m := range moves {
		name, choice := s.Name(m), s.Describe(m)
		switch {
		case !lowerCaseWords.MatchString(name):
			fail(Words, "the name %q is not lower-case words", name)
		case named[name]:
			fail(Words, "two moves are named %q", name)
		case choice.Label == "":
			fail(Words, "%q has no label", name)
		case choice.Percent < 0 || choice.Percent > 100:
			fail(Words, "%q has a chance of %d%%", name, choice.Percent)
		case actor == rules.Chance && s.Weight(m) < 1:
			fail(NoDeadEnd, "%q has weight %d", name, s.Weight(m))
		}
		named[name] = true
	}
	if actor == rules.Chance {
		return
	}
	for _, orders := range []rules.Orders{{}, r.randomOrders()} {
		if m, ok := s.Routine(orders); ok && !slices.Contains(moves, m) {
			fail(Routines, "the orders %+v give an illegal answer to %q", orders, prompt.Text)
		}
	}
}

func (r *run) randomOrders() rules.Orders {
	orders := rules.Orders{Choices: map[string]string{}, SharedScreen: r.probes.IntN(2) == 0}
	for _, o := range r.Game.Info().Orders {
		orders.Choices[o.ID] = o.Values[r.probes.IntN(len(o.Values))].ID
	}
	// These draw on a stream of their own, which leaves the other probes as they are in a game without such orders.
	away := rules.Stream(uint64(r.probes), 1)
	orders.Away = away.IntN(2) == 0
	for _, o := range r.Game.Info().Absence.Orders {
		orders.Choices[o.ID] = o.Values[away.IntN(len(o.Values))].ID
	}
	return orders
}

func (r *run) checkResult() {
	result := r.match.State().Result()
	if result.Ending == "" || result.Headline == "" || result.Reason == "" || len(result.Winners) == 0 {
		fail(Ends, "the result %+v is incomplete", result)
	}
	for i, seat := range result.Winners {
		if seat < 0 || int(seat) >= len(r.match.Scenario().Seats) || slices.Index(result.Winners, seat) != i {
			fail(Ends, "the winners %v are not distinct seats", result.Winners)
		}
	}
	r.checkRefusal(r.match.Save())
}

// checkRefusal tries nonsense, and a move that was legal earlier but is not now.
func (r *run) checkRefusal(saved []byte) {
	names := []string{"", "no such move"}
	if record := r.match.Record(); len(record) > 0 {
		names = append(names, record[r.probes.IntN(len(record))].Move)
	}
	for _, name := range names {
		if !r.match.Over() {
			if _, legal := rules.Find(r.match.State(), name); legal {
				continue
			}
		}
		if r.match.Play(name) == nil {
			fail(Refusal, "%q was accepted", name)
		}
	}
	same(Refusal, "the save after a refusal", saved, r.match.Save())
}

func (r *run) restore(snapshot json.RawMessage) rules.State {
	restored, err := r.Game.Restore(r.match.Config().Setup, snapshot)
	if err != nil {
		fail(Saves, "the snapshot is refused: %v", err)
	}
	return restored
}

func (r *run) checkRestore(s rules.State) {
	restored := r.restored
	same(Saves, "the restored snapshot", r.snapshot, restored.Snapshot())
	same(Saves, "the restored decision", decision(s), decision(restored))
	viewers := r.viewers()
	seat := viewers[r.probes.IntN(len(viewers))]
	same(Saves, "the restored view", encode(s.View(seat)), encode(restored.View(seat)))
}

// checkSave sends the whole match through a save: its history, dice and undo.
func (r *run) checkSave() {
	saved := r.match.Save()
	opened, err := match.Open(saved, func(string, int, rules.Content) (rules.Game, error) { return r.Game, nil })
	if err != nil {
		fail(Saves, "the save is refused: %v", err)
	}
	same(Saves, "the save once opened", saved, opened.Save())
}

// checkMove makes a move on each kind of copy of the position before it. All must
// end where the match did, and none may disturb the position or its views.
func (r *run) checkMove(before rules.State, move rules.Move) {
	was, now := r.snapshot, r.match.State().Snapshot()

	clone := before.Clone()
	view := clone.View(rules.Nobody)
	viewed := encode(view)
	var log rules.Log
	clone.Apply(move, &log)
	same(Copies, "a view after the game moved on", viewed, encode(view))
	same(Copies, "the move's result on a clone", now, clone.Snapshot())

	clone.CopyFrom(before)
	clone.Apply(move, nil)
	same(Copies, "a position after its clone and its CopyFrom moved", was, before.Snapshot())
	same(Copies, "the move's result after CopyFrom, with no log", now, clone.Snapshot())

	restored := r.restored
	var restoredLog rules.Log
	restored.Apply(r.find(Saves, restored, before.Name(move)), &restoredLog)
	same(Saves, "the move's result after loading", now, restored.Snapshot())
	same(Saves, "the move's log after loading", encode(log), encode(restoredLog))

	r.checkLog(before, move, log)
}

func (r *run) find(p Property, s rules.State, name string) rules.Move {
	move, ok := rules.Find(s, name)
	if !ok {
		fail(p, "%q is no longer legal", name)
	}
	return move
}

// decision is all that the seat to move is told about its choice.
func decision(s rules.State) []byte {
	if s.Actor() == rules.Nobody {
		return encode(s.Result())
	}
	parts := [][]byte{encode(s.Prompt())}
	for _, m := range s.Moves(nil) {
		parts = append(parts, encode([]any{s.Name(m), s.Describe(m)}))
		if s.Actor() == rules.Chance {
			parts = append(parts, encode(s.Weight(m)))
		}
	}
	return bytes.Join(parts, nil)
}

func encode(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		fail(Saves, "not JSON: %v", err)
	}
	return data
}
