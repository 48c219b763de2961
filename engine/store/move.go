package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

// Source is a store that values are taken out of.
type Source interface {
	Get(key string) ([]byte, error)
	Delete(key string) error
	Keys() ([]string, error)
}

// movedKey holds a hash of each value that has been moved. A browser that is killed can
// forget that the old copy was removed, and that copy must not then come back as news.
const movedKey = "moved.json"

// Move empties an old store into a new one, and removes each old copy only once the new one reads back whole.
// What cannot be moved stays where it is, and can still be read through the store that is returned.
//
// If both have a value for a key, as when a tab of an earlier release has played on, the old one
// is kept beside the new with a mark before its extension: save-1a.json as save-1a-5f3c9e02.json.
func Move(old Source, to Store) Store {
	keys, _ := old.Keys()
	if len(keys) == 0 {
		return to
	}
	unlock, free := to.Lock(movedKey)
	if !free {
		return &moving{to, old}
	}
	defer unlock()
	moved := map[string]bool{}
	if data, err := to.Get(movedKey); err == nil {
		// Without the hashes a game may be listed twice, and nothing is lost.
		_ = json.Unmarshal(data, &moved)
	}
	var safe []string
	for _, key := range keys {
		value, err := old.Get(key)
		hash := fmt.Sprintf("%x", sha256.Sum256(append([]byte(key), value...)))[:16]
		if err == nil && (moved[hash] || copyTo(to, key, value, hash[:8])) {
			moved[hash], safe = true, append(safe, key)
		}
	}
	record, _ := json.Marshal(moved)
	if to.Put(movedKey, record) != nil {
		safe = nil
	}
	for _, key := range safe {
		// A copy that stays is known by its hash next time.
		_ = old.Delete(key)
	}
	if len(safe) < len(keys) {
		return &moving{to, old}
	}
	return to
}

// copyTo reports whether the value is now safe in the store.
func copyTo(to Store, key string, value []byte, mark string) bool {
	switch present, err := to.Get(key); {
	case err == nil && bytes.Equal(present, value):
		return true
	case err == nil:
		key = strings.TrimSuffix(key, path.Ext(key)) + "-" + mark + path.Ext(key)
	case !errors.Is(err, ErrNotFound):
		return false
	}
	if to.Put(key, value) != nil {
		return false
	}
	stored, err := to.Get(key)
	return err == nil && bytes.Equal(stored, value)
}

// moving is a store with values still in an older one.
type moving struct {
	Store
	old Source
}

func (m *moving) Get(key string) ([]byte, error) {
	value, err := m.Store.Get(key)
	if errors.Is(err, ErrNotFound) {
		return m.old.Get(key)
	}
	return value, err
}

func (m *moving) GetMany(keys []string) map[string][]byte { return getEach(m, keys) }

// Put removes an old copy that the value replaces.
func (m *moving) Put(key string, value []byte) error {
	_, absent := m.Store.Get(key)
	if err := m.Store.Put(key, value); err != nil || !errors.Is(absent, ErrNotFound) {
		return err
	}
	return m.old.Delete(key)
}

func (m *moving) Delete(key string) error { return errors.Join(m.Store.Delete(key), m.old.Delete(key)) }

func (m *moving) Keys() ([]string, error) {
	keys, err := m.Store.Keys()
	older, _ := m.old.Keys()
	return slices.Compact(slices.Sorted(slices.Values(append(keys, older...)))), err
}
