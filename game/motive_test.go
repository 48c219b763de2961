package game

import (
	"bytes"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

func TestEveryMotiveIsWholeAndTellsNoSecret(t *testing.T) {
	const longest, every = 150, 7
	for _, entry := range All() {
		motive, told, rng := entry.Coach().Motive, map[string]bool{}, rules.Rand(1)
		randomGame(t, entry, 1, func(m *match.Match) bool {
			s := m.State()
			if rng.IntN(every) > 0 {
				return true
			}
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
			return true
		})
		if len(told) < 50 {
			t.Errorf("%s has only %d different motives in a game", entry.Info().ID, len(told))
		}
	}
}
