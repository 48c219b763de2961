// Package rules is the contract between a game and everything that plays it:
// the screen, the bots, the command line and the tests.
//
// A game is a sequence of small decisions. Dice and draws are decisions too,
// made by the seat [Chance].
package rules

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
)

// Seat is an index into a scenario's seats, or [Chance] or [Nobody].
type Seat int8

const (
	// Chance rolls the dice and draws the cards.
	Chance Seat = -1
	// Nobody acts in a finished game. As a viewer it is a spectator, who sees
	// only what is public.
	Nobody Seat = -2
)

// Move is a game's own packed form of a move. It has meaning only in the state
// that listed it and is never stored: saves and requests use [State.Name].
type Move uint32

// Game starts and restores games of one title. It is immutable.
type Game interface {
	Info() *Info
	// ContentHash changes whenever the game's content files do.
	ContentHash() string
	// New returns the opening position of a setup completed by [Info.Complete].
	New(setup Setup, log *Log) (State, error)
	// Restore rebuilds the position that [State.Snapshot] described.
	Restore(setup Setup, snapshot json.RawMessage) (State, error)
}

// State is one position, always at a decision or at the end.
type State interface {
	Model
	Teller

	// View is what the seat may know, as a JSON-encodable value that shares no
	// mutable memory with the state.
	View(seat Seat) any
	// Snapshot is the whole position, secrets included, as JSON by names.
	Snapshot() json.RawMessage
	// Audit reports a broken invariant, such as a lost piece or card.
	Audit() error
}

// Model is the part of a position that search needs.
type Model interface {
	// Actor is the seat to move: a player, [Chance], or [Nobody] at the end.
	Actor() Seat
	// Moves appends the legal moves to buf: at least one until the end.
	Moves(buf []Move) []Move
	// Weight is the relative likelihood of a chance move, at least 1.
	Weight(m Move) int
	// Apply makes a move that Moves listed, then runs on to the next decision.
	// A nil log records nothing.
	Apply(m Move, log *Log)
	// Result is meaningful once Actor is [Nobody].
	Result() Result
	// Clone returns an independent copy.
	Clone() State
	// CopyFrom overwrites the position with another of the same game.
	CopyFrom(other State)
	// Redeal replaces all that the seat cannot see with a random guess that
	// depends only on what it can see and on rng.
	Redeal(seat Seat, rng *Rand)
}

// Teller is the part of a position that puts it into words. What it says of
// the decision at hand is for the eyes of the seat to move.
type Teller interface {
	// Turn is the number of the game turn.
	Turn() int
	// Name is a legal move's stable name: lower-case words, unique in this position.
	Name(m Move) string
	// Describe says how to show a legal move.
	Describe(m Move) Choice
	// Prompt says who must do what.
	Prompt() Prompt
	// WhyNot explains why no move of the verb has this target, or returns "".
	WhyNot(verb string, target Target) string
	// Routine returns the move that the actor's standing orders make, or false
	// if the player should be asked.
	Routine(orders Orders) (Move, bool)
}

// Result is how a game ended. A draw lists every seat that shares it.
type Result struct {
	Winners []Seat
	// Ending is a stable id for the way the game ended, such as "decisive".
	Ending string
	// Headline and Reason say who won and why, in a sentence each.
	Headline, Reason string
}

// ReadSnapshot decodes what [State.Snapshot] wrote, and refuses any key that it would not.
func ReadSnapshot(data json.RawMessage, into any) error {
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	if err := d.Decode(into); err != nil {
		return fmt.Errorf("the position cannot be read: %w", err)
	}
	return nil
}

// Find returns the legal move with the given name.
func Find(s State, name string) (Move, bool) {
	for _, m := range s.Moves(nil) {
		if s.Name(m) == name {
			return m, true
		}
	}
	return 0, false
}

// Sample picks one of a chance node's moves by weight.
func Sample(s Model, moves []Move, rng *Rand) Move {
	total := 0
	for _, m := range moves {
		total += s.Weight(m)
	}
	n := rng.IntN(total)
	if total == len(moves) {
		return moves[n]
	}
	for _, m := range moves {
		if n -= s.Weight(m); n < 0 {
			return m
		}
	}
	panic("rules: chance weights changed while sampling")
}

// Resigned is the [Result.Ending] of a game that a player gave up.
const Resigned = "resigned"

// Judged is the [Result.Ending] of a challenge that has had its verdict.
const Judged = "challenge"

// ShownKey is the key under which a snapshot may keep what is only shown, and has no bearing on play.
// A release can add to that without making the positions of earlier saves differ.
const ShownKey = "shown"

// SamePosition reports whether two snapshots agree in all that bears on play.
func SamePosition(a, b json.RawMessage) bool {
	if bytes.Equal(a, b) {
		return true
	}
	var first, second map[string]json.RawMessage
	if json.Unmarshal(a, &first) != nil || json.Unmarshal(b, &second) != nil {
		return false
	}
	delete(first, ShownKey)
	delete(second, ShownKey)
	return maps.EqualFunc(first, second, func(x, y json.RawMessage) bool { return bytes.Equal(x, y) })
}
