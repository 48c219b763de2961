//go:build !js

package quicken

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// A Go that lays functions out in a new way would cost the speed and break nothing else.
func TestNearlyAllThatGoLinksIsRewritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "empty.wasm")
	build := exec.Command("go", "build", "-o", file, "./testdata/empty.go")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	all, left := 0, 0
	for r := (reader{rest: module[len(preamble):]}); len(r.rest) > 0; {
		if id, section := r.byte(), (reader{rest: r.sized()}); id == codeSection {
			for range section.unsigned() {
				body := section.sized()
				if all += len(body); bytes.Equal(function(body), body) {
					left += len(body)
				}
			}
		}
	}
	if all == 0 || left*100 > all {
		t.Errorf("%d of %d bytes of code were left as they were", left, all)
	}
	for _, size := range []int{0, len(preamble) - 1, len(module) / 2} {
		if _, err := Program(module[:size]); err == nil {
			t.Errorf("the first %d bytes passed for a module", size)
		}
	}
}
