//go:build bench && !js

// Package bench measures how long the bots keep a player waiting, in Chromium's own worker.
package bench

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"brinkmanship/cmd/brinkmanship/e2e"
	"brinkmanship/engine/testkit/budget"
	"brinkmanship/engine/testkit/need"
	"brinkmanship/game"
)

var (
	timed = flag.String("bot", "expert", "the bot to time")
	games = flag.Int("games", 2, "games of each title")
)

type decision struct {
	Seat int
	// Millis is 0 for an obvious move, which is made without the worker.
	Millis float64
}

// playInPage has the bot play every seat of a game in its standard form.
func playInPage(t *testing.T, tab *e2e.Tab, id string, seed int) (decisions []decision) {
	e2e.Eval[bool](tab, fmt.Sprintf("!!(window.job = play(%q, %q, %d))", id, *timed, seed))
	var report string
	for ; report == ""; report = e2e.Eval[string](tab, "job.poll()") {
		time.Sleep(time.Second)
	}
	if err := json.Unmarshal([]byte(report), &decisions); err != nil {
		t.Fatal(err)
	}
	return decisions
}

// longestRun is the most time that one seat took before another had a move.
func longestRun(decisions []decision) (longest float64) {
	var run float64
	for i, d := range decisions {
		if i > 0 && d.Seat != decisions[i-1].Seat {
			run = 0
		}
		run += d.Millis
		longest = max(longest, run)
	}
	return longest
}

func TestBotThinking(t *testing.T) {
	need.Chromium.Path(t)
	site := e2e.NewWorkerSite(t, "./testdata/page")
	for _, entry := range game.All() {
		id := entry.Info().ID
		t.Run(id, func(t *testing.T) {
			tab := e2e.OpenWith(t, site)
			tab.Load("")
			tab.Wait("window.play")
			var times []float64
			var run float64
			for seed := 1; seed <= *games; seed++ {
				decisions := playInPage(t, tab, id, seed)
				run = max(run, longestRun(decisions))
				for _, d := range decisions {
					if d.Millis > 0 {
						times = append(times, d.Millis)
					}
				}
			}
			what := id + ", " + *timed + ": "
			budget.Figure(what+"median decision", budget.Median(times), "ms")
			budget.AtMost(t, what+"first decision, with the worker's start", times[0], 1000, "ms")
			budget.AtMost(t, what+"slowest later decision", slices.Max(times[1:]), 1000, "ms")
			budget.AtMost(t, what+"longest run of decisions", run, 4000, "ms")
		})
	}
}
