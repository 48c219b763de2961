package coldwar

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/signs"
)

const (
	deskWidth     = 970
	deskHeight    = 92
	captionHeight = 16
	ledgerRow     = 17
)

// buildDesk shows, under the map, one power's holding boxes, everyone's prospects and the end of the game.
func (b *Board) buildDesk(n *ui.Node, s *board.Surface) {
	n.TipsAbove = true
	n.Fill(n.Bounds(), 0, signs.StripFace)
	area := n.Bounds().Inset(14, 4)
	seat := int(s.Viewer())
	if seat < 0 {
		seat = max(0, b.seatOf(b.view.Active))
	}
	boxes := area.CutLeft(246)
	signs.Caption(n, boxes.CutTop(captionHeight), ui.Left, "Boxes of "+b.inSentence(b.powers[seat].id))
	b.drawBoxes(n, boxes, seat, s)
	area.CutLeft(22)
	b.drawEnd(n.Child(area.CutRight(170)))
	area.CutRight(22)
	b.drawLedger(n.Child(area))
}

// account is one column of the ledger.
type account struct {
	caption, name, help string
	sum                 func(*coldwar.PowerView) coldwar.Sum
	write               func(int) string
}

var accounts = []account{
	{"Income", "Income", "What its factories and economic control would pay in a growth turn now.",
		func(v *coldwar.PowerView) coldwar.Sum { return v.Income }, words.Change},
	{"Penalties", "Penalties", "What it would pay and be paid for control of vital regions and the Middle East.",
		func(v *coldwar.PowerView) coldwar.Sum { return v.Penalties }, words.Change},
	{"Score", "Projected score", "Its final score if the game ended with the coming growth turn.",
		func(v *coldwar.PowerView) coldwar.Sum { return v.Score }, words.Figure},
}

func (b *Board) drawLedger(n *ui.Node) {
	const nameWidth = 112
	area := n.Bounds()
	heading := area.CutTop(captionHeight)
	heading.CutLeft(nameWidth)
	captions := []string{"Plays", "Cards", "Links", "Promises"}
	for _, a := range accounts {
		captions = append(captions, a.caption)
	}
	labels := n.Add(&ui.Node{Part: ui.Unread})
	for i, box := range heading.Columns(len(captions), 0) {
		signs.Caption(labels, box, ui.Centre, captions[i])
	}
	best := slices.MaxFunc(b.view.Powers[:], func(x, y coldwar.PowerView) int { return x.Score.Total - y.Score.Total }).Score.Total
	for seat, p := range b.powers {
		v, row := &b.view.Powers[seat], area.CutTop(ledgerRow)
		if p.id == b.view.Active {
			n.Fill(row.Inset(-4, 0), 4, ui.Fade(p.ink, 0.2))
		}
		name := row.CutLeft(nameWidth)
		p.drawInitial(n, name.CutLeft(13).Inset(0, 2))
		n.Label(name.Inset(2, 0).Moved(3, 0), ui.Left, ui.Bold.At(12, ui.Lighten(p.ink)), p.name)
		cells := row.Columns(len(captions), 0)
		cell := func(i int, tip func() *ui.Tip) *ui.Node {
			cell := n.Add(&ui.Node{Key: p.id + " " + captions[i], Box: cells[i], Glow: 3, Tip: func() *ui.Node { return tip().Node() }})
			cell.Say(captions[i])
			return cell
		}
		write := func(cell *ui.Node, style ui.Style, text string) { cell.Label(cell.Bounds(), ui.Centre, style, text) }
		write(cell(0, explainOrder), ui.Regular.At(12, ui.Muted), b.placeInOrder(v))
		write(cell(1, func() *ui.Tip { return ui.NewTip(p.name, "Holds "+words.Count(v.Cards, "action card")+".") }),
			ui.Regular.At(12, ui.Bright), fmt.Sprint(v.Cards))
		b.drawLinks(cell(2, func() *ui.Tip { return ui.NewTip(p.name, b.describeLinks(v), linkHelp) }), v)
		b.drawWord(cell(3, func() *ui.Tip { return b.explainWord(p, v) }), v)
		for i, a := range accounts {
			sum, style := a.sum(v), ui.Bold.At(12.5, ui.Bright)
			if sum.Total < 0 {
				style.Color = ui.Alarm
			} else if sum.Total == 0 {
				style.Color = ui.Faint
			}
			write(cell(4+i, func() *ui.Tip { return a.explain(p, v) }), style, a.write(sum.Total))
		}
		if last := cells[len(cells)-1]; v.Score.Total == best && b.view.Turn > 0 {
			n.Icon(last.Centre().Add(ui.Pt(22, 0)), 11, assets.Star, ui.Paper)
		}
	}
}

