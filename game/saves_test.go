//go:build !js

package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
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
				playAtRandom(t, m, rules.MoveLimit)
			})
		}
	}
}

// The saves in testdata/format1 are whole games, as the release of that format wrote them.
func TestFormat1SavesKeepTheContentThatWasReleasedWithThem(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		data := must(os.ReadFile(filepath.Join("testdata", "format1", entry.Info().ID+".json")))(t)
		released := decoded[struct{ Content string }](t, data).Content
		for _, when := range []string{"as released", "saved again"} {
			m := must(match.Open(data, Rules))(t)
			if got := m.Game().ContentHash(); got != released {
				t.Errorf("%s, it has the content %s, want %s", when, got, released)
			}
			wantWholeReplay(t, m)
			data = m.Save()
		}
	})
}

// wantWholeReplay checks that stepping through a game reads all its log, and passes through every turn.
func wantWholeReplay(t *testing.T, m *match.Match) {
	t.Helper()
	line, turns := m.Timeline(), map[int]bool{}
	read := line.At(0).Log(0)
	for point := 1; point <= line.Last; point++ {
		read = append(read, line.News(point, 0)...)
	}
	for _, point := range line.Turns() {
		turns[line.At(point).State().Turn()] = true
	}
	want := slices.DeleteFunc(m.Log(0), func(e rules.Entry) bool { return e.ByOrder() })
	if !reflect.DeepEqual(read, want) || len(turns) < m.State().Turn() {
		t.Errorf("the replay has %d entries of %d, and the turns %v of %d", len(read), len(want), turns, m.State().Turn())
	}
}

// The saves in testdata/edition1 and edition2 were played with other cards, and do not say which.
func TestAReplayCoversAGameWhoseMovesNoLongerFit(t *testing.T) {
	for _, id := range []string{"edition1/midnight", "edition1/newcoldwar", "edition2/newcoldwar"} {
		m := must(match.Open(must(os.ReadFile(filepath.Join("testdata", id+".json")))(t), Rules))(t)
		if m.Timeline().Told() == 0 {
			t.Errorf("%s replays, and so shows nothing", id)
		}
		wantWholeReplay(t, m)
	}
}

func TestASaveCarriesItsWholeContent(t *testing.T) {
	eachGame(t, func(t *testing.T, entry Entry) {
		// This stands for the content of a release in which India had another name.
		files := maps.Clone(entry.Info().Content.Files)
		files["map.toml"] = strings.ReplaceAll(files["map.toml"], `"India"`, `"Bharat"`)
		earlier := must(Load(entry.Info().ID, rules.Content{Files: files}))(t)
		m := must(match.New(earlier.Game, rules.Config{Seed: 5}))(t)
		playOn(t, m, bot.Random, 200)
		lastLoaded.Store(nil)
		opened := must(match.Open(m.Save(), Rules))(t)
		if hash := opened.Game().ContentHash(); hash != earlier.ContentHash() || hash == entry.ContentHash() || opened.Timeline().Told() > 0 {
			t.Errorf("it opened with the content %s, and %d moves do not replay", hash, opened.Timeline().Told())
		}
		broken := bytes.Replace(m.Save(), []byte(`Bharat\"`), []byte("Bharat"), 1)
		if _, err := match.Open(broken, Rules); err == nil || !strings.Contains(err.Error(), "own content cannot be loaded: map.toml:") {
			t.Errorf("a save with broken content gave %v", err)
		}
	})
}
