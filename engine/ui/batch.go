package ui

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// batch gathers the triangles of boxes, lines and text, so that a screen takes a few
// calls of Ebitengine and not thousands: in WebAssembly those calls were most of a frame.
type batch struct {
	target   *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

var pending batch

// begin makes the next triangles go to this target.
func (b *batch) begin(target *ebiten.Image) {
	if b.target != target {
		b.flush()
		b.target = target
	}
}

func (b *batch) flush() {
	if len(b.indices) > 0 {
		stencils.send()
		b.target.DrawTriangles32(b.vertices, b.indices, stencils.sheet, nil)
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

// ink is a colour as vertices carry it.
type ink struct{ r, g, b, a float32 }

func inkOf(c Color) ink {
	return ink{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}

// grid adds vertices, row by row, with the triangles of all cells but the one whose
// first corner is hollow. The caller sets the vertices.
func (b *batch) grid(columns, rows, hollow int) []ebiten.Vertex {
	first := len(b.vertices)
	for row := range rows - 1 {
		for column := range columns - 1 {
			if corner := row*columns + column; corner != hollow {
				i, below := uint32(first+corner), uint32(columns)
				b.indices = append(b.indices, i, i+1, i+below, i+1, i+below+1, i+below)
			}
		}
	}
	b.vertices = slices.Grow(b.vertices, columns*rows)[:first+columns*rows]
	return b.vertices[first:]
}

const noHollow = -1

// stamp stretches a part of the sheet of stencils over a rectangle.
func (b *batch) stamp(to, from image.Rectangle, c ink) {
	v := b.grid(2, 2, noHollow)[:4]
	x0, y0, x1, y1 := float32(to.Min.X), float32(to.Min.Y), float32(to.Max.X), float32(to.Max.Y)
	u0, v0, u1, v1 := float32(from.Min.X), float32(from.Min.Y), float32(from.Max.X), float32(from.Max.Y)
	c.set(&v[0], x0, y0, u0, v0)
	c.set(&v[1], x1, y0, u1, v0)
	c.set(&v[2], x0, y1, u0, v1)
	c.set(&v[3], x1, y1, u1, v1)
}

func (c *ink) set(vertex *ebiten.Vertex, x, y, u, v float32) {
	vertex.DstX, vertex.DstY, vertex.SrcX, vertex.SrcY = x, y, u, v
	vertex.ColorR, vertex.ColorG, vertex.ColorB, vertex.ColorA = c.r, c.g, c.b, c.a
}
