package build

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Checkout is the folder that holds go.mod.
type Checkout string

// Target is a system and a processor, as Go names them.
type Target struct{ System, Processor string }

// Browser is the target of the site's programs.
var Browser = Target{"js", "wasm"}

// Compile builds the program in a folder of the checkout, and returns it.
func (c Checkout) Compile(target Target, folder string, linkerFlags ...string) ([]byte, error) {
	return c.compile(target, folder, nil, linkerFlags)
}

func (c Checkout) compile(target Target, folder string, buildFlags, linkerFlags []string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "brinkmanship-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "program")
	commit, _ := c.commit()
	linkerFlags = append(linkerFlags, "-s", "-w", "-X", "brinkmanship/engine/version.commit="+commit)
	always := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags", strings.Join(linkerFlags, " "), "-o", program}
	build := exec.Command("go", slices.Concat(always, buildFlags, []string{"./" + folder})...)
	build.Dir, build.Env = string(c), append(os.Environ(), "CGO_ENABLED=0", "GOOS="+target.System, "GOARCH="+target.Processor)
	if out, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building %s for %s/%s: %w\n%s", folder, target.System, target.Processor, err, out)
	}
	return os.ReadFile(program)
}

// commit returns the checkout's commit and its time. Without git it has no name, and the time is now.
func (c Checkout) commit() (name string, made time.Time) {
	out, _ := exec.Command("git", "--git-dir", filepath.Join(string(c), ".git"), "log", "-1", "--no-show-signature", "--format=%h %ct").Output()
	name, stamp, _ := strings.Cut(strings.TrimSpace(string(out)), " ")
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if err != nil {
		return "", time.Now()
	}
	return name, time.Unix(seconds, 0).UTC()
}

// goRuntime returns the script with which a page runs Go's WebAssembly.
func (c Checkout) goRuntime() ([]byte, error) {
	ask := exec.Command("go", "env", "GOROOT")
	ask.Dir = string(c)
	root, err := ask.Output()
	if err != nil {
		return nil, fmt.Errorf("asking Go where it is installed: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}
