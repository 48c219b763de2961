package ui

import "cmp"

// memo remembers a function's results for the keys used lately, so that it does not
// grow however long the program runs.
type memo[K comparable, V any] struct {
	make func(K) V
	// size is how many keys count as used lately, if not memoSize. Up to twice as many are held.
	size          int
	recent, older map[K]V
}

// memoSize is more than any one screen needs.
const memoSize = 3000

func (m *memo[K, V]) get(key K) V {
	value, ok := m.recent[key]
	if ok {
		return value
	}
	if value, ok = m.older[key]; !ok {
		value = m.make(key)
	}
	if m.recent == nil || len(m.recent) >= cmp.Or(m.size, memoSize) {
		m.older, m.recent = m.recent, map[K]V{}
	}
	m.recent[key] = value
	return value
}
