package scenes

import (
	"fmt"
	"math"
	"strings"
	"time"

	"brinkmanship/engine/coach"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/thinker"
)

// review is the coach's look back over a finished game. It lies over the table.
type review struct {
	table *table
	// seat is whose decisions are judged, or [rules.Nobody] if only bots played.
	seat   rules.Seat
	bySeat map[rules.Seat]*thinker.Reviewing
	scroll ui.Scroll
}

// reviewButtons is the button for the review, if the coach knows this game.
func (t *table) reviewButtons() []ui.Button {
	if !thinker.CanReview(t.session.Entry) {
		return nil
	}
	return []ui.Button{{Key: "review", Label: "Review", OnClick: t.openReview}}
}

func (t *table) openReview() {
	if t.coach.review == nil {
		t.coach.review = &review{seat: rules.Nobody, bySeat: map[rules.Seat]*thinker.Reviewing{}}
		if people := t.session.People(); len(people) > 0 {
			t.coach.review.seat = people[0]
		}
	}
	r := t.coach.review
	r.table, t.app.overlay = t, r
	r.turnTo(r.seat)
}

// turnTo shows a seat's review, and sets the coach to work unless it has that already.
func (r *review) turnTo(seat rules.Seat) {
	if seat != r.seat {
		r.work().Cancel()
	}
	if r.seat = seat; r.work() == nil || r.work().Err != nil {
		r.bySeat[seat] = thinker.Review(r.table.session.Match, seat)
	}
}

func (r *review) work() *thinker.Reviewing { return r.bySeat[r.seat] }

func (r *review) close() {
	r.work().Cancel()
	r.table.app.overlay = nil
}

func (r *review) name() string { return "review" }

func (r *review) update(time.Time) ui.Activity { return ui.Activity{Changed: r.work().Poll()} }

func (r *review) press(key ui.Key) {
	if key == ui.Escape || key == ui.Enter {
		r.close()
	}
}

// visit opens the replay at a point, with a move to point out there or none. Closing the replay comes back here.
func (r *review) visit(point int, better hint) {
	app := r.table.app
	app.replay(r.table.session.ID, point)
	shown, ok := app.screen.(*replay)
	if !ok {
		return
	}
	for r.seat != rules.Nobody && shown.Shown.Viewer != r.seat {
		shown.NextViewer()
	}
	shown.table.catchUp(time.Now())
	shown.table.pointOut(better)
	resume := shown.onClose
	shown.onClose = func() {
		resume()
		if t, ok := app.screen.(*table); ok {
			t.coach.review = r
			t.openReview()
		}
	}
}

func (r *review) build(root *ui.Node, _ *ui.Frame) {
	t := r.table
	form := form{
		title: "Review", aside: t.session.Entry.Info().Title + " · " + t.session.Match.Scenario().Title,
		width: 1000, leastHeight: 690, body: r.buildBody,
		buttons: []ui.Button{{Key: "close review", Label: "Close", Tone: ui.Primary, OnClick: r.close}},
	}
	if people := t.session.People(); len(people) > 1 {
		for _, seat := range people {
			b := ui.Button{Key: "review " + seatKey(seat), Label: t.seatName(seat), Of: "Decisions", Size: 13, Tone: ui.Quiet, OnClick: func() { r.turnTo(seat) }}
			if seat == r.seat {
				b.Tone = ui.Selected
			}
			form.pages = append(form.pages, b)
		}
	}
	form.build(root, &r.scroll, r.close)
}

func (r *review) buildBody(n *ui.Node, area *ui.Rect) {
	const twoColumns, gap = 700, 20
	switch work := r.work(); {
	case work.Err != nil:
		n.Paragraph(area, proseStyle, sentence(fmt.Errorf("there is no review: %w", work.Err)))
		return
	case len(work.Review.Moments) == 0:
		const clock = 44
		area.CutTop(area.W / 8)
		drawClock(n, area.CutTop(2*clock+24).Centre(), clock)
		n.Label(area.CutTop(28), ui.Centre, proseStyle, "The coach is going through the game…")
		return
	case len(work.Review.Moments) == 1:
		n.Paragraph(area, proseStyle, "This game has no moves that can be played again, so there is nothing to review.")
		return
	}
	section(n, area, "Chance to win")
	r.buildGraph(n, area)
	area.CutTop(12)
	left, right := area, area
	if area.W >= twoColumns && r.seat != rules.Nobody {
		second := *area
		left = new(second.CutLeft(area.W * 0.48))
		second.CutLeft(gap)
		right = &second
	}
	r.buildSwings(n, left)
	if r.seat != rules.Nobody {
		if left == right {
			area.CutTop(8)
		}
		r.buildMistakes(n, right)
	}
	area.CutTop(max(left.Y, right.Y) - area.Y)
}

