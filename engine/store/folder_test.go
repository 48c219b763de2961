//go:build !js

package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"brinkmanship/e2e/need"
)

func empty(t *testing.T) Store {
	t.Setenv("BRINKMANSHIP_DATA", filepath.Join(t.TempDir(), "not", "made", "yet"))
	return mustOpen(t)
}

func TestAFailedWriteLeavesNothingBehind(t *testing.T) {
	s, dir := empty(t), os.Getenv("BRINKMANSHIP_DATA")
	if err := os.Mkdir(filepath.Join(dir, "taken"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := s.Put("taken", []byte("x")); err == nil || !strings.Contains(err.Error(), `saving "taken"`) {
		t.Errorf("writing over a folder gave %v", err)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestAFolderThatCannotBeMadeIsAnError(t *testing.T) {
	put(t, empty(t), "file", nil)
	t.Setenv("BRINKMANSHIP_DATA", filepath.Join(os.Getenv("BRINKMANSHIP_DATA"), "file"))
	if _, err := Open(); err == nil || !strings.Contains(err.Error(), "no folder for saves") {
		t.Errorf("got %v", err)
	}
}

func TestTheBrowserStore(t *testing.T) { need.Wasm(t) }
