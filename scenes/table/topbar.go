package table

import (
	"fmt"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// topBar has the game's name, the scores, the tabs and the way to the menu.
type topBar struct {
	*seating
	tabs     *tabs
	targets  *targets
	news     *news
	openMenu func()

	// slid is how far the tabs have moved, where they do not fit.
	slid ui.Scroll
}

func (t *topBar) drawRoomy(n *ui.Node, f *ui.Frame) {
	area := n.Bounds().Inset(16, 0)
	seats := len(t.scenario.Seats)
	headingWidth, gap, tabSize := 236.0, float64(ui.ButtonGap), 14.0
	if seats > 2 {
		headingWidth, gap, tabSize = 196, 0, 13
	}
	heading := area.CutLeft(headingWidth).Inset(0, 6)
	title, style := t.info.Title, ui.Title.At(17, ui.Bright)
	if pack := t.packTitle(); pack != "" {
		title, style = pack, ui.Title.At(15, forms.LinkColor)
	}
	n.Label(heading.CutTop(22), ui.Left, style, title)
	n.Label(heading, ui.Left, ui.Regular.At(12, ui.Muted), t.board.Subtitle())

	menu, tabs := t.menuButton(tabSize), t.tabButtons(tabSize)
	corner := area.CutRight(menu.Width())
	area.CutRight(3 * gap)
	t.buildTabs(n.Child(area.CutRight(forms.RowWidth(tabs, gap)).Inset(0, 8)), f, tabs, gap)
	n.Button(corner.Inset(0, 8), menu)

	const widestScore = 236
	area.W = min(area.W-16, widestScore*float64(seats))
	t.buildScores(n, area.Inset(0, 5), 8)
}

func (t *topBar) menuButton(size float64) ui.Button {
	return ui.Button{Key: "menu", Label: "Menu", Size: size, Tone: ui.Quiet, OnClick: t.openMenu}
}

func (t *topBar) tabButtons(size float64) (tabs []ui.Button) {
	for i, tab := range t.tabs.all {
		b := ui.Button{Key: tabKey(tab), Label: tab.Title, Size: size, Tone: ui.Quiet, OnClick: func() { t.targets.turnTo(i) }}
		if i == t.tabs.shown {
			b.Tone = ui.Selected
		}
		tabs = append(tabs, b)
	}
	return tabs
}

// buildTabs marks a tab on which there is something to click with a dot, and one on which something has just happened with a ring.
func (t *topBar) buildTabs(n *ui.Node, f *ui.Frame, tabs []ui.Button, gap float64) {
	row := n.Bounds()
	for i, b := range tabs {
		button := n.Button(row.CutLeft(b.Width()), b)
		row.CutLeft(gap)
		switch mark, kind := ui.Box(button.Box.W-11, 4, 8, 8), t.tabs.all[i].Holds; {
		case i == t.tabs.shown:
		case len(t.targets.litIDs(kind)) > 0:
			button.Fill(mark, 4, ui.Accent)
			button.Name += ", with something to choose"
		case len(t.news.ids(kind)) > 0 && t.news.shown.Running(f):
			button.Outline(mark, 4, 1.5, ui.White)
		}
	}
}

func (t *topBar) buildScores(n *ui.Node, box ui.Rect, gap float64) {
	for who, box := range box.Columns(len(t.scenario.Seats), gap) {
		t.buildScore(n.Add(&ui.Node{Key: seatKey(rules.Seat(who)), Box: box, Part: ui.Unread}), rules.Seat(who))
	}
}

// compact has the tabs, the menu and the scores, on one line if they fit.
func (t *topBar) compact(f *ui.Frame, width float64) *ui.Node {
	const size, leastScore, widestScore = 13, 96, 236
	n := &ui.Node{Box: ui.Box(0, 0, width, scoresHeight+4), Rank: topBarRank}
	seats := float64(len(t.scenario.Seats))
	menu, tabs, height := t.menuButton(size), t.tabButtons(size), ui.Reach(36)
	line, needed := n.Bounds().Inset(4, 2), forms.RowWidth(tabs, 0)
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
		menu.Icon = assets.Menu
	}
	corner := line.CutRight(buttonWidth(menu))
	t.buildTabs(t.slid.Across(n, line, needed), f, tabs, 0)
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

func seatKey(who rules.Seat) string { return fmt.Sprint("seat ", who) }

func (s *seating) buildScore(n *ui.Node, who rules.Seat) {
	n.Fill(n.Bounds(), 6, ui.Shelf)
	if s.told.Playing == who {
		edge := s.SeatColor(who)
		if s.question != nil {
			edge = ui.Accent
		}
		n.Outline(n.Bounds(), 6, 1.5, edge)
	}
	area := n.Bounds().Inset(10, 4)
	width, size := 70.0, 14.0
	const narrowest, roomy = 150, 220
	if n.Box.W < narrowest && n.Box.H > 44 {
		area = n.Bounds().Inset(6, 2)
		name := ui.Bold.At(11, s.SeatColor(who))
		if name.Width(s.SeatName(who)) > area.W*1.2 {
			name.Font = ui.Narrow
		}
		n.Label(area.CutTop(14), ui.Left, name, s.SeatName(who))
		n.Label(ui.Box(area.X, area.Y, area.W/2, 14), ui.Left, ui.Narrow.At(10, ui.Muted), strings.Fields(s.player(who))[0])
		s.board.Score(n.Child(area), who)
		return
	}
	if n.Box.W < roomy {
		area, width, size = area.Inset(-3, 0), 58, 13
	}
	area = area.Inset(0, max(0, area.H-32)/2)
	if len(s.scenario.Seats) > 2 {
		const leastScore, longestName = 44, 104
		area.X, area.W = 8, n.Box.W-16
		width, size = min(longestName, area.W-leastScore), 13
	}
	name := area.CutLeft(width)
	n.Label(name.CutTop(17), ui.Left, ui.Bold.At(size, s.SeatColor(who)), s.SeatName(who))
	style, player := ui.Regular.At(11, ui.Muted), s.player(who)
	if style.Width(player) > name.W-3 {
		player = strings.Fields(player)[0]
	}
	n.Label(name, ui.Left, style, player)
	s.board.Score(n.Child(area), who)
}
