package atlas

import (
	"cmp"
	"math"
	"slices"

	"brinkmanship/engine/ui"
)

// tallest is the most that the sheet is stretched, as its height over its width. A
// narrow view is mostly seen zoomed in, where stretching only wastes room.
const tallest, tallestIfNarrow = 0.8, 0.62

const (
	// A view is narrow if the whole map has less than this share of the size that its plates are drawn for.
	narrow = 0.7
	// closest is how far the map zooms, against that size or its own if that is more.
	closest = 4
	// At fingerZoom plates have room for a second row, which makes them as deep as a fingertip.
	fingerZoom = 1.5
	// tappable is the least scale of a plate that a finger can pick out.
	tappable = 0.7
)

func (m *Map) framing(view ui.Point) ui.Framing {
	ratio := tallest
	if view.X < narrow*m.sheet.smallest[0] {
		ratio = tallestIfNarrow
	}
	f := ui.Framing{View: view, Whole: ui.Pt(view.X, math.Round(min(view.Y, view.X*ratio)))}
	f.Closest = closest / min(1, m.fit(f))
	return f
}

// fit is the scale of the plates when the whole map shows.
func (m *Map) fit(f ui.Framing) float64 {
	return min(f.Whole.X/m.sheet.smallest[0], f.Whole.Y/m.sheet.smallest[1])
}

// Plates returns the box of each space's plate on a view of this size, and their scale.
// A space without a plate has an empty box.
// Plates grow more slowly than the map, so that zooming in opens gaps between them.
func (m *Map) Plates(view ui.Point) (boxes []ui.Rect, scale float64, roomy bool) {
	const roomyZoom, extraRow, largest, steps = 1.9, 15, 1.5, 16
	f, usual := m.framing(view), m.sheet.plate
	base := max(1, m.fit(f))
	zoom := m.camera.Zoom(f)*m.fit(f)/base + 1e-6
	scale, roomy = min(zoom, math.Sqrt(zoom)), zoom >= roomyZoom
	if m.touch && zoom >= fingerZoom {
		scale, roomy = zoom/fingerZoom, true
	}
	// Every scale has its own glyphs, so there are only a few.
	scale = base * max(1, math.Floor(steps*min(largest, scale))) / steps
	if roomy {
		usual[1] += extraRow
	}
	for _, space := range m.sheet.Spaces {
		if !space.hasPlate() {
			boxes = append(boxes, ui.Rect{})
			continue
		}
		size := cmp.Or(space.Size, usual)
		box := ui.Around(onSurface(ui.Pt(space.At[0], space.At[1]), m.camera.Surface(f)), size[0]*scale, size[1]*scale)
		box.X, box.Y = math.Round(box.X), math.Round(box.Y)
		boxes = append(boxes, box)
	}
	return boxes, scale, roomy
}

// ShowAll zooms right out.
func (m *Map) ShowAll() { m.camera, m.aiming = ui.Camera{}, false }

// Reveal brings these spaces into view when the map is next built: as many as it can
// while their plates stay large enough to read and to tap. With none it only makes plates legible.
func (m *Map) Reveal(ids []string) {
	m.wanted, m.aiming = slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		i, known := m.index[id]
		return !known || !m.sheet.Spaces[i].hasPlate()
	}), true
}

// share is where a space lies, as a share of the sheet.
func (m *Map) share(id string) ui.Point {
	at := m.sheet.Spaces[m.index[id]].At
	return ui.Pt(at[0]/sheetSize.X, at[1]/sheetSize.Y)
}

func (m *Map) legibleZoom(view ui.Point) float64 {
	zoom := 1 / min(1, m.fit(m.framing(view)))
	if m.touch {
		return zoom * fingerZoom
	}
	return zoom
}

func (m *Map) lookAt(share ui.Point, zoom float64, view ui.Point) {
	m.camera.LookAt(share, zoom, m.framing(view))
}

// showInPlay zooms out to the spaces in play, which in most scenarios is the whole map.
func (m *Map) showInPlay(view ui.Point, pieces Pieces) {
	const margin, worthwhile = 0.06, 1.15
	var ids []string
	for _, space := range m.sheet.Spaces {
		if space.hasPlate() && pieces.InPlay(space.ID) {
			ids = append(ids, space.ID)
		}
	}
	if m.ShowAll(); len(ids) == 0 {
		return
	}
	area := m.around(ids).Inset(-margin, -margin)
	if zoom := min(1/area.W, 1/area.H, fingerZoom); zoom >= worthwhile {
		m.lookAt(area.Centre(), zoom, view)
	}
}

// inView lists the wanted spaces whose plates show whole, clear of the buttons.
func (m *Map) inView(view ui.Point) []string {
	plates, _, _ := m.Plates(view)
	side := ui.Reach(28) + 6
	buttons := ui.Box(view.X-4*side, view.Y-side, 4*side, side)
	return slices.DeleteFunc(slices.Clone(m.wanted), func(id string) bool {
		box := plates[m.index[id]]
		return box.Within(ui.Sized(view)) != box || box.Overlaps(buttons)
	})
}

func (m *Map) middleOf(ids []string) ui.Point { return m.around(ids).Centre() }

// around is the share of the sheet that holds the centres of some spaces.
func (m *Map) around(ids []string) ui.Rect {
	around := ui.Around(m.share(ids[0]), 0, 0)
	for _, id := range ids {
		around = around.Joined(ui.Around(m.share(id), 0, 0))
	}
	return around
}

// aim carries out a [Map.Reveal]. It leaves alone a view that will do.
func (m *Map) aim(view ui.Point, pieces Pieces) {
	if !m.aiming {
		return
	}
	m.aiming = false
	f, zoom := m.framing(view), m.legibleZoom(view)
	small, legible, seen := m.fit(f) < narrow, m.camera.Zoom(f) >= zoom-1e-6, len(m.inView(view))
	switch {
	case len(m.wanted) == 0:
		if small && !legible {
			m.lookAt(ui.Pt(0.48, 0.4), zoom, view)
		} else if !small {
			m.showInPlay(view, pieces)
		}
	case !small && !m.touch:
		if seen == 0 {
			m.showInPlay(view, pieces)
		}
	case !legible || seen < len(m.wanted):
		m.seek(view, small, legible, pieces)
	}
}

// seek tries to show all the wanted spaces close up. Failing that a large view shows the
// whole map, and a small one the most that it can, unless it shows half as many already.
func (m *Map) seek(view ui.Point, small, legible bool, pieces Pieces) {
	before, seen, zoom := m.camera, len(m.inView(view)), m.legibleZoom(view)
	if m.lookAt(m.middleOf(m.wanted), zoom, view); len(m.inView(view)) == len(m.wanted) {
		return
	}
	if !small {
		m.showInPlay(view, pieces)
		return
	}
	var most []string
	var best ui.Camera
	for _, id := range m.wanted {
		// A space at the foot of the map clears the buttons only left of the middle.
		for _, aside := range []float64{0, 0.25 / zoom} {
			if m.lookAt(m.share(id).Add(ui.Pt(aside, 0)), zoom, view); len(m.inView(view)) > len(most) {
				most, best = m.inView(view), m.camera
			}
		}
	}
	if legible && seen > 0 && 2*seen >= len(most) {
		m.camera = before
	} else if len(most) == 0 {
		m.lookAt(m.share(m.wanted[0]), zoom, view)
	} else if m.lookAt(m.middleOf(most), zoom, view); len(m.inView(view)) < len(most) {
		m.camera = best
	}
}
