package ui

import "image"

// Icon is a glyph of the look's font of icons.
type Icon rune

// Look is the files and pictures that the interface is drawn with. They belong to the program.
type Look struct {
	// The fonts are OpenType files.
	Regular, Bold, Narrow, Title, Italic, Icons []byte
	ZoomIn, ZoomOut, ZoomToFit                  Icon
	// Emblem draws the window's icon, so many pixels wide.
	Emblem func(size int) image.Image
}

var look Look

// UseLook must be called before any text is measured or drawn.
func UseLook(l Look) { look = l }
