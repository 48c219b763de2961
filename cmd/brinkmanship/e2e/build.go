//go:build !js

// Package e2e plays the built program as a person would: the site in Chromium, and
// the native window under Xvfb.
package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"brinkmanship/cmd/release/build"
)

// scratch holds what the tests build. [Main] makes and removes it.
var scratch string

// Main runs the package's tests and returns their exit status.
func Main(m *testing.M) int {
	var err error
	if scratch, err = os.MkdirTemp("", "brinkmanship-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(scratch)
	return m.Run()
}

var (
	siteSources = sync.OnceValues(build.Checkout("../../..").Sources)
	buildSite   = sync.OnceValues(func() (string, error) {
		dir := filepath.Join(scratch, "site")
		sources, err := siteSources()
		if err != nil {
			return "", err
		}
		site, err := sources.Site()
		return dir, errors.Join(err, build.Publish(site, dir))
	})
	buildDesktop = sync.OnceValues(func() (string, error) {
		program := filepath.Join(scratch, "brinkmanship")
		return program, atRoot("go", "build", "-buildvcs=false", "-o", program, "./cmd/brinkmanship")
	})
)

// Site returns the folder of the site, which is built once for all tests.
func Site(t testing.TB) string {
	t.Helper()
	dir, err := buildSite()
	check(t, err)
	return dir
}

func atRoot(name string, args ...string) error {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = "../../..", append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return nil
}

// keepPicture writes a PNG into the folder that BRINKMANSHIP_SHOTS names, if it is set.
func keepPicture(t testing.TB, name string, png []byte) {
	t.Helper()
	if dir := os.Getenv("BRINKMANSHIP_SHOTS"); dir != "" {
		check(t, os.MkdirAll(dir, 0o755))
		check(t, os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644))
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
