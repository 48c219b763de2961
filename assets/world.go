package assets

import (
	_ "embed"
	"sync"
)

// world.bin is a run of zigzag varints, in which a list is its length and then
// its items: the arcs, each a list of steps in hundredths of a degree; then the
// territories, each a list of its name's letters and a list of its polygons.
//
//go:embed world.bin
var worldData []byte

// LonLat is a place on Earth in degrees. East of the antimeridian, Siberia's
// longitudes run on past 180.
type LonLat struct{ Lon, Lat float64 }

// Geography is the world's land, as territories that share the arcs between them.
type Geography struct {
	Arcs        [][]LonLat
	Territories []Territory
}

// Territory is a present-day country, or a part of one that a period needs apart.
type Territory struct {
	Name     string
	Polygons []Polygon
}

// Polygon is an outer ring, which runs clockwise, followed by its holes, which run the other way.
type Polygon []Ring

// Ring is a closed run of arcs. An index i below zero is the arc ^i, backwards.
type Ring []int

// World returns the map geometry. Callers must not change it.
func World() *Geography {
	unpackWorld.Do(func() { world = unpack() })
	return world
}

// These are not a [sync.OnceValue], which would link the geometry into programs that never use it.
var (
	unpackWorld sync.Once
	world       *Geography
)

func unpack() *Geography {
	r := &varints{data: worldData}
	arcs := list(r, func() []LonLat {
		arc, x, y := make([]LonLat, r.next()), 0, 0
		for i := range arc {
			x += r.next()
			y += r.next()
			arc[i] = LonLat{float64(x) / 100, float64(y) / 100}
		}
		return arc
	})
	ring := func() Ring { return list(r, r.next) }
	polygon := func() Polygon { return list(r, ring) }
	return &Geography{arcs, list(r, func() Territory {
		name := list(r, func() rune { return rune(r.next()) })
		return Territory{string(name), list(r, polygon)}
	})}
}

// varints does the work of encoding/binary in a way that is inlined, since the title screen waits for it.
type varints struct {
	data []byte
	read int
}

func (r *varints) next() int {
	for u, shift := 0, 0; ; shift += 7 {
		b := r.data[r.read]
		r.read++
		if u |= int(b&127) << (shift & 63); b < 128 {
			return u>>1 ^ -(u & 1)
		}
	}
}

func list[T any](r *varints, item func() T) []T {
	items := make([]T, r.next())
	for i := range items {
		items[i] = item()
	}
	return items
}
