package atlas

import (
	"cmp"
	"image"
	"math"
	"slices"
	"time"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
)

// wilderness is the colour of land that is in no space.
var wilderness = ui.RGB(0x25323b)

// tallest is the most that the sheet is stretched, as its height over its width.
const tallest = 0.8

// settling is how long after a gesture the land is traced again. Until then the old picture is stretched.
const settling = 180 * time.Millisecond

// Link joins two spaces by their ids.
type Link struct {
	A, B string
	Sea  bool
}

// Pieces is what a game puts on the map.
type Pieces interface {
	// InPlay reports whether a space has a plate, links and a tint.
	InPlay(id string) bool
	// Tint is the colour of a space's land.
	Tint(space Space) ui.Color
	// Plate draws a space on an empty node. Roomy plates have twice the depth below their names.
	Plate(n *ui.Node, space Space, roomy bool)
}

// Map is a sheet on the screen.
type Map struct {
	sheet  *Sheet
	links  []Link
	index  map[string]int
	camera ui.Camera
	// traced is the camera for which the sharp picture was made.
	traced  ui.Camera
	gesture ui.Tween
	// whole is the sheet zoomed right out, which shows around the sharp picture during a gesture.
	whole, sharp land
	backdrop     land
}

// land is a picture of the land, with the raster that it was coloured from.
type land struct {
	texture ui.Texture
	raster  *raster
}

// NewMap returns a map that shows the whole sheet.
func NewMap(sheet *Sheet, links []Link) *Map {
	m := &Map{sheet: sheet, links: links, index: map[string]int{}}
	for i, space := range sheet.Spaces {
		m.index[space.ID] = i
	}
	return m
}

func (l *land) picture(sheet *Sheet, camera ui.Camera, palette Palette) ui.Picture {
	type version struct {
		ui.Camera
		Palette
	}
	return ui.Picture{Texture: &l.texture, Version: version{camera, palette}, Render: func(w, h int) *image.RGBA {
		size, surface := image.Pt(w, h), camera.Surface(ui.Pt(float64(w), float64(h)))
		if l.raster == nil || l.raster.size != size || l.raster.surface != surface {
			l.raster = sheet.rasterise(size, surface)
		}
		return l.raster.colour(&palette)
	}}
}

// Backdrop fills a node with the land alone: some spaces in their own tints, and the rest plain.
func (m *Map) Backdrop(n *ui.Node, plain ui.Color, tints map[string]ui.Color) {
	var palette Palette
	for i := range palette {
		palette[i] = plain
	}
	for id, tint := range tints {
		palette[m.index[id]+1] = tint
	}
	n.Picture(n.Bounds(), m.backdrop.picture(m.sheet, ui.Camera{}, palette))
}

// ShowAll zooms right out.
func (m *Map) ShowAll() { m.camera = ui.Camera{} }

// Reveal zooms right out if none of these spaces is in view.
func (m *Map) Reveal(ids []string) {
	inView := func(id string) bool { return ui.Sized(sheetSize).Contains(m.centre(id, m.camera.Surface(sheetSize))) }
	if !slices.ContainsFunc(ids, inView) {
		m.ShowAll()
	}
}

func (m *Map) centre(id string, surface ui.Rect) ui.Point {
	at := m.sheet.Spaces[m.index[id]].At
	return onSurface(ui.Pt(at[0], at[1]), surface)
}

// Plates returns the box of each space's plate on a view of this size, and their scale.
// A space without a plate has an empty box.
// Plates grow more slowly than the map, so that zooming in opens gaps between them.
func (m *Map) Plates(view ui.Point) (boxes []ui.Rect, scale float64, roomy bool) {
	const roomyZoom, extraRow = 1.9, 15
	zoom, usual := m.camera.Zoom(), m.sheet.plate
	scale = min(view.X/m.sheet.smallest[0], view.Y/m.sheet.smallest[1]) * math.Floor(8*min(1.5, math.Sqrt(zoom))) / 8
	if roomy = zoom >= roomyZoom; roomy {
		usual[1] += extraRow
	}
	for _, space := range m.sheet.Spaces {
		if !space.hasPlate() {
			boxes = append(boxes, ui.Rect{})
			continue
		}
		size := cmp.Or(space.Size, usual)
		box := ui.Around(m.centre(space.ID, m.camera.Surface(view)), size[0]*scale, size[1]*scale)
		box.X, box.Y = math.Round(box.X), math.Round(box.Y)
		boxes = append(boxes, box)
	}
	return boxes, scale, roomy
}

