// Package conformance is the one suite that every game must pass. It plays seeded
// random games and checks the contract of package rules as it goes.
package conformance

import (
	"bytes"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"slices"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// Property names a part of the contract.
type Property string

// The properties that a game can break.
const (
	Starts      Property = "every setup starts"
	NoPanic     Property = "nothing panics"
	Ends        Property = "the game ends with a result"
	NoDeadEnd   Property = "there is always a move"
	Words       Property = "moves have unique names, and labels and prompts"
	Routines    Property = "standing orders make legal moves"
	Refusal     Property = "illegal moves change nothing"
	Copies      Property = "copies are independent and play alike"
	Saves       Property = "save and load agree"
	Undo        Property = "undo restores exactly and teaches nothing"
	SecretViews Property = "views and prompts leak nothing"
	SecretLogs  Property = "logs leak nothing"
	Redeals     Property = "a redeal depends only on what the seat sees"
	Conserved   Property = "pieces and cards are conserved"
)

// Trial is one random game.
type Trial struct {
	Game  rules.Game
	Setup rules.Setup
	Seed  uint64
	// Stride spaces out the checks that copy or encode the position: they are made
	// at one move in Stride, picked at random. Zero checks every move.
	Stride int
}

// Failure is a broken property.
type Failure struct {
	Property Property
	Detail   string
	// Save is the match at the fault, or just before the move that Detail names.
	// It is nil if the game cannot be started or saved at all.
	Save []byte
}

func (f *Failure) Error() string { return fmt.Sprintf("not true that %s: %s", f.Property, f.Detail) }

// run is a trial in progress. A check that finds a fault panics with a *Failure.
type run struct {
	Trial
	match *match.Match
	// picks chooses moves and probes serves the checks, so Stride does not change the game.
	picks, probes rules.Rand
	// sound is the number of moves to replay for a failure's save.
	sound int
	// next is the move being checked, if any.
	next string
	// snapshot is the last position that was checked closely, and restored a copy that was loaded from it.
	snapshot json.RawMessage
	restored rules.State
}

// Check plays the game to its end, and returns nil or the first fault.
func (t Trial) Check() (failure *Failure) {
	r := &run{Trial: t, picks: rules.Stream(t.Seed, -1), probes: rules.Stream(t.Seed, -2)}
	defer func() {
		if cause := recover(); cause != nil {
			failure = r.explain(cause)
		}
	}()
	r.start()
	r.audit()
	for !r.match.Over() {
		r.step()
	}
	r.checkResult()
	r.checkPosition(true)
	r.checkSave()
	if told := r.match.Timeline().Told(); told > 0 {
		fail(Saves, "%d moves of the record do not replay", told)
	}
	return nil
}

func (r *run) start() {
	var err error
	if r.match, err = match.New(r.Game, rules.Config{Setup: r.Setup, Seed: r.Seed}); err != nil {
		fail(Starts, "%v", err)
	}
}

func (r *run) step() {
	if r.sound >= rules.MoveLimit {
		fail(Ends, "it is still going after %d moves", rules.MoveLimit)
	}
	closely := r.probes.IntN(max(r.Stride, 1)) == 0
	r.checkPosition(closely)
	s := r.match.State()
	// The position was just saved and loaded. The history around it is checked more
	// thinly as it grows, or a game would take quadratic time.
	if closely && r.probes.IntN(1+r.sound/25) == 0 {
		r.checkSave()
	}
	if s.Actor() == rules.Chance {
		r.chance(closely)
	} else {
		r.decide(closely)
	}
	r.sound, r.next = len(r.match.Record()), ""
}

func (r *run) chance(closely bool) {
	var before rules.State
	if closely {
		before = r.match.State().Clone()
	}
	r.next = "the next roll or draw"
	r.match.Chance()
	r.next = r.match.Record()[r.sound].Move
	r.audit()
	if r.match.Undo() == nil {
		fail(Undo, "a roll or draw was undone")
	}
	if closely {
		r.checkMove(before, r.find(Copies, before, r.next))
	}
}

func (r *run) decide(closely bool) {
	s := r.match.State()
	moves := s.Moves(nil)
	move := moves[r.picks.IntN(len(moves))]
	r.next = s.Name(move)
	if !closely {
		r.play()
		return
	}
	before, saved := s.Clone(), r.match.Save()
	r.checkRefusal(saved)
	r.play()
	undoable := r.match.Undoer() != rules.Nobody
	if undoable {
		r.checkNothingLearned(before, move)
	}
	r.checkMove(before, move)
	if !undoable {
		return
	}
	if err := r.match.Undo(); err != nil {
		fail(Undo, "%v", err)
	}
	// The move ended any other seat's right to undo, and taking it back does not renew that.
	same(Undo, "the save after undo", withoutUndo(saved), withoutUndo(r.match.Save()))
	r.play()
}

func withoutUndo(save []byte) []byte {
	head, rest, _ := bytes.Cut(save, []byte(`,"snapshot":`))
	head, _, _ = bytes.Cut(head, []byte(`,"undo":`))
	return slices.Concat(head, rest)
}

func (r *run) play() {
	if err := r.match.Play(r.next); err != nil {
		fail(Words, "%v", err)
	}
	r.audit()
}

func (r *run) explain(cause any) *Failure {
	failure, ok := cause.(*Failure)
	if !ok {
		failure = &Failure{Property: NoPanic, Detail: fmt.Sprintf("%v\n%s", cause, debug.Stack())}
	}
	where := fmt.Sprintf("after %d moves", r.sound)
	if r.next != "" {
		where += fmt.Sprintf(", playing %q", r.next)
	}
	failure.Detail = where + ": " + failure.Detail
	failure.Save = r.saveBeforeFault()
	return failure
}

// saveBeforeFault plays the sound moves again, since the fault may have left the
// match half changed.
func (r *run) saveBeforeFault() (save []byte) {
	defer func() { _ = recover() }() // A game too broken to save has still failed.
	record := r.match.Record()[:r.sound]
	r.start()
	for _, played := range record {
		if !r.match.Chance() && r.match.Play(played.Move) != nil {
			break
		}
	}
	return r.match.Save()
}

func fail(p Property, format string, args ...any) {
	panic(&Failure{Property: p, Detail: fmt.Sprintf(format, args...)})
}

// same fails unless two encodings are equal, and shows where they part.
func same(p Property, what string, want, got []byte) {
	if bytes.Equal(want, got) {
		return
	}
	at := 0
	for at < min(len(want), len(got)) && want[at] == got[at] {
		at++
	}
	near := func(b []byte) []byte { return b[max(0, at-100):min(len(b), at+60)] }
	fail(p, "%s differs:\nwant …%s…\n got …%s…", what, near(want), near(got))
}
