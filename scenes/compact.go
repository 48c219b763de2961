package scenes

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

// smallTable is the state that only a compact layout needs.
type smallTable struct {
	// on is set while the layout is compact, narrow while it is as narrow as a phone, and
	// notesShown while it has room for the card, the hand and the log beside the board.
	on, narrow, notesShown bool
	sheet                  sheet
	// windows are for the tabs that do not fit, and wanted the targets to move the open one to.
	windows []ui.Viewport
	wanted  []string

	tabs, strip, notes, list, filters ui.Scroll
}

const (
	compactMargin = 8
	dockWidth     = 310
	scoresHeight  = 50
	subtitleLine  = 20
)

// buildCompact lays the table out for a small screen or for fingers, and returns the board's box.
// The question is docked under the board, or beside it if the screen lies on its side.
func (t *table) buildCompact(root *ui.Node, f *ui.Frame) ui.Rect {
	const narrowest, notesHeight = 620, 300
	area, s := root.Bounds(), &t.small
	s.narrow = area.W < narrowest
	sideways := !s.narrow && area.W > area.H
	s.notesShown = sideways && area.H >= 560 || !s.narrow && area.H >= 1000
	top := t.compactTopBar(f, area.W)
	area.CutTop(top.Box.H)

	side, mostForDock := &area, area.H*0.5
	if sideways {
		column := area.CutRight(dockWidth)
		side, mostForDock = &column, column.H*0.6
		if !s.notesShown {
			mostForDock = column.H - subtitleLine - peekHeight
		}
	}
	subtitle := side.CutTop(subtitleLine).Inset(compactMargin+2, 0)
	dock := t.dock(f, side.W, mostForDock, sideways && !s.notesShown)
	dock.Box = side.CutBottom(dock.Box.H)
	notes := *side
	switch {
	case !sideways && s.notesShown:
		notes = area.CutBottom(notesHeight)
	case !s.notesShown:
		notes = side.CutBottom(peekHeight)
	}
	if !sideways {
		f.KeepClear = dock.Box.H
	}

	t.buildLesson(root, &area)
	if t.openSheet() == noSheet {
		t.buildBoard(root, f, area)
	} else {
		t.buildSheet(root.Add(&ui.Node{Box: area, Rank: boardRank}), f)
	}
	root.Add(top)
	root.Add(&ui.Node{Part: ui.Unread}).Label(subtitle, ui.Left, ui.Regular.At(12, ui.Muted), t.board.Subtitle())
	if n := root.Add(&ui.Node{Box: notes, Rank: sidebarRank}); s.notesShown {
		t.buildNotes(n, f)
	} else {
		t.buildPeek(n)
	}
	root.Add(dock)
	return area
}

// compactTopBar has the tabs, the menu and the scores, on one line if they fit.
func (t *table) compactTopBar(f *ui.Frame, width float64) *ui.Node {
	const size, leastScore, widestScore = 13, 96, 236
	n := &ui.Node{Box: ui.Box(0, 0, width, scoresHeight+4), Rank: topBarRank}
	seats := float64(len(t.session.Match.Scenario().Seats))
	menu, tabs, height := t.menuButton(size), t.tabButtons(size), ui.Reach(36)
	line, needed := n.Bounds().Inset(4, 2), rowWidth(tabs, 0)
	scores := line
	if spare := line.W - needed - menu.Width() - compactMargin; spare >= max(leastScore*seats, 380) {
		scores = line.CutLeft(spare)
		line.CutLeft(compactMargin)
		scores.W = min(scores.W, widestScore*seats)
	} else {
		line.H, scores.Y = height, height+4
		n.Box.H = scores.Bottom()
	}
	line = line.Inset(0, (line.H-height)/2)
	if needed+menu.Width() > line.W {
		menu.Icon = menuIcon
	}
	corner := line.CutRight(buttonWidth(menu))
	t.buildTabs(t.small.tabs.Across(n, line, needed), f, tabs, 0)
	n.Button(corner, menu)
	t.buildScores(n, scores, 4)
	return n
}

func buttonWidth(b ui.Button) float64 {
	if b.Icon != 0 {
		return ui.Reach(36)
	}
	return b.Width()
}

