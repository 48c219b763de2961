//go:build bench && !js

// Package bench measures the built site against its budgets. docs/developers/testing.md gives the methods.
package bench

import (
	"context"
	_ "embed"
	"fmt"
	"net/http"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"brinkmanship/cmd/brinkmanship/e2e"
	"brinkmanship/cmd/release/build"
)

//go:embed probe.js
var probe string

var (
	checkout  = build.Checkout(filepath.Join("..", "..", ".."))
	sources   = sync.OnceValues(checkout.Sources)
	buildSite = sync.OnceValues(func() (build.Files, error) {
		s, err := sources()
		if err != nil {
			return nil, err
		}
		return s.Site()
	})
)

func site(t *testing.T) build.Files {
	files, err := buildSite()
	check(t, err)
	return files
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// page is a fresh Chromium at 1440×900 with probe.js in it.
type page struct {
	*e2e.Tab
	t *testing.T
}

func open(t *testing.T, files build.Files) page {
	dir := t.TempDir()
	check(t, build.Publish(files, dir))
	p := page{e2e.OpenWith(t, http.FileServer(http.Dir(dir))), t}
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: probe})
	return p
}

func call[P, R any](p page, command cdp.Command[P, R], params P) R {
	return e2e.Run(p.Tab, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

// scriptSeconds is the processor time that the page's own thread has spent in scripts,
// Go included, since [page.timeScripts]. Other work on the machine hardly changes it.
func (p page) scriptSeconds() float64 {
	for _, m := range call(p, performance.GetMetrics, cdp.Empty{}).Metrics {
		if m.Name == "ScriptDuration" {
			return m.Value
		}
	}
	p.t.Fatal("Chromium reports no ScriptDuration")
	return 0
}

func (p page) timeScripts() {
	call(p, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
}

// browserSeconds is the processor time of all of Chromium's processes.
func (p page) browserSeconds() (total float64) {
	info := e2e.Run(p.Tab, func(ctx context.Context, _ *chromedp.Target) (systeminfo.GetProcessInfoResult, error) {
		return chromedp.CallBrowser(ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	})
	for _, process := range info.ProcessInfo {
		total += process.CPUTime
	}
	return total
}

func (p page) press(key string) {
	p.Wait(fmt.Sprintf(`brinkmanship.status() && brinkmanship.locate(%q)`, key))
	at := e2e.Eval[struct{ X, Y float64 }](p.Tab, fmt.Sprintf(`brinkmanship.locate(%q)`, key))
	p.Click(at.X, at.Y)
	p.Wait(`brinkmanship.status()`)
}

// awaitCalm gives Chromium up to ten seconds to finish work of its own, such as starting or compiling.
func (p page) awaitCalm() {
	const pause, busy = 500 * time.Millisecond, 0.1
	for range 20 {
		before := p.browserSeconds()
		if time.Sleep(pause); p.browserSeconds()-before < busy*pause.Seconds() {
			return
		}
	}
}
