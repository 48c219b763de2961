package midnight

import (
	"sync"

	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
	"brinkmanship/scenes/parts/cards"
)

// Box is the game as the title screen shows it.
func Box() board.Box {
	return board.Box{Cover: cover, Backdrop: backdrop, Unpack: func() (board.Board, error) { return NewBoard() }}
}

// Cover draws the picture on the box.
func (b *Board) Cover(n *ui.Node) { cover(n) }

// cover sets the two capitals face to face.
func cover(n *ui.Node) {
	halves := n.Bounds().Columns(2, 0)
	cards.Poster(n, halves[0], "capitol", ui.Blue)
	cards.Poster(n, halves[1], "kremlin", ui.Red)
}

// Backdrop draws the world, with the two superpowers tinted.
func (b *Board) Backdrop(n *ui.Node) { backdrop(n) }

// scenery is the map without the game's content.
var scenery = sync.OnceValue(func() *atlas.Map {
	sheet, err := atlas.ReadSheetFor(sheetFile, nil, nil, nil)
	if err != nil {
		panic("midnight: the built-in map.toml is broken: " + err.Error())
	}
	return atlas.NewMap(sheet, nil)
})

func backdrop(n *ui.Node) {
	scenery().Backdrop(n, ui.RGB(0x1f2f3a), map[string]ui.Color{"usa": ui.RGB(0x203c5a), "ussr": ui.RGB(0x432b2e)})
}
