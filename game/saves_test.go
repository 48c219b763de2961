//go:build !js

package game

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// playAtRandom makes up to n random moves, asking all that a table would ask, and then saves and reopens the game.
func playAtRandom(t testing.TB, m *match.Match, n int) {
	t.Helper()
	for rng := rules.Stream(1, n); n > 0 && !m.Over(); n-- {
		s := m.State()
		moves := s.Moves(nil)
		if len(moves) == 0 {
			t.Fatalf("no move is legal at %q", s.Prompt().Text)
		}
		move := rules.Sample(s, moves, &rng)
		if s.Actor() >= 0 && n%8 == 0 {
			s.Prompt()
			s.View(s.Actor())
			s.Describe(move)
			s.Routine(rules.Orders{})
			s.Clone().Redeal(s.Actor(), &rng)
		}
		if err := m.Play(s.Name(move)); err != nil {
			t.Fatal(err)
		}
	}
	if m.Over() {
		m.State().Result()
	}
	if _, err := match.Open(m.Save(), Rules); err != nil {
		t.Fatalf("after playing on, its save does not open: %v", err)
	}
}

// randomGame calls visit at each question of a game between random players, until that returns false.
func randomGame(t testing.TB, entry Entry, seed uint64, visit func(m *match.Match) bool) {
	m, err := match.New(entry.Game, match.Config{Seed: seed})
	rng := rules.Stream(seed, 1)
	for err == nil {
		if m.Settle(); m.Over() || !visit(m) {
			return
		}
		err = m.Play(m.State().Name(rules.Sample(m.State(), m.State().Moves(nil), &rng)))
	}
	t.Fatal(err)
}

func decoded[T any](t testing.TB, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// lost lists the plain values of an old snapshot that a new one lacks. Lists are left out, since piles follow the content.
func lost(path string, old, now any) (paths []string) {
	switch old := old.(type) {
	case []any, nil:
	case map[string]any:
		fields, _ := now.(map[string]any)
		for key, value := range old {
			paths = append(paths, lost(path+"."+key, value, fields[key])...)
		}
	default:
		if old != now {
			return []string{fmt.Sprintf("%s was %v and is %v", path, old, now)}
		}
	}
	return paths
}

// The saves in each game's testdata/format1 are never edited or remade.
func TestReleasedSavesOpenWhereTheyStood(t *testing.T) {
	for _, entry := range All() {
		paths, _ := filepath.Glob(filepath.Join(entry.Info().ID, "testdata", "format1", "*.json"))
		for _, path := range paths {
			t.Run(path, func(t *testing.T) {
				data, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				m, err := match.Open(data, Rules)
				if err != nil {
					t.Fatal(err)
				}
				file := decoded[struct {
					Snapshot   any
					Moves, Log []any
				}](t, data)
				if len(m.Record()) != len(file.Moves) || len(m.FullLog()) != len(file.Log) {
					t.Errorf("it has %d moves and %d entries, want %d and %d", len(m.Record()), len(m.FullLog()), len(file.Moves), len(file.Log))
				}
				for _, change := range lost("snapshot", file.Snapshot, decoded[any](t, m.State().Snapshot())) {
					t.Error(change)
				}
				playAtRandom(t, m, match.MoveLimit)
			})
		}
	}
}

// The saves in testdata/edition1 and edition2 are whole games from before the designed values were retuned.
func TestReleasedSavesReplayWithTheCardsThatTheyHad(t *testing.T) {
	for _, id := range []string{"edition1/midnight", "edition1/newcoldwar", "edition2/newcoldwar"} {
		data, err := os.ReadFile(filepath.Join("testdata", id+".json"))
		if err != nil {
			t.Fatal(err)
		}
		for _, when := range []string{"as released", "saved again"} {
			m, err := match.Open(data, Rules)
			if err != nil {
				t.Fatal(err)
			}
			if skipped := m.Replay().Skipped; skipped > 0 {
				t.Errorf("%s, %s: %d moves do not replay", id, when, skipped)
			}
			data = m.Save()
		}
	}
}