func (a account) explain(p power, v *coldwar.PowerView) *ui.Tip {
	tip := ui.NewTip(p.name+": "+strings.ToLower(a.name), a.help)
	tip.Aside = a.write(a.sum(v).Total)
	if lines := partLines(a.sum(v)); len(lines) > 0 {
		lines[0].Ruled = true
		tip.Lines = append(tip.Lines, lines...)
	}
	return tip
}

func explainOrder() *ui.Tip {
	return ui.NewTip("Order of play", "The richest power that has yet to play goes next, so spending out of turn can change the order.")
}

func (b *Board) placeInOrder(v *coldwar.PowerView) string {
	switch i := slices.Index(b.view.Order, v.ID); {
	case v.ID == b.view.Active:
		return "now"
	case v.Played:
		return "done"
	case i >= 0:
		return [...]string{"next", "second", "third", "fourth"}[i]
	}
	return "–"
}

const linkHelp = "Two powers are linked while each has a diplomat in the other's home country. They may then give each other points."

func (b *Board) describeLinks(v *coldwar.PowerView) string {
	if len(v.Links) == 0 {
		return "No diplomatic links."
	}
	var names []string
	for _, id := range v.Links {
		names = append(names, b.inSentence(id))
	}
	return "Linked with " + words.List(names, "and") + "."
}

func (b *Board) drawLinks(n *ui.Node, v *coldwar.PowerView) {
	const side, step = 13, 15
	if len(v.Links) == 0 {
		n.Label(n.Bounds(), ui.Centre, ui.Regular.At(12, ui.Faint), "–")
	}
	row := ui.Around(n.Bounds().Centre(), step*float64(len(v.Links)), side)
	for _, id := range v.Links {
		partner, _ := b.powerOf(id)
		partner.drawInitial(n, row.CutLeft(step).Inset(1, 0))
		n.Say(partner.name)
	}
}

// drawEnd charts the chance of each turn being the last.
func (b *Board) drawEnd(n *ui.Node) {
	const widest = 40
	end, area := &b.view.End, n.Bounds()
	n.Key, n.Tip = "end", func() *ui.Node { return explainEnd(end).Node() }
	signs.Caption(n, area.CutTop(captionHeight), ui.Left, "Which turn is the last")
	if len(end.Odds) == 0 {
		n.Paragraph(&area, ui.Regular.At(12, ui.Muted), end.Summary)
		return
	}
	likeliest := slices.MaxFunc(end.Odds, func(x, y coldwar.EndOdds) int { return x.Percent - y.Percent }).Percent
	area.W = min(area.W, widest*float64(len(end.Odds)))
	for i, column := range area.Columns(len(end.Odds), 3) {
		odds, turn := end.Odds[i], column.CutBottom(16)
		face, ink, bar := ui.Raised, ui.Bright, ui.Fade(ui.Muted, 0.55)
		if odds.Turn == end.Turn {
			face, ink, bar = ui.Paper, ui.Ink, ui.Paper
		}
		n.Fill(turn, 3, face)
		n.Label(turn, ui.Centre, ui.Bold.At(11.5, ink), fmt.Sprint(odds.Turn))
		column.CutBottom(2)
		n.Fill(column.CutBottom(1+(column.H-15)*float64(odds.Percent)/float64(max(1, likeliest))).Inset(4, 0), 1.5, bar)
		n.Label(column.CutBottom(14), ui.Centre, ui.Narrow.At(10.5, ui.Muted), fmt.Sprint(odds.Percent, "%"))
	}
}

func explainEnd(end *coldwar.EndView) *ui.Tip {
	return ui.NewTip("The end of the game", end.Summary, "The bars give each turn's chance of being the last, from the event cards that are left.")
}
