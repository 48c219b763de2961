//go:build !js

package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestTheWorkerImportsNoEbitengine(t *testing.T) {
	list := exec.Command("go", "list", "-deps", ".")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := strings.Fields(string(out))
	if !slices.Contains(packages, "brinkmanship/engine/bot") {
		t.Fatalf("the bots are not among %q", packages)
	}
	for _, path := range packages {
		if strings.Contains(path, "ebiten") {
			t.Errorf("the worker imports %s", path)
		}
	}
}
