package scenes

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
)

// verdict puts a result in terms of the one person at the table, if there is just one.
func (t *table) verdict(result rules.Result) string {
	people := t.session.People()
	switch {
	case len(result.Winners) == len(t.session.Match.Scenario().Seats):
		return "A draw"
	case len(people) != 1 || len(result.Winners) == 0 && result.Ending == "resigned":
		return "Game over"
	case slices.Contains(result.Winners, people[0]):
		return "Victory"
	}
	return "Defeat"
}

func (t *table) buildResult(root *ui.Node) {
	m := t.session.Match
	seats := len(m.Scenario().Seats)
	width, margin, banner := min(max(600, 195*float64(seats)), root.Box.W-16), 32.0, 112.0
	if width < 600 || root.Box.H < 480 {
		margin, banner = 16, 84
	}
	result, putAside := m.State().Result(), func() { t.resultPutAside = true }
	ink := ui.Grey
	if len(result.Winners) == 1 {
		ink = t.board.Ink(result.Winners[0])
	}
	body := &ui.Node{}
	area := ui.Box(margin, banner+margin*0.75, width-2*margin, 0)
	body.Paragraph(&area, ui.Title.At(23, ui.Bright), result.Headline)
	area.CutTop(8)
	body.Paragraph(&area, ui.Regular.At(15, ui.Muted), result.Reason)
	area.CutTop(margin * 0.6)
	abreast := seats
	if width < 600 {
		abreast = max(1, seats/2)
	}
	var boxes []ui.Rect
	for len(boxes) < seats {
		boxes = append(boxes, area.CutTop(48).Columns(abreast, 10)...)
		area.CutTop(8)
	}
	for seat, box := range boxes[:seats] {
		body.Fill(box, 8, ui.Panel)
		t.buildScore(body.Child(box.Inset(4, 4)), rules.Seat(seat))
	}
	area.CutTop(margin / 2)
	spread(body, &area, append(t.reviewButtons(), []ui.Button{
		{Key: "look", Label: "Look at the table", OnClick: putAside},
		{Key: "replay", Label: "Replay", OnClick: func() { t.app.replay(t.session.ID, 0) }},
		{Key: "leave", Label: "Title screen", OnClick: t.app.leave},
		{Key: "again", Label: "Play again", Tone: ui.Primary, OnClick: func() {
			t.app.leave()
			t.app.screen = setupLike(t.app, t.session.Entry, m.Config())
		}},
	}...))

	n := root.Dialog(ui.Pt(width, area.Y+margin), putAside)
	n.FillTop(ui.Box(0, 0, width, banner), 12, ink)
	clock := banner / 3
	heading := ui.Box(margin, banner/6, area.W-2*clock-8, banner*2/3)
	caption := t.session.Entry.Info().Title + " · " + m.Scenario().Title
	if width < 600 {
		caption = t.session.Entry.Info().Title
	}
	n.Label(heading.CutTop(20), ui.Left, ui.Regular.At(13, ui.Paper), caption)
	n.Label(heading, ui.Left, ui.Title.At(banner*0.375, ui.White), t.verdict(result))
	drawClock(n, ui.Pt(width-margin-clock, banner/2), clock)
	n.Add(body)
}
