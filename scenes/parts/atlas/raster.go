package atlas

import (
	"image"
	"math"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
)

// raster is a part of the sheet, as the pixels in which outlines cross each row. Tracing and
// colouring it take time by the length of the coasts, not by the area, and a change
// of control needs no second tracing. Ebitengine's own vector package is far too slow for this.
type raster struct {
	sheet *Sheet
	size  image.Point
	// surface is where the whole sheet lies, in pixels.
	surface ui.Rect
	rows    [][]crossing
}

// whole is all of a pixel, in the units of a crossing.
const whole = 256

// crossing is a piece of an outline within one pixel. Going downwards it adds to what covers
// that pixel and those to its right, and going upwards it takes away.
type crossing struct {
	x uint16
	// edge indexes the sheet's edges. One more stands for the line of a border, and the rest for zones.
	edge        uint16
	here, after int16
}

// trace makes the raster show this part of a sheet.
func (r *raster) trace(s *Sheet, size image.Point, surface ui.Rect) {
	r.sheet, r.size, r.surface = s, size, surface
	const usualRow = 160
	for len(r.rows) < size.Y {
		r.rows = append(r.rows, make([]crossing, 0, usualRow))
	}
	r.rows = r.rows[:size.Y]
	for y := range r.rows {
		r.rows[y] = r.rows[y][:0]
	}
	arcs, columns, rows := assets.World().Arcs, tabulate(s.longitudes, surface.X, surface.W/sheetSize.X), tabulate(s.latitudes, surface.Y, surface.H/sheetSize.Y)
	var points []ui.Point
	for i, e := range s.edges {
		points = project(points[:0], arcs[e.arc], columns, rows)
		if e.left != e.right {
			r.outline(uint16(i), points)
		}
		if e.border {
			r.stroke(uint16(len(s.edges)), points)
		}
	}
	r.traceZones()
}

// table is a curve's pixels for each step of a quarter of a degree, from the furthest west.
type table [4 * (westmost + 200)]float64

const westmost = 180

func tabulate(c curve, offset, scale float64) *table {
	t := new(table)
	for i := range t {
		t[i] = offset + scale*c.at(float64(i)/4-westmost)
	}
	return t
}

func (t *table) at(degrees float64) float64 {
	steps := 4 * (degrees + westmost)
	i := int(steps)
	return t[i] + (t[i+1]-t[i])*(steps-float64(i))
}

// project appends an arc in pixels, without steps too small to see. It keeps both ends, where other arcs meet it.
func project(points []ui.Point, arc []assets.LonLat, columns, rows *table) []ui.Point {
	const finest = 0.7
	last := ui.Pt(math.Inf(1), 0)
	for i, place := range arc {
		p := ui.Pt(columns.at(place.Lon), rows.at(place.Lat))
		if dx, dy := p.X-last.X, p.Y-last.Y; dx*dx+dy*dy > finest*finest || i == len(arc)-1 {
			points, last = append(points, p), p
		}
	}
	return points
}

func onSurface(p ui.Point, surface ui.Rect) ui.Point {
	return ui.Pt(surface.X+p.X/sheetSize.X*surface.W, surface.Y+p.Y/sheetSize.Y*surface.H)
}

func (r *raster) stroke(edge uint16, points []ui.Point) {
	half := max(0.5, float64(r.size.X)/2400)
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		if x, y := b.X-a.X, b.Y-a.Y; x != 0 || y != 0 {
			k := half / math.Sqrt(x*x+y*y)
			side := ui.Pt(-y*k, x*k)
			r.outline(edge, []ui.Point{a.Add(side), b.Add(side), b.Sub(side), a.Sub(side), a.Add(side)})
		}
	}
}

// outline adds the crossings of a run of points. Heights are rounded at the points, so
// that in each row the crossings of a closed outline cancel exactly.
func (r *raster) outline(edge uint16, points []ui.Point) {
	foot := r.size.Y * whole
	for i := 1; i < len(points); i++ {
		a, b, sign := points[i-1], points[i], 1
		if a.Y > b.Y {
			a, b, sign = b, a, -1
		}
		top, bottom := int(a.Y*whole), int(b.Y*whole)
		slope := (b.X - a.X) / float64(bottom-top)
		for y, end := max(0, top), min(foot, bottom); y < end; {
			next := min(end, (y/whole+1)*whole)
			r.cross(y/whole, edge, a.X+slope*float64(y-top), a.X+slope*float64(next-top), sign*(next-y))
			y = next
		}
	}
}

// cross shares out, between the pixels of a row, a piece of outline of some depth.
func (r *raster) cross(y int, edge uint16, left, right float64, depth int) {
	if left > right {
		left, right = right, left
	}
	given := 0
	for from := left; from < float64(r.size.X); {
		x, to := 0, 0.0
		if from >= 0 {
			x = int(from)
			to = float64(x + 1)
		}
		part := depth - given
		if to < right {
			part = int(float64(depth)*(to-left)/(right-left)) - given
		} else {
			to = right
		}
		after := 0
		if from >= 0 {
			after = int(float64(part) * ((from+to)/2 - float64(x)))
		}
		row := r.rows[y]
		if n := len(row) - 1; n >= 0 && int(row[n].x) == x && row[n].edge == edge {
			row[n].here += int16(part - after)
			row[n].after += int16(after)
		} else {
			r.rows[y] = append(row, crossing{uint16(x), edge, int16(part - after), int16(after)})
		}
		if to == right {
			return
		}
		from, given = to, given+part
	}
}
