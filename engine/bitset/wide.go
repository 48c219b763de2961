package bitset

import (
	"iter"
	"math/bits"
)

// Of128 is a set of ids below 128. It is a struct so that it stays in registers.
type Of128[T ~uint8] struct{ low, high uint64 }

// Just128 is the set of one id.
func Just128[T ~uint8](id T) Of128[T] { return Of128[T]{1 << id, 1 << (id - 64)} }

// And is the intersection.
func (s Of128[T]) And(t Of128[T]) Of128[T] { return Of128[T]{s.low & t.low, s.high & t.high} }

// Or is the union.
func (s Of128[T]) Or(t Of128[T]) Of128[T] { return Of128[T]{s.low | t.low, s.high | t.high} }

// Without is the difference.
func (s Of128[T]) Without(t Of128[T]) Of128[T] { return Of128[T]{s.low &^ t.low, s.high &^ t.high} }

// Any reports whether the set has an id.
func (s Of128[T]) Any() bool { return s.low|s.high != 0 }

// Has reports whether the id is in the set.
func (s Of128[T]) Has(id T) bool { return (s.low>>id|s.high>>(id-64))&1 != 0 }

// Len counts the ids.
func (s Of128[T]) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// Add puts an id in the set.
func (s *Of128[T]) Add(id T) { s.low, s.high = s.low|1<<id, s.high|1<<(id-64) }

// Remove takes an id out of the set.
func (s *Of128[T]) Remove(id T) { s.low, s.high = s.low&^(1<<id), s.high&^(1<<(id-64)) }

// First is the lowest id, or 255 if there is none.
func (s Of128[T]) First() T {
	switch {
	case s.low != 0:
		return T(bits.TrailingZeros64(s.low))
	case s.high != 0:
		return T(64 + bits.TrailingZeros64(s.high))
	}
	return 255
}

// All yields the ids from the lowest.
func (s Of128[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for i, word := range [2]uint64{s.low, s.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(T(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// Of256 is a set of any ids.
type Of256[T ~uint8] [4]uint64

// And is the intersection.
func (s Of256[T]) And(t Of256[T]) Of256[T] {
	return Of256[T]{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]}
}

// Or is the union.
func (s Of256[T]) Or(t Of256[T]) Of256[T] {
	return Of256[T]{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]}
}

// Without is the difference.
func (s Of256[T]) Without(t Of256[T]) Of256[T] {
	return Of256[T]{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]}
}

// Any reports whether the set has an id.
func (s Of256[T]) Any() bool { return s[0]|s[1]|s[2]|s[3] != 0 }

// Has reports whether the id is in the set.
func (s Of256[T]) Has(id T) bool { return s[id>>6]>>(id&63)&1 != 0 }

// Len counts the ids.
func (s Of256[T]) Len() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) + bits.OnesCount64(s[3])
}

// Add puts an id in the set.
func (s *Of256[T]) Add(id T) { s[id>>6] |= 1 << (id & 63) }

// Remove takes an id out of the set.
func (s *Of256[T]) Remove(id T) { s[id>>6] &^= 1 << (id & 63) }

// All yields the ids from the lowest.
func (s Of256[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(T(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