// Build draws the map to fill a node. The links of the space in focus, if any, are lit.
func (m *Map) Build(n *ui.Node, f *ui.Frame, pieces Pieces, focus string) {
	if spare := n.Box.H - n.Box.W*tallest; spare > 0 {
		n.Fill(n.Bounds(), 0, ui.Sea)
		n = n.Child(n.Bounds().Inset(0, math.Round(spare/2)))
	}
	view := n.Box.Size()
	n.Clip = true
	n.OnDrag = func(by ui.Point) { m.move(func() { m.camera.Pan(by, view) }) }
	n.OnWheel = func(at ui.Point, by float64) {
		m.move(func() { m.camera.Magnify(math.Exp(-max(-200, min(200, by))/450), at, view) })
	}
	m.drawLand(n, f, pieces)
	boxes, scale, roomy := m.Plates(view)
	neighbours := m.drawLinks(n, boxes, pieces, focus)
	for i, space := range m.sheet.Spaces {
		if neighbours[space.ID] {
			n.Shadow(boxes[i].Inset(-5, -5), 5, ui.Fade(linkLit, 0.95))
		} else if pieces.InPlay(space.ID) && space.hasPlate() && !m.sheet.bare {
			n.Shadow(boxes[i].Moved(0, 1.5), 3, ui.Fade(ui.Black, 0.55))
		}
	}
	for i, space := range m.sheet.Spaces {
		if pieces.InPlay(space.ID) && space.hasPlate() && boxes[i].Overlaps(n.Bounds()) {
			pieces.Plate(n.Add(&ui.Node{Box: boxes[i], Scale: scale, TipGap: boxes[i].W * 1.35}), space, roomy)
		}
	}
	m.addZoomButtons(n)
}

func (m *Map) move(change func()) {
	change()
	m.gesture = ui.Tween{Start: time.Now(), Length: settling}
}

func (m *Map) drawLand(n *ui.Node, f *ui.Frame, pieces Pieces) {
	palette := Palette{wilderness}
	for i, space := range m.sheet.Spaces {
		if palette[i+1] = wilderness; pieces.InPlay(space.ID) {
			palette[i+1] = pieces.Tint(space)
		}
	}
	if !m.gesture.Running(f) {
		m.traced = m.camera
	}
	view, moving := n.Box.Size(), m.traced != m.camera
	now, then := m.camera.Surface(view), m.traced.Surface(view)
	if out := (ui.Camera{}); moving || m.camera == out {
		whole := m.whole.picture(m.sheet, out, palette)
		whole.Stretch = moving
		n.Picture(now, whole)
	}
	if m.traced.Zoom() > 1 {
		sharp, k := m.sharp.picture(m.sheet, m.traced, palette), now.W/then.W
		sharp.Stretch = moving
		n.Picture(ui.Box(now.X-then.X*k, now.Y-then.Y*k, view.X*k, view.Y*k), sharp)
	}
}

func (m *Map) addZoomButtons(n *ui.Node) {
	const side, step = 28, 1.45
	view := n.Box.Size()
	zoom := func(factor float64) func() {
		return func() { m.move(func() { m.camera.Magnify(factor, view.Mul(0.5), view) }) }
	}
	for i, b := range []ui.Button{
		{Key: "zoom in", Icon: assets.Plus, OnClick: zoom(step), Tip: ui.NewTip("Zoom in", "The wheel zooms too. Drag to move about.")},
		{Key: "zoom out", Icon: assets.Minus, OnClick: zoom(1 / step), Tip: ui.NewTip("Zoom out")},
		{Key: "zoom fit", Icon: assets.Fit, OnClick: m.ShowAll, Tip: ui.NewTip("Show the whole map")},
	} {
		n.Button(ui.Box(8+float64(i)*(side+4), view.Y-side-8, side, side), b)
	}
}
