package table

import (
	"slices"

	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

const promptMargin, helpWidth = 18, 36

var (
	promptStyle = ui.Bold.At(17, ui.Bright)
	hintStyle   = ui.Regular.At(13, ui.Muted)
)

// barButtons are those of the prompt bar: a row, and beside it any filters that are set small, on two lines.
type barButtons struct{ row, chips []ui.Button }

const chipSize, chipGap = 12, 3

// chipLines breaks the chips into two lines as even as can be, and returns the width of the longer.
func (b barButtons) chipLines() (lines [2][]ui.Button, width float64) {
	for cut := 1; cut < len(b.chips); cut++ {
		if w := max(forms.RowWidth(b.chips[:cut], chipGap), forms.RowWidth(b.chips[cut:], chipGap)); cut == 1 || w <= width {
			lines, width = [2][]ui.Button{b.chips[:cut], b.chips[cut:]}, w
		}
	}
	return lines, width
}

// arrangeButtons shares the buttons between the prompt bar and the sidebar's panel,
// which takes those that would crowd out the prompt.
func (p *prompt) arrangeButtons(width float64) (bar barButtons, panel panelButtons) {
	b := p.buttons()
	answers, asides, odds, last := b.answers, b.asides, b.switches, b.last
	filters, leastForPrompt := p.filterButtons(), 500.0+helpWidth
	if p.question != nil {
		// A long second line must fit on three, in its smallest type.
		leastForPrompt = max(leastForPrompt, hintStyle.Width(p.question.Hint)*0.3+3*promptMargin+helpWidth)
	}
	fits := func(buttons []ui.Button) bool { return ui.RowWidth(buttons) <= width-leastForPrompt }
	if all := slices.Concat(asides, odds, filters, answers, last); fits(all) {
		return barButtons{row: all}, panelButtons{slotted: b.slotted}
	}
	bar.chips = slices.Clone(filters)
	for i := range bar.chips {
		bar.chips[i].Size = chipSize
	}
	if _, needed := bar.chipLines(); needed+ui.RowWidth(slices.Concat(odds, last)) <= width-leastForPrompt {
		width -= needed
	} else {
		bar.chips, answers = nil, slices.Concat(filters, answers)
	}
	if bar.row = slices.Concat(asides, odds, last); fits(bar.row) {
		return bar, panelButtons{b.slotted, answers}
	}
	bar.row = slices.Concat(odds, last)
	return bar, panelButtons{b.slotted, slices.Concat(answers, asides)}
}

// buildChips cuts the chips from the right of area, each line stretched to one width.
func (b barButtons) buildChips(n *ui.Node, area *ui.Rect) {
	if len(b.chips) == 0 {
		return
	}
	lines, width := b.chipLines()
	area.CutRight(ui.ButtonGap)
	box := area.CutRight(width).Inset(0, 6)
	height := (box.H - chipGap) / 2
	for _, chips := range lines {
		line, spare := box.CutTop(height), (width-forms.RowWidth(chips, chipGap))/float64(len(chips))
		for _, chip := range chips {
			n.Button(line.CutLeft(chip.Width()+spare), chip)
			line.CutLeft(chipGap)
		}
		box.CutTop(chipGap)
	}
}

// buildBar returns the height that the words took.
func (p *prompt) buildBar(n *ui.Node, f *ui.Frame, buttons barButtons) float64 {
	area := p.drawGround(n).Inset(promptMargin, 0)
	p.buildHelpButton(n, area.CutLeft(helpWidth).Moved(-6, 0))
	row := area.CutRight(ui.RowWidth(buttons.row)).Inset(0, 12)
	buttons.buildChips(n, &area)
	n.Row(&row, row.H, buttons.row...)
	area.CutRight(16)
	if dice := area.Inset(0, 9); p.clipboard.buildDice(n, &dice) {
		area.W = dice.W - 16
	}
	if p.running() && !p.adjusting() {
		area.CutRight(n.Add(&ui.Node{Part: ui.Unread}).Label(area, ui.Right, ui.Regular.At(12, ui.Faint), "Click to skip the wait") + 16)
	}
	p.drawDiceAtStake(n, f, &area, area.H-22)
	top, bottom := p.blocks(area.Size(), promptStyle.Size)
	text, y := n.Add(&ui.Node{Box: area, Part: ui.Unread}), (area.H-top.Size.Y-bottom.Size.Y)/2
	text.Text(0, y+text.Text(0, y-1, top), bottom)
	return top.Size.Y + bottom.Size.Y
}

// drawGround returns what is left inside the line that says whose turn it is.
func (p *prompt) drawGround(n *ui.Node) ui.Rect {
	area, edge := n.Bounds(), ui.Accent
	n.TipsAbove, n.Rank = true, promptRank
	n.Fill(area, 0, ui.Shelf)
	if p.question == nil {
		edge = p.SeatColor(p.told.Playing)
	}
	n.Fill(area.CutTop(2), 0, edge)
	if p.question != nil {
		n.Fill(ui.Box(0, area.Y, 7, area.H), 0, p.SeatColor(p.told.Seat))
	}
	return area
}

// diceAtStake are those that the question is about.
func (p *prompt) diceAtStake() []int {
	if p.question != nil {
		if roll := p.board.Dice(p.question.Kind); roll.AtStake {
			return roll.Faces
		}
	}
	return nil
}

func (p *prompt) drawDiceAtStake(n *ui.Node, f *ui.Frame, area *ui.Rect, side float64) {
	if faces := p.diceAtStake(); len(faces) > 0 {
		area.CutLeft(p.news.drawDice(n, f, area.Inset(0, (area.H-side)/2), faces) + 8)
	}
}

// blocks sets the prompt and its hint as large as they fit, up to a size.
func (p *prompt) blocks(room ui.Point, size float64) (top, bottom ui.Block) {
	text, hint := p.words()
	style, lesser := promptStyle, hintStyle
	if style.Size = size; p.coach.hint.label != "" {
		style.Color = ui.Advice
	}
	switch picked := p.targets; {
	case picked.refusal != "":
		hint, lesser.Color = picked.refusal, ui.Alarm
	case slices.Contains(picked.sideVerbs, picked.verb) && p.coach.hint.label == "":
		hint, lesser.Color = picked.verb+": choose a lit place, or the button again to go back.", ui.Accent
	}
	for ; ; style.Size, lesser.Size = style.Size-1, lesser.Size-0.5 {
		top = ui.Flow([]ui.Run{{Words: text, Style: style}}, room.X, style.Size+4)
		bottom = ui.Flow([]ui.Run{{Words: hint, Style: lesser}}, room.X, lesser.Size+3)
		if top.Size.Y+bottom.Size.Y <= room.Y-6 || style.Size <= 12 {
			return top, bottom
		}
	}
}
