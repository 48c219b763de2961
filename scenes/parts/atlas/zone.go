package atlas

import (
	"cmp"
	"math"
	"slices"

	"brinkmanship/engine/ui"
)

// zone is an outline around a group of plates. It follows the plates and not the coasts,
// since in a crowded part of the world a plate lies far from its land.
type zone struct {
	// space indexes the space whose tint is the zone's colour.
	space int
	// loops are in sheet units, and run clockwise.
	loops [][]ui.Point
}

// Enclose outlines groups of spaces. Each group is keyed by the id of a space without land, whose tint colours the outline.
// It must be called before the map is first drawn.
func (m *Map) Enclose(groups map[string][]string) {
	var zones []zone
	var fields []field
	var centres [][]ui.Point
	for i, space := range m.sheet.Spaces {
		if members, ok := groups[space.ID]; ok {
			distances := newField()
			var places []ui.Point
			for _, id := range append(slices.Clip(members), space.ID) {
				room := m.sheet.room(m.sheet.Spaces[m.index[id]])
				distances.add(room)
				places = append(places, room.Centre())
			}
			zones, fields, centres = append(zones, zone{space: i}), append(fields, distances), append(centres, places)
		}
	}
	for i := range zones {
		bridge(fields, i, centres[i])
	}
	for i := range zones {
		zones[i].loops = depthInside(fields, i).loops()
	}
	m.sheet.zones = zones
}

// room is the most of the sheet that a space's plate covers.
func (s *Sheet) room(space Space) ui.Rect {
	size := cmp.Or(space.Size, s.plate)
	return ui.Around(ui.Pt(space.At[0], space.At[1]), size[0]*sheetSize.X/s.smallest[0], size[1]*sheetSize.Y/s.smallest[1])
}

const (
	// zoneReach is how far a zone extends beyond a plate, and zoneGap what it leaves between itself and the next, in sheet units.
	zoneReach, zoneGap = 21, 4
	// A field has a value every fieldStep units, and runs far enough off the sheet for every zone to close.
	fieldStep, fieldMargin  = 5, 80
	fieldColumns, fieldRows = (1120 + 2*fieldMargin) / fieldStep, (680 + 2*fieldMargin) / fieldStep
	// outOfReach stands for any distance that no longer matters.
	outOfReach = zoneReach + 2*fieldStep
)

// field is a grid of values over the sheet, row by row.
type field []float64

func newField() field { return slices.Repeat([]float64{outOfReach}, fieldColumns*fieldRows) }

func fieldPoint(i int) ui.Point {
	return ui.Pt(float64(i%fieldColumns*fieldStep-fieldMargin), float64(i/fieldColumns*fieldStep-fieldMargin))
}

// add lowers each value to its distance from a box. The field's rim is left alone.
func (f field) add(box ui.Rect) {
	near := box.Inset(-outOfReach, -outOfReach).Moved(fieldMargin, fieldMargin)
	for row := max(1, int(near.Y/fieldStep)); row <= min(fieldRows-2, int(near.Bottom()/fieldStep)); row++ {
		for column := max(1, int(near.X/fieldStep)); column <= min(fieldColumns-2, int(near.Right()/fieldStep)); column++ {
			i := row*fieldColumns + column
			p := fieldPoint(i)
			x, y := max(0, box.X-p.X, p.X-box.Right()), max(0, box.Y-p.Y, p.Y-box.Bottom())
			f[i] = min(f[i], math.Sqrt(x*x+y*y))
		}
	}
}

// bridge fills the bays between a group's plates, where no other group is near, so that its outline is one simple shape.
func bridge(distances []field, group int, centres []ui.Point) {
	const longest, stride, span = 170, 12, 10
	for i, a := range centres {
		for _, b := range centres[:i] {
			way := b.Sub(a)
			length := math.Hypot(way.X, way.Y)
			for along := 0.0; along < length && length <= longest; along += stride {
				p := a.Add(way.Mul(along / length))
				at := int((p.Y+fieldMargin)/fieldStep)*fieldColumns + int((p.X+fieldMargin)/fieldStep)
				free := distances[group][at] > fieldStep
				for other := range distances {
					free = free && (other == group || distances[other][at] > zoneReach)
				}
				if free {
					distances[group].add(ui.Around(p, span, span))
				}
			}
		}
	}
}

