package table

import (
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/files"
	"brinkmanship/scenes/press"
	"brinkmanship/scenes/review"
	"brinkmanship/scenes/screen"
	"brinkmanship/scenes/typing"
)

// result is the epilogue at the end of a game, and the way to its review.
type result struct {
	*seating
	table *Table
	// putAside is set while the table is being looked at instead.
	putAside bool
	// review is kept once it has been opened.
	review *review.Dialog
	scroll ui.Scroll
}

// take passes on what the coach has found, if it has sent anything.
func (r *result) take(work *seat.Reviewing) {
	if work != nil && r.review != nil {
		r.review.Take(*work)
	}
}

// reviewButtons is the button for the review.
func (r *result) reviewButtons() []ui.Button {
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
	people := r.PeopleHere()
	switch {
	case result.Ending == rules.Judged && result.Winners != nil:
		return "Challenge achieved"
	case result.Ending == rules.Judged:
		return "Challenge failed"
	case len(result.Winners) == len(r.scenario.Seats):
		return "A draw"
	case len(people) != 1 || len(result.Winners) == 0 && result.Ending == rules.Resigned:
		return "Game over"
	case slices.Contains(result.Winners, people[0]):
		return "Victory"
	}
	return "Defeat"
}

func (r *result) playAgain() {
	if c := r.challenge(); c != nil {
		r.app.Challenge(c.ID)
		return
	}
	config := rules.Config{Setup: r.table.setup, Players: r.told.Players, Solo: r.told.Solo}
	r.app.Report(config.SetChance(r.told.Chance))
	r.app.PlayAgain(r.entry, config)
}

func (r *result) draw(root *ui.Node) {
	paper, putAside := r.table.newspaper, func() { r.putAside = true }
	epilogue := press.Epilogue{Verdict: r.verdict(*r.told.Result), Result: *r.told.Result, Pages: paper.pages(), Final: rules.Standing{Turn: r.told.Turn}}
	if r.told.Standing != nil {
		epilogue.Final = *r.told.Standing
	}
	// A challenge may be judged just after the next turn has begun, and that turn is no part of it.
	if c, last := r.challenge(), len(epilogue.Pages)-1; c != nil && last > 0 && epilogue.Pages[last].Before.Turn > c.LastTurn {
		epilogue.Pages = epilogue.Pages[:last]
		epilogue.Final.Turn, epilogue.Final.Period = epilogue.Pages[last-1].Before.Turn, epilogue.Pages[last-1].Before.Period
	}
	sheet := press.Sheet{Body: func(n *ui.Node, area *ui.Rect) { paper.desk.Epilogue(n, area, epilogue) }}
	sheet.Buttons = append(r.reviewButtons(), []ui.Button{
		{Key: "look", Label: "Look at the table", OnClick: putAside},
		{Key: "replay", Label: "Replay", OnClick: func() { r.app.ReplayGame(0, nil, nil) }},
		{Key: "picture", Label: "Save picture", OnClick: func() {
			picture, err := sheet.PNG()
			if r.app.Report(err); err == nil {
				r.app.ExportFile(files.Name(r.info.Title+" epilogue", ".png"), picture)
			}
		}},
		{Key: "leave", Label: "Title screen", OnClick: r.app.Leave},
		{Key: "again", Label: "Play again", Tone: ui.Primary, OnClick: r.playAgain},
	}...)
	if line, query, daily := r.app.DailyResult(); daily {
		share := ui.Button{Key: "share", Label: "Share result", Tone: ui.Offered, OnClick: func() { typing.Share(r.app, "Your daily result", line, query) }}
		sheet.Buttons = slices.Insert(sheet.Buttons, 0, share)
	}
	sheet.Build(root, &r.scroll, putAside)
}
