//go:build !js

package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

var kills = flag.Int("kills", 4, "times that TestKillingTheProgramWhileItSaves does so; make kills sets 100")

// Bots play in the real window, which is killed as soon as a file is being written and then
// started again. A kill counts only if it leaves that file unfinished.
func TestKillingTheProgramWhileItSaves(t *testing.T) {
	d := StartDisplay(t)
	file, previous := filepath.Join(d.Data, "save-kept.json"), filepath.Join(d.Data, "previous-kept.json")
	read := func(path string) *match.Match {
		t.Helper()
		data, err := os.ReadFile(path)
		check(t, err)
		m, err := match.Open(data, game.Rules)
		check(t, err)
		return m
	}
	drafts := func() []string {
		names, _ := filepath.Glob(filepath.Join(d.Data, ".draft-*"))
		return names
	}
	check(t, os.WriteFile(filepath.Join(d.Data, "window.json"), []byte(`{"width":640,"height":360}`), 0o644))
	var kept *match.Match
	for hits, tries := 0, 0; hits < *kills; tries++ {
		if tries > 20**kills {
			t.Fatalf("only %d of %d kills came during a write", hits, tries)
		}
		if kept == nil || kept.Over() || len(kept.Record()) > 300 {
			var err error
			kept, err = match.New(game.All()[0].Game, rules.Config{Seed: uint64(tries), Players: []string{"random", "random"}})
			check(t, err)
			check(t, os.WriteFile(file, kept.Save(), 0o644))
		}
		quit := d.Launch("--save", "kept", "--speed", "instant")
		seen := kept
		d.Wait("some moves", func() bool { seen = read(file); return len(seen.Record()) > len(kept.Record())+tries%3 || seen.Over() })
		for deadline := time.Now().Add(5 * time.Second); len(drafts()) == 0 && time.Now().Before(deadline); {
			time.Sleep(20 * time.Microsecond)
		}
		quit()

		kept = read(file)
		if had, has := seen.Record(), kept.Record(); len(has) < len(had) || !slices.Equal(has[:len(had)], had) || kept.Timeline().Told() != 0 {
			t.Fatalf("kill %d: %d moves were stored before it, and %d after", hits+1, len(had), len(has))
		}
		if _, err := os.Stat(previous); err == nil {
			read(previous)
		}
		for i, draft := range drafts() {
			check(t, os.Remove(draft))
			if i == 0 {
				hits++
			}
		}
		if saves, _ := filepath.Glob(filepath.Join(d.Data, "save-*")); len(saves) != 1 {
			t.Fatalf("kill %d left the saves %q", hits, saves)
		}
		t.Logf("%d kills, %d of them during a write; %d moves are stored", tries+1, hits, len(kept.Record()))
	}
}
