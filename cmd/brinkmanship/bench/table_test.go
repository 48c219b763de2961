//go:build bench && !js

package bench

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"brinkmanship/cmd/brinkmanship/e2e"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/testkit/budget"
	"brinkmanship/game"
	"brinkmanship/game/thinker"
)

const bot = "easy"

// campaigns holds each game's, by its id.
var campaigns sync.Map

// campaign is the longest of a few full games between bots.
func campaign(t *testing.T, entry game.Entry) (longest *match.Match) {
	if known, ok := campaigns.Load(entry.Info().ID); ok {
		return known.(*match.Match)
	}
	profile, err := entry.Bot(bot)
	check(t, err)
	for seed := range uint64(8) {
		m, err := match.New(entry.Game, rules.Config{Seed: seed})
		check(t, err)
		for m.Settle(); !m.Over(); m.Settle() {
			check(t, m.Play(botMove(t, entry, m, profile.ID)))
		}
		if longest == nil || len(m.Record()) > len(longest.Record()) {
			longest = m
		}
	}
	campaigns.Store(entry.Info().ID, longest)
	return longest
}

func botMove(t *testing.T, entry game.Entry, m *match.Match, botID string) string {
	for job := thinker.Start(entry, m, botID); ; time.Sleep(50 * time.Microsecond) {
		if move, done, err := job.Poll(); done || err != nil {
			check(t, err)
			return move
		}
	}
}

// latePosition is a save nine tenths through a campaign, in which the one person is asked to move.
func latePosition(t *testing.T, entry game.Entry) []byte {
	whole := campaign(t, entry)
	config := whole.Config()
	config.Players = slices.Repeat([]string{bot}, len(config.Players))
	config.Players[0] = rules.Human
	m, err := match.New(entry.Game, config)
	check(t, err)
	for m.Settle(); len(m.Record()) < len(whole.Record())*9/10; m.Settle() {
		check(t, m.Play(botMove(t, entry, m, bot)))
	}
	return m.Save()
}

// onPage gives a game that the title offers a page of its own.
func onPage(t *testing.T, entry game.Entry, measure func(p page, entry game.Entry)) {
	t.Run(entry.Info().ID, func(t *testing.T) {
		p := open(t, site(t))
		p.Load("?speed=instant")
		p.Wait(`probe.shown && brinkmanship.status()`)
		if !e2e.Eval[bool](p.Tab, fmt.Sprintf(`!!brinkmanship.locate("new %s")`, entry.Info().ID)) {
			t.Fatal("the title does not offer this game")
		}
		measure(p, entry)
	})
}

func forEachGame(t *testing.T, measure func(p page, entry game.Entry)) {
	for _, entry := range game.All() {
		onPage(t, entry, measure)
	}
}

// forAllGamesAtOnce is for figures that do not depend on time.
func forAllGamesAtOnce(t *testing.T, measure func(p page, entry game.Entry)) {
	var pages sync.WaitGroup
	for _, entry := range game.All() {
		pages.Go(func() { onPage(t, entry, measure) })
	}
	pages.Wait()
}

func (p page) resumeLate(entry game.Entry) {
	save, err := json.Marshal(string(latePosition(p.t, entry)))
	check(p.t, err)
	e2e.Eval[bool](p.Tab, fmt.Sprintf(`brinkmanshipStorage.put("save-late.json", new TextEncoder().encode(%s)).then(() => true)`, save))
	p.Load("?save=late&speed=instant")
	p.Wait(`probe.shown && brinkmanship.status()?.screen === "table" && !brinkmanship.status().running`)
}

func TestPanAndIdle(t *testing.T) {
	forEachGame(t, func(p page, entry game.Entry) {
		const warmUp, steps, settling, idle = 200, 40, 10 * time.Second, time.Minute
		id := entry.Info().ID
		p.resumeLate(entry)
		p.press("zoom in")
		p.awaitCalm()
		drag := func(frames int) {
			for range frames / 10 {
				e2e.Eval[int](p.Tab, `probe.after(10)`)
			}
		}
		// The start of the drag lets the browser optimise the code that it runs.
		e2e.Eval[bool](p.Tab, `probe.grab(), probe.blind = true`)
		drag(warmUp)
		p.timeScripts()
		e2e.Eval[bool](p.Tab, `probe.frames = [], probe.blind = false`)
		before := p.scriptSeconds()
		drag(steps)
		spent, frames := p.scriptSeconds()-before, e2e.Eval[[]float64](p.Tab, `probe.release(), probe.frames`)
		p.Screenshot("panned-" + id)
		budget.Figure(id+": panning, median frame by the clock", budget.Median(frames), "ms")
		budget.AtMost(p.t, id+": panning, processor time in a frame", 1000*spent/float64(len(frames)), 4, "ms")

		time.Sleep(3 * time.Second)
		p.awaitCalm()
		draws, used, began := e2e.Eval[float64](p.Tab, `probe.draws`), p.browserSeconds(), time.Now()
		load := func(until time.Duration) float64 {
			time.Sleep(until - time.Since(began))
			return 100 * (p.browserSeconds() - used) / time.Since(began).Seconds()
		}
		budget.AtMost(p.t, id+": idle, share of a core for ten seconds", load(settling), 3, "%")
		budget.AtMost(p.t, id+": idle, share of a core for a minute", load(idle), 3, "%")
		budget.AtMost(p.t, id+": idle, drawing", e2e.Eval[float64](p.Tab, `probe.draws`)-draws, 0, "calls")
	})
}
