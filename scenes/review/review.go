// Package review is the coach's look back over a finished game. It lies over the table.
package review

import (
	"fmt"
	"math"
	"slices"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/forms"
	"brinkmanship/scenes/screen"
)

// Table is what a review needs of the table under it.
type Table interface {
	// Caption names the game and its scenario.
	Caption() string
	Seats() []rules.SeatInfo
	People() []rules.Seat
	// PeopleHere are those of them who are at this screen.
	PeopleHere() []rules.Seat
	SeatName(rules.Seat) string
	SeatColor(rules.Seat) ui.Color
	// Send makes a request of the referee, and Poll takes up its answers, some of which come to [Dialog.Take].
	Send(seat.Request)
	Poll(now time.Time) bool
	// Revisit opens the replay at a point as a seat saw it, with a better move to point out or nil. Closing the replay opens back.
	Revisit(point int, viewer rules.Seat, better *seat.Mistake, back screen.Screen)
}

// Dialog shows the chances to win, the turning points, and one seat's costliest decisions.
type Dialog struct {
	host  screen.Host
	table Table
	// seat is whose decisions are judged, or [rules.Nobody] if only bots played.
	seat   rules.Seat
	bySeat map[rules.Seat]seat.Reviewing
	scroll ui.Scroll
}

// New returns the review for the first person at a table.
func New(host screen.Host, table Table) *Dialog {
	r := &Dialog{host: host, table: table, seat: rules.Nobody, bySeat: map[rules.Seat]seat.Reviewing{}}
	if people := slices.Concat(table.PeopleHere(), table.People()); len(people) > 0 {
		r.seat = people[0]
	}
	return r
}

// Open shows the review.
func (r *Dialog) Open() {
	r.host.OpenDialog(r)
	r.turnTo(r.seat)
}

// Take keeps what the coach has found.
func (r *Dialog) Take(work seat.Reviewing) { r.bySeat[work.Seat] = work }

// turnTo shows a seat's review, and sets the coach to work unless it has finished that already.
func (r *Dialog) turnTo(who rules.Seat) {
	r.seat = who
	if work, begun := r.bySeat[who]; !begun || work.Working || work.Fault != "" {
		r.bySeat[who] = seat.Reviewing{Seat: who, Working: true}
		r.table.Send(seat.Request{Kind: seat.AskReview, Seat: who})
	}
}

func (r *Dialog) work() seat.Reviewing { return r.bySeat[r.seat] }

func (r *Dialog) close() {
	r.table.Send(seat.Request{Kind: seat.DropReview})
	r.host.CloseDialog()
}

// Name is what the page's status calls it.
func (r *Dialog) Name() string { return "review" }

// Update takes up the coach's latest work.
func (r *Dialog) Update(now time.Time) ui.Activity { return ui.Activity{Changed: r.table.Poll(now)} }

// Press closes it for Escape and Enter.
func (r *Dialog) Press(key ui.Key) {
	if key == ui.Escape || key == ui.Enter {
		r.close()
	}
}

func (r *Dialog) visit(point int, better *seat.Mistake) { r.table.Revisit(point, r.seat, better, r) }

// Build draws the dialog.
func (r *Dialog) Build(root *ui.Node, _ *ui.Frame) {
	form := forms.Form{
		Title: "Review", Aside: r.table.Caption(), Width: 1000, LeastHeight: 690, Body: r.buildBody,
		Buttons: []ui.Button{{Key: "close review", Label: "Close", Tone: ui.Primary, OnClick: r.close}},
	}
	if people := r.table.People(); len(people) > 1 {
		for _, who := range people {
			b := ui.Button{Key: fmt.Sprint("review seat ", who), Label: r.table.SeatName(who), Of: "Decisions", Size: 13, Tone: ui.Quiet, OnClick: func() { r.turnTo(who) }}
			if who == r.seat {
				b.Tone = ui.Selected
			}
			form.Pages = append(form.Pages, b)
		}
	}
	form.Build(root, &r.scroll, r.close)
}

func (r *Dialog) buildBody(n *ui.Node, area *ui.Rect) {
	const twoColumns, gap = 700, 20
	switch work := r.work(); {
	case work.Fault != "":
		n.Paragraph(area, forms.Prose, "There is no review: "+work.Fault+".")
		return
	case len(work.Review.Moments) == 0:
		const clock = 44
		area.CutTop(area.W / 8)
		forms.DrawClock(n, area.CutTop(2*clock+24).Centre(), clock)
		n.Label(area.CutTop(28), ui.Centre, forms.Prose, "The coach is going through the game…")
		return
	case len(work.Review.Moments) == 1:
		n.Paragraph(area, forms.Prose, "This game has no moves that can be played again, so there is nothing to review.")
		return
	}
	forms.Section(n, area, "Chance to win")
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

func (r *Dialog) buildSwings(n *ui.Node, area *ui.Rect) {
	forms.Section(n, area, "Turning points")
	swings := r.work().Review.Swings
	if len(swings) == 0 {
		n.Paragraph(area, forms.Help, "No one moment changed the chances much.")
	}
	for i, s := range swings {
		change := fmt.Sprintf("%s: from %s to %s. %s", r.table.SeatName(s.Seat), share(s.Before), share(s.After), s.Cause)
		title := fmt.Sprintf("%s: %s", words.TurnTitle(s.Turn), s.Title)
		if s.NamesTurn {
			title = s.Title
		}
		reviewRow(n, area, "swing", swingMark(i), ui.Paper, func() { r.visit(s.To, nil) },
			ui.Run{Words: title, Style: ui.Bold.At(13.5, ui.Bright)}, ui.Run{Words: change, Style: forms.Help})
	}
}

func (r *Dialog) buildMistakes(n *ui.Node, area *ui.Rect) {
	forms.Section(n, area, "Your costliest decisions")
	found := r.work().Review
	switch decisions := words.Count(found.Decisions, "decision"); {
	case r.work().Working:
		n.Paragraph(area, forms.Help, fmt.Sprintf("Weighing %s: %d%%", decisions, found.Percent))
		bar := area.CutTop(20).Inset(0, 7)
		n.Fill(bar, 3, ui.Raised)
		n.Fill(bar.CutLeft(bar.W*float64(found.Percent)/100), 3, ui.Advice)
		return
	case len(found.Mistakes) == 0:
		n.Paragraph(area, forms.Help, fmt.Sprintf("In your %s the coach found no move that was clearly better.", decisions))
		return
	}
	for i, m := range found.Mistakes {
		reviewRow(n, area, "mistake", mistakeMark(i), ui.Advice, func() { r.visit(m.Point, &m) },
			ui.Run{Words: words.TurnTitle(m.Turn) + " · " + m.Asked, Style: forms.Help},
			ui.Run{Words: "You chose: " + m.Played, Style: ui.Bold.At(13.5, ui.Bright)},
			ui.Run{Words: "Better: " + m.Better, Style: ui.Bold.At(13, ui.Advice)},
			ui.Run{Words: costOf(m), Style: forms.Help})
	}
	n.Paragraph(area, forms.Help, "Judged on what you knew then, over many rolls. Choose one to see it and play on from there.")
}

func costOf(m seat.Mistake) string {
	return fmt.Sprintf("Worth about %s of your chance to win.", words.Count(int(math.Round(100*m.Cost)), "point"))
}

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
