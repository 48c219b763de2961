// Package look gives the interface this program's fonts, icons and emblem.
package look

import (
	"image"

	"brinkmanship/assets"
	"brinkmanship/assets/emblem"
	"brinkmanship/engine/ui"
)

// Use must be called before any text is measured or drawn.
func Use() {
	ui.UseLook(ui.Look{
		Regular: assets.TextFont, Bold: assets.BoldFont, Narrow: assets.NarrowFont,
		Title: assets.TitleFont, Italic: assets.ItalicFont, Icons: assets.IconFont,
		ZoomIn: assets.Plus, ZoomOut: assets.Minus, ZoomToFit: assets.Fit,
		Emblem: func(size int) image.Image { return emblem.Round(size) },
	})
}
