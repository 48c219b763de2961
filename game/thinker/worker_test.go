//go:build !js

package thinker

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"brinkmanship/cmd/brinkmanship/e2e"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/testkit/need"
	"brinkmanship/game"
)

// atChoice plays on until a player has a real choice, after at least n moves.
func atChoice(t *testing.T, entry game.Entry, n int) *match.Match {
	m, err := match.New(entry.Game, rules.Config{Seed: 1<<63 + 1})
	for err == nil {
		if m.Settle(); len(m.Record()) >= n && len(m.State().Moves(nil)) > 1 {
			return m
		}
		var move string
		if move, err = await(Start(entry, m, "random")); err == nil {
			err = m.Play(move)
		}
	}
	t.Fatal(err)
	return nil
}

// startInPage is JavaScript that starts a job.
func startInPage(m *match.Match, botID string) string {
	save, _ := json.Marshal(string(m.Save()))
	return fmt.Sprintf("start(%s, %q)", save, botID)
}

func TestTheWorker(t *testing.T) {
	need.Chromium.Path(t)
	site := e2e.NewWorkerSite(t, "./testdata/page")
	tab := e2e.OpenWith(t, site)
	load := func() {
		tab.Load("")
		tab.Wait("window.start")
	}
	outcome := func(job string) string { return e2e.Eval[string](tab, "outcome("+job+")") }

	load()
	for _, entry := range game.All() {
		for _, n := range []int{0, 50, 200} {
			m := atChoice(t, entry, n)
			for _, profile := range entry.Bots {
				want, err := await(Start(entry, m, profile.ID))
				if got := outcome(startInPage(m, profile.ID)); err != nil || got != want {
					t.Errorf("%s after %d moves: the worker says %q, and the goroutine %q, %v", profile.ID, n, got, want, err)
				}
			}
		}
	}

	m := atChoice(t, game.All()[0], 50)
	hint := Hint(game.All()[0], m)
	if move, err := await(hint); err != nil || len(hint.Suggestions()) < 2 || outcome(startInPage(m, "hint")) != move+hint.Suggestions()[0].Reason {
		t.Errorf("the worker's hint is not the goroutine's: %s. %v %v", move, hint.Suggestions(), err)
	}

	if got, want := outcome(startInPage(m, "review")), fmt.Sprint(len(finish(Review(m, 0)).Review.Moments), " 100 "); got != want {
		t.Errorf("the worker's review gave %q, want %q", got, want)
	}

	job := startInPage(atChoice(t, game.All()[0], 0), "random")
	want := outcome(job)
	if got := outcome("(job => (job.cancel(), job))(" + job + ")"); !strings.Contains(got, "told to stop") {
		t.Errorf("a cancelled job gave %q", got)
	}
	if got := outcome(job); got != want {
		t.Errorf("after a cancelled job, the next gave %q, not %q", got, want)
	}

	load()
	for range 2 {
		if got := e2e.Eval[[]string](tab, fmt.Sprintf("Promise.all([%s, %[1]s, %[1]s].map(outcome))", job)); !slices.Equal(got, []string{want, want, want}) {
			t.Errorf("three jobs at once gave %q, not %q each", got, want)
		}
		if started := e2e.Eval[int](tab, "workersStarted"); started != 3 {
			t.Errorf("%d workers have been started, want one for each job of three, used again for the next", started)
		}
	}

	for path, broken := range map[string]string{"/wasm_exec.js": "// Go is missing.", "/wasm/worker.js": `throw new Error("broken")`} {
		load()
		site.Replaced.Store(path, broken)
		if got := outcome(job); !strings.Contains(got, "error: the bot's worker stopped") {
			t.Errorf("with %s broken, the job gave %q", path, got)
		}
		site.Replaced.Delete(path)
		if got := outcome(job); got != want {
			t.Errorf("with %s mended, the job gave %q, not %q", path, got, want)
		}
	}
}
