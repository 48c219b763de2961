//go:build !js

package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

var samples struct {
	sync.Once
	saves [][]byte
}

// sampleSaves holds, for each game, the first position of each kind of question in one random game, without its history.
func sampleSaves(t testing.TB) [][]byte {
	samples.Do(func() {
		for _, entry := range All() {
			seen := map[string]bool{}
			randomGame(t, entry, 2, func(m *match.Match) bool {
				if kind := m.State().Prompt().Kind; !seen[kind] {
					seen[kind] = true
					samples.saves = append(samples.saves, fmt.Appendf(nil, `{"format":1,"game":%q,"snapshot":%s}`, entry.Info().ID, m.State().Snapshot()))
				}
				return true
			})
		}
	})
	return samples.saves
}

// mustPlayIfItOpens is the property under test: a save is refused, or it plays on.
func mustPlayIfItOpens(t *testing.T, save []byte) {
	m, err := match.Open(save, Rules)
	if err != nil {
		return
	}
	playAtRandom(t, m, 240)
	line := m.Timeline()
	line.At(line.Last / 2).Save()
}

// FuzzSave changes a save's bytes.
func FuzzSave(f *testing.F) {
	for some := range slices.Chunk(sampleSaves(f), 6) {
		f.Add(some[0])
	}
	for _, entry := range All() {
		randomGame(f, entry, 1, func(m *match.Match) bool {
			if len(m.Record()) < 30 {
				return true
			}
			f.Add(m.Save())
			return false
		})
	}
	shrinkBriefly(f)
	f.Fuzz(mustPlayIfItOpens)
}

// FuzzSnapshot edits a position as a person might. Unlike changed bytes, such edits get past the JSON to the rules.
func FuzzSnapshot(f *testing.F) {
	for seed := range uint64(100 * len(All())) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		rng, saves := rules.Rand(seed), sampleSaves(t)
		pick := rng.IntN(len(saves))
		file := decoded[map[string]any](t, saves[pick])
		donor := decoded[map[string]any](t, saves[max(0, pick-1-rng.IntN(4))])
		var edits []string
		for range 1 + rng.IntN(2) {
			file["snapshot"] = edit(file["snapshot"], donor["snapshot"], "snapshot", &rng, &edits)
		}
		t.Log(file["game"], edits)
		save, _ := json.Marshal(file)
		mustPlayIfItOpens(t, save)
	})
}

// edit changes one thing somewhere in a JSON value. donor is the same part of another position.
func edit(value, donor any, path string, rng *rules.Rand, edits *[]string) (edited any) {
	switch v := value.(type) {
	case map[string]any:
		others, _ := donor.(map[string]any)
		keys := slices.Concat(slices.Sorted(maps.Keys(v)), slices.Sorted(maps.Keys(others)))
		if len(keys) > 0 && (path == "snapshot" || rng.IntN(6) > 0) {
			key := keys[rng.IntN(len(keys))]
			v[key] = edit(v[key], others[key], path+"."+key, rng, edits)
			return v
		}
	case []any:
		if len(v) > 0 && rng.IntN(6) > 0 {
			i, j := rng.IntN(len(v)), rng.IntN(len(v))
			switch rng.IntN(4) {
			case 0:
				v[i] = edit(v[i], v[j], fmt.Sprint(path, ".", i), rng, edits)
				return v
			case 1:
				edited = slices.Delete(v, i, i+1)
			case 2:
				edited = slices.Insert(v, i, slices.Repeat(v[j:j+1], []int{1, 3, 300}[rng.IntN(3)])...)
			default:
				v[i], v[j], edited = v[j], v[i], v
			}
		}
	case float64:
		edited = []float64{v + 1, v - 1, 0, -1, 7, 20, 127, -128, 255, 30000}[rng.IntN(10)]
	case bool:
		edited = !v
	case string:
		if fields := strings.Fields(v); len(fields) > 1 {
			fields[rng.IntN(len(fields))] = []string{"", "0", "-1", "9", "120", fields[0], fields[len(fields)-1]}[rng.IntN(7)]
			edited = strings.Join(fields, " ")
		}
	}
	if edited == nil && rng.IntN(4) > 0 {
		// The copy keeps a later edit from reaching both places.
		text, _ := json.Marshal(donor)
		_ = json.Unmarshal(text, &edited)
	}
	*edits = append(*edits, fmt.Sprintf("%s = %.200s", path, fmt.Sprint(edited)))
	return edited
}
