package table

import (
	"fmt"

	"brinkmanship/assets"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game/challenge"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// challenge is the one that the game is an attempt at, or nil.
func (s *seating) challenge() *challenge.Challenge {
	if s.told.Goals == nil {
		return nil
	}
	// The referee has found it.
	c, _ := challenge.Find(s.told.Challenge)
	return c
}

// OpenBriefing shows the briefing of a challenge that is under way, and reports whether there is one.
func (s *seating) OpenBriefing() bool {
	c := s.challenge()
	if c == nil || s.over() {
		return false
	}
	onward := ui.Button{Key: "close briefing", Label: "To the table", Tone: ui.Primary, OnClick: s.app.CloseDialog}
	s.app.OpenDialog(screen.NewNote(s.app, "briefing", forms.Form{Title: c.Title, Aside: s.info.Title, Width: 620, Buttons: []ui.Button{onward}, Body: func(n *ui.Node, area *ui.Rect) {
		screen.Paragraphs(c.Briefing...)(n, area)
		area.CutTop(10)
		forms.Section(n, area, "Judged "+c.Deadline())
		for _, goal := range s.told.Goals {
			buildGoal(n, area, goal)
		}
	}}))
	return true
}

func buildGoal(n *ui.Node, area *ui.Rect, goal seat.Goal) {
	const indent = 28
	icon, ink, standing := ui.Icon(assets.Target), ui.Muted, "Not met yet."
	if goal.Met {
		icon, ink, standing = assets.Check, ui.Advice, "Met for now."
	}
	n.Icon(ui.Pt(area.X+10, area.Y+10), 20, icon, ink)
	text := ui.Flow([]ui.Run{{Words: goal.Text + " ", Style: ui.Bold.At(14.5, ui.Bright)}, {Words: standing, Style: ui.Regular.At(13, ink)}}, area.W-indent, 20)
	area.CutTop(n.Text(area.X+indent, area.Y, text) + 6)
}

// cutGoals takes a line from the top of area for how a challenge stands, if the game is one. It opens the briefing.
func (s *seating) cutGoals(root *ui.Node, area *ui.Rect) {
	c := s.challenge()
	if c == nil || s.over() {
		return
	}
	met := 0
	for _, goal := range s.told.Goals {
		if goal.Met {
			met++
		}
	}
	n := root.Add(&ui.Node{Key: "briefing", Box: area.CutTop(ui.Reach(40)), Rank: sidebarRank, Glow: 4, OnClick: func() { s.OpenBriefing() }})
	n.Fill(n.Bounds(), 0, ui.Shelf)
	inside := n.Bounds().Inset(compactMargin, (n.Box.H-32)/2)
	n.Icon(inside.CutLeft(22).Centre(), 20, assets.Target, ui.Accent)
	n.Icon(inside.CutRight(14).Centre(), 16, assets.Next, ui.Muted)
	inside.CutLeft(6)
	n.Label(inside.CutTop(17), ui.Left, ui.Bold.At(13, ui.Bright), c.Title)
	n.Label(inside, ui.Left, ui.Regular.At(11.5, ui.Muted), fmt.Sprintf("Goals met: %d of %d. Judged %s.", met, len(s.told.Goals), c.Deadline()))
}
