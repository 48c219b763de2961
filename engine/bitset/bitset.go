// Package bitset holds sets of small ids as flat values, so that a position that holds them is
// copied by assignment. The types differ only in how many ids they have room for. An id beyond
// that room, such as a game's "nowhere", is in no set.
package bitset

import (
	"iter"
	"math/bits"
)

// ID is an index into one of a game's lists.
type ID interface{ ~uint8 | ~int8 }

// Of16 is a set of ids below 16. The operators | & and &^ are its union, intersection and difference.
type Of16[T ID] uint16

// Just16 is the set of one id.
func Just16[T ID](id T) Of16[T] { return 1 << uint8(id) }

// Has reports whether the id is in the set.
func (s Of16[T]) Has(id T) bool { return s>>uint8(id)&1 != 0 }

// Len counts the ids.
func (s Of16[T]) Len() int { return bits.OnesCount16(uint16(s)) }

// First is the lowest id, or 16 if there is none.
func (s Of16[T]) First() T { return T(bits.TrailingZeros16(uint16(s))) }

// Add puts an id in the set.
func (s *Of16[T]) Add(id T) { *s |= 1 << uint8(id) }

// Remove takes an id out of the set.
func (s *Of16[T]) Remove(id T) { *s &^= 1 << uint8(id) }

// Put adds an id or removes it.
func (s *Of16[T]) Put(id T, in bool) {
	if s.Remove(id); in {
		s.Add(id)
	}
}

// All yields the ids from the lowest.
func (s Of16[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0 && yield(rest.First()); rest &= rest - 1 {
		}
	}
}

// Of64 is a set of ids below 64. The operators | & and &^ are its union, intersection and difference.
type Of64[T ID] uint64

// Just64 is the set of one id.
func Just64[T ID](id T) Of64[T] { return 1 << uint8(id) }

// Has reports whether the id is in the set.
func (s Of64[T]) Has(id T) bool { return s>>uint8(id)&1 != 0 }

// Len counts the ids.
func (s Of64[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest id, or 64 if there is none.
func (s Of64[T]) First() T { return T(bits.TrailingZeros64(uint64(s))) }

// Add puts an id in the set.
func (s *Of64[T]) Add(id T) { *s |= 1 << uint8(id) }

// Remove takes an id out of the set.
func (s *Of64[T]) Remove(id T) { *s &^= 1 << uint8(id) }

// Put adds an id or removes it.
func (s *Of64[T]) Put(id T, in bool) {
	if s.Remove(id); in {
		s.Add(id)
	}
}

// All yields the ids from the lowest.
func (s Of64[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0 && yield(rest.First()); rest &= rest - 1 {
		}
	}
}
