// Package emblem draws the program's icon, a clock at two minutes to twelve, at any size.
package emblem

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

var (
	night = color.RGBA{0x0f, 0x19, 0x20, 0xff}
	paper = color.RGBA{0xef, 0xe8, 0xd6, 0xff}
	ink   = color.RGBA{0x1d, 0x24, 0x29, 0xff}
	red   = color.RGBA{0xb8, 0x36, 0x2d, 0xff}
)

// Round is the clock alone, filling a clear square of this many pixels.
func Round(side int) image.Image {
	d := dial{image.NewRGBA(image.Rect(0, 0, side, side)), float64(side) / 2}
	d.clock()
	return d.picture
}

// Tile is the clock on a dark square, with a margin that a system may trim to any shape.
func Tile(side int) image.Image {
	d := dial{image.NewRGBA(image.Rect(0, 0, side, side)), float64(side) * 0.37}
	d.disc(2, night)
	d.clock()
	return d.picture
}

// dial draws around the centre of a picture, in minutes of the hour and shares of a radius.
type dial struct {
	picture *image.RGBA
	radius  float64
}

type point struct{ x, y float64 }

func towards(minutes, reach float64) point {
	sin, cos := math.Sincos(minutes * math.Pi / 30)
	return point{sin * reach, -cos * reach}
}

func (d dial) clock() {
	d.disc(1, paper)
	for minutes := 0.0; minutes < 60; minutes += 5 {
		d.ray(minutes, 0.76, 0.9, 0.06, ink)
	}
	d.ray(-1.0/6, 0, 0.48, 0.125, ink)
	d.ray(-2, 0, 0.84, 0.08, red)
	d.disc(0.11, ink)
}

func (d dial) disc(reach float64, c color.Color) {
	var corners []point
	for minutes := 0.0; minutes < 60; minutes += 0.25 {
		corners = append(corners, towards(minutes, reach))
	}
	d.fill(corners, c)
}

// ray is never thinner than a pixel, so that the hands show on the smallest icons.
func (d dial) ray(minutes, from, to, width float64, c color.Color) {
	a, b, side := towards(minutes, from), towards(minutes, to), towards(minutes+15, max(width, 1/d.radius)/2)
	d.fill([]point{{a.x - side.x, a.y - side.y}, {b.x - side.x, b.y - side.y}, {b.x + side.x, b.y + side.y}, {a.x + side.x, a.y + side.y}}, c)
}

func (d dial) fill(corners []point, c color.Color) {
	side := d.picture.Rect.Dx()
	pixel := func(p point) (x, y float32) {
		return float32(float64(side)/2 + p.x*d.radius), float32(float64(side)/2 + p.y*d.radius)
	}
	r := vector.NewRasterizer(side, side)
	r.MoveTo(pixel(corners[len(corners)-1]))
	for _, corner := range corners {
		r.LineTo(pixel(corner))
	}
	r.Draw(d.picture, d.picture.Rect, image.NewUniform(c), image.Point{})
}
