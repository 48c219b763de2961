//go:build !js

package thinker

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"brinkmanship/e2e"
	"brinkmanship/e2e/need"
	"brinkmanship/engine/match"
	"brinkmanship/game"
)

const page = `<!doctype html><script src="wasm_exec.js"></script><script>
	let program;
	function brinkmanshipWorker() {
		const worker = new Worker("bots.js");
		worker.postMessage(program);
		return worker;
	}
	const go = new Go();
	fetch("page.wasm").then((r) => r.arrayBuffer()).then((b) => WebAssembly.instantiate(b, go.importObject)).then((w) => (program = w.module, go.run(w.instance)));
	async function outcome(job) {
		while (!job.poll()) await new Promise((resume) => setTimeout(resume, 5));
		return job.poll();
	}
</script>`

// workerSite serves the page and the worker, as a host that does not know the wasm
// type would. A test can put text of its own in place of a file.
type workerSite struct {
	files    map[string]string
	replaced sync.Map
}

func newWorkerSite(t *testing.T) *workerSite {
	dir := t.TempDir()
	goTool := func(args ...string) string {
		cmd := exec.Command("go", args...)
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	goTool("build", "-buildvcs=false", "-o", dir, "./testdata/page")
	site := &workerSite{files: map[string]string{
		"/page.wasm":    filepath.Join(dir, "page"),
		"/wasm_exec.js": filepath.Join(goTool("env", "GOROOT"), "lib/wasm/wasm_exec.js"), "/wasm/worker.js": "../../wasm/worker.js",
	}}
	site.replaced.Store("/", page)
	site.replaced.Store("/bots.js", `importScripts("wasm_exec.js", "wasm/worker.js");`)
	return site
}

func (s *workerSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	types := map[string]string{"": "text/html", ".js": "text/javascript", ".wasm": "application/octet-stream"}
	w.Header().Set("Content-Type", types[filepath.Ext(r.URL.Path)])
	if text, ok := s.replaced.Load(r.URL.Path); ok {
		io.WriteString(w, text.(string))
	} else {
		http.ServeFile(w, r, s.files[r.URL.Path])
	}
}

// atChoice plays on until a player has a real choice, after at least n moves.
func atChoice(t *testing.T, entry game.Entry, n int) *match.Match {
	m, err := match.New(entry.Game, match.Config{Seed: 1<<63 + 1})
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
	site := newWorkerSite(t)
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
	if move, err := await(hint); err != nil || hint.Reason() == "" || outcome(startInPage(m, "hint")) != move+hint.Reason() {
		t.Errorf("the worker's hint is not the goroutine's: %s. %s %v", move, hint.Reason(), err)
	}

	if i := slices.IndexFunc(game.All(), CanReview); i >= 0 {
		m := atChoice(t, game.All()[i], 50)
		if got, want := outcome(startInPage(m, "review")), fmt.Sprint(len(finish(Review(m, 0)).Review.Moments), " 100 <nil>"); got != want {
			t.Errorf("the worker's review gave %q, want %q", got, want)
		}
	}

	job := startInPage(atChoice(t, game.All()[0], 0), "random")
	want := outcome(job)
	if got := outcome("(job => (job.cancel(), job))(" + job + ")"); !strings.Contains(got, "told to stop") {
		t.Errorf("a cancelled job gave %q", got)
	}
	if got := outcome(job); got != want {
		t.Errorf("after a cancelled job, the next gave %q, not %q", got, want)
	}

	for path, broken := range map[string]string{"/wasm_exec.js": "// Go is missing.", "/wasm/worker.js": `throw new Error("broken")`} {
		load()
		site.replaced.Store(path, broken)
		if got := outcome(job); !strings.Contains(got, "error: the bot's worker stopped") {
			t.Errorf("with %s broken, the job gave %q", path, got)
		}
		site.replaced.Delete(path)
		if got := outcome(job); got != want {
			t.Errorf("with %s mended, the job gave %q, not %q", path, got, want)
		}
	}
}
