package table

import (
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// dock is the prompt over its buttons in a compact layout, at most so high, or just so if it fills.
// It keeps one height for most questions, so that the board seldom has to move.
func (p *prompt) dock(f *ui.Frame, width, most float64, fills bool) *ui.Node {
	const leastForWords, die, gap = 56, 30, 6
	inner, row := width-2*compactMargin-7, ui.Reach(38)
	sliding, grid, last, slotted := p.dockButtons(f, inner)
	if len(last) == 0 {
		row = 0
	}
	diceWidth := float64(len(p.diceAtStake())) * die * 1.16
	room := ui.Pt(inner-diceWidth-ui.Reach(helpWidth), max(leastForWords+6, most*0.42))
	if slotted {
		// Words of any length leave slotted buttons where they are.
		room.Y = leastForWords + 6
	}
	top, bottom := p.blocks(room, 15)
	words := max(leastForWords, top.Size.Y+bottom.Size.Y+14)
	if slotted {
		words = room.Y + 8
	}
	height := 2 + words + row + compactMargin
	if len(sliding) > 0 {
		height += row + gap
	}
	if grid.Box.H > 0 {
		height += max(row, min(grid.Box.H, most-height-gap)) + gap
	}
	if fills {
		height = max(height, most)
	}

	n := ui.NewNode(ui.Box(0, 0, width, height))
	area := p.drawGround(n)
	area = ui.Box(7+compactMargin, area.Y, inner, area.H-compactMargin)
	line := area.CutTop(words)
	p.buildHelpButton(n, line.CutRight(ui.Reach(helpWidth)).Moved(compactMargin/2, 0))
	p.drawDiceAtStake(n, f, &line, die)
	text, y := n.Add(&ui.Node{Box: line, Part: ui.Unread}), (words-top.Size.Y-bottom.Size.Y)/2
	text.Text(0, y+text.Text(0, y-1, top), bottom)
	p.buildLastLine(n, area.CutBottom(row), last)
	if len(sliding) > 0 {
		p.buildFilters(n, area.CutTop(row), sliding)
		area.CutTop(choiceGap)
	}
	if area.CutBottom(gap); grid.Box.H > 0 {
		area.W += compactMargin
		contents, _ := p.choices.View(n, area, grid.Box.H)
		contents.Add(grid)
	}
	return n
}

// dockButtons shares the buttons among a line that slides sideways, a grid, and the last line.
// If some are slotted, the grid holds those alone.
func (p *prompt) dockButtons(f *ui.Frame, width float64) (sliding []ui.Button, grid *ui.Node, last []ui.Button, slotted bool) {
	b := p.buttons()
	sliding, last = p.filterButtons(), b.last
	if list, ok := p.listButton(); ok {
		b.switches = append([]ui.Button{list}, b.switches...)
	}
	rest := slices.Concat(b.answers, b.asides, b.switches)
	for _, buttons := range [][]ui.Button{rest, last} {
		for i := range buttons {
			buttons[i].Aside = keyless(buttons[i].Aside, f)
		}
	}
	if dice := ui.Box(0, 0, width, ui.Reach(48)); p.asksDie() {
		grid = ui.NewNode(dice)
		p.clipboard.buildDice(grid, &dice)
		return nil, grid, slices.Concat(rest, last), false
	}
	if len(b.slotted) > 0 {
		most := max(2, int(width/leastSlotWidth))
		rows := (len(b.slotted) + most - 1) / most
		columns := (len(b.slotted) + rows - 1) / rows
		return slices.Concat(rest, sliding), buttonGrid(b.slotted, width, columns, slotHeight), last, true
	}
	// The last line takes what it has room for, and the rest go above it.
	for len(rest) > len(b.answers) && ui.RowWidth(slices.Concat(rest[len(rest)-1:], last)) <= width {
		rest, last = rest[:len(rest)-1], slices.Concat(rest[len(rest)-1:], last)
	}
	if i := slices.IndexFunc(rest, func(b ui.Button) bool { return b.Key == listKey }); i >= 0 && len(sliding) > 0 {
		sliding = append([]ui.Button{rest[i]}, sliding...)
		rest = slices.Delete(rest, i, i+1)
	}
	// What is closed comes last, since the end may be out of sight.
	closed := func(b ui.Button) bool { return b.OnClick == nil }
	open := slices.DeleteFunc(slices.Clone(rest), closed)
	rest = append(open, slices.DeleteFunc(rest, func(b ui.Button) bool { return !closed(b) })...)
	return sliding, buttonGrid(rest, width, gridColumns(rest, width), 0), last, false
}

// leastSlotWidth holds any slotted label on two lines.
const leastSlotWidth = 116

// buildFilters keeps them to one line, which slides sideways if it must.
func (p *prompt) buildFilters(n *ui.Node, box ui.Rect, filters []ui.Button) {
	for i := range filters {
		filters[i].Size = chipSize
	}
	needed := forms.RowWidth(filters, choiceGap)
	row, spare := p.filters.Across(n, box, needed), max(0, box.W-needed)/float64(len(filters))
	row.Rank = answersRank
	line := row.Bounds()
	for _, b := range filters {
		row.Button(line.CutLeft(b.Width()+spare), b)
		line.CutLeft(choiceGap)
	}
}

// keyless drops the hint of a key where there is no keyboard.
func keyless(aside string, f *ui.Frame) string {
	if f.Touch && len(aside) == 1 {
		return ""
	}
	return aside
}

// buildLastLine keeps Undo in the corner and the way on beside it, squeezing them if it must.
func (p *prompt) buildLastLine(n *ui.Node, line ui.Rect, buttons []ui.Button) {
	if len(buttons) == 0 {
		return
	}
	if p.running() && !p.adjusting() {
		n.Add(&ui.Node{Part: ui.Unread}).Label(line, ui.Left, ui.Regular.At(12, ui.Faint), "Tap or click to skip the wait")
	}
	spare := line.W - ui.RowWidth(buttons)
	line.CutLeft(max(0, spare))
	widest := slices.MaxFunc(buttons, func(a, b ui.Button) int { return int(a.Width() - b.Width()) })
	for _, b := range buttons {
		width := b.Width()
		if b.Key == widest.Key && spare < 0 {
			width, b.Size = width+spare, 12.5
		}
		n.Button(line.CutLeft(width), b)
		line.CutLeft(ui.ButtonGap)
	}
}

// listButton offers the lit targets as a list, since a small board cannot show them all at once.
func (p *prompt) listButton() (ui.Button, bool) {
	lit := len(p.targets.lit) - len(p.targets.litIDs(rules.Card))
	b := ui.Button{Key: listKey, Label: "List", Aside: fmt.Sprint(" ", lit), OnClick: func() { p.targets.toggleSheet(listSheet) }}
	if p.sheet.chosen == listSheet {
		b.Tone = ui.Selected
	}
	return b, lit > 0
}
