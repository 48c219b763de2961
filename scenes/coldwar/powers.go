package coldwar

import (
	"fmt"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes"
)

// buildPowers gives each power a column with its boxes, links and accounts in full.
func (b *Board) buildPowers(n *ui.Node, s *scenes.Surface) {
	const margin = 10
	n.Fill(n.Bounds(), 0, ui.Sea)
	columns, depth := n.Bounds().Inset(margin, margin).Columns(len(powers), 8), n.Box.H-2*margin
	var sheets []*ui.Node
	for seat, column := range columns {
		sheets = append(sheets, b.drawPower(seat, s.Player(rules.Seat(seat)), column.W))
		depth = max(depth, sheets[seat].Box.H)
	}
	page, _ := b.page.View(n, n.Bounds(), depth+2*margin)
	for seat, column := range columns {
		column.H = depth
		page.Fill(column, 9, ui.Panel)
		page.Place(sheets[seat], column.X, column.Y)
	}
}

func (b *Board) drawPower(seat int, player string, width float64) *ui.Node {
	const banner = 52
	p, v := powers[seat], &b.view.Powers[seat]
	n := &ui.Node{}
	n.FillTop(ui.Box(0, 0, width, banner), 9, p.ink)
	heading := ui.Box(12, 6, width-24, banner-12)
	n.Label(heading.CutRight(46), ui.Right, ui.Bold.At(24, ui.White), fmt.Sprint(v.Points))
	n.Label(heading.CutTop(23), ui.Left, ui.Title.At(17, ui.White), p.name)
	n.Label(heading, ui.Left, ui.Regular.At(12, ui.Paper), player+" · "+words.Count(v.Cards, "card"))
	b.drawBoxes(n, ui.Box(4, banner+6, width-8, 64), p, v)

	area, plain := ui.Box(12, banner+78, width-24, 0), ui.Regular.At(12, ui.Muted)
	n.Paragraph(&area, plain, b.describeLinks(v))
	if v.Upkeep > 0 {
		n.Paragraph(&area, ui.Regular.At(12, ui.Alarm), fmt.Sprintf("Its military costs %d SP a turn to keep.", v.Upkeep))
	}
	line := func(style ui.Style, label, points string) {
		n.Label(ui.Box(area.X, area.Y, area.W, style.Leading()), ui.Right, style, points)
		area.CutTop(n.Text(area.X, area.Y, style.Wrap(label, area.W-34)) + 1)
	}
	for _, a := range accounts {
		sum := a.sum(v)
		n.Fill(ui.Box(area.X, area.CutTop(15).Y+8, area.W, 1), 0, ui.Raised)
		line(ui.Bold.At(13.5, ui.Bright), a.name, a.write(sum.Total))
		for _, part := range sum.Parts {
			line(plain, part.Label, change(part.Points))
		}
		if len(sum.Parts) == 0 {
			line(ui.Regular.At(12, ui.Faint), "No "+strings.ToLower(a.name), "")
		}
	}
	n.Box = ui.Box(0, 0, width, area.Y+12)
	return n
}
