package atlas

import "brinkmanship/engine/ui"

// Miniature is a small picture of a map's land, without plates. The zero value is ready to draw.
type Miniature struct{ land land }

// MiniatureHeight is how tall one of some width is.
func MiniatureHeight(width float64) float64 { return width * sheetSize.Y / sheetSize.X }

// Draw shows the whole of a map in a box. Spaces have their tints, and other land is plain.
func (mini *Miniature) Draw(n *ui.Node, box ui.Rect, m *Map, tints map[string]ui.Color) {
	var palette Palette
	for i := range palette {
		palette[i] = ui.RGB(0x46545d)
	}
	for id, tint := range tints {
		if i, onSheet := m.index[id]; onSheet {
			palette[i+1] = tint
		}
	}
	mini.land.picture(n, m.sheet, box, box, palette, false)
}
