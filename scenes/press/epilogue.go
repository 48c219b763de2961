package press

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/story"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
)

// Epilogue is a finished game.
type Epilogue struct {
	// Verdict is the result in a word or two, for whoever is at the table.
	Verdict string
	Result  rules.Result
	// Pages holds the news of each turn, and Final how the game stood at its end.
	Pages []story.FrontPage
	Final rules.Standing
}

// Epilogue draws how a game was won from the top of area, and cuts off what it takes.
func (d *Desk) Epilogue(n *ui.Node, area *ui.Rect, e Epilogue) {
	d.drawMasthead(n, area, "Final edition · "+story.Dateline(e.Final))
	columns(n, area, func(area *ui.Rect) {
		kicker(n, area, e.Verdict)
		headline(n, area, min(34, area.W/12), strings.TrimSuffix(e.Result.Headline, "."))
		n.Paragraph(area, prose, strings.TrimSpace(e.Result.Reason+" "+turningPoint(e)))
		area.CutTop(12)
		d.drawBreakdown(n, area, e.Final)
	}, func(area *ui.Rect) {
		kicker(n, area, "The world at the end")
		d.drawMap(n, area, 0, e.Final)
		area.CutTop(8)
		d.drawScores(n, area, e.Final, rules.Standing{})
	})
	drawDepartures(n, area, story.Departures(e.Pages, mostDepartures))
	if len(e.Pages) > 0 {
		rule(n, area, 1, 12)
		kicker(n, area, "How it came to this")
		d.drawYears(n, area, e.Pages)
	}
}

const mostDepartures = 6

// drawDepartures cuts the ways in which the game differed from history from the top of area, if there are any.
func drawDepartures(n *ui.Node, area *ui.Rect, departures []rules.Departure) {
	const narrowest, gap = 220, 14
	if len(departures) == 0 {
		return
	}
	rule(n, area, 1, 12)
	kicker(n, area, "Where this world parted from ours")
	abreast := max(1, min(3, int(area.W/narrowest)))
	for row := range slices.Chunk(departures, abreast) {
		bottom := area.Y
		for i, column := range area.Columns(abreast, gap)[:len(row)] {
			headline(n, &column, 15, strings.TrimSuffix(row[i].Here, "."))
			n.Paragraph(&column, ui.Italic.At(12.5, ui.FadedInk), "In our world: "+row[i].Ours)
			bottom = max(bottom, column.Y)
		}
		area.CutTop(bottom - area.Y + gap/2)
	}
}

// turningPoint says when the winner went ahead for good.
func turningPoint(e Epilogue) string {
	leader, _ := e.Final.Leader()
	if len(e.Result.Winners) != 1 || len(e.Pages) < 2 || leader == rules.Nobody {
		return ""
	}
	winner := e.Result.Winners[0]
	if leader != winner {
		return fmt.Sprintf("The winner did not need the most %s.", e.Final.Units)
	}
	if at, found := story.TurningPoint(e.Pages, winner); found {
		return fmt.Sprintf("The winner went ahead for good in %s.", words.Turn(e.Pages[at].Before.Turn))
	}
	return "The winner was ahead after every turn."
}

// drawBreakdown cuts a table of the figures behind each score from the top of area.
func (d *Desk) drawBreakdown(n *ui.Node, area *ui.Rect, s rules.Standing) {
	if len(s.Scores) == 0 {
		return
	}
	each := min(90, area.W*0.6/float64(len(s.Scores)))
	row := func(label string, style ui.Style, cell func(seat int) string) {
		lead := style.Wrap(label, area.W-each*float64(len(s.Scores)))
		line := n.Add(&ui.Node{Box: area.CutTop(max(22, lead.Size.Y+4)), Name: label + ":"})
		line.Text(0, (line.Box.H-lead.Size.Y)/2, lead)
		box := line.Bounds()
		for seat, box := range box.CutRight(each*float64(len(s.Scores))).Columns(len(s.Scores), 0) {
			line.Label(box, ui.Centre, style, cell(seat))
			line.Name += fmt.Sprintf(" %s %s.", d.Seats[seat].Name, cell(seat))
		}
		line.Fill(ui.Box(0, line.Box.H-1, line.Box.W, 1), 0, ui.Fade(ui.Ink, 0.15))
	}
	heads := n.Add(&ui.Node{Box: area.CutTop(30), Part: ui.Unread})
	box := heads.Bounds()
	for seat, box := range box.CutRight(each*float64(len(s.Scores))).Columns(len(s.Scores), 0) {
		heads.Fill(box.CutBottom(3).Inset(3, 0), 0, d.Board.Ink(rules.Seat(seat)))
		heads.Centred(box, ui.Flow([]ui.Run{{Words: d.Seats[seat].Name, Style: ui.Narrow.At(11.5, ui.Ink)}}, box.W, 12.5))
	}
	row(words.Capital(s.Units), ui.Bold.At(13, ui.Ink), func(seat int) string { return words.Figure(s.Scores[seat].Points) })
	for i, part := range s.Scores[0].Parts {
		row(part.Label, ui.Regular.At(12.5, ui.Ink), func(seat int) string { return words.Figure(s.Scores[seat].Parts[i].Value) })
	}
}

// drawYears cuts a map and a headline for each turn from the top of area, and picks out those in which the lead changed hands.
func (d *Desk) drawYears(n *ui.Node, area *ui.Rect, pages []story.FrontPage) {
	const narrowest, gap = 150, 14
	abreast, slot := max(1, min(4, int(area.W/narrowest))), 0
	if abreast == 4 && len(pages)%abreast == 1 {
		// No turn is left alone in the last row.
		abreast--
	}
	for row := range slices.Chunk(pages, abreast) {
		bottom := area.Y
		for i, column := range area.Columns(abreast, gap)[:len(row)] {
			slot++
			d.drawMap(n, &column, slot, row[i].After)
			column.CutTop(4)
			n.Paragraph(&column, ui.Bold.At(12, ui.FadedInk), row[i].Dateline())
			if stories := row[i].Stories; len(stories) > 0 {
				headline(n, &column, 13.5, Headline(stories[0]))
			}
			lead := smallPrint
			if row[i].ChangesLead() {
				lead = ui.Bold.At(lead.Size, ui.Rust)
			}
			n.Paragraph(&column, lead, row[i].Lead(d.Seats))
			bottom = max(bottom, column.Y)
		}
		area.CutTop(bottom - area.Y + gap)
	}
}
