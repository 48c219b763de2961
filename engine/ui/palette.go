package ui

import "image/color"

// Color is a colour whose alpha is not premultiplied.
type Color = color.NRGBA

// The palette: a dark room, paper pieces, and one accent for "you, now".
var (
	Sea    = RGB(0x16242f)
	Panel  = RGB(0x0f1920)
	Shelf  = RGB(0x18262f)
	Raised = RGB(0x283843)
	Bright = RGB(0xf3eee0)
	Muted  = RGB(0xa5b3bd)
	Faint  = RGB(0x93a2ad)
	Accent = RGB(0xf2b63c)
	Alarm  = RGB(0xf08a5d)
	Focus  = RGB(0x8ff0e6)
	// Advice is the coach's, apart from the amber of all that can be chosen.
	Advice = RGB(0x8be07a)

	Paper    = RGB(0xefe8d6)
	Ink      = RGB(0x1d2429)
	FadedInk = RGB(0x4f4c45)
	Rust     = RGB(0x8f330e)

	Blue  = RGB(0x2b63a6)
	Red   = RGB(0xb8362d)
	Grey  = RGB(0x69665e)
	White = RGB(0xffffff)
	Black = RGB(0x000000)
)

// RGB is the opaque colour 0xrrggbb.
func RGB(hex uint32) Color {
	return Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

// Fade multiplies a colour's opacity.
func Fade(c Color, opacity float64) Color {
	c.A = uint8(float64(c.A) * opacity)
	return c
}

// Mix is the colour a share t of the way from a to b.
func Mix(a, b Color, t float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

// Lighten turns an ink meant for paper into one that reads on a dark panel.
func Lighten(c Color) Color {
	lift := func(v uint8) uint8 { return uint8(min(255, 62+int(v)*5/4)) }
	return Color{R: lift(c.R), G: lift(c.G), B: lift(c.B), A: c.A}
}
