// Package press draws a game as a newspaper would tell it: the front page of a turn, a briefing
// for someone who returns to the table, and the epilogue. It draws on paper, at any width.
package press

import (
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/story"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/board"
)

// Desk is what the press knows of a game, apart from its news.
type Desk struct {
	Board board.Board
	Seats []rules.SeatInfo
	// Caption names the game and its scenario.
	Caption string

	maps []*miniature
}

const (
	masthead = "The Brink Dispatch"
	// twoColumns is the least width at which a page has a column beside its lead story.
	twoColumns = 600
	gutter     = 24
)

var (
	prose      = ui.Regular.At(14, ui.Ink)
	smallPrint = ui.Regular.At(12, ui.FadedInk)
	kickerType = ui.Bold.At(11.5, ui.Rust)
)

// rule cuts a line across the page from the top of area.
func rule(n *ui.Node, area *ui.Rect, thickness, space float64) {
	n.Fill(area.CutTop(thickness+2*space).Inset(0, space), 0, ui.Fade(ui.Ink, 0.75))
}

func kicker(n *ui.Node, area *ui.Rect, text string) {
	n.Paragraph(area, kickerType, strings.ToUpper(text))
	area.CutTop(3)
}

func headline(n *ui.Node, area *ui.Rect, size float64, text string) {
	block := ui.Flow([]ui.Run{{Words: text, Style: ui.Title.At(size, ui.Ink)}}, area.W, size*1.18)
	area.CutTop(n.Text(area.X, area.Y, block) + size/5)
}

// Headline is a story's words without their dice, as a title.
func Headline(s story.Story) string { return strings.TrimSuffix(s.Text.WithoutDice(), ".") }

// Sequel says what a card's headline has changed, or is "".
func Sequel(s story.Story) string {
	const room = 170
	return story.Digest(s.Changes, room).WithoutDice()
}

// drawMasthead cuts the paper's name and a dateline from the top of area.
func (d *Desk) drawMasthead(n *ui.Node, area *ui.Rect, dateline string) {
	size := min(42, area.W/10)
	n.Label(area.CutTop(size*1.25), ui.Centre, ui.Title.At(size, ui.Ink), masthead)
	rule(n, area, 3, 2)
	line := area.CutTop(20)
	line.CutLeft(n.Label(line, ui.Left, ui.Bold.At(12.5, ui.Ink), dateline) + gutter)
	if smallPrint.Width(d.Caption) <= line.W {
		n.Label(line, ui.Right, smallPrint, d.Caption)
	}
	rule(n, area, 1, 2)
	area.CutTop(10)
}

// columns has two parts drawn side by side, or one above the other on a narrow page, and cuts them from the top of area.
// Each of some more goes under the column that is shorter by then, or between the two on a narrow page.
func columns(n *ui.Node, area *ui.Rect, main, side func(area *ui.Rect), more ...func(area *ui.Rect)) {
	if area.W < twoColumns {
		main(area)
		for _, part := range more {
			part(area)
		}
		rule(n, area, 1, 10)
		side(area)
		return
	}
	left := *area
	right := left.CutRight(area.W * 0.36)
	between := left.CutRight(gutter).Centre().X
	main(&left)
	side(&right)
	for _, part := range more {
		if right.Y < left.Y {
			part(&right)
		} else {
			part(&left)
		}
	}
	taken := area.CutTop(max(left.Y, right.Y) - area.Y)
	n.Fill(ui.Box(between, taken.Y, 1, taken.H), 0, ui.Fade(ui.Ink, 0.3))
}

// drawScores cuts a row for each seat from the top of area, with its change since an earlier standing.
func (d *Desk) drawScores(n *ui.Node, area *ui.Rect, now, before rules.Standing) {
	most := 1
	for _, score := range now.Scores {
		most = max(most, score.Points)
	}
	for seat, score := range now.Scores {
		figure := words.Figure(score.Points)
		if seat < len(before.Scores) && before.Scores[seat].Points != score.Points {
			figure += " (" + words.Signed(score.Points-before.Scores[seat].Points) + ")"
		}
		row := n.Add(&ui.Node{Box: area.CutTop(30), Name: d.Seats[seat].Name + ": " + figure})
		box := row.Bounds()
		line := box.CutTop(19)
		line.CutRight(row.Label(line, ui.Right, ui.Bold.At(13.5, ui.Ink), figure) + 6)
		row.Label(line, ui.Left, ui.Regular.At(13.5, ui.Ink), d.Seats[seat].Name)
		bar := box.CutTop(6)
		row.Fill(bar, 0, ui.Fade(ui.Ink, 0.12))
		row.Fill(bar.CutLeft(bar.W*float64(max(0, score.Points))/float64(most)), 0, d.Board.Ink(rules.Seat(seat)))
	}
}

// drawLooming cuts what may come next from the top of area.
func drawLooming(n *ui.Node, area *ui.Rect, s rules.Standing) {
	const most = 3
	for i, threat := range s.Looming[:min(most, len(s.Looming))] {
		if i == 0 {
			area.CutTop(10)
			kicker(n, area, "What looms")
		}
		n.Paragraph(area, prose, threat)
		area.CutTop(5)
	}
}
