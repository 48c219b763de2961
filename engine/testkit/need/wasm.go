package need

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Wasm builds the calling package's tests as WebAssembly, and runs
// them under Node with these test flags. It fails the test unless some ran and all passed.
func Wasm(t testing.TB, flags ...string) {
	t.Helper()
	WasmOutput(t, "", flags...)
}

// WasmOutput is [Wasm] with build tags, and returns what the tests printed.
func WasmOutput(t testing.TB, tags string, flags ...string) string {
	t.Helper()
	node := Node.Path(t)
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	tests := filepath.Join(t.TempDir(), "tests.wasm")
	build := exec.Command("go", "test", "-c", "-vet=off", "-tags", tags, "-o", tests, ".")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building the tests as WebAssembly: %v\n%s", err, out)
	}
	runner := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec_node.js")
	run := exec.Command(node, append([]string{"--stack-size=8192", runner, tests, "-test.v"}, flags...)...)
	// A wasm program has only a few kilobytes for its arguments and environment.
	run.Env = []string{"TMPDIR=" + os.TempDir()}
	out, err := run.CombinedOutput()
	if err != nil || !strings.Contains(string(out), "--- PASS") {
		t.Fatalf("under Node: %v\n%s", err, out)
	}
	return string(out)
}
