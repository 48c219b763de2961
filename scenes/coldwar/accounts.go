package coldwar

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/board"
)

// buildPowers gives each power a column with its boxes, links and accounts in full.
func (b *Board) buildPowers(n *ui.Node, s *board.Surface) {
	const margin, gap, narrowest = 10, 8, 232
	n.Fill(n.Bounds(), 0, ui.Sea)
	page, area, abreast := &ui.Node{}, n.Bounds().Inset(margin, margin), len(b.powers)
	for abreast > 1 && area.Columns(abreast, gap)[0].W < narrowest {
		abreast /= 2
	}
	for first := 0; first < len(b.powers); first += abreast {
		columns, depth := area.Columns(abreast, gap), 0.0
		for i, column := range columns {
			depth = max(depth, page.Place(b.drawPower(first+i, s, column.W), column.X, column.Y).Box.H)
		}
		for _, column := range area.CutTop(depth).Columns(abreast, gap) {
			page.Fill(column, 9, ui.Panel)
		}
		area.CutTop(gap)
	}
	contents, _ := b.page.View(n, n.Bounds(), area.Y)
	contents.Add(page)
}

func (b *Board) drawPower(seat int, s *board.Surface, width float64) *ui.Node {
	const banner = 52
	p, v := b.powers[seat], &b.view.Powers[seat]
	n := &ui.Node{}
	n.FillTop(ui.Box(0, 0, width, banner), 9, p.ink)
	heading := ui.Box(12, 6, width-24, banner-12)
	points := heading.CutRight(46)
	n.Label(points.CutTop(25), ui.Right, ui.Bold.At(22, ui.White), fmt.Sprint(v.Points))
	n.Label(points, ui.Right, ui.Regular.At(12, ui.White), "SP")
	n.Label(heading.CutTop(23), ui.Left, ui.Title.At(17, ui.White), p.name)
	n.Label(heading, ui.Left, ui.Regular.At(12, ui.White), s.Player(rules.Seat(seat))+" · "+words.Count(v.Cards, "card"))
	b.drawBoxes(n, ui.Box(4, banner+6, width-8, 64), seat, s)

	area, plain := ui.Box(12, banner+78, width-24, 0), ui.Regular.At(12, ui.Muted)
	n.Paragraph(&area, plain, b.describeLinks(v))
	b.drawPromises(n, &area, v)
	if v.Upkeep > 0 {
		n.Paragraph(&area, ui.Regular.At(12, ui.Alarm), fmt.Sprintf("Its military costs %d SP a turn to keep.", v.Upkeep))
	}
	line := func(style ui.Style, label, points string) {
		n.Label(ui.Box(area.X, area.Y, area.W, style.Leading()), ui.Right, style, points)
		area.CutTop(n.Text(area.X, area.Y, style.Wrap(label, area.W-34)) + 1)
	}
	rule := func() { n.Fill(ui.Box(area.X, area.CutTop(13).Y+6, area.W, 1), 0, ui.Raised) }
	for _, a := range accounts {
		sum := a.sum(v)
		rule()
		line(ui.Bold.At(13.5, ui.Bright), a.name, a.write(sum.Total))
		for _, part := range sum.Parts {
			line(plain, part.Label, words.Change(part.Points))
		}
	}
	rule()
	line(ui.Bold.At(13.5, ui.Bright), "On the map", "")
	b.drawHoldings(n, &area, seat)
	n.Box = ui.Box(0, 0, width, area.Y+12)
	return n
}

// drawHoldings lists where a power has each kind of piece.
func (b *Board) drawHoldings(n *ui.Node, area *ui.Rect, seat int) {
	const counter = 16
	where := map[string][]string{}
	for i := range b.view.Places {
		for _, s := range b.stacksOf(&b.view.Places[i], seat) {
			name := b.names[b.view.Places[i].ID]
			if s.count > 1 {
				name += fmt.Sprint(" ×", s.count)
			}
			where[s.kind] = append(where[s.kind], name)
		}
	}
	for _, piece := range slices.Backward(b.guide.Pieces) {
		if places := where[piece.ID]; places != nil {
			drawLegend(n, area, counter, piece, b.powers[seat].ink, strings.Join(places, ", "))
		}
	}
}
