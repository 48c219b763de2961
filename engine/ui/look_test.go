package ui

import "brinkmanship/assets"

func init() {
	UseLook(Look{
		Regular: assets.TextFont, Bold: assets.BoldFont, Narrow: assets.NarrowFont,
		Title: assets.TitleFont, Italic: assets.ItalicFont, Icons: assets.IconFont,
		ZoomIn: assets.Plus, ZoomOut: assets.Minus, ZoomToFit: assets.Fit,
	})
}
