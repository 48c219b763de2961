package table

import (
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
)

// checklist says what to move on a real board. Its ticks only keep the player's place.
type checklist struct {
	ticked map[int]bool
	list   finder
}

func (c *checklist) draw(n *ui.Node, area ui.Rect, chores []seat.Chore) {
	const box, padding = 36, 7
	if c.ticked == nil {
		c.ticked = map[int]bool{}
	}
	forms.Section(n, &area, "Checklist")
	c.list.buildList(n, area, func(list *ui.Node, area *ui.Rect) {
		for i, chore := range chores {
			row := list.Add(&ui.Node{Key: "chore " + chore.Title, Glow: 6, Selected: c.ticked[i], OnClick: func() { c.ticked[i] = !c.ticked[i] }})
			title, change := ui.Bold.At(13.5, forms.LinkColor), ui.Regular.At(13, ui.Bright)
			if c.ticked[i] {
				title.Color, change.Color = ui.Faint, ui.Faint
			}
			text, inside := &ui.Node{}, ui.Box(box, padding, area.W-box-padding, 0)
			text.Paragraph(&inside, title, chore.Title)
			for _, line := range chore.Changes {
				text.Paragraph(&inside, change, strings.ReplaceAll(line, "(was ", "(was\u00a0"))
			}
			row.Box = area.CutTop(ui.Reach(inside.Y + padding))
			row.Fill(row.Bounds(), 6, ui.Shelf)
			tick := ui.Box(9, padding+1, 18, 18)
			if row.Outline(tick, 4, 1.5, ui.Muted); c.ticked[i] {
				row.Icon(tick.Centre(), 16, assets.Check, ui.Accent)
			}
			row.Add(text)
			area.CutTop(choiceGap)
		}
	})
}
