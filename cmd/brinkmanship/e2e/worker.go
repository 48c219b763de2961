//go:build !js

package e2e

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const workerPage = `<!doctype html><script src="wasm_exec.js"></script><script>
	const compile = (name) => fetch(name).then((r) => r.arrayBuffer()).then((bytes) => WebAssembly.compile(bytes));
	const bots = compile("botworker.wasm");
	let workersStarted = 0;
	function brinkmanshipWorker() {
		const worker = new Worker("bots.js");
		workersStarted++;
		bots.then((code) => worker.postMessage({ code, memory: [] }));
		return worker;
	}
	const go = new Go();
	compile("page.wasm").then((program) => WebAssembly.instantiate(program, go.importObject)).then((instance) => go.run(instance));
	async function outcome(job) {
		while (!job.poll()) await new Promise((resume) => setTimeout(resume, 5));
		return job.poll();
	}
</script>`

// WorkerSite serves a small program and the bots' worker, as a host that does not know the wasm type would.
// In its page, outcome(job) waits for job.poll() to give something, and workersStarted counts the workers.
type WorkerSite struct {
	files map[string]string
	// Replaced holds, by path, the text that a test puts in place of a file.
	Replaced sync.Map
}

// NewWorkerSite builds cmd/botworker, and the page's program from a folder.
func NewWorkerSite(t testing.TB, program string) *WorkerSite {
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
	goTool("build", "-buildvcs=false", "-o", filepath.Join(dir, "page"), program)
	goTool("build", "-buildvcs=false", "-o", filepath.Join(dir, "botworker"), "brinkmanship/cmd/botworker")
	site := &WorkerSite{files: map[string]string{
		"/page.wasm":      filepath.Join(dir, "page"),
		"/botworker.wasm": filepath.Join(dir, "botworker"),
		"/wasm_exec.js":   filepath.Join(goTool("env", "GOROOT"), "lib/wasm/wasm_exec.js"),
		"/wasm/worker.js": filepath.Join(filepath.Dir(goTool("env", "GOMOD")), "wasm/worker.js"),
	}}
	site.Replaced.Store("/", workerPage)
	site.Replaced.Store("/bots.js", `importScripts("wasm_exec.js", "wasm/worker.js");`)
	return site
}

func (s *WorkerSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	types := map[string]string{"": "text/html", ".js": "text/javascript", ".wasm": "application/octet-stream"}
	w.Header().Set("Content-Type", types[filepath.Ext(r.URL.Path)])
	if text, ok := s.Replaced.Load(r.URL.Path); ok {
		io.WriteString(w, text.(string))
	} else {
		http.ServeFile(w, r, s.files[r.URL.Path])
	}
}
