package scenes

import (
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

	menu := ui.Button{Key: "menu", Label: "Menu", Size: tabSize, Tone: ui.Quiet, OnClick: func() { t.menuOpen = true }}
	n.Button(area.CutRight(menu.Width()).Inset(0, 8), menu)
	area.CutRight(3 * gap)

	var tabs []ui.Button
	for i, tab := range t.tabs {
		b := ui.Button{Key: tabKey(tab), Label: tab.Title, Size: tabSize, Tone: ui.Quiet, OnClick: func() { t.turnTo(i) }}
		if i == t.tab {
			b.Tone = ui.Selected
		}
		tabs = append(tabs, b)
	}
	row := area.CutRight(ui.RowWidth(tabs)+(gap-ui.ButtonGap)*float64(len(tabs)-1)).Inset(0, 8)
	for i, b := range tabs {
		button := n.Button(row.CutLeft(b.Width()), b)
		row.CutLeft(gap)
		if colour, ok := t.tabDot(t.tabs[i], f); ok && i != t.tab {
			button.Fill(ui.Box(button.Box.W-11, 4, 8, 8), 4, colour)
		}
	}

	const widestScore = 236
	area.W = min(area.W-16, widestScore*float64(seats))
	for seat, box := range area.Inset(0, 5).Columns(seats, 8) {
		t.buildScore(n.Child(box), rules.Seat(seat))
	}
}

// tabDot marks a tab on which there is something to click, or something has just happened.
func (t *table) tabDot(tab Tab, f *ui.Frame) (ui.Color, bool) {
	if len(t.picker.litIDs(tab.Holds)) > 0 {
		return ui.Accent, true
	}
	for target := range t.news.targets {
		if tab.Holds != "" && target.Kind == tab.Holds && t.news.shown.Running(f) {
			return ui.White, true
		}
	}
	return ui.Color{}, false
}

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
	if len(t.session.Match.Scenario().Seats) > 2 {
		const leastScore, longestName = 44, 104
		area = area.Inset(-2, 0)
		width, size = min(longestName, area.W-leastScore), 13
	}
	name := area.CutLeft(width)
	n.Label(name.CutTop(17), ui.Left, ui.Bold.At(size, t.seatColor(seat)), t.seatName(seat))
	n.Label(name, ui.Left, ui.Regular.At(11, ui.Muted), t.player(seat))
	t.board.Score(n.Child(area), seat)
}
