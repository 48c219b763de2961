//go:build !js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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
	return checked{folder(dir)}, nil
}

// folder keeps each value in a file named by its key.
type folder string

func (f folder) path(key string) string { return filepath.Join(string(f), key) }

func (f folder) Get(key string) ([]byte, error) {
	value, err := os.ReadFile(f.path(key))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotFound
	}
	return value, err
}

// Put renames a finished file into place, so a crash leaves the old value or the new.
func (f folder) Put(key string, value []byte) error {
	draft, err := os.CreateTemp(string(f), ".draft-*")
	if err != nil {
		return err
	}
	_, err = draft.Write(value)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), f.path(key))
	}
	if err != nil {
		os.Remove(draft.Name())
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
