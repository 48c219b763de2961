package scenes

import (
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

const (
	diceTrayHeight = 44
	// The card gives up its poster to keep comfortableLog for the log, and its
	// history and type size to keep leastLog.
	comfortableLog = 200
	leastLog       = 70
	handOfSlips    = 100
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
	switch playable := len(t.picker.litIDs(rules.Card)) > 0; {
	case playable && resolving:
		t.buildHand(n, &area, surface, area.H-leastLog-face.Fitted(ui.Pt(area.W, 0), 0).Box.H)
	case playable:
		t.buildHand(n, &area, surface, area.H-leastLog)
	case resolving:
		// A hand that cannot be played gives way to the card and the log.
		if area.H-face.Fitted(ui.Pt(area.W, 0), 0).Box.H >= leastLog+handOfSlips {
			t.buildHand(n, &area, surface, 0)
		}
	default:
		t.buildHand(n, &area, surface, area.H/2)
	}
	roll := t.roll()
	room := area.H - 6
	if len(roll.Faces) > 0 {
		room -= diceTrayHeight
	}
	if resolving {
		card := face.Fitted(ui.Pt(area.W, room-comfortableLog), room-leastLog)
		t.deal(n, f, card, area.CutTop(card.Box.H+6))
	}
	if len(roll.Faces) > 0 {
		t.drawDiceTray(n.Child(area.CutTop(diceTrayHeight)), f, roll)
	}
	t.buildHistory(n, area)
}

// deal slides a card in to the top of a box.
func (t *table) deal(n *ui.Node, f *ui.Frame, card *ui.Node, box ui.Rect) {
	card.Part = ui.Unread
	n.Place(card, box.X+(1-t.news.dealt.Progress(f))*sidebarWidth, box.Y)
}

// buildHistory sets the log over the summary of what has happened, where there is room for both.
func (t *table) buildHistory(n *ui.Node, area ui.Rect) {
	if height := ui.Reach(38); t.recap.shown() && area.H >= leastLog+height {
		t.buildRecapLine(n.Child(area.CutBottom(height)))
	}
	area.W += 6
	t.buildLog(n, area)
}

// roll is the board's last, captioned by the log once the board no longer says what it was for.
func (t *table) roll() Roll {
	roll := t.board.Dice("")
	for _, e := range slices.Backward(t.session.Log) {
		if roll.Caption != "" || len(roll.Faces) == 0 {
			break
		}
		if showsDice(e) {
			roll.Caption = withoutDice(e.Text)
		}
	}
	return roll
}

func showsDice(e rules.Entry) bool {
	return slices.ContainsFunc(e.Text.Spans(), func(s rules.Span) bool { return s.Target.Kind == rules.Die })
}

func withoutDice(text rules.Text) string {
	plain := ""
	for _, span := range text.Spans() {
		if span.Target.Kind == rules.Die {
			plain = strings.TrimSuffix(plain, " ")
		} else {
			plain += span.Words
		}
	}
	return plain
}

func (t *table) drawDiceTray(n *ui.Node, f *ui.Frame, roll Roll) {
	tray := n.Bounds().Inset(0, 2)
	n.Fill(tray, 7, ui.Shelf)
	area := tray.Inset(6, 5)
	side := min(area.H, area.W*0.55/float64(len(roll.Faces))/1.16)
	n.Part = ui.Unread
	area.CutLeft(t.drawDice(n, f, area.Inset(0, (area.H-side)/2), roll.Faces) + 4)
	caption := ui.Flow([]ui.Run{{Words: roll.Caption, Style: ui.Regular.At(12, ui.Bright)}}, area.W, 14)
	if caption.Lines > 2 {
		caption = ui.Flow([]ui.Run{{Words: roll.Caption, Style: ui.Regular.At(10.5, ui.Bright)}}, area.W, 12)
	}
	n.Text(area.X, area.Centre().Y-caption.Size.Y/2, caption)
}

// buildChoices cuts a panel for the buttons from the bottom of area.
func (t *table) buildChoices(n *ui.Node, area *ui.Rect, buttons []ui.Button) {
	const padding, mostInOneColumn = 6, 6
	columns := 1
	long := func(b ui.Button) bool { return b.Width() > area.W*0.62 }
	if len(buttons) > mostInOneColumn || len(buttons) > 3 && !slices.ContainsFunc(buttons, long) {
		columns = 2
	}
	grid := buttonGrid(buttons, area.W-2*padding, columns)
	panel := area.CutBottom(min(grid.Box.H+2*padding, area.H*0.7))
	area.CutBottom(4)
	n.Fill(panel, 9, ui.Shelf)
	contents, _ := t.choices.View(n, panel.Inset(padding, padding), grid.Box.H)
	contents.Add(grid)
}

// buttonGrid sets the answers to a question in columns of equal width.
func buttonGrid(buttons []ui.Button, width float64, columns int) *ui.Node {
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
		for i, box := range line.CutTop(height).Columns(columns, choiceGap)[:len(row)] {
			grid.Button(box, row[i]).TipGap = 6 + box.X
		}
		line.CutTop(choiceGap)
	}
	grid.Box = ui.Box(0, 0, width, max(0, line.Y-choiceGap))
	return grid
}
