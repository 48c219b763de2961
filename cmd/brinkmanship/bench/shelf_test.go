//go:build bench && !js

package bench

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"brinkmanship/cmd/brinkmanship/e2e"
	"brinkmanship/engine/store/storetest"
	"brinkmanship/engine/testkit/budget"
	"brinkmanship/game"
	"brinkmanship/game/local"
)

// finishedGames is JavaScript for the save and the label of a whole campaign of each game.
func finishedGames(t *testing.T) string {
	type stored struct {
		Save  string `json:"save"`
		Label any    `json:"label"`
	}
	var all []stored
	for _, entry := range game.All() {
		g, err := local.NewDevice(storetest.New()).Import(campaign(t, entry).Save())
		check(t, err)
		all = append(all, stored{string(g.Export()), g.Label()})
	}
	text, err := json.Marshal(all)
	check(t, err)
	return string(text)
}

// timeMove plays the first move on offer, and returns the milliseconds from the click until it is stored.
func (p page) timeMove() float64 {
	took := e2e.Eval[float64](p.Tab, `new Promise((done) => {
		const { put } = brinkmanshipStorage, began = performance.now();
		brinkmanshipStorage.put = (key, value) => put(key, value).then(() => {
			if (!key.startsWith("save-")) return;
			brinkmanshipStorage.put = put;
			done(performance.now() - began);
		});
		document.querySelector("#moves button").click();
	})`)
	p.Wait(`brinkmanship.status()?.running === false`)
	return took
}

// medianMoves plays one opening on each page, by turns, so that other work on the machine slows all alike.
func medianMoves(pages ...page) (medians []float64) {
	const warmUp, moves = 30, 150
	for _, p := range pages {
		p.Load("?game=midnight&seats=human,human&seed=1&speed=instant")
		p.Wait(`probe.shown && (probe.blind = true) && brinkmanship.status()?.running === false`)
	}
	times := make([][]float64, len(pages))
	for range warmUp + moves {
		for i, p := range pages {
			times[i] = append(times[i], p.timeMove())
		}
	}
	for _, all := range times {
		medians = append(medians, budget.Median(all[warmUp:]))
	}
	return medians
}

// awaitTransfer waits for as long as an export or an import advances, and returns the seconds that it took.
func (p page) awaitTransfer(finished string) float64 {
	const progress = `document.getElementById("controls").textContent`
	began := time.Now()
	for !e2e.Eval[bool](p.Tab, fmt.Sprintf(`window.progress = %s, !!(%s)`, progress, finished)) {
		p.Wait(fmt.Sprintf(`%s || progress !== %s`, finished, progress))
	}
	return time.Since(began).Seconds()
}

// fingerprint is JavaScript for a hash of every finished game in the store, with its key.
const fingerprint = `(async () => {
	const hashes = [];
	for (const key of (await brinkmanshipStorage.keys()).filter((key) => key.startsWith("save-old"))) {
		const [save] = await brinkmanshipStorage.get([key]);
		hashes.push(key + new Uint32Array(await crypto.subtle.digest("SHA-1", save)).join());
	}
	return hashes.join();
})()`

func TestAThousandGames(t *testing.T) {
	const games, batch = 1000, 100
	p := open(t, site(t))
	p.Load("")
	p.Wait(`probe.shown`)
	e2e.Eval[bool](p.Tab, `window.finished = `+finishedGames(t)+`, true`)
	bytes := 0.0
	for first := 0; first < games; first += batch {
		bytes += e2e.Eval[float64](p.Tab, fmt.Sprintf(`(async (first, count) => {
			let bytes = 0;
			for (let i = first; i < first + count; i++) {
				const { save, label } = finished[i %% finished.length], encoded = new TextEncoder().encode(save);
				await brinkmanshipStorage.put("save-old" + i + ".json", encoded);
				await brinkmanshipStorage.put("label-old" + i + ".json", new TextEncoder().encode(JSON.stringify(label)));
				bytes += encoded.length;
			}
			return bytes;
		})(%d, %d)`, first, batch))
	}
	stored := e2e.Eval[string](p.Tab, fingerprint)
	budget.Figure("1,000 games: their saves", bytes/1e6, "MB")
	budget.Figure("1,000 games: storage used", e2e.Eval[float64](p.Tab, `navigator.storage.estimate().then((e) => e.usage / 1e6)`), "MB")
	p.awaitCalm()
	moves := medianMoves(open(t, site(t)), p)
	budget.Figure("no other games: a move is stored in", moves[0], "ms")
	budget.AtMost(t, "1,000 games: a move takes, against that", moves[1]/moves[0], 1.25, "times")

	p.press("menu")
	p.press("leave")
	began := time.Now()
	p.press("saves")
	budget.Figure("1,000 games: the list opens in", time.Since(began).Seconds(), "s")

	// The archive stays in the page, instead of being downloaded.
	e2e.Eval[bool](p.Tab, `URL.createObjectURL = (blob) => ((window.archive = blob), ""), HTMLAnchorElement.prototype.click = () => {}, true`)
	p.press("export all")
	budget.Figure("1,000 games: export", p.awaitTransfer(`window.archive`), "s")
	budget.Figure("1,000 games: the archive", e2e.Eval[float64](p.Tab, `archive.size / 1e6`), "MB")

	e2e.Eval[bool](p.Tab, `idbKeyval.clear(idbKeyval.createStore("brinkmanship", "files")).then(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([archive], "games.zip"));
		dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
		return true;
	})`)
	budget.Figure("1,000 games: import", p.awaitTransfer(`document.getElementById("prompt").textContent.includes("imported")`), "s")
	budget.Figure("1,000 games: wasm memory after both", e2e.Eval[float64](p.Tab, `probe.memory.buffer.byteLength / 2**20`), "MiB")
	if e2e.Eval[string](p.Tab, fingerprint) != stored {
		t.Errorf("the games differ after their export and import: %s", e2e.Eval[string](p.Tab, `document.getElementById("prompt").textContent`))
	}
}