// dock is the prompt over its buttons, at most so high, or just so if it fills.
// It keeps one height for most questions, so that the board seldom has to move.
func (t *table) dock(f *ui.Frame, width, most float64, fills bool) *ui.Node {
	const leastForWords, die, gap = 56, 30, 6
	answers, asides, odds, last := t.questionButtons()
	filters := t.filterButtons()
	inner, row := width-2*compactMargin-7, ui.Reach(38)
	if len(last) == 0 {
		row = 0
	}
	if list, ok := t.listButton(); ok {
		odds = append([]ui.Button{list}, odds...)
	}
	for i := range last {
		last[i].Aside = keyless(last[i].Aside, f)
	}
	// The last line takes what it has room for, and the rest go above it.
	rest := slices.Concat(answers, asides, odds)
	for i := range rest {
		rest[i].Aside = keyless(rest[i].Aside, f)
	}
	for len(rest) > len(answers) && ui.RowWidth(append(rest[len(rest)-1:len(rest):len(rest)], last...)) <= inner {
		rest, last = rest[:len(rest)-1], append([]ui.Button{rest[len(rest)-1]}, last...)
	}
	if i := slices.IndexFunc(rest, func(b ui.Button) bool { return b.Key == listKey }); i >= 0 && len(filters) > 0 {
		filters = append([]ui.Button{rest[i]}, filters...)
		rest = slices.Delete(rest, i, i+1)
	}
	// What is closed comes last, since the end may be out of sight.
	closed := func(b ui.Button) bool { return b.OnClick == nil }
	open := slices.DeleteFunc(slices.Clone(rest), closed)
	rest = append(open, slices.DeleteFunc(rest, func(b ui.Button) bool { return !closed(b) })...)
	grid := buttonGrid(rest, inner, gridColumns(rest, inner))

	diceWidth := float64(len(t.diceAtStake())) * die * 1.16
	top, bottom := t.promptBlocks(ui.Pt(inner-diceWidth-ui.Reach(helpWidth), max(leastForWords+6, most*0.42)), 15)
	words := max(leastForWords, top.Size.Y+bottom.Size.Y+14)
	height := 2 + words + row + compactMargin
	if len(filters) > 0 {
		height += row + gap
	}
	if len(rest) > 0 {
		height += max(row, min(grid.Box.H, most-height-gap)) + gap
	}
	if fills {
		height = max(height, most)
	}

	n := ui.NewNode(ui.Box(0, 0, width, height))
	area := t.drawPromptGround(n)
	area = ui.Box(7+compactMargin, area.Y, inner, area.H-compactMargin)
	line := area.CutTop(words)
	t.buildHelpButton(n, line.CutRight(ui.Reach(helpWidth)).Moved(compactMargin/2, 0))
	t.drawDiceAtStake(n, f, &line, die)
	text, y := n.Add(&ui.Node{Box: line, Part: ui.Unread}), (words-top.Size.Y-bottom.Size.Y)/2
	text.Text(0, y+text.Text(0, y-1, top), bottom)
	t.buildLastLine(n, area.CutBottom(row), last)
	if len(filters) > 0 {
		t.buildFilters(n, area.CutTop(row), filters)
		area.CutTop(choiceGap)
	}
	if area.CutBottom(gap); len(rest) > 0 {
		area.W += compactMargin
		contents, _ := t.choices.View(n, area, grid.Box.H)
		contents.Add(grid)
	}
	return n
}

// buildFilters keeps them to one line, which slides sideways if it must.
func (t *table) buildFilters(n *ui.Node, box ui.Rect, filters []ui.Button) {
	for i := range filters {
		filters[i].Size = chipSize
	}
	needed := rowWidth(filters, choiceGap)
	row, spare := t.small.filters.Across(n, box, needed), max(0, box.W-needed)/float64(len(filters))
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

// buildLastLine keeps Undo in the corner and the way on beside it, squeezing them if it must.
func (t *table) buildLastLine(n *ui.Node, line ui.Rect, buttons []ui.Button) {
	if len(buttons) == 0 {
		return
	}
	if t.session.Running() {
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
func (t *table) listButton() (ui.Button, bool) {
	lit := len(t.picker.lit) - len(t.picker.litIDs(rules.Card))
	b := ui.Button{Key: listKey, Label: "List", Aside: fmt.Sprint(" ", lit), OnClick: func() { t.toggleSheet(listSheet) }}
	if t.small.sheet == listSheet {
		b.Tone = ui.Selected
	}
	return b, lit > 0
}
