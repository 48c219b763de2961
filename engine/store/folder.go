//go:build !js

package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

// Open returns the store in the folder that BRINKMANSHIP_DATA names, or else in
// "brinkmanship" under the user's configuration folder.
func Open() (Store, error) {
	dir := os.Getenv("BRINKMANSHIP_DATA")
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return nil, fmt.Errorf("no folder for saves (set BRINKMANSHIP_DATA): %w", err)
		}
		dir = filepath.Join(config, "brinkmanship")
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("no folder for saves: %w", err)
	}
	folder(dir).sweep()
	return checked{folder(dir)}, nil
}

const draftPrefix = ".draft-"

// sweep removes the drafts of programs that were killed while they wrote. A recent
// one may belong to another window.
func (f folder) sweep() {
	files, _ := os.ReadDir(string(f))
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasPrefix(file.Name(), draftPrefix) && time.Since(info.ModTime()) > time.Hour {
			os.Remove(f.path(file.Name()))
		}
	}
}

// folder keeps each value in a file named by its key.
type folder string

func (f folder) path(key string) string { return filepath.Join(string(f), key) }

func (f folder) Get(key string) ([]byte, error) {
	file, err := os.Open(f.path(key))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return readBounded(file)
}

// Put renames a finished file into place, so a crash leaves the old value or the new.
// On Windows a scanner may hold either file for a moment, so the rename is tried again there.
func (f folder) Put(key string, value []byte) error {
	draft, err := os.CreateTemp(string(f), draftPrefix+"*")
	if err != nil {
		return explain(err)
	}
	_, err = draft.Write(value)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err == nil {
		err = robustio.Rename(draft.Name(), f.path(key))
	}
	if err != nil {
		os.Remove(draft.Name())
	}
	return explain(err)
}

// explain turns the system's words for a full disk into [ErrFull], and drops the name of the draft.
func explain(err error) error {
	const windowsDiskFull = syscall.Errno(112)
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull) {
		return fmt.Errorf("this computer's %w", ErrFull)
	}
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", filepath.Dir(onPath.Path), onPath.Err)
	}
	return err
}

func (f folder) Delete(key string) error {
	if err := os.Remove(f.path(key)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f folder) Keys() ([]string, error) {
	files, err := os.ReadDir(string(f))
	if err != nil {
		return nil, fmt.Errorf("listing saves: %w", err)
	}
	var keys []string
	for _, file := range files {
		if !file.IsDir() && validKey(file.Name()) {
			keys = append(keys, file.Name())
		}
	}
	return keys, nil
}

func (f folder) GetMany(keys []string) map[string][]byte { return getEach(f, keys) }

// Lock locks a file of its own, which the system frees if the program is killed.
// On a disk that cannot lock, it always succeeds.
func (f folder) Lock(key string) (unlock func(), free bool) {
	const lockFolder = ".locks"
	if !validKey(key) || os.MkdirAll(f.path(lockFolder), 0o700) != nil {
		return func() {}, true
	}
	lock := flock.New(filepath.Join(f.path(lockFolder), key))
	locked, err := lock.TryLock()
	return func() { _ = lock.Unlock() }, locked || err != nil
}
