//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"brinkmanship/cmd/release/build"
	"brinkmanship/engine/testkit/need"
)

// host is a poor static host: it compresses nothing and does not know the programs' type.
// It lets browsers keep every file for a day, and its files can be swapped as it runs.
type host struct{ files atomic.Pointer[build.Files] }

func (h *host) serve(files build.Files) { h.files.Store(&files) }

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	file, ok := (*h.files.Load())[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	types := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	w.Header().Set("Content-Type", "application/octet-stream")
	if known, ok := types[path.Ext(name)]; ok {
		w.Header().Set("Content-Type", known)
	}
	w.Header().Set("Cache-Control", "max-age=86400")
	w.Write(file.Data)
}

// edition lays out a build whose page and bots both know its name.
func edition(t *testing.T, name string) build.Files {
	need.Chromium.Path(t)
	sources, err := siteSources()
	check(t, err)
	sources.Parts = maps.Clone(sources.Parts)
	for part, mark := range map[string]string{
		"page.js":   fmt.Sprintf("window.edition = %q;", name),
		"worker.js": fmt.Sprintf(`new BroadcastChannel("bots").postMessage(%q);`, name),
	} {
		sources.Parts[part] = build.File{Data: slices.Concat(sources.Parts[part].Data, []byte(mark))}
	}
	site, err := sources.Site()
	check(t, err)
	return site
}

// pathOf finds a file of the site by its own name.
func pathOf(t *testing.T, site build.Files, name string) string {
	for p := range site {
		if path.Base(p) == name {
			return p
		}
	}
	t.Fatalf("the site has no %s", name)
	return ""
}

// changed is the site with other contents for one file, or with nil without that file.
func changed(t *testing.T, site build.Files, name string, data []byte) build.Files {
	site, name = maps.Clone(site), pathOf(t, site, name)
	if site[name] = (build.File{Data: data}); data == nil {
		delete(site, name)
	}
	return site
}

func visitor(t *testing.T, site http.Handler) player {
	p := player{launch(t, serve(t, site), economies...), t}
	p.emulate(unwatched(smallWindow))
	return p
}

func (p player) onEveryPage(script string) {
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	check(p.t, err)
}

// playUntilABotOf makes moves until a worker has started and the person is asked again.
func (p player) playUntilABotOf(want string) {
	p.t.Helper()
	for p.settle(); Eval[string](p.Tab, `window.bots ?? ""`) == ""; p.settle() {
		p.Wait(`document.querySelector("#moves button[data-move]")`)
		Eval[bool](p.Tab, `[...document.querySelectorAll("#moves button[data-move]")].at(-1).click(), true`)
	}
	if prompt := p.prompt(); strings.Contains(prompt, "cannot move") {
		p.t.Fatal(prompt)
	}
	if got := Eval[string](p.Tab, `window.edition + " page, " + window.bots + " bots"`); got != want+" page, "+want+" bots" {
		p.t.Fatalf("running %s, want both %s", got, want)
	}
}

// update has the browser look for a new build, and returns the state in which its service worker ends.
func (p player) update() string {
	return Eval[string](p.Tab, `navigator.serviceWorker.ready.then((r) => new Promise((end) => {
		r.onupdatefound = () => r.installing.onstatechange = ({target}) => ["activated", "redundant"].includes(target.state) && end(target.state);
		r.update();
	}))`)
}

func TestLong_SiteUpdatesWholeAndPlaysWithoutItsServer(t *testing.T) {
	first, second := edition(t, "first"), edition(t, "second")
	var h host
	h.serve(first)
	p := visitor(t, &h)
	p.onEveryPage(`window.channel = new BroadcastChannel("bots"); channel.onmessage = ({data}) => window.bots = data;`)
	p.visit("?game=midnight&scenario=cuba&seats=human,easy&seed=1&speed=instant")
	p.Wait(`navigator.serviceWorker.controller`)
	if report, err := chromedp.Call(p.ctx, page.GetInstallabilityErrors, cdp.Empty{}); err != nil || len(report.InstallabilityErrors) > 0 {
		t.Errorf("Chromium would not install it as an app: %+v, %v", report, err)
	}

	// Three stages of an upload. The browser's own cache keeps the wrong file of the second.
	for stage, site := range []build.Files{
		changed(t, second, "worker.js", nil),
		changed(t, second, "worker.js", first[pathOf(t, first, "worker.js")].Data),
		changed(t, second, "index.html", first["index.html"].Data),
	} {
		h.serve(site)
		if state := p.update(); state != "redundant" {
			t.Fatalf("at stage %d the unfinished update is %s", stage+1, state)
		}
	}
	h.serve(second)
	if state := p.update(); state != "activated" {
		t.Fatalf("a whole update is %s", state)
	}
	p.server.Close()

	if Eval[bool](p.Tab, `"bots" in window`) {
		t.Fatal("a bot started before the update, so this shows nothing about later ones")
	}
	p.playUntilABotOf("first")
	if !Eval[bool](p.Tab, `document.getElementById("update").hidden`) {
		t.Error("the update is offered during a game")
	}
	address, position := Eval[string](p.Tab, `location.search`), p.snapshot()
	p.press("menu")
	p.press("leave")
	p.Wait(`!document.getElementById("update").hidden`)
	p.Screenshot("update")
	Eval[bool](p.Tab, `setTimeout(() => document.querySelector("#update button").click()), true`)
	for restarted := false; !restarted; {
		restarted, _ = try(p.Tab, chromedp.Poll[bool](`window.edition === "second"`))
		check(t, p.ctx.Err())
	}

	_, err := chromedp.Call(p.ctx, network.ClearBrowserCache, cdp.Empty{})
	check(t, err)
	p.visit(address + "&speed=instant")
	if p.settle(); p.snapshot() != position {
		t.Error("the game is not where it was before the update")
	}
	p.playUntilABotOf("second")
}

