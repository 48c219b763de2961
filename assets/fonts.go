// Package assets holds the fonts, icons and map geometry. recipes/make.sh made
// them, and licences/ has their terms.
package assets

import _ "embed"

// The fonts, as OpenType files.
var (
	//go:embed fonts/text.otf
	TextFont []byte
	//go:embed fonts/bold.otf
	BoldFont []byte
	//go:embed fonts/narrow.ttf
	NarrowFont []byte
	//go:embed fonts/title.ttf
	TitleFont []byte
	//go:embed fonts/italic.ttf
	ItalicFont []byte
	//go:embed fonts/icons.ttf
	IconFont []byte
)
