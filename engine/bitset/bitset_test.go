package bitset

import (
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

type set interface {
	Add(uint8)
	Remove(uint8)
	Has(uint8) bool
	Len() int
	All() iter.Seq[uint8]
}

func TestEverySetAgreesWithAMap(t *testing.T) {
	for room, s := range map[int]set{16: new(Of16[uint8]), 64: new(Of64[uint8]), 128: new(Of128[uint8]), 256: new(Of256[uint8])} {
		rng, want := rand.New(rand.NewPCG(1, 2)), map[uint8]bool{}
		for range 2000 {
			id := uint8(rng.IntN(256))
			if rng.IntN(2) == 0 {
				s.Remove(id)
				delete(want, id)
			} else if s.Add(id); int(id) < room {
				want[id] = true
			}
			if got := slices.Collect(s.All()); s.Has(id) != want[id] || s.Len() != len(want) || !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
				t.Fatalf("with room for %d, after a change to %d the set is %v, want %v", room, id, got, want)
			}
		}
	}
}

func TestWideSetsCombineAcrossTheirWords(t *testing.T) {
	a, b := Just128[uint8](3).Or(Just128[uint8](70)), Just128[uint8](70).Or(Just128[uint8](127))
	if a.And(b) != Just128[uint8](70) || b.Without(a).First() != 127 || a.Without(a).First() != 255 {
		t.Errorf("%v and %v combine wrongly", a, b)
	}
}
