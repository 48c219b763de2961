//go:build !js

package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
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

func TestALockHasOneHolder(t *testing.T) {
	unlock, free := empty(t).Lock("game")
	_, twice := mustOpen(t).Lock("game")
	unlock()
	again, freed := mustOpen(t).Lock("game")
	if !free || twice || !freed {
		t.Fatalf("it was free at first: %t, while held: %t, afterwards: %t", free, twice, freed)
	}
	again()
	if keys, _ := mustOpen(t).Keys(); len(keys) > 0 {
		t.Errorf("locks show as the keys %q", keys)
	}
}
