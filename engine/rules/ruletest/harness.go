package ruletest

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// Harness drives a position by the names of moves, and checks what it offers and says. A game's
// fixture embeds it, and adds what is particular to that game.
type Harness struct {
	T testing.TB
	// Position returns the position under test, which a fixture may replace.
	Position func() rules.State
	// Record collects the log of the moves made.
	Record rules.Log
	// Spell, if set, expands the short names that a game's tests use for moves and places.
	Spell func(string) string
}

func (h *Harness) spell(name string) string {
	if h.Spell == nil {
		return name
	}
	return h.Spell(name)
}

// Legal lists the names of the legal moves.
func (h *Harness) Legal() []string { return Legal(h.Position()) }

// Move returns a move that must be legal.
func (h *Harness) Move(name string) rules.Move {
	h.T.Helper()
	return Move(h.T, h.Position(), h.spell(name))
}

// Make makes exactly these moves, and audits the position after each.
func (h *Harness) Make(names ...string) {
	h.T.Helper()
	for _, name := range names {
		Apply(h.T, h.Position(), &h.Record, h.spell(name))
	}
}

// Offers checks that some moves are legal.
func (h *Harness) Offers(names ...string) {
	h.T.Helper()
	for _, name := range names {
		h.Move(name)
	}
}

// OffersOnly checks the whole list of moves, in any order.
func (h *Harness) OffersOnly(names ...string) {
	h.T.Helper()
	var spelled []string
	for _, name := range names {
		spelled = append(spelled, h.spell(name))
	}
	OffersOnly(h.T, h.Position(), spelled...)
}

// Refuses checks that some moves are not legal.
func (h *Harness) Refuses(names ...string) {
	h.T.Helper()
	for _, name := range names {
		Refuses(h.T, h.Position(), h.spell(name))
	}
}

// Explains checks the reason given for a place at which a verb has no move.
func (h *Harness) Explains(verb, place, words string) {
	h.T.Helper()
	Explains(h.T, h.Position(), verb, h.spell(place), words)
}

// Shows checks that a move's label or details have each of some words.
func (h *Harness) Shows(name string, words ...string) {
	h.T.Helper()
	choice := h.Position().Describe(h.Move(name))
	all := strings.Join(append(choice.Details, choice.Label), "\n")
	for _, w := range words {
		if !strings.Contains(all, w) {
			h.T.Errorf("%q lacks %q in:\n%s", name, w, all)
		}
	}
}

// ShowsOdds checks the chance that a player sees for a move, and some whole lines of its details.
func (h *Harness) ShowsOdds(name string, percent int, details ...string) {
	h.T.Helper()
	choice := h.Position().Describe(h.Move(name))
	h.Equal("the chance of "+name, choice.Percent, percent)
	for _, line := range details {
		if !slices.Contains(choice.Details, line) {
			h.T.Errorf("%q lacks %q among %q", name, line, choice.Details)
		}
	}
}

// Logged checks that the log has these words, in this order.
func (h *Harness) Logged(words ...string) {
	h.T.Helper()
	Logged(h.T, &h.Record, words...)
}

// Equal compares values as they print, so that a constant matches any type of number.
func (h *Harness) Equal(what string, got, want any) {
	h.T.Helper()
	Equal(h.T, what, got, want)
}
