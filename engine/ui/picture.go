package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Picture is an image made on the processor at the size that it is shown, and
// kept until that size or its version changes.
type Picture struct {
	// Texture is where it is kept.
	Texture *Texture
	// Version is a comparable value that stands for all that Render depends on.
	Version any
	// Render makes an image of this many pixels.
	Render func(width, height int) *image.RGBA
	// Stretch keeps the image that the texture has, whatever its size and version.
	Stretch bool
	// Opaque says that nothing shows through, which saves drawing what lies beneath.
	Opaque bool
}

// Texture keeps a picture on the graphics card. The zero value is empty.
type Texture struct {
	image   *ebiten.Image
	version any
}

type pictured struct {
	box Rect
	Picture
}

func (p pictured) paint(c canvas) {
	r, t := c.pixels(p.box), p.Texture
	if !r.Overlaps(c.target.Bounds()) {
		return
	}
	size := image.Pt(max(1, round(p.box.W*c.scale)), max(1, round(p.box.H*c.scale)))
	if t.image == nil || !p.Stretch && (t.version != p.Version || t.image.Bounds().Size() != size) {
		t.load(p.Render(size.X, size.Y), p.Version)
	}
	var options ebiten.DrawImageOptions
	if p.Opaque {
		options.Blend = ebiten.BlendCopy
	}
	if held := t.image.Bounds().Size(); held != size {
		options.GeoM.Scale(float64(size.X)/float64(held.X), float64(size.Y)/float64(held.Y))
		options.Filter, options.DisableMipmaps = ebiten.FilterLinear, true
	}
	options.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
	pending.flush()
	c.target.DrawImage(t.image, &options)
}

// hides reports whether the first thing that a tree draws is a picture that covers the canvas.
func (n *Node) hides(c canvas) bool {
	if len(n.shapes) == 0 || n.Clip {
		return false
	}
	p, ok := n.shapes[0].(pictured)
	return ok && p.Opaque && c.target.Bounds().In(canvas{n.inner(c.transform), c.target}.pixels(p.box))
}

func (t *Texture) load(pixels *image.RGBA, version any) {
	if t.image != nil && t.image.Bounds() != pixels.Bounds() {
		t.image.Deallocate()
		t.image = nil
	}
	if t.image == nil {
		t.image = ebiten.NewImageWithOptions(pixels.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	t.image.WritePixels(pixels.Pix)
	t.version = version
}
