package scenes

import (
	"fmt"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

func (t *table) buildTopBar(n *ui.Node, f *ui.Frame) {
	area := n.Bounds().Inset(16, 0)
	seats := len(t.session.Match.Scenario().Seats)
	headingWidth, gap, tabSize := 236.0, float64(ui.ButtonGap), 14.0
	if seats > 2 {
		headingWidth, gap, tabSize = 196, 0, 13
	}
	heading := area.CutLeft(headingWidth).Inset(0, 6)
	n.Label(heading.CutTop(22), ui.Left, ui.Title.At(17, ui.Bright), t.session.Entry.Info().Title)
	n.Label(heading, ui.Left, ui.Regular.At(12, ui.Muted), t.board.Subtitle())

	menu, tabs := t.menuButton(tabSize), t.tabButtons(tabSize)
	corner := area.CutRight(menu.Width())
	area.CutRight(3 * gap)
	t.buildTabs(n.Child(area.CutRight(rowWidth(tabs, gap)).Inset(0, 8)), f, tabs, gap)
	n.Button(corner.Inset(0, 8), menu)

	const widestScore = 236
	area.W = min(area.W-16, widestScore*float64(seats))
	t.buildScores(n, area.Inset(0, 5), 8)
}

func (t *table) menuButton(size float64) ui.Button {
	return ui.Button{Key: "menu", Label: "Menu", Size: size, Tone: ui.Quiet, OnClick: func() { t.openMenu("") }}
}

func rowWidth(buttons []ui.Button, gap float64) float64 {
	return ui.RowWidth(buttons) + (gap-ui.ButtonGap)*float64(len(buttons)-1)
}

func (t *table) tabButtons(size float64) (tabs []ui.Button) {
	for i, tab := range t.tabs {
		b := ui.Button{Key: tabKey(tab), Label: tab.Title, Size: size, Tone: ui.Quiet, OnClick: func() { t.turnTo(i) }}
		if i == t.tab {
			b.Tone = ui.Selected
		}
		tabs = append(tabs, b)
	}
	return tabs
}

// buildTabs marks a tab on which there is something to click with a dot, and one on which something has just happened with a ring.
func (t *table) buildTabs(n *ui.Node, f *ui.Frame, tabs []ui.Button, gap float64) {
	row := n.Bounds()
	for i, b := range tabs {
		button := n.Button(row.CutLeft(b.Width()), b)
		row.CutLeft(gap)
		switch mark, kind := ui.Box(button.Box.W-11, 4, 8, 8), t.tabs[i].Holds; {
		case i == t.tab:
		case len(t.picker.litIDs(kind)) > 0:
			button.Fill(mark, 4, ui.Accent)
			button.Name += ", with something to choose"
		case len(t.news.ids(kind)) > 0 && t.news.shown.Running(f):
			button.Outline(mark, 4, 1.5, ui.White)
		}
	}
}

func (t *table) buildScores(n *ui.Node, box ui.Rect, gap float64) {
	for seat, box := range box.Columns(len(t.session.Match.Scenario().Seats), gap) {
		t.buildScore(n.Add(&ui.Node{Key: seatKey(rules.Seat(seat)), Box: box, Part: ui.Unread}), rules.Seat(seat))
	}
}

func seatKey(seat rules.Seat) string { return fmt.Sprint("seat ", seat) }

func (t *table) buildScore(n *ui.Node, seat rules.Seat) {
	n.Fill(n.Bounds(), 6, ui.Shelf)
	if t.playing() == seat {
		edge := t.seatColor(seat)
		if t.decision != nil {
			edge = ui.Accent
		}
		n.Outline(n.Bounds(), 6, 1.5, edge)
	}
	area := n.Bounds().Inset(10, 4)
	width, size := 70.0, 14.0
	const narrowest, roomy = 150, 220
	if n.Box.W < narrowest && n.Box.H > 44 {
		area = n.Bounds().Inset(6, 2)
		n.Label(area.CutTop(14), ui.Left, ui.Bold.At(11, t.seatColor(seat)), t.seatName(seat))
		n.Label(ui.Box(area.X, area.Y, area.W/2, 14), ui.Left, ui.Regular.At(10, ui.Muted), strings.Fields(t.player(seat))[0])
		t.board.Score(n.Child(area), seat)
		return
	}
	if n.Box.W < roomy {
		area, width, size = area.Inset(-3, 0), 58, 13
	}
	area = area.Inset(0, max(0, area.H-32)/2)
	if len(t.session.Match.Scenario().Seats) > 2 {
		const leastScore, longestName = 44, 104
		area.X, area.W = 8, n.Box.W-16
		width, size = min(longestName, area.W-leastScore), 13
	}
	name := area.CutLeft(width)
	n.Label(name.CutTop(17), ui.Left, ui.Bold.At(size, t.seatColor(seat)), t.seatName(seat))
	style, player := ui.Regular.At(11, ui.Muted), t.player(seat)
	if style.Width(player) > name.W-3 {
		player = strings.Fields(player)[0]
	}
	n.Label(name, ui.Left, style, player)
	t.board.Score(n.Child(area), seat)
}
