package table

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/review"
	"brinkmanship/scenes/screen"
)

// result is the dialog at the end of a game, and the way to its review.
type result struct {
	*seating
	table *Table
	// putAside is set while the table is being looked at instead.
	putAside bool
	// review is kept once it has been opened.
	review *review.Dialog
}

// take passes on what the coach has found, if it has sent anything.
func (r *result) take(work *seat.Reviewing) {
	if work != nil && r.review != nil {
		r.review.Take(*work)
	}
}

// reviewButtons is the button for the review, if the coach knows this game.
func (r *result) reviewButtons() []ui.Button {
	if !r.entry.CanReview() {
		return nil
	}
	return []ui.Button{{Key: "review", Label: "Review", OnClick: func() {
		if r.review == nil {
			r.review = review.New(r.app, r.table)
		}
		r.review.Open()
	}}}
}

// Revisit opens the replay for the review: see [review.Table].
func (t *Table) Revisit(point int, viewer rules.Seat, better *seat.Mistake, back screen.Screen) {
	t.app.ReplayGame(point, func(replay *Table) {
		if viewer != rules.Nobody {
			replay.Send(seat.Request{Kind: seat.Watch, Seat: viewer})
		}
		if better != nil {
			replay.PointOut(*better)
		}
	}, back)
}

// verdict puts a result in terms of the one person at the table, if there is just one.
func (r *result) verdict(result rules.Result) string {
	people := r.told.People()
	switch {
	case len(result.Winners) == len(r.scenario.Seats):
		return "A draw"
	case len(people) != 1 || len(result.Winners) == 0 && result.Ending == rules.Resigned:
		return "Game over"
	case slices.Contains(result.Winners, people[0]):
		return "Victory"
	}
	return "Defeat"
}

func (r *result) draw(root *ui.Node) {
	seats := len(r.scenario.Seats)
	width, margin, banner := min(max(600, 195*float64(seats)), root.Box.W-16), 32.0, 112.0
	if width < 600 || root.Box.H < 480 {
		margin, banner = 16, 84
	}
	result, putAside := *r.told.Result, func() { r.putAside = true }
	ink := ui.Grey
	if len(result.Winners) == 1 {
		ink = r.board.Ink(result.Winners[0])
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
	for who, box := range boxes[:seats] {
		body.Fill(box, 8, ui.Panel)
		r.buildScore(body.Child(box.Inset(4, 4)), rules.Seat(who))
	}
	area.CutTop(margin / 2)
	forms.Spread(body, &area, append(r.reviewButtons(), []ui.Button{
		{Key: "look", Label: "Look at the table", OnClick: putAside},
		{Key: "replay", Label: "Replay", OnClick: func() { r.app.ReplayGame(0, nil, nil) }},
		{Key: "leave", Label: "Title screen", OnClick: r.app.Leave},
		{Key: "again", Label: "Play again", Tone: ui.Primary, OnClick: func() {
			r.app.PlayAgain(r.entry, rules.Config{Setup: r.table.setup, Players: r.told.Players, Solo: r.told.Solo})
		}},
	}...))

	n := root.Dialog(ui.Pt(width, area.Y+margin), putAside)
	n.FillTop(ui.Box(0, 0, width, banner), 12, ink)
	clock := banner / 3
	heading := ui.Box(margin, banner/6, area.W-2*clock-8, banner*2/3)
	caption := r.Caption()
	if width < 600 {
		caption = r.info.Title
	}
	n.Label(heading.CutTop(20), ui.Left, ui.Regular.At(13, ui.Paper), caption)
	n.Label(heading, ui.Left, ui.Title.At(banner*0.375, ui.White), r.verdict(result))
	forms.DrawClock(n, ui.Pt(width-margin-clock, banner/2), clock)
	n.Add(body)
}