// depthInside is positive where one group's plates are within reach, and nearer than any other's.
func depthInside(distances []field, group int) field {
	depth := make(field, fieldColumns*fieldRows)
	for i, own := range distances[group] {
		depth[i] = zoneReach - own
		for other := 0; other < len(distances) && own < outOfReach; other++ {
			if other != group {
				depth[i] = min(depth[i], (distances[other][i]-own-zoneGap)/2)
			}
		}
	}
	return depth
}

// loops traces the outer edge of each area in which the field is positive. Holes are left out.
func (f field) loops() (loops [][]ui.Point) {
	// A step is from a point inside to the one beside it outside. The edge passes between them.
	type step struct{ inside, direction int }
	clockwise := [4]int{-fieldColumns, 1, fieldColumns, -1}
	passed := make([]bool, len(f))
	for start := fieldColumns; start < len(f); start++ {
		if f[start] <= 0 || f[start-fieldColumns] > 0 || passed[start] {
			continue
		}
		var loop []ui.Point
		for at := (step{start, 0}); at.direction != 0 || !passed[at.inside]; {
			passed[at.inside] = passed[at.inside] || at.direction == 0
			outside, ahead := at.inside+clockwise[at.direction], clockwise[(at.direction+1)%4]
			from, to := fieldPoint(at.inside), fieldPoint(outside)
			loop = append(loop, from.Add(to.Sub(from).Mul(f[at.inside]/(f[at.inside]-f[outside]))))
			switch {
			case f[at.inside+ahead] <= 0:
				at.direction = (at.direction + 1) % 4
			case f[outside+ahead] <= 0:
				at.inside += ahead
			default:
				at = step{outside + ahead, (at.direction + 3) % 4}
			}
		}
		if signedArea(loop) > 0 {
			loops = append(loops, smoothed(loop))
		}
	}
	return loops
}

// signedArea is positive for a loop that runs clockwise on the screen.
func signedArea(loop []ui.Point) (area float64) {
	for i, a := range loop {
		b := loop[(i+1)%len(loop)]
		area += (a.X*b.Y - b.X*a.Y) / 2
	}
	return area
}

// around returns the points before and after one of a loop's.
func around(loop []ui.Point, i int) (before, after ui.Point) {
	return loop[(i+len(loop)-1)%len(loop)], loop[(i+1)%len(loop)]
}

func smoothed(loop []ui.Point) []ui.Point {
	const passes = 12
	for range passes {
		rough := slices.Clone(loop)
		for i, p := range rough {
			before, after := around(rough, i)
			loop[i] = before.Add(after).Mul(0.25).Add(p.Mul(0.5))
		}
	}
	return loop
}

// traceZones gives each zone two edges after that of the borders: one for its outline, and one for the inner side of that line.
func (r *raster) traceZones() {
	width := max(1.5, float64(r.size.X)/700)
	for i, z := range r.sheet.zones {
		for _, loop := range z.loops {
			var outer, inner []ui.Point
			for _, p := range loop {
				outer = append(outer, onSurface(p, r.surface))
			}
			for j, p := range outer {
				before, after := around(outer, j)
				along := after.Sub(before)
				inner = append(inner, p.Add(ui.Pt(-along.Y, along.X).Mul(width/max(1e-9, math.Hypot(along.X, along.Y)))))
			}
			edge := uint16(len(r.sheet.edges) + 1 + 2*i)
			r.outline(edge, append(outer, outer[0]))
			r.outline(edge+1, append(inner, inner[0]))
		}
	}
}

// zoneSteps are the changes of coat across the edges of [raster.traceZones]. A zone is light added to what lies
// beneath: much of its colour on the line, and a trace of it within.
func (p *Palette) zoneSteps(zones []zone) (steps []coat) {
	for _, z := range zones {
		c := p.coat(firstSpace + shade(z.space))
		line, wash := coat{r: c.r * 3 / 4, g: c.g * 3 / 4, b: c.b * 3 / 4}, coat{r: c.r / 12, g: c.g / 12, b: c.b / 12}
		steps = append(steps, coat{r: -line.r, g: -line.g, b: -line.b}, coat{r: line.r - wash.r, g: line.g - wash.g, b: line.b - wash.b})
	}
	return steps
}
