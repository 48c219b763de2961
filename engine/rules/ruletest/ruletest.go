// Package ruletest holds the checks that the tests of every game's rules make.
package ruletest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// Start opens a scenario with options written "id=value", and audits it.
func Start(t testing.TB, g rules.Game, log *rules.Log, scenario string, options ...string) rules.State {
	t.Helper()
	setup := rules.Setup{Scenario: scenario, Options: map[string]string{}}
	for _, option := range options {
		key, value, _ := strings.Cut(option, "=")
		setup.Options[key] = value
	}
	s, err := g.New(setup, log)
	if err == nil {
		err = s.Audit()
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Legal lists the names of the legal moves.
func Legal(s rules.State) (names []string) {
	for _, m := range s.Moves(nil) {
		names = append(names, s.Name(m))
	}
	return names
}

// Move returns a move that must be legal.
func Move(t testing.TB, s rules.State, name string) rules.Move {
	t.Helper()
	m, ok := rules.Find(s, name)
	if !ok {
		t.Fatalf("%q is not legal at %q; the moves are %q", name, s.Prompt().Text, Legal(s))
	}
	return m
}

// Apply makes exactly these moves, and audits the position after each.
func Apply(t testing.TB, s rules.State, log *rules.Log, names ...string) {
	t.Helper()
	for _, name := range names {
		s.Apply(Move(t, s, name), log)
		if err := s.Audit(); err != nil {
			t.Fatalf("after %q: %v", name, err)
		}
	}
}

// Offers checks that some moves are legal.
func Offers(t testing.TB, s rules.State, names ...string) {
	t.Helper()
	for _, name := range names {
		Move(t, s, name)
	}
}

// OffersOnly checks the whole list of moves, in any order.
func OffersOnly(t testing.TB, s rules.State, names ...string) {
	t.Helper()
	if got, want := slices.Sorted(slices.Values(Legal(s))), slices.Sorted(slices.Values(names)); !slices.Equal(got, want) {
		t.Errorf("the moves are %q, want %q", got, want)
	}
}

// Refuses checks that some moves are not legal.
func Refuses(t testing.TB, s rules.State, names ...string) {
	t.Helper()
	for _, name := range names {
		if slices.Contains(Legal(s), name) {
			t.Errorf("%q is legal at %q", name, s.Prompt().Text)
		}
	}
}

// Explains checks the reason given for a place at which a verb has no move.
func Explains(t testing.TB, s rules.State, verb, place, words string) {
	t.Helper()
	if why := s.WhyNot(verb, rules.Target{Kind: rules.Place, ID: place}); !strings.Contains(why, words) {
		t.Errorf("the reason against %q in %s is %q, want %q", verb, place, why, words)
	}
}

// Logged checks that a log has these words, in this order.
func Logged(t testing.TB, log *rules.Log, words ...string) {
	t.Helper()
	var all strings.Builder
	for _, e := range log.Entries {
		all.WriteString(e.Text.Plain() + "\n")
	}
	rest := all.String()
	for _, w := range words {
		var found bool
		if _, rest, found = strings.Cut(rest, w); !found {
			t.Fatalf("the log lacks %q in its place:\n%s", w, all.String())
		}
	}
}

// Equal compares values as they print, so that a constant matches any type of number.
func Equal(t testing.TB, what string, got, want any) {
	if t.Helper(); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// AsWords writes a part of a snapshot for comparing: a list in sorted order, and anything empty as "none".
func AsWords(v any) string {
	if list, ok := v.([]string); ok {
		v = slices.Sorted(slices.Values(list))
	}
	data, _ := json.Marshal(v)
	return strings.NewReplacer(`""`, "none", `"`, "", "null", "none", "[]", "none", "{}", "none").Replace(string(data))
}
