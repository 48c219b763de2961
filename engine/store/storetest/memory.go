// Package storetest has a store for tests.
package storetest

import (
	"maps"
	"slices"

	"brinkmanship/engine/store"
)

// Memory is a [store.Store] that several programs can share.
type Memory struct {
	Values map[string][]byte
	// Room is the most bytes that it holds. Zero means any number.
	Room int
	// Lockless makes every lock succeed, as on a page served over plain HTTP.
	Lockless bool
	// Calls counts the reads and the writes.
	Calls int

	locked map[string]bool
}

// New returns an empty store.
func New() *Memory { return &Memory{Values: map[string][]byte{}, locked: map[string]bool{}} }

// Used is the bytes that it holds.
func (m *Memory) Used() (bytes int) {
	for _, value := range m.Values {
		bytes += len(value)
	}
	return bytes
}

// Get returns a value.
func (m *Memory) Get(key string) ([]byte, error) {
	m.Calls++
	if value, ok := m.Values[key]; ok {
		return value, nil
	}
	return nil, store.ErrNotFound
}

// GetMany returns some values.
func (m *Memory) GetMany(keys []string) map[string][]byte {
	values := map[string][]byte{}
	for _, key := range keys {
		if value, err := m.Get(key); err == nil {
			values[key] = value
		}
	}
	return values
}

// Put replaces a value, if there is room.
func (m *Memory) Put(key string, value []byte) error {
	if m.Calls++; m.Room > 0 && m.Used()-len(m.Values[key])+len(value) > m.Room {
		return store.ErrFull
	}
	m.Values[key] = value
	return nil
}

// Delete removes a value.
func (m *Memory) Delete(key string) error {
	delete(m.Values, key)
	return nil
}

// Keys lists the keys, which counts as a call for each.
func (m *Memory) Keys() ([]string, error) {
	m.Calls += len(m.Values)
	return slices.Sorted(maps.Keys(m.Values)), nil
}

// Lock takes a lock, if it is free.
func (m *Memory) Lock(key string) (unlock func(), free bool) {
	if m.locked[key] && !m.Lockless {
		return nil, false
	}
	m.locked[key] = true
	return func() { delete(m.locked, key) }, true
}

// Crash frees every lock, as the end of all programs does.
func (m *Memory) Crash() { clear(m.locked) }
