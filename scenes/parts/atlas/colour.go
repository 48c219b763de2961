package atlas

import (
	"bytes"
	"image"
	"slices"

	"brinkmanship/engine/ui"
)

// Palette is the colour of each space's land, after that of land in no space.
type Palette [256]ui.Color

// coat is what covers a pixel: the land's colour less the sea's, and how much land and border there is.
type coat struct{ r, g, b, land, border int32 }

func (p *Palette) coat(s shade) coat {
	if s == sea {
		return coat{}
	}
	c := p[s-wild]
	return coat{r: int32(c.R) - int32(ui.Sea.R), g: int32(c.G) - int32(ui.Sea.G), b: int32(c.B) - int32(ui.Sea.B), land: 1}
}

// easel holds the last picture that was coloured. One does for all, since a texture takes a copy.
var easel []uint8

// brush colours rows of a raster.
type brush struct {
	// steps is the change of coat across each edge.
	steps []coat
	// changes is the change of coat at each pixel of the row, and stops is 1 where the colour may change.
	changes []coat
	stops   []byte
	// meridians is 1 where one crosses a row, and blank is the stops that they make.
	meridians, blank []byte
}

// colour returns a picture that lasts until the next call.
func (r *raster) colour(palette *Palette) *image.RGBA {
	w, h := r.size.X, r.size.Y
	easel = slices.Grow(easel[:0], 4*w*h)[:4*w*h]
	b := brush{changes: make([]coat, w+1), stops: make([]byte, w+1), meridians: make([]byte, w), blank: make([]byte, w+1)}
	b.steps = make([]coat, len(r.sheet.edges)+1)
	for i, e := range r.sheet.edges {
		to, from := palette.coat(e.left), palette.coat(e.right)
		b.steps[i] = coat{r: to.r - from.r, g: to.g - from.g, b: to.b - from.b, land: to.land - from.land}
	}
	b.steps[len(r.sheet.edges)].border = 1
	b.steps = append(b.steps, palette.zoneSteps(r.sheet.zones)...)
	parallels := make([]bool, h)
	b.blank[w] = 1
	for degrees := -180.0; degrees <= 180; degrees += 15 {
		at := onSurface(ui.Pt(r.sheet.longitudes.at(degrees), r.sheet.latitudes.at(degrees)), r.surface)
		if x := int(at.X); x >= 0 && x < w {
			b.meridians[x], b.blank[x], b.blank[x+1] = 1, 1, 1
		}
		if y := int(at.Y); y >= 0 && y < h {
			parallels[y] = true
		}
	}
	// A browser optimises a function only between calls, so each row is a call.
	for y, row := range r.rows {
		b.colourRow(easel[4*w*y:][:4*w], row, parallels[y])
	}
	return &image.RGBA{Pix: easel, Stride: 4 * w, Rect: image.Rectangle{Max: r.size}}
}

var graticule = ui.Mix(ui.Sea, ui.Muted, 0.07)

func (c *coat) add(step *coat, share int16) {
	k := int32(share)
	c.r, c.g, c.b, c.land, c.border = c.r+k*step.r, c.g+k*step.g, c.b+k*step.b, c.land+k*step.land, c.border+k*step.border
}

func (b *brush) colourRow(pixels []uint8, row []crossing, parallel bool) {
	clear(b.changes)
	copy(b.stops, b.blank)
	for _, c := range row {
		b.changes[c.x].add(&b.steps[c.edge], c.here)
		b.changes[c.x+1].add(&b.steps[c.edge], c.after)
		b.stops[c.x], b.stops[c.x+1] = 1, 1
	}
	var c coat
	for x := 0; x < len(b.meridians); {
		c.add(&b.changes[x], 1)
		var lined int32
		if parallel || b.meridians[x] == 1 {
			lined = whole - c.land
		}
		shadow := max(0, min(whole, c.border)) * 3 / 5
		run := pixels[4*x:]
		run[0] = channel(c.r, lined, shadow, ui.Sea.R, graticule.R, ui.Panel.R)
		run[1] = channel(c.g, lined, shadow, ui.Sea.G, graticule.G, ui.Panel.G)
		run[2] = channel(c.b, lined, shadow, ui.Sea.B, graticule.B, ui.Panel.B)
		run[3] = 255
		if x++; b.stops[x] == 0 {
			more := bytes.IndexByte(b.stops[x:], 1)
			run, x = run[:4*(more+1)], x+more
			for done := 4; done < len(run); done *= 2 {
				copy(run[done:], run[:done])
			}
		}
	}
}

// channel lays the graticule, the land and a border's shadow over one channel of the sea.
func channel(land, lined, shadow int32, sea, line, border uint8) uint8 {
	v := int32(sea) + (land+lined*(int32(line)-int32(sea)))/whole
	return uint8(max(0, min(255, v+(int32(border)-v)*shadow/whole)))
}
