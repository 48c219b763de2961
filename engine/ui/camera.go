package ui

import (
	"math"
)

// ZoomStep is how much one press of a button or a key zooms.
const ZoomStep = 1.45

// Framing is what a camera looks through and at.
type Framing struct {
	// View is the size of the window, and Whole that of the surface when zoomed right out.
	View, Whole Point
	// Closest is the greatest zoom.
	Closest float64
}

// Camera pans and zooms over a surface. The zero value shows it all.
type Camera struct {
	// aim is how far the middle of the view is from that of the surface, as a share of the surface.
	aim    Point
	closer float64
}

// Zoom is the magnification, from 1 up.
func (c Camera) Zoom(f Framing) float64 { return max(1, min(f.Closest, 1+c.closer)) }

// Surface is where the whole surface lies in the view.
func (c Camera) Surface(f Framing) Rect {
	size := f.Whole.Mul(c.Zoom(f))
	edge := func(view, size, aim float64) float64 {
		spare := max(0, size-view) / 2
		return (view-size)/2 - max(-spare, min(spare, aim*size))
	}
	return Rect{edge(f.View.X, size.X, c.aim.X), edge(f.View.Y, size.Y, c.aim.Y), size.X, size.Y}
}

// lay puts the surface as near to a place as its edges allow.
func (c *Camera) lay(surface Rect, f Framing) {
	aim := func(s Rect) Point { return Pt((f.View.X/2-s.Centre().X)/s.W, (f.View.Y/2-s.Centre().Y)/s.H) }
	c.aim = aim(surface)
	if c.aim = aim(c.Surface(f)); c.closer == 0 {
		c.aim = Point{}
	}
}

// Pan slides the surface, as far as its edges allow.
func (c *Camera) Pan(by Point, f Framing) { c.lay(c.Surface(f).Moved(by.X, by.Y), f) }

// Magnify zooms by a factor, keeping still the point of the surface that is at a point of the view.
func (c *Camera) Magnify(factor float64, at Point, f Framing) {
	before := c.Surface(f)
	c.closer = max(1, min(f.Closest, c.Zoom(f)*factor)) - 1
	size := f.Whole.Mul(c.Zoom(f))
	corner := at.Sub(at.Sub(before.Origin()).Mul(size.X / before.W))
	c.lay(Rect{corner.X, corner.Y, size.X, size.Y}, f)
}

// LookAt zooms, and brings a point of the surface, given as a share of it, to the middle.
func (c *Camera) LookAt(share Point, zoom float64, f Framing) {
	c.aim, c.closer = share.Sub(Pt(0.5, 0.5)), max(1, min(f.Closest, zoom))-1
	c.Pan(Point{}, f)
}

// Steer lets a node's drags, pinches, wheel and focus move the camera. It calls moved after each.
func (c *Camera) Steer(n *Node, f Framing, moved func()) {
	const margin = 48
	n.Clip = true
	n.OnDrag = func(by Point) { c.Pan(by, f); moved() }
	n.OnZoom = func(at Point, factor float64) { c.Magnify(factor, at, f); moved() }
	n.OnWheel = func(at Point, by float64) { n.OnZoom(at, math.Exp(-max(-200, min(200, by))/450)) }
	n.OnShow = func(box Rect) {
		if to := box.Within(n.Bounds().Inset(margin, margin)); to != box {
			n.OnDrag(to.Origin().Sub(box.Origin()))
		}
	}
}

// Buttons zoom in, out and right out on a node that steers the camera.
func (c *Camera) Buttons(n *Node) []Button {
	zoom := func(factor float64) func() { return func() { n.OnZoom(n.Bounds().Centre(), factor) } }
	return []Button{
		{Key: "zoom in", Icon: look.ZoomIn, OnClick: zoom(ZoomStep), Tip: NewTip("Zoom in", "The wheel, a pinch and the + key zoom too. Drag to move about.")},
		{Key: "zoom out", Icon: look.ZoomOut, OnClick: zoom(1 / ZoomStep), Tip: NewTip("Zoom out")},
		{Key: "zoom fit", Icon: look.ZoomToFit, OnClick: func() { *c = Camera{} }, Tip: NewTip("Show it all")},
	}
}

// Viewport shows something that is laid out for a larger screen, to be dragged and pinched.
// The zero value starts at the top left, at the size that the thing was drawn for, or shows it all if it nearly fits.
type Viewport struct {
	camera Camera
	placed bool
}

// View fills a node with a window onto contents of at least this size, which build draws.
// If build returns a box of them, the window moves there.
func (v *Viewport) View(n *Node, size Point, build func(contents *Node) (show Rect)) {
	const closest, steps, nearlyFits = 1.5, 16, 0.85
	view := n.Box.Size()
	size = Pt(max(size.X, view.X), max(size.Y, view.Y))
	fit := min(view.X/size.X, view.Y/size.Y)
	f := Framing{View: view, Whole: size.Mul(fit), Closest: closest / fit}
	// A finger gets the contents a little larger, which makes the usual box as deep as a fingertip.
	const usualBox = 37
	legible := Reach(usualBox) / usualBox / fit
	closeIn := func() { v.camera.LookAt(Point{}, legible, f) }
	if !v.placed && fit < nearlyFits {
		closeIn()
	}
	v.placed = true
	window := n.Child(n.Bounds())
	v.camera.Steer(window, f, func() {})
	contents := window.Child(Sized(size))
	if show := build(contents); show != (Rect{}) && (fit < nearlyFits || v.camera != Camera{}) {
		v.camera.LookAt(Pt(show.Centre().X/size.X, show.Centre().Y/size.Y), legible, f)
	}
	// Every scale has its own glyphs, so there are only a few.
	surface := v.camera.Surface(f)
	contents.Scale = max(1, math.Floor(surface.W/size.X*steps+0.01)) / steps
	contents.Box = Rect{math.Round(surface.X), math.Round(surface.Y), size.X * contents.Scale, size.Y * contents.Scale}
	toggle := v.camera.Buttons(window)[2]
	if v.camera == (Camera{}) {
		toggle = Button{Key: "zoom in", Label: "Zoom in", Icon: look.ZoomIn, OnClick: closeIn}
	}
	n.Button(Box(view.X-Reach(28)-8, view.Y-Reach(28)-8, Reach(28), Reach(28)), toggle)
}
