package midnight

import (
	"fmt"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/parts/signs"
)

const stripWidth, stripHeight = 900, 60

// buildStrip shows, under the map, the strategic tracks and what each side has to spend.
func (b *Board) buildStrip(n *ui.Node) {
	n.TipsAbove = true
	n.Fill(n.Bounds(), 0, signs.StripFace)
	area := n.Bounds().Inset(16, 5)
	b.drawPurses(n.Child(area.CutLeft(262)))
	area.CutLeft(18)
	for i, box := range area.Columns(len(b.view.Outlook), 18) {
		drawOutlook(n.Child(box), &b.view.Outlook[i])
	}
}

func drawOutlook(n *ui.Node, track *midnight.TrackView) {
	n.Key, n.Tip = "outlook "+track.ID, func() *ui.Node { return explainTrack(track).Node() }
	area, colour := n.Bounds(), ui.Paper
	if leader, ok := sideOf(track.Leader); ok {
		colour = ui.Lighten(leader.ink)
	}
	signs.Caption(n, area.CutTop(16), ui.Left, track.Name)
	boxes := signs.Track(n, area.CutTop(13), len(track.Boxes), func(i int) ui.Color {
		if track.Boxes[i].Marks > 0 {
			return colour
		}
		return ui.Color{}
	})
	for i, box := range boxes {
		sign := ui.Muted
		if track.Boxes[i].Marks > 0 {
			sign = ui.Ink
		}
		if winner, ok := sideOf(track.Boxes[i].Award); ok {
			n.Icon(box.Centre(), 10, winner.marker, sign)
		}
	}
	n.Label(area, ui.Left, ui.Regular.At(12, ui.Bright), track.Summary)
}

func explainTrack(track *midnight.TrackView) *ui.Tip {
	tip := ui.NewTip(track.Name, track.Help)
	for i, box := range track.Boxes {
		line := ui.TipLine{Lead: box.Name + ":", Words: box.Text, Color: ui.FadedInk, Ruled: i == 0}
		if box.Marks > 0 {
			line.Color, line.Aside = ui.Rust, "now"
		}
		tip.Lines = append(tip.Lines, line)
	}
	return tip
}

// figure is one of the numbers that a side keeps.
type figure struct {
	// one is the caption of a single thing, where that differs.
	caption, one, name, help string
	icon                     ui.Icon
	value                    func(*midnight.SideView) string
	alarming                 func(*midnight.SideView) bool
}

var figures = []figure{
	{"Money", "", "Money in the deck", "Money cards still to come this turn. Each buys one action. A figure after a minus sign is money owed, which takes the next of them.", assets.Coins,
		func(s *midnight.SideView) string {
			if s.Owed > 0 {
				return fmt.Sprintf("%d −%d", s.Money, s.Owed)
			}
			return fmt.Sprint(s.Money)
		}, func(s *midnight.SideView) bool { return s.Owed > 0 }},
	{"Unrest", "", "Unrest at home", "At 3 the homeland is in crisis.", assets.Fire,
		func(s *midnight.SideView) string { return fmt.Sprint(s.Unrest) }, func(s *midnight.SideView) bool { return s.Crisis }},
	{"Rerolls", "Reroll", "Rerolls", "Each has one die rolled again, whoever rolled it.", assets.Reroll,
		func(s *midnight.SideView) string { return fmt.Sprint(s.Rerolls) }, nil},
	{"Spies", "Spy", "Spies in the pool", "Spies that are not yet on the map.", assets.Eye,
		func(s *midnight.SideView) string { return fmt.Sprint(s.Spies) }, nil},
}

// unit is the caption that follows a side's figure.
func (f figure) unit(s *midnight.SideView) string {
	if f.one != "" && f.value(s) == "1" {
		return f.one
	}
	return f.caption
}

func (f figure) colour(s *midnight.SideView) ui.Color {
	if f.alarming != nil && f.alarming(s) {
		return ui.Alarm
	}
	return ui.Bright
}

func (b *Board) drawPurses(n *ui.Node) {
	area := n.Bounds()
	names, labels := area.CutLeft(40), n.Add(&ui.Node{Part: ui.Unread})
	names.CutTop(16)
	for _, s := range sides {
		labels.Label(names.CutTop(17), ui.Left, ui.Bold.At(12, ui.Lighten(s.ink)), s.name)
	}
	for i, box := range area.Columns(len(figures), 0) {
		f := figures[i]
		column := n.Add(&ui.Node{Key: "figure " + f.caption, Box: box, Tip: ui.NewTip(f.name, f.help).Node})
		rows := column.Bounds()
		signs.Caption(column, rows.CutTop(16), ui.Centre, f.caption)
		column.Name = f.caption
		for j, s := range sides {
			v := &b.view.Sides[j]
			column.Name += ", " + s.name + " " + f.value(v)
			column.Label(rows.CutTop(17), ui.Centre, ui.Bold.At(13, f.colour(v)), f.value(v))
		}
	}
}
