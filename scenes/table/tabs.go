package table

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
)

// tabs is the views of the board that take turns in the middle of the table.
type tabs struct {
	*seating
	all   []board.Tab
	shown int
	// world is the board's map, if it has one.
	world *atlas.Map
	// borrowed is set while the tab is one that the table turned to by itself.
	borrowed bool
	// windows are for the tabs that do not fit, and wanted the targets to move the open one to.
	windows []ui.Viewport
	wanted  []string
	// strip is how far the band under a map has slid.
	strip ui.Scroll
}

func newTabs(s *seating) *tabs {
	t := &tabs{seating: s, all: s.board.Tabs(), world: board.World(s.board)}
	t.windows = make([]ui.Viewport, len(t.all))
	if t.world != nil {
		t.world.Reveal(nil)
	}
	return t
}

func tabKey(tab board.Tab) string { return "tab " + tab.Title }

func (t *tabs) current() board.Tab { return t.all[t.shown] }

// holding is the index of the tab on which a kind of target is clicked, or -1.
func (t *tabs) holding(kind rules.TargetKind) int {
	return slices.IndexFunc(t.all, func(tab board.Tab) bool { return kind != "" && tab.Holds == kind })
}

// borrow turns to a tab until giveBack.
func (t *tabs) borrow(tab int) { t.shown, t.borrowed = tab, t.borrowed || tab != t.shown }

// giveBack returns to the first tab, unless the player chose this one.
func (t *tabs) giveBack() {
	if t.borrowed {
		t.shown, t.borrowed = 0, false
	}
}

// reveal brings some of the targets of the open tab into view.
func (t *tabs) reveal(ids []string) {
	slices.Sort(ids)
	switch tab := t.current(); {
	case tab.Map != nil:
		tab.Map.Reveal(ids)
	case tab.Reveal != nil:
		tab.Reveal(ids)
	}
	t.wanted = ids
}

// boardPart is the open tab, which screen readers find under the description of the board.
const boardPart ui.Part = "board"

// draw builds the open tab, through a window if it needs more room than it has.
func (t *tabs) draw(root *ui.Node, surface *board.Surface, box ui.Rect) {
	n, tab := root.Add(&ui.Node{Box: box, Rank: boardRank, Part: boardPart}), t.current()
	wanted := t.wanted
	t.wanted = nil
	if tab.Fluid || tab.Map != nil || box.W > leastBoard.X-1 && box.H > leastBoard.Y-1 {
		tab.Build(n, surface)
		return
	}
	n.Fill(n.Bounds(), 0, ui.Sea)
	t.windows[t.shown].View(n, leastBoard, func(contents *ui.Node) (show ui.Rect) {
		tab.Build(contents, surface)
		for _, id := range wanted {
			at, ok := contents.Where(board.TargetKey(rules.Target{Kind: tab.Holds, ID: id}))
			if both := show.Joined(at); ok && show == (ui.Rect{}) {
				show = at
			} else if ok && both.W <= box.W && both.H <= box.H {
				show = both
			}
		}
		return show
	})
}
