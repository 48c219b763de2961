package table

import (
	"slices"
	"strings"

	"brinkmanship/engine/ui"
)

// panelButtons are those that stand in the sidebar. The slotted ones keep to its foot, each always in the same place.
type panelButtons struct{ slotted, others []ui.Button }

// slotHeight is that of a slotted button, which holds two lines.
const slotHeight = 36

// cut draws the panel, if it has any buttons, and cuts it from the bottom of area.
func (b panelButtons) cut(n *ui.Node, area *ui.Rect, scroll *ui.Scroll) {
	const padding, mostInOneColumn = 6, 6
	if len(b.slotted)+len(b.others) == 0 {
		return
	}
	columns, width := 1, area.W-2*padding
	long := func(button ui.Button) bool { return button.Width() > area.W*0.62 }
	if len(b.others) > mostInOneColumn || len(b.slotted) > 0 && len(b.others) > 1 || len(b.others) > 3 && !slices.ContainsFunc(b.others, long) {
		columns = 2
	}
	others, slotted := buttonGrid(b.others, width, columns, 0), buttonGrid(b.slotted, width, 2, slotHeight)
	fixed := slotted.Box.H
	if len(b.slotted) > 0 && len(b.others) > 0 {
		fixed += choiceGap
	}
	panel := area.CutBottom(fixed + min(others.Box.H, max(slotHeight, area.H*0.7-fixed-2*padding)) + 2*padding)
	area.CutBottom(4)
	n.Fill(panel, 9, ui.Shelf)
	inside := panel.Inset(padding, padding)
	n.Place(slotted, inside.X, inside.Bottom()-slotted.Box.H)
	inside.CutBottom(fixed)
	contents, _ := scroll.View(n, inside, others.Box.H)
	contents.Add(others)
}

// buttonGrid sets the answers to a question in columns of equal width. Its rows have a height, or for 0 what their labels need.
func buttonGrid(buttons []ui.Button, width float64, columns int, rowHeight float64) *ui.Node {
	size := 13.0
	if width/float64(columns) < 160 {
		size = 12
	}
	grid, line := &ui.Node{Rank: answersRank}, ui.Box(0, 0, width, 0)
	for row := range slices.Chunk(buttons, columns) {
		height := 0.0
		for i := range row {
			row[i].Size = size
			height = max(height, row[i].Height(line.Columns(columns, choiceGap)[i].W))
		}
		if rowHeight > 0 {
			height = ui.Reach(rowHeight)
		}
		for i, box := range line.CutTop(height).Columns(columns, choiceGap)[:len(row)] {
			grid.Button(box, row[i]).TipGap = 6 + box.X
		}
		line.CutTop(choiceGap)
	}
	grid.Box = ui.Box(0, 0, width, max(0, line.Y-choiceGap))
	return grid
}

// gridColumns is as many as leave the longest label on two lines, most of them on one, and no word broken.
func gridColumns(buttons []ui.Button, width float64) int {
	narrowest, widest := 84.0, 0.0
	for _, b := range buttons {
		widest = max(widest, b.Width())
		for word := range strings.FieldsSeq(b.Label) {
			narrowest = max(narrowest, ui.Button{Label: word, Size: 12}.Width())
		}
	}
	most := max(1, int(width/max(narrowest, widest*0.66)))
	// Fewer columns are better if they need no more rows.
	rows := max(1, (len(buttons)+most-1)/most)
	return max(1, (len(buttons)+rows-1)/rows)
}
