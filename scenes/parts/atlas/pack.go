package atlas

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/content"
	"brinkmanship/engine/ui"
)

// fitting adapts a sheet's spaces to a pack.
type fitting struct {
	*Sheet
	pack  *content.Pack
	links []Link
}

// fit drops the spaces that the pack removes, and names and places those that it adds or moves.
func (f fitting) fit(ids []string) {
	f.Spaces = slices.DeleteFunc(f.Spaces, func(s Space) bool { return f.pack.Removes(s.ID) && !slices.Contains(ids, s.ID) })
	for _, id := range ids {
		var plate content.Plate
		if i := slices.IndexFunc(f.pack.Plates, func(p content.Plate) bool { return p.ID == id }); i >= 0 {
			plate = f.pack.Plates[i]
		}
		space, added := f.space(id), false
		if added = space == nil; added {
			f.Spaces = append(f.Spaces, Space{ID: id})
			space = f.space(id)
		}
		space.Name = cmp.Or(plate.Name, strings.TrimPrefix(f.pack.Names[id], "the "), space.Name, id)
		if added && plate.Territories == nil {
			plate.Territories = []string{space.Name}
		}
		if plate.Territories != nil {
			f.claim(space, plate.Territories)
		}
		if plate.Latitude != nil {
			f.settle(space, f.project(assets.LonLat{Lon: *plate.Longitude, Lat: *plate.Latitude}))
		} else if added {
			f.settle(space, f.guess(space))
		}
	}
}

func (f fitting) space(id string) *Space {
	if i := slices.IndexFunc(f.Spaces, func(s Space) bool { return s.ID == id }); i >= 0 {
		return &f.Spaces[i]
	}
	return nil
}

// claim gives a space those of the territories that exist, whoever had them.
func (f fitting) claim(space *Space, names []string) {
	space.Territories = nil
	for _, t := range assets.World().Territories {
		if !slices.ContainsFunc(names, func(name string) bool { return content.Slug(name) == content.Slug(t.Name) }) {
			continue
		}
		for i := range f.Spaces {
			f.Spaces[i].Territories = slices.DeleteFunc(f.Spaces[i].Territories, func(name string) bool { return name == t.Name })
		}
		space.Territories = append(space.Territories, t.Name)
	}
}

// guess is the middle of a space's largest piece of land or, if it has none, of the spaces that it should lie among.
func (f fitting) guess(space *Space) ui.Point {
	var points []ui.Point
	for _, t := range assets.World().Territories {
		if !slices.Contains(space.Territories, t.Name) {
			continue
		}
		for _, polygon := range t.Polygons {
			var outline []ui.Point
			for _, arc := range polygon[0] {
				for _, p := range assets.World().Arcs[max(arc, ^arc)] {
					outline = append(outline, f.project(p))
				}
			}
			if len(outline) > len(points) {
				points = outline
			}
		}
	}
	if len(points) == 0 {
		for _, other := range f.company(space.ID) {
			if neighbour := f.space(other); neighbour != nil && neighbour.hasPlate() {
				points = append(points, ui.Pt(neighbour.At[0], neighbour.At[1]))
			}
		}
	}
	if len(points) == 0 {
		return sheetSize.Mul(0.5)
	}
	var sum ui.Point
	for _, p := range points {
		sum = ui.Pt(sum.X+p.X, sum.Y+p.Y)
	}
	return sum.Mul(1 / float64(len(points)))
}

// company is a space's neighbours within its region. Failing those it is the whole region, and failing that any neighbours.
func (f fitting) company(id string) []string {
	var neighbours, near []string
	region := f.pack.Compatriots(id)
	for _, link := range f.links {
		if other := map[string]string{link.A: link.B, link.B: link.A}[id]; other != "" {
			if neighbours = append(neighbours, other); slices.Contains(region, other) {
				near = append(near, other)
			}
		}
	}
	switch {
	case len(near) > 0:
		return near
	case len(region) > 0:
		return region
	}
	return neighbours
}

// extent is the most of the sheet that a space's plate ever covers, with a gap around it.
func (f fitting) extent(space *Space) ui.Point {
	const gap = 6
	size := cmp.Or(space.Size, f.plate)
	return ui.Pt(size[0]*sheetSize.X/f.smallest[0]+gap, size[1]*sheetSize.Y/f.smallest[1]+gap)
}

// settle puts a plate as near to a point as it can go without covering another.
func (f fitting) settle(space *Space, wanted ui.Point) {
	const stride = 4
	var taken []ui.Rect
	for i := range f.Spaces {
		if other := &f.Spaces[i]; other != space && other.hasPlate() {
			size := f.extent(other)
			taken = append(taken, ui.Around(ui.Pt(other.At[0], other.At[1]), size.X, size.Y))
		}
	}
	size, best := f.extent(space), math.Inf(1)
	for y := size.Y / 2; y <= sheetSize.Y-size.Y/2; y += stride {
		for x := size.X / 2; x <= sheetSize.X-size.X/2; x += stride {
			cost := math.Hypot(x-wanted.X, y-wanted.Y)
			// On a full sheet, any place is better than none.
			if cost < best && slices.ContainsFunc(taken, ui.Around(ui.Pt(x, y), size.X, size.Y).Overlaps) {
				cost += sheetSize.X + sheetSize.Y
			}
			if cost < best {
				best, space.At = cost, [2]float64{x, y}
			}
		}
	}
}
