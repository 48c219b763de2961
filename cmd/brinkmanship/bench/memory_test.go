//go:build bench && !js

package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"brinkmanship/cmd/brinkmanship/e2e"
	"brinkmanship/engine/testkit/budget"
	"brinkmanship/game"
)

// awaitResult waits for as long as moves keep coming, and returns the page's wasm memory in MiB.
func (p page) awaitResult() float64 {
	for played := -1; ; {
		p.Wait(fmt.Sprintf(`(window.last = brinkmanship.status()) && (last.screen === "result" || last.played > %d + 20)`, played))
		if e2e.Eval[string](p.Tab, `last.screen`) == "result" {
			return e2e.Eval[float64](p.Tab, `probe.memory.buffer.byteLength / 2**20`)
		}
		played = e2e.Eval[int](p.Tab, `last.played`)
	}
}

func TestMemory(t *testing.T) {
	forAllGamesAtOnce(t, func(p page, entry game.Entry) {
		const games = 10
		id, config := entry.Info().ID, campaign(p.t, entry).Config()
		seats := strings.Join(slices.Repeat([]string{bot}, len(config.Players)), ",")
		p.Load(fmt.Sprintf("?game=%s&seats=%s&seed=%d&speed=instant", id, seats, config.Seed))
		p.Wait(`probe.shown && (probe.blind = true)`)
		budget.AtMost(p.t, id+": wasm memory after a campaign", p.awaitResult(), 128, "MiB")

		var sizes, taken, live []float64
		for range games {
			p.press("again")
			p.press("start")
			sizes = append(sizes, p.awaitResult())
			use := e2e.Eval[struct{ Taken, Live float64 }](p.Tab, `brinkmanshipMemory()`)
			taken, live = append(taken, use.Taken/(1<<20)), append(live, use.Live/(1<<20))
		}
		fmt.Printf("%s: MiB after each of %d more games:\n  wasm  %.1f\n  taken %.1f\n  live  %.1f\n", id, games, sizes, taken, live)
		budget.AtMost(p.t, id+": growth from the first of them to the last", sizes[games-1]-sizes[0], 0, "MiB")
	})
}