func TestLong_SiteExplainsWhyItCannotStart(t *testing.T) {
	site := edition(t, "only")
	var h host
	p := visitor(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.ServeHTTP(uncached{w}, r)
	}))
	wantSaid := func(want string) {
		t.Helper()
		p.Wait(`document.getElementById("loading-text").textContent.includes("cannot run")`)
		if got := p.text("loading-text"); !strings.Contains(got, want) {
			t.Errorf("the page says %q, want %q in it", got, want)
		}
	}
	p.brokenHost.Store(true)
	program := site[pathOf(t, site, "programs.bin")].Data
	for want, broken := range map[string]build.Files{
		"worker.js failed":                      changed(t, site, "worker.js", nil),
		"programs.bin failed (HTTP 404)":        changed(t, site, "programs.bin", nil),
		"programs.bin failed (it was cut short": changed(t, site, "programs.bin", program[:50_000]),
		"could not be unpacked":                 changed(t, site, "programs.bin", make([]byte, len(program))),
		"unpack.js failed":                      changed(t, site, "unpack.js", nil),
		"cut short or damaged":                  changed(t, site, "programs.bin", bytes.Repeat([]byte("<p>"), 9)),
	} {
		h.serve(broken)
		p.Load("")
		wantSaid(want)
	}

	p.Do(chromedp.Navigate("file://" + filepath.Join(Site(t), "index.html")))
	wantSaid("will not load it from a file")
	p.Screenshot("from-a-file")

	h.serve(site)
	p.onEveryPage(`HTMLCanvasElement.prototype.getContext = () => null`)
	p.Load("")
	wantSaid("no WebGL 2")
}

func TestLong_ADamagedDownloadIsNotKeptForTheNextVisit(t *testing.T) {
	const name = "programs.bin"
	site := edition(t, "only")
	var h host
	h.serve(changed(t, site, name, site[pathOf(t, site, name)].Data[:50_000]))
	p := visitor(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h.ServeHTTP(w, r); path.Base(r.URL.Path) == name {
			h.serve(site)
		}
	}))
	p.brokenHost.Store(true)
	p.Load("")
	p.Wait(`document.getElementById("loading-text").textContent.includes("cut short")`)
	p.Wait(`performance.getEntriesByType("resource").filter((entry) => entry.name.endsWith("` + name + `")).length === 2`)
	p.visit("")
	p.wantScreen("title")
}

type uncached struct{ http.ResponseWriter }

func (u uncached) Write(data []byte) (int, error) {
	u.Header().Set("Cache-Control", "no-store")
	return u.ResponseWriter.Write(data)
}

func TestLoadingBarFollowsTheDownload(t *testing.T) {
	site, rest := edition(t, "only"), make(chan struct{})
	var h host
	h.serve(site)
	p := visitor(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) != "programs.bin" {
			h.ServeHTTP(w, r)
			return
		}
		data := site[r.URL.Path[1:]].Data
		w.Write(data[:len(data)/2])
		select {
		case <-rest:
			w.Write(data[len(data)/2:])
		case <-r.Context().Done():
		}
	}))
	p.Load("")
	const share = `document.getElementById("loading-bar").position`
	p.Wait(share + ` > 0.3`)
	p.Screenshot("loading")
	if got := Eval[float64](p.Tab, share); got > 0.7 {
		t.Errorf("with half sent, the bar is at %.2f", got)
	}
	close(rest)
	p.Wait(`document.getElementById("loading").hidden && navigator.serviceWorker.controller`)

	p.press("about")
	p.wantScreen("about")
	p.press("licence Inter")
	p.press("licences")
	p.press("back")
	p.wantScreen("title")
}

func TestLong_AnUpdateSurvivesAnAlteredLicenceAndALateStartAndTheAddressIsGivenBack(t *testing.T) {
	var h host
	h.serve(edition(t, "first"))
	p := visitor(t, &h)
	// The page stores itself, and listens, only when the test lets it.
	p.onEveryPage(`{
		const later = setTimeout;
		window.setTimeout = (work, wait, ...rest) => work.name === "brinkmanshipKeepOffline" ? (window.keepOffline = () => work(...rest)) : later(work, wait, ...rest);
	}`)
	p.visit("")
	Eval[bool](p.Tab, `keepOffline(), true`)
	p.Wait(`navigator.serviceWorker.controller`)
	p.visit("")

	h.serve(changed(t, edition(t, "second"), "NOTICES.txt", []byte("altered by the host")))
	p.brokenHost.Store(true)
	if state := p.update(); state != "activated" {
		t.Fatalf("with an altered licence file the update is %s", state)
	}
	Eval[bool](p.Tab, `keepOffline(), true`)
	p.Wait(`!document.getElementById("update").hidden`)

	h.serve(build.Files{"index.html": {Data: []byte("<title>Another program</title>")}})
	for visits := 0; Eval[string](p.Tab, `document.title`) != "Another program"; visits++ {
		if visits == 5 {
			t.Fatal("the address still shows the game")
		}
		_, err := chromedp.Call(p.ctx, network.ClearBrowserCache, cdp.Empty{})
		check(t, err)
		p.Load("")
	}
}