func share(chance float64) string { return fmt.Sprint(math.Round(100*chance), "%") }

// swingMark and mistakeMark tie a row to its pin on the graph.
func swingMark(i int) string   { return fmt.Sprint(i + 1) }
func mistakeMark(i int) string { return string(rune('A' + i)) }

func (r *review) buildSwings(n *ui.Node, area *ui.Rect) {
	section(n, area, "Turning points")
	swings := r.work().Review.Swings
	if len(swings) == 0 {
		n.Paragraph(area, helpStyle, "No one moment changed the chances much.")
	}
	for i, s := range swings {
		change := fmt.Sprintf("%s: from %s to %s. %s", r.table.seatName(s.Seat), share(s.Before), share(s.After), s.Cause)
		title := fmt.Sprintf("%s: %s", turnTitle(s.Turn), s.Title)
		if strings.Contains(strings.ToLower(s.Title), fmt.Sprint("turn ", s.Turn)) {
			title = s.Title
		}
		reviewRow(n, area, "swing", swingMark(i), ui.Paper, func() { r.visit(s.To, hint{}) },
			ui.Run{Words: title, Style: ui.Bold.At(13.5, ui.Bright)}, ui.Run{Words: change, Style: helpStyle})
	}
}

func turnTitle(turn int) string { return words.Capital(words.Turn(turn)) }

func (r *review) buildMistakes(n *ui.Node, area *ui.Rect) {
	section(n, area, "Your costliest decisions")
	found := r.work().Review
	switch decisions := words.Count(found.Decisions, "decision"); {
	case r.work().Working():
		n.Paragraph(area, helpStyle, fmt.Sprintf("Weighing %s: %d%%", decisions, found.Percent))
		bar := area.CutTop(20).Inset(0, 7)
		n.Fill(bar, 3, ui.Raised)
		n.Fill(bar.CutLeft(bar.W*float64(found.Percent)/100), 3, hintColor)
		return
	case len(found.Mistakes) == 0:
		n.Paragraph(area, helpStyle, fmt.Sprintf("In your %s the coach found no move that was clearly better.", decisions))
		return
	}
	for i, m := range found.Mistakes {
		reviewRow(n, area, "mistake", mistakeMark(i), hintColor, func() { r.visit(m.Point, instead(m)) },
			ui.Run{Words: fmt.Sprintf("%s: %s", turnTitle(m.Turn), m.Played), Style: ui.Bold.At(13.5, ui.Bright)},
			ui.Run{Words: "Better: " + m.Better, Style: ui.Bold.At(13, hintColor)},
			ui.Run{Words: costOf(m), Style: helpStyle})
	}
	n.Paragraph(area, helpStyle, "Judged on what you knew then, over many rolls. Choose one to see it and play on from there.")
}

func costOf(m coach.Mistake) string {
	return fmt.Sprintf("Worth about %s of your chance to win.", words.Count(int(math.Round(100*m.Cost)), "point"))
}

func instead(m coach.Mistake) hint { return hint{m.BetterName, "Better: " + m.Better, m.Reason} }

// reviewRow cuts a control from the top of area: a pin, and some lines of words.
func reviewRow(n *ui.Node, area *ui.Rect, kind, mark string, ink ui.Color, onClick func(), lines ...ui.Run) {
	const indent, padding = 40, 7
	row := n.Add(&ui.Node{Key: kind + " " + mark, Glow: 6, OnClick: onClick})
	text, inside := &ui.Node{}, ui.Box(indent, padding, area.W-indent-padding, 0)
	for _, line := range lines {
		text.Paragraph(&inside, line.Style, line.Words)
	}
	row.Box = area.CutTop(ui.Reach(inside.Y + padding))
	row.Fill(row.Bounds(), 6, ui.Panel)
	drawPin(row, ui.Pt(indent/2, row.Box.H/2), mark, ink)
	row.Add(text)
	area.CutTop(4)
}

const pinSize = 20

func drawPin(n *ui.Node, at ui.Point, mark string, ink ui.Color) {
	disc := ui.Around(at, pinSize, pinSize)
	n.Fill(disc, pinSize/2, ink)
	n.Label(disc, ui.Centre, ui.Bold.At(12, ui.Ink), mark)
}
