package atlas

import (
	"image"
	"math"
	"slices"
	"time"

	"brinkmanship/engine/ui"
)

// wilderness is the colour of land that is in no space.
var wilderness = ui.RGB(0x25323b)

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
	// Wash, if set, gives the colour of each space's land instead of the game's own tint.
	Wash func(id string) ui.Color
	// Controls are further buttons for the map's corner.
	Controls []ui.Button

	sheet  *Sheet
	links  []Link
	index  map[string]int
	camera ui.Camera
	// touch is set while the map is shown on a touch screen.
	touch bool
	// wanted are the spaces to bring into view when the map is next built, if aiming is set.
	wanted []string
	aiming bool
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
	raster  raster
}

// NewMap returns a map that shows the whole sheet.
func NewMap(sheet *Sheet, links []Link) *Map {
	m := &Map{sheet: sheet, links: links, index: map[string]int{}}
	for i, space := range sheet.Spaces {
		m.index[space.ID] = i
	}
	return m
}

// Twin returns a map of the same sheet, with a view of its own and no links.
func (m *Map) Twin() *Map { return NewMap(m.sheet, nil) }

// SetLinks replaces the links.
func (m *Map) SetLinks(links []Link) { m.links = links }

// Spaces lists the sheet's.
func (m *Map) Spaces() []Space { return m.sheet.Spaces }

// picture draws the part of a surface that lies in a box.
func (l *land) picture(n *ui.Node, sheet *Sheet, box, surface ui.Rect, palette Palette, stretch bool) {
	// A picture that is only stretched is a stopgap, and may be coarse.
	const widestStopgap = 1400
	type version struct {
		share ui.Rect
		Palette
	}
	share := ui.Box((surface.X-box.X)/box.W, (surface.Y-box.Y)/box.H, surface.W/box.W, surface.H/box.H)
	n.Picture(box, ui.Picture{Texture: &l.texture, Version: version{share, palette}, Stretch: stretch, Opaque: true, Render: func(w, h int) *image.RGBA {
		if stretch && w > widestStopgap {
			w, h = widestStopgap, h*widestStopgap/w
		}
		size, surface := image.Pt(w, h), ui.Box(share.X*float64(w), share.Y*float64(h), share.W*float64(w), share.H*float64(h))
		if l.raster.size != size || l.raster.surface != surface {
			l.raster.trace(sheet, size, surface)
		}
		return l.raster.colour(&palette)
	}})
}

// Backdrop fills a node with the land alone: some spaces in their own tints, and the rest plain.
func (m *Map) Backdrop(n *ui.Node, plain ui.Color, tints map[string]ui.Color) {
	var palette Palette
	for i := range palette {
		palette[i] = plain
	}
	for _, z := range m.sheet.zones {
		palette[z.space+1] = ui.Sea
	}
	for id, tint := range tints {
		palette[m.index[id]+1] = tint
	}
	surface := ui.Around(n.Bounds().Centre(), max(n.Box.W, n.Box.H/tallest), n.Box.H)
	m.backdrop.picture(n, m.sheet, n.Bounds(), surface, palette, false)
}

// Build draws the map to fill a node. The links of the space in focus, if any, are lit.
func (m *Map) Build(n *ui.Node, f *ui.Frame, pieces Pieces, focus string) {
	view := n.Box.Size()
	m.touch = f.Touch
	m.aim(view, pieces)
	frame := n
	frame.Fill(frame.Bounds(), 0, ui.Sea)
	window := frame.Child(frame.Bounds())
	m.camera.Steer(window, m.framing(view), func() { m.gesture = ui.Tween{Start: time.Now(), Length: settling} })
	n = window.Child(window.Bounds())
	m.drawLand(n, f, pieces)
	window.Slide = m.slider(n)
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
		if pieces.InPlay(space.ID) && space.hasPlate() {
			plate := n.Add(&ui.Node{Box: boxes[i], Scale: scale, TipGap: boxes[i].W * 1.35})
			if pieces.Plate(plate, space, roomy); m.touch && scale < tappable {
				m.zoomOnTap(plate, space.ID, view)
			}
		}
	}
	m.addControls(frame, m.camera.Buttons(window))
}

// slider returns what moves the map's node after the camera. That will do once the node has the land that shows during a gesture.
func (m *Map) slider(n *ui.Node) func() bool {
	framing := m.framing(n.Box.Size())
	built, moving := m.camera.Surface(framing), m.traced != m.camera
	return func() bool {
		now := m.camera.Surface(framing)
		n.Box.X, n.Box.Y = math.Round(now.X-built.X), math.Round(now.Y-built.Y)
		return moving && now.Size() == built.Size()
	}
}

// zoomOnTap keeps a plate that is too small to aim at from playing a move.
func (m *Map) zoomOnTap(plate *ui.Node, id string, view ui.Point) {
	plate.Walk(func(n *ui.Shown) bool {
		if n.OnClick != nil {
			n.OnClick = func() { m.lookAt(m.share(id), m.legibleZoom(view), view) }
		}
		return true
	})
}

func (m *Map) drawLand(n *ui.Node, f *ui.Frame, pieces Pieces) {
	palette := Palette{wilderness}
	for i, space := range m.sheet.Spaces {
		switch {
		case !pieces.InPlay(space.ID):
			palette[i+1] = wilderness
		case m.Wash != nil:
			palette[i+1] = m.Wash(space.ID)
		default:
			palette[i+1] = pieces.Tint(space)
		}
	}
	if !m.gesture.Lasting(f) {
		m.traced = m.camera
	}
	framing, moving := m.framing(n.Box.Size()), m.traced != m.camera
	now, then := m.camera.Surface(framing), m.traced.Surface(framing)
	if moving || m.camera.Zoom(framing) == 1 {
		m.whole.picture(n, m.sheet, now, now, palette, moving)
	}
	if m.traced.Zoom(framing) > 1 {
		box, k := then.Shared(n.Bounds()), now.W/then.W
		m.sharp.picture(n, m.sheet, ui.Box(now.X+(box.X-then.X)*k, now.Y+(box.Y-then.Y)*k, box.W*k, box.H*k), now, palette, moving)
	}
}

// addControls sets the buttons in the bottom right corner, which is open sea. They do not move with the map.
func (m *Map) addControls(n *ui.Node, zoom []ui.Button) {
	const gap = 4
	side, buttons := ui.Reach(28), slices.Concat(m.Controls, zoom)
	row := n.Child(ui.Box(8, n.Box.H-side-6, n.Box.W-16, side))
	row.Rank, row.TipsAbove = controlsRank, true
	width := func(b ui.Button) float64 {
		if b.Icon == 0 {
			return b.Width()
		}
		return side
	}
	area, needed := row.Bounds(), -float64(gap)
	for _, b := range buttons {
		needed += width(b) + gap
	}
	area.CutLeft(max(0, area.W-needed))
	for _, b := range buttons {
		row.Button(area.CutLeft(width(b)), b)
		area.CutLeft(gap)
	}
}

// controlsRank puts the map's buttons after everything else for Tab.
const controlsRank = 90
