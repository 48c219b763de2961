//go:build bench && !js

package site

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"brinkmanship/e2e"
	"brinkmanship/game"
	"brinkmanship/release"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/profiler"
)

func TestProf(t *testing.T) {
	s, _ := sources()
	c := exec.Command("go", "build", "-o", "/tmp/ship-named.wasm", "../../cmd/brinkmanship")
	c.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	check(t, c.Run())
	d, _ := os.ReadFile("/tmp/ship-named.wasm")
	s.Parts["brinkmanship.wasm"] = release.File{Data: d}
	f, _ := s.Site()
	p := open(t, f)
	p.awaitCalm()
	prof := func(name string, do func()) {
		call(p, profiler.Enable, cdp.Empty{})
		call(p, profiler.Start, cdp.Empty{})
		do()
		b, _ := json.Marshal(call(p, profiler.Stop, cdp.Empty{}).Profile)
		os.WriteFile("/tmp/ship-"+name+".json", b, 0o644)
	}
	p.Load("LICENSE.txt")
	prof("start", func() { p.Load(""); p.Wait("probe.shown") })
	t.Log(e2e.Eval[any](p.Tab, `[probe.shown, probe.frames, performance.getEntriesByType("resource").map(r=>[r.name.split("/").pop(),r.startTime|0,r.responseEnd|0])]`))
}
