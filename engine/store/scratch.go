package store

import (
	"maps"
	"slices"
)

// Scratch is a [Store] that lasts only as long as the value does.
type Scratch map[string][]byte

// Get returns a value.
func (s Scratch) Get(key string) ([]byte, error) {
	if value, ok := s[key]; ok {
		return value, nil
	}
	return nil, ErrNotFound
}

// GetMany returns some values.
func (s Scratch) GetMany(keys []string) map[string][]byte { return getEach(s, keys) }

// Put replaces a value.
func (s Scratch) Put(key string, value []byte) error {
	s[key] = value
	return nil
}

// Delete removes a value.
func (s Scratch) Delete(key string) error {
	delete(s, key)
	return nil
}

// Keys lists the keys.
func (s Scratch) Keys() ([]string, error) { return slices.Sorted(maps.Keys(s)), nil }

// Lock always succeeds, since nobody else has the store.
func (s Scratch) Lock(string) (unlock func(), free bool) { return func() {}, true }
