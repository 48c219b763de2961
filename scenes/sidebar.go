package scenes

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

const (
	diceTrayHeight = 44
	// The card gives up its poster to keep comfortableLog for the log, and its
	// history and type size to keep leastLog.
	comfortableLog = 200
	leastLog       = 70
	choiceGap      = 4
)

// buildSidebar stacks the board's own panel, the card, the dice, the log, the hand and any buttons.
func (t *table) buildSidebar(n *ui.Node, f *ui.Frame, buttons []ui.Button) {
	area := n.Bounds().Inset(8, 0)
	area.CutBottom(6)
	if len(buttons) > 0 {
		t.buildChoices(n, &area, buttons)
	}
	surface := &Surface{f, t}
	if board, ok := t.board.(Paneller); ok {
		board.Panel(n, &area, surface)
	}
	face, resolving := t.board.Card()
	if resolving && len(t.picker.litIDs(rules.Card)) == 0 {
		t.buildHand(n, &area, surface, 0)
	} else if resolving {
		t.buildHand(n, &area, surface, area.H-leastLog-face.Fitted(ui.Pt(area.W, 0), 0).Box.H)
	} else {
		t.buildHand(n, &area, surface, area.H-leastLog)
	}
	roll := t.board.Dice("")
	room := area.H - 6
	if len(roll.Faces) > 0 {
		room -= diceTrayHeight
	}
	if resolving {
		card := face.Fitted(ui.Pt(area.W, room-comfortableLog), room-leastLog)
		n.Place(card, area.X+(1-t.news.dealt.Progress(f))*sidebarWidth, area.CutTop(card.Box.H+6).Y)
	}
	if len(roll.Faces) > 0 {
		t.drawDiceTray(n.Child(area.CutTop(diceTrayHeight)), f, roll)
	}
	area.W += 6
	t.buildLog(n, area)
}

func (t *table) drawDiceTray(n *ui.Node, f *ui.Frame, roll Roll) {
	tray := n.Bounds().Inset(0, 2)
	n.Fill(tray, 7, ui.Shelf)
	area := tray.Inset(6, 5)
	side := min(area.H, area.W*0.55/float64(len(roll.Faces))/1.16)
	dice := area.Inset(0, (area.H-side)/2).Moved(0, -14*(1-t.news.rolled.Progress(f)))
	area.CutLeft(drawDice(n, dice, roll.Faces) + 4)
	caption := ui.Flow([]ui.Run{{Words: roll.Caption, Style: ui.Regular.At(12, ui.Bright)}}, area.W, 14)
	n.Text(area.X, area.Centre().Y-caption.Size.Y/2, caption)
}

// buildChoices cuts a panel for the buttons from the bottom of area.
func (t *table) buildChoices(n *ui.Node, area *ui.Rect, buttons []ui.Button) {
	const padding, mostInOneColumn = 6, 6
	columns, size := 1, 13.0
	if len(buttons) > mostInOneColumn {
		columns, size = 2, 12
	}
	grid := &ui.Node{}
	line := ui.Box(0, 0, area.W-2*padding, 0)
	for row := range slices.Chunk(buttons, columns) {
		height := 0.0
		for i := range row {
			row[i].Size = size
			height = max(height, row[i].Height(line.Columns(columns, choiceGap)[i].W))
		}
		for i, box := range line.CutTop(height).Columns(columns, choiceGap)[:len(row)] {
			grid.Button(box, row[i]).TipGap = padding + box.X
		}
		line.CutTop(choiceGap)
	}
	height := line.Y - choiceGap
	panel := area.CutBottom(min(height+2*padding, area.H*0.7))
	area.CutBottom(4)
	n.Fill(panel, 9, ui.Shelf)
	contents, _ := t.choices.View(n, panel.Inset(padding, padding), height)
	contents.Add(grid)
}
