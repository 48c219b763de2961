//go:build bench && !js

package bench

import (
	"flag"
	"testing"

	"brinkmanship/cmd/brinkmanship/e2e"
	"brinkmanship/cmd/release/build"
	"brinkmanship/engine/testkit/budget"
)

func TestSize(t *testing.T) {
	total := 0
	for _, file := range site(t) {
		total += len(build.Gzip(file.Data))
	}
	budget.AtMost(t, "The whole site, gzipped", float64(total)/1e6, 8, "MB")
}

// emptySite starts an empty program in the quickest way: not zipped, and with no loader.
func emptySite(t *testing.T) build.Files {
	program, err := checkout.Compile(build.Browser, "cmd/brinkmanship/bench/testdata/empty")
	check(t, err)
	s, err := sources()
	check(t, err)
	return build.Files{"empty.wasm": {Data: program}, "wasm_exec.js": s.Parts["wasm_exec.js"], "index.html": {Data: []byte(
		`<!doctype html><body><script src="wasm_exec.js"></script><script>
		const go = new Go();
		WebAssembly.instantiateStreaming(fetch("empty.wasm"), go.importObject).then((w) => go.run(w.instance));
		</script>`)}}
}

// The median of five visits varies by more than a tenth from run to run.
var visits = flag.Int("visits", 25, "timed visits to each site")

func TestStart(t *testing.T) {
	sites := []build.Files{emptySite(t), site(t)}
	var shown, worked [2][]float64
	for range *visits {
		for i, files := range sites {
			t.Run("visit", func(t *testing.T) {
				p := open(t, files)
				p.awaitCalm()
				before := p.browserSeconds()
				p.Load("")
				p.Wait(`probe.shown`)
				if worked[i] = append(worked[i], p.browserSeconds()-before); e2e.Eval[bool](p.Tab, `probe.covered`) {
					t.Fatal("the first picture is not the title screen")
				}
				shown[i] = append(shown[i], e2e.Eval[float64](p.Tab, `probe.shown`))
			})
		}
	}
	if len(shown[0]) < *visits || len(shown[1]) < *visits {
		t.Skip("not every visit was timed")
	}
	empty, title := budget.Median(shown[0]), budget.Median(shown[1])
	budget.Figure("An empty program's first frame", empty, "ms")
	budget.Figure("The title screen", title, "ms")
	budget.Figure("Its processor time, against the empty program's", budget.Median(worked[1])/budget.Median(worked[0]), "times")
	budget.AtMost(t, "The title screen, against the empty program", title/empty, 1.5, "times")
}
