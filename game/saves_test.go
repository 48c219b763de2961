//go:build !js

package game

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// playOn makes up to n random moves, asking all that a table would ask, and then saves and reopens the game.
func playOn(t testing.TB, m *match.Match, n int) {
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
				playOn(t, m, match.MoveLimit)
			})
		}
	}
}

// cardNamed returns the card that the latest move's entries named last, if any.
func cardNamed(news []rules.Entry) (id string) {
	for _, entry := range news {
		for _, span := range entry.Text.Spans() {
			if span.Target.Kind == rules.Card {
				id = span.Target.ID
			}
		}
	}
	return id
}

var entryHead = regexp.MustCompile(`(?m)^\[\[(\w+)\]\]\nid *= *"([a-z0-9-]+)"`)

// changesTo returns two packs: one that takes a card out, and one in which it has traded its whole text with a neighbour.
func changesTo(entry Entry, exported, card string) map[string]string {
	heads := entryHead.FindAllStringSubmatch(exported, -1)
	i := slices.IndexFunc(heads, func(head []string) bool { return head[2] == card && head[1] != "country" })
	if i < 1 || heads[i-1][1] != heads[i][1] {
		return nil
	}
	own, neighbour := heads[i][0]+"\n", heads[i-1][0]+"\n"
	return map[string]string{
		"removed": fmt.Sprintf("pack.game = %q\n%sremove = true\n", entry.Info().ID, own),
		"edited":  strings.NewReplacer(own, neighbour, neighbour, own).Replace(exported),
	}
}

func TestASaveOutlivesTheCardThatItIsResolving(t *testing.T) {
	const wanted = 8
	for _, entry := range All() {
		t.Run(entry.Info().ID, func(t *testing.T) {
			t.Parallel()
			exported, err := entry.Export()
			if err != nil {
				t.Fatal(err)
			}
			read, seen, tried, unreplayable := 0, map[string]bool{}, 0, 0
			randomGame(t, entry, 1, func(m *match.Match) bool {
				card := cardNamed(m.FullLog()[read:])
				if read = len(m.FullLog()); seen[card] {
					return true
				}
				seen[card] = true
				for change, pack := range changesTo(entry, exported, card) {
					// Some cards cannot go, since other content names them.
					if _, err := entry.WithPack(pack); err == nil {
						if tried++; reopenWith(t, m, pack, card+" "+change) {
							unreplayable++
						}
					}
				}
				return tried < 2*wanted
			})
			if strings.Contains(exported, "[[card]]") && unreplayable < wanted/2 {
				t.Errorf("of %d changes only %d kept the moves from replaying, so this shows little", tried, unreplayable)
			}
		})
	}
}

// reopenWith opens a match's save under other content, and reports whether some of its moves no longer replay.
func reopenWith(t *testing.T, was *match.Match, pack, what string) bool {
	file := decoded[map[string]json.RawMessage](t, was.Save())
	file["pack"], _ = json.Marshal(pack)
	save, _ := json.Marshal(file)
	m, err := match.Open(save, Rules)
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
	standing := func(m *match.Match) string {
		return fmt.Sprintf("turn %d, seat %d, %q, %d entries", m.State().Turn(), m.State().Actor(), m.State().Prompt().Kind, len(m.FullLog()))
	}
	if standing(m) != standing(was) {
		t.Errorf("%s: it opens at %s, want %s", what, standing(m), standing(was))
	}
	skipped := m.Replay().Skipped
	playOn(t, m, 300)
	if err := m.State().Audit(); err != nil {
		t.Errorf("%s: %v", what, err)
	}
	return skipped > 0
}
