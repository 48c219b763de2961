//go:build !js

package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"brinkmanship/engine/match"
)

// lengthened returns a save whose history is there so many times over.
func lengthened(t testing.TB, m *match.Match, times int) []byte {
	type checkpoint struct {
		Turn     int             `json:"turn"`
		Move     int             `json:"move"`
		Snapshot json.RawMessage `json:"snapshot"`
	}
	file := decoded[map[string]json.RawMessage](t, m.Save())
	delete(file, "undo")
	for _, key := range []string{"moves", "log"} {
		file[key], _ = json.Marshal(slices.Repeat(decoded[[]json.RawMessage](t, file[key]), times))
	}
	once := decoded[[]checkpoint](t, file["checkpoints"])
	all := slices.Repeat(once, times)
	for i := range all {
		all[i].Move += i / len(once) * len(m.Record())
	}
	file["checkpoints"], _ = json.Marshal(all)
	save, _ := json.Marshal(file)
	return save
}

// BenchmarkOpen opens the longest of some random games, and one with ten times its history, and saves them again.
func BenchmarkOpen(b *testing.B) {
	for _, entry := range All() {
		var longest *match.Match
		for seed := range uint64(20) {
			var played *match.Match
			randomGame(b, entry, seed, func(m *match.Match) bool { played = m; return true })
			if longest == nil || len(played.Record()) > len(longest.Record()) {
				longest = played
			}
		}
		for _, times := range []int{1, 10} {
			save := lengthened(b, longest, times)
			b.Run(fmt.Sprintf("%s/x%d", entry.Info().ID, times), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					m, err := match.Open(save, Rules)
					if err != nil {
						b.Fatal(err)
					}
					m.Save()
				}
				b.ReportMetric(float64(len(save))/1e6, "MB")
				b.ReportMetric(float64(times*len(longest.Record())), "moves")
			})
		}
	}
}
