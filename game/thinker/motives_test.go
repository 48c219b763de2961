package thinker

import (
	"bytes"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

func TestEveryMotiveIsWholeAndTellsNoSecret(t *testing.T) {
	const longest, every = 150, 7
	for _, entry := range game.All() {
		motive, told, rng := CoachFor(entry).Motive, map[string]bool{}, rules.Rand(1)
		check := func(s rules.State) {
			before, twin := s.Snapshot(), s.Clone()
			twin.Redeal(s.Actor(), &rng)
			for _, move := range s.Moves(nil) {
				got := motive(s, move)
				if told[got] = true; strings.ContainsAny(got, "%{") || len([]rune(got)) > longest || got != motive(twin, move) {
					t.Fatalf("%s: %q, and with other secrets %q", s.Name(move), got, motive(twin, move))
				}
			}
			if !bytes.Equal(s.Snapshot(), before) {
				t.Fatalf("a motive changed the position at %q", s.Prompt().Text)
			}
		}
		m, err := match.New(entry.Game, rules.Config{Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		picks := rules.Stream(1, 1)
		for m.Settle(); !m.Over(); m.Settle() {
			s := m.State()
			if rng.IntN(every) == 0 {
				check(s)
			}
			if err := m.Play(s.Name(rules.Sample(s, s.Moves(nil), &picks))); err != nil {
				t.Fatal(err)
			}
		}
		if len(told) < 50 {
			t.Errorf("%s has only %d different motives in a game", entry.Info().ID, len(told))
		}
	}
}
