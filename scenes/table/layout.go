package table

import (
	"fmt"

	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// The table's frame, in layout units.
const (
	topBarHeight    = 50
	promptBarHeight = 66
	sidebarWidth    = 300
)

// leastBoard is the room that a tab is given unless it is fluid.
var leastBoard = ui.Pt(ui.Roomy.X-sidebarWidth, ui.Roomy.Y-topBarHeight-promptBarHeight)

// Tab goes from the answers to the prompt's own buttons, and on over the board to the rest.
const (
	answersRank = 10 * (iota + 1)
	promptRank
	boardRank
	sidebarRank
	topBarRank
)

const (
	compactMargin = 8
	dockWidth     = 310
	scoresHeight  = 50
	subtitleLine  = 20
)

// Build draws the table, and any dialog of its own.
func (t *Table) Build(root *ui.Node, f *ui.Frame) {
	root.Key, root.OnClick = "table", t.skip
	if t.question != nil {
		f.Means += fmt.Sprint(" ", t.question.Number)
	}
	var boardBox ui.Rect
	if t.shape = (shape{compact: f.Compact}); f.Compact {
		boardBox = t.buildCompact(root, f)
	} else {
		boardBox = t.buildRoomy(root, f)
	}
	t.lesson.ringShown(root, boardBox)
	t.news.drawFlights(root, f, boardBox)
	t.news.tickers.Run(root, f, t.motion(tickTime))
	t.overlays.buildMenu(root, boardBox)
	t.targets.buildMenu(root, boardBox)
	t.coach.light(root)
	t.spotlight.draw(root, f, boardBox, t.skip)
	switch t.Name() {
	case "menu":
		t.menu.draw(root)
	case "front-page":
		t.newspaper.draw(root)
	case "result":
		t.result.draw(root)
	case "hand-over":
		t.handOver.draw(root)
	}
}

// buildRoomy lays the table out with everything in view, and returns the board's box.
func (t *Table) buildRoomy(root *ui.Node, f *ui.Frame) ui.Rect {
	f.KeepClear = promptBarHeight
	area := root.Bounds()
	top, bottom, side := area.CutTop(topBarHeight), area.CutBottom(promptBarHeight), area.CutRight(sidebarWidth)
	t.lesson.cut(root, &area)
	t.overlays.lay(t.tabs.current())
	t.tabs.draw(root, t.surface(f), area)
	t.topBar.drawRoomy(root.Add(&ui.Node{Box: top, Rank: topBarRank}), f)
	bar, panel := t.prompt.arrangeButtons(bottom.W)
	t.chances.cut(root, &side)
	t.coach.cutSuggestions(root, &side, false)
	t.cutGoals(root, &side)
	if n := root.Add(&ui.Node{Box: side, Rank: sidebarRank}); t.clipboard.showing() {
		t.buildClipboard(n, f)
	} else {
		t.sidebar.draw(n, t.surface(f), panel)
	}
	t.prompt.buildBar(root.Child(bottom), f, bar)
	return area
}

// buildCompact lays the table out for a small screen or for fingers, and returns the board's box.
// The question is docked under the board, or beside it if the screen lies on its side.
func (t *Table) buildCompact(root *ui.Node, f *ui.Frame) ui.Rect {
	const narrowest, notesHeight = 620, 300
	area, s := root.Bounds(), &t.shape
	s.narrow = area.W < narrowest
	sideways := !s.narrow && area.W > area.H
	s.notesShown = sideways && area.H >= 560 || !s.narrow && area.H >= 1000
	top := t.topBar.compact(f, area.W)
	area.CutTop(top.Box.H)

	side, mostForDock := &area, area.H*0.5
	if sideways {
		column := area.CutRight(dockWidth)
		side, mostForDock = &column, column.H*0.6
	}
	subtitle := t.cutSubtitle(side)
	if sideways && !s.notesShown {
		mostForDock = side.H - peekHeight
	}
	dock := t.prompt.dock(f, side.W, mostForDock, sideways && !s.notesShown)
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

	t.lesson.cut(root, &area)
	t.chances.cut(root, &area)
	t.coach.cutSuggestions(root, &area, true)
	t.cutGoals(root, &area)
	t.buildBoardOrSheet(root, f, area)
	root.Add(top)
	root.Add(subtitle)
	if n := root.Add(&ui.Node{Box: notes, Rank: sidebarRank}); s.notesShown {
		t.sidebar.buildNotes(n, t.surface(f))
	} else {
		t.sidebar.buildPeek(n)
	}
	root.Add(dock)
	return area
}

// cutSubtitle takes a line from the top of area for the turn and any pack, or two if they do not fit on one.
func (t *Table) cutSubtitle(area *ui.Rect) *ui.Node {
	nextLine := func() ui.Rect { return area.CutTop(subtitleLine).Inset(compactMargin+2, 0) }
	n, line := &ui.Node{Part: ui.Unread}, nextLine()
	line.CutLeft(n.Label(line, ui.Left, ui.Regular.At(12, ui.Muted), t.board.Subtitle()) + compactMargin)
	switch pack, style := t.packTitle(), ui.Regular.At(12, forms.LinkColor); {
	case pack == "":
	case style.Width(pack) <= line.W:
		n.Label(line, ui.Right, style, pack)
	default:
		line = nextLine()
		n.Label(line, ui.Left, style, style.Opening(pack, line.W))
	}
	return n
}

func (t *Table) buildBoardOrSheet(root *ui.Node, f *ui.Frame, area ui.Rect) {
	if t.clipboard.showing() {
		t.clipboard.draw(root.Child(area), f)
		return
	}
	showing := t.sheet.showing()
	if showing == noSheet {
		t.overlays.lay(t.tabs.current())
		t.tabs.draw(root, t.surface(f), area)
		return
	}
	n := root.Add(&ui.Node{Box: area, Rank: boardRank})
	if n.Fill(n.Bounds(), 0, ui.Panel); showing == notesSheet {
		t.sidebar.buildNotes(n, t.surface(f))
	} else {
		t.sheet.drawList(n, t.targets)
	}
}
