// Package atlas draws the world map that the games share: tinted land, links
// and plates, with pan and zoom.
package atlas

import (
	"errors"
	"fmt"
	"slices"

	"github.com/BurntSushi/toml"

	"brinkmanship/assets"
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

// sheetSize is the extent of a sheet's own units.
var sheetSize = ui.Pt(1120, 680)

// Space is a place in a game: where its plate goes, and the land that it stands for.
type Space struct {
	ID, Name string
	// At is the centre of its plate. A space without one only tints its land.
	At [2]float64
	// Size is that of its plate, if it differs from the sheet's.
	Size        [2]float64
	Territories []string
}

func (s Space) hasPlate() bool { return s.At != [2]float64{} }

// Sheet is one game's way of drawing the world.
type Sheet struct {
	Spaces []Space

	// plate is the size of a plate in its own units. Plates are never drawn closer
	// together than they are at this size on a view of the smallest size.
	plate, smallest [2]float64
	// bare plates cast no shadow.
	bare bool
	// longitudes and latitudes turn degrees into sheet units.
	longitudes, latitudes curve
	edges                 []edge
	zones                 []zone
}

// shade is what lies on one side of an edge: the sea, land in no space, or that of a space, in their order.
type shade uint16

const (
	sea shade = iota
	wild
	firstSpace
)

// edge is one of the world's arcs, with what lies on either side of it as the screen shows it.
type edge struct {
	arc         int
	left, right shade
	// border is set between two countries of the period.
	border bool
}

// ReadSheetFor parses a sheet's TOML file and fits it to a pack, if there is one. Each of the game's spaces must then have a named plate.
func ReadSheetFor(file string, pack *content.Pack, ids []string, links []Link) (*Sheet, error) {
	f := struct {
		Longitudes, Latitudes curve
		Plate, Smallest       [2]float64
		Bare                  bool
		Unions                [][]string
		Space                 []Space
	}{Plate: [2]float64{70, 31}, Smallest: [2]float64{980, 544}}
	meta, err := toml.Decode(file, &f)
	if err != nil {
		return nil, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("no key %q in a map sheet", unknown[0])
	}
	if len(f.Longitudes) < 2 || len(f.Latitudes) < 2 {
		return nil, errors.New("a map sheet needs at least two longitudes and two latitudes")
	}
	for _, c := range []curve{f.Longitudes, f.Latitudes} {
		if c[0][0] > c[1][0] {
			slices.Reverse(c)
		}
	}
	s := &Sheet{Spaces: f.Space, plate: f.Plate, smallest: f.Smallest, bare: f.Bare, longitudes: f.Longitudes, latitudes: f.Latitudes}
	if pack != nil {
		fitting{s, pack, links}.fit(ids)
	}
	for _, id := range ids {
		if !slices.ContainsFunc(s.Spaces, func(space Space) bool { return space.ID == id && space.Name != "" }) {
			return nil, fmt.Errorf("%s has no plate", id)
		}
	}
	shades := slices.Repeat([]shade{wild}, len(assets.World().Territories))
	for i, space := range s.Spaces {
		territories, err := findTerritories(space.Territories)
		if err != nil {
			return nil, fmt.Errorf("space %s: %w", space.ID, err)
		}
		for _, t := range territories {
			shades[t] = firstSpace + shade(i)
		}
	}
	return s, s.findEdges(shades, f.Unions)
}

func findTerritories(names []string) ([]int, error) {
	found := make([]int, len(names))
	for i, name := range names {
		var err error
		found[i], err = rules.Lookup("territory", name, assets.World().Territories, func(t assets.Territory) string { return t.Name })
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

// project turns a place on Earth into sheet units.
func (s *Sheet) project(p assets.LonLat) ui.Point {
	return ui.Pt(s.longitudes.at(p.Lon), s.latitudes.at(p.Lat))
}

// findEdges relies on the way that rings run: with their land on the right.
func (s *Sheet) findEdges(shades []shade, unions [][]string) error {
	united := map[int]int{}
	for _, union := range unions {
		members, err := findTerritories(union)
		if err != nil {
			return fmt.Errorf("unions: %w", err)
		}
		for _, t := range members {
			united[t] = members[0]
		}
	}
	world := assets.World()
	s.edges = make([]edge, len(world.Arcs))
	firstUser := make([]int, len(world.Arcs))
	for t, territory := range world.Territories {
		country, joined := united[t]
		if !joined {
			country = t
		}
		for _, polygon := range territory.Polygons {
			for _, ring := range polygon {
				for _, index := range ring {
					arc := max(index, ^index)
					e := &s.edges[arc]
					if e.arc = arc; e.left == sea && e.right == sea {
						firstUser[arc] = country
					}
					e.border = e.border || firstUser[arc] != country
					s.addSide(arc, index >= 0, shades[t])
				}
			}
		}
	}
	return nil
}

// addSide gives an arc a second edge if two territories claim the same side, so that every outline stays closed.
func (s *Sheet) addSide(arc int, right bool, land shade) {
	side := &s.edges[arc].left
	if right {
		side = &s.edges[arc].right
	}
	switch {
	case *side == sea:
		*side = land
	case right:
		s.edges = append(s.edges, edge{arc: arc, right: land})
	default:
		s.edges = append(s.edges, edge{arc: arc, left: land})
	}
}

// curve is a smooth, monotonic function through pairs of input and output, sorted
// by input. It runs straight on beyond its ends.
type curve [][2]float64

func (c curve) secant(i int) float64 { return (c[i+1][1] - c[i][1]) / (c[i+1][0] - c[i][0]) }

func (c curve) slope(i int) float64 {
	before, after := c.secant(max(0, i-1)), c.secant(min(i, len(c)-2))
	return 2 * before * after / (before + after)
}

func (c curve) at(x float64) float64 {
	i := 0
	for i < len(c)-1 && x >= c[i+1][0] {
		i++
	}
	if x < c[0][0] || i == len(c)-1 {
		return c[i][1] + (x-c[i][0])*c.slope(i)
	}
	span := c[i+1][0] - c[i][0]
	t := (x - c[i][0]) / span
	return c[i][1] + (c[i+1][1]-c[i][1])*t*t*(3-2*t) + span*t*(1-t)*((1-t)*c.slope(i)-t*c.slope(i+1))
}
