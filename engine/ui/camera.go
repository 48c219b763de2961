package ui

// Camera pans and zooms over a surface that fills its view when zoomed right out.
// The zero value shows it all.
type Camera struct {
	// corner is the top left of what shows, as a share of the surface.
	corner Point
	closer float64
}

// MaxZoom is the most that a camera magnifies.
const MaxZoom = 4

// Zoom is the magnification, from 1 to [MaxZoom].
func (c Camera) Zoom() float64 { return 1 + c.closer }

// Surface is where the whole surface lies, for a view of this size.
func (c Camera) Surface(view Point) Rect {
	size := view.Mul(c.Zoom())
	return Rect{-c.corner.X * size.X, -c.corner.Y * size.Y, size.X, size.Y}
}

// Pan slides the surface, as far as its edges allow.
func (c *Camera) Pan(by, view Point) {
	size, furthest := view.Mul(c.Zoom()), 1-1/c.Zoom()
	c.corner.X = max(0, min(furthest, c.corner.X-by.X/size.X))
	c.corner.Y = max(0, min(furthest, c.corner.Y-by.Y/size.Y))
}

// Magnify zooms by a factor, keeping still the point of the surface that is at a point of the view.
func (c *Camera) Magnify(factor float64, at, view Point) {
	before := c.Zoom()
	c.closer = max(1, min(MaxZoom, before*factor)) - 1
	shift := 1/before - 1/c.Zoom()
	c.corner = c.corner.Add(Pt(at.X/view.X, at.Y/view.Y).Mul(shift))
	c.Pan(Point{}, view)
}
