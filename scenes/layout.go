package scenes

import (
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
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

// boardPart is the open tab, which screen readers find under the description of the board.
const boardPart ui.Part = "board"

// buildRoomy lays the table out with everything in view, and returns the board's box.
func (t *table) buildRoomy(root *ui.Node, f *ui.Frame) ui.Rect {
	f.KeepClear = promptBarHeight
	area := root.Bounds()
	top, bottom, side := area.CutTop(topBarHeight), area.CutBottom(promptBarHeight), area.CutRight(sidebarWidth)
	t.buildLesson(root, &area)
	t.buildBoard(root, f, area)
	t.buildTopBar(root.Add(&ui.Node{Box: top, Rank: topBarRank}), f)
	bar, panel := t.arrangeButtons(bottom.W)
	t.buildSidebar(root.Add(&ui.Node{Box: side, Rank: sidebarRank}), f, panel)
	t.buildPromptBar(root.Child(bottom), f, bar)
	return area
}

// buildBoard builds the open tab, through a window if it needs more room than it has.
func (t *table) buildBoard(root *ui.Node, f *ui.Frame, box ui.Rect) {
	n, tab, surface := root.Add(&ui.Node{Box: box, Rank: boardRank, Part: boardPart}), t.tabs[t.tab], &Surface{f, t}
	wanted := t.small.wanted
	t.small.wanted = nil
	t.layOverlay(tab)
	if tab.Fluid || tab.Map != nil || box.W > leastBoard.X-1 && box.H > leastBoard.Y-1 {
		tab.Build(n, surface)
		return
	}
	n.Fill(n.Bounds(), 0, ui.Sea)
	t.small.windows[t.tab].View(n, leastBoard, func(contents *ui.Node) (show ui.Rect) {
		tab.Build(contents, surface)
		for _, id := range wanted {
			at, ok := contents.Where(targetKey(rules.Target{Kind: tab.Holds, ID: id}))
			if both := show.Joined(at); ok && show == (ui.Rect{}) {
				show = at
			} else if ok && both.W <= box.W && both.H <= box.H {
				show = both
			}
		}
		return show
	})
}
