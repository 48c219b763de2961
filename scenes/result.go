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
	case len(people) != 1:
		return "Game over"
	case slices.Contains(result.Winners, people[0]):
		return "Victory"
	}
	return "Defeat"
}

func (t *table) buildResult(root *ui.Node) {
	const margin, banner = 32, 112
	m := t.session.Match
	seats := len(m.Scenario().Seats)
	width := max(600, 195*float64(seats))
	result, putAside := m.State().Result(), func() { t.resultPutAside = true }
	ink := ui.Grey
	if len(result.Winners) == 1 {
		ink = t.board.Ink(result.Winners[0])
	}
	body := &ui.Node{}
	area := ui.Box(margin, banner+24, width-2*margin, 0)
	body.Paragraph(&area, ui.Title.At(23, ui.Bright), result.Headline)
	area.CutTop(8)
	body.Paragraph(&area, ui.Regular.At(15, ui.Muted), result.Reason)
	area.CutTop(20)
	for seat, box := range area.CutTop(48).Columns(seats, 10) {
		body.Fill(box, 8, ui.Panel)
		t.buildScore(body.Child(box.Inset(4, 4)), rules.Seat(seat))
	}
	area.CutTop(26)
	buttons := area.CutTop(42).Columns(3, 10)
	body.Button(buttons[0], ui.Button{Key: "look", Label: "Look at the table", OnClick: putAside})
	body.Button(buttons[1], ui.Button{Key: "leave", Label: "Title screen", OnClick: t.app.leave})
	body.Button(buttons[2], ui.Button{Key: "again", Label: "Play again", Tone: ui.Primary, OnClick: func() {
		t.app.leave()
		t.app.screen = setupLike(t.app, t.session.Entry, m.Config())
	}})

	n := root.Dialog(ui.Pt(width, area.Y+margin), putAside)
	n.FillTop(ui.Box(0, 0, width, banner), 12, ink)
	n.Label(ui.Box(margin, 20, area.W, 20), ui.Left, ui.Regular.At(13, ui.Paper), t.session.Entry.Info().Title+" · "+m.Scenario().Title)
	n.Label(ui.Box(margin, 42, area.W, 52), ui.Left, ui.Title.At(42, ui.White), t.verdict(result))
	drawClock(n, ui.Pt(width-margin-38, banner/2), 38)
	n.Add(body)
}
