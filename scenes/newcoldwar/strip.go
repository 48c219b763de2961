package newcoldwar

import (
	"fmt"
	"strconv"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/parts/signs"
)

const stripWidth, stripHeight = 960, 60

// buildStrip shows, under the map, what the viewer holds in reserve, and the tracks.
func (b *Board) buildStrip(n *ui.Node) {
	const gap = 16
	n.TipsAbove = true
	n.Fill(n.Bounds(), 0, signs.StripFace)
	area := n.Bounds().Inset(12, 4)
	if me := indexOf(b.view.Viewer); me >= 0 {
		b.drawReserves(n.Child(area.CutLeft(262)), me)
		area.CutLeft(gap)
	}
	b.drawTurns(n.Child(area.CutRight(area.W * 0.26)))
	area.CutRight(gap)
	b.drawMedia(n.Child(area.CutRight(area.W * 0.38)))
	area.CutRight(gap)
	b.drawPrestige(n.Child(area))
}

func (b *Board) drawReserves(n *ui.Node, me int) {
	area := n.Bounds()
	for _, f := range figures {
		if f.caption == "" {
			continue
		}
		value := f.value(&b.view.Powers[me])
		width := ui.Bold.At(11.5, ui.Faint).Width(f.caption) + 14
		if f.name == "Vetoes left" {
			width = area.W
		}
		column := n.Add(&ui.Node{Key: "figure " + f.name, Name: f.name + " " + value, Box: area.CutLeft(width), Tip: ui.NewTip(f.name, f.help).Node})
		rows := column.Bounds()
		signs.Caption(column, rows.CutTop(16), ui.Centre, f.caption)
		column.Label(rows.CutTop(28), ui.Centre, ui.Narrow.At(17, ui.Bright), value)
	}
}

// middle is the index of box 0 on the prestige and media tracks.
const middle = 5

func (b *Board) drawPrestige(n *ui.Node) {
	n.Key, n.Name, n.Tip = "prestige", "Prestige", func() *ui.Node { return b.explainPrestige().Node() }
	area := n.Bounds()
	signs.Caption(n, area.CutTop(16), ui.Left, "Prestige")
	boxes := signs.Track(n, area.CutTop(23), len(b.guide.Prestige), func(int) ui.Color { return ui.Color{} })
	for i, box := range boxes {
		n.Label(ui.Box(box.X, area.Y, box.W, area.H), ui.Centre, ui.Narrow.At(10, ui.Muted), words.Change(i-middle))
		var here []power
		for p, v := range b.view.Powers {
			if v.Prestige == i-middle {
				here = append(here, powers[p])
			}
		}
		for j, p := range here {
			at, size := box.Centre(), 16.0
			if len(here) > 1 {
				rows := float64((len(here) + 1) / 2)
				at, size = at.Add(ui.Pt(float64(j%2)-0.5, float64(j/2)-(rows-1)/2).Mul(10.5)), 11
			}
			n.Icon(at, size, p.shape, ui.Lighten(p.ink))
		}
	}
}

func (b *Board) explainPrestige() *ui.Tip {
	tip := ui.NewTip("Prestige", "Turns 2, 5 and 8 end with a check, at which each power gets what its box gives, and a sole leader a bonus.")
	for i := len(b.guide.Prestige) - 1; i >= 0; i-- {
		line := ui.TipLine{Lead: words.Change(i-middle) + ":", Words: b.guide.Prestige[i], Color: ui.FadedInk, Ruled: len(tip.Lines) == 1}
		var here []string
		for p, v := range b.view.Powers {
			if v.Prestige == i-middle {
				here, line.Color = append(here, powers[p].name), ui.Rust
			}
		}
		line.Aside = words.List(here, "and")
		tip.Lines = append(tip.Lines, line)
	}
	return tip
}

func (b *Board) drawMedia(n *ui.Node) {
	lead, colour, summary := b.view.Media, ui.Paper, "Even"
	if lead > 0 {
		colour, summary = ui.Lighten(ui.Blue), fmt.Sprint("US and EU lead by ", lead)
	} else if lead < 0 {
		colour, summary = ui.Lighten(ui.Red), fmt.Sprint("China and Russia lead by ", -lead)
	}
	n.Key, n.Tip = "media", func() *ui.Node {
		tip := ui.NewTip("Media", summary+". "+b.view.MediaEffect)
		for i, text := range b.guide.Media[1:] {
			if text != b.guide.Media[i] {
				tip.Lines = append(tip.Lines, ui.TipLine{Lead: fmt.Sprintf("From %d:", i+1), Words: text, Color: ui.FadedInk, Ruled: i == 0})
			}
		}
		return tip.Node()
	}
	area := n.Bounds()
	signs.Caption(n, area.CutTop(16), ui.Left, "Media")
	signs.Track(n, area.CutTop(16), 2*middle+1, func(i int) ui.Color {
		if i == middle-lead {
			return colour
		}
		return ui.Color{}
	})
	n.Label(area, ui.Left, ui.Regular.At(12, ui.Bright), summary)
}

// turnEnds are the signs and names of what ends each turn of a decade.
var turnEnds = [3]struct {
	icon ui.Icon
	name string
}{{}, {assets.Medal, "Ends with a prestige check"}, {assets.Flag, "Ends with a global scoring"}}

func (b *Board) drawTurns(n *ui.Node) {
	now := b.view.Turn - 1
	n.Key, n.Tip = "turns", func() *ui.Node {
		tip := ui.NewTip("Turns")
		for i, text := range b.guide.Turns {
			line := ui.TipLine{Lead: strconv.Itoa(i+1) + ":", Words: text, Color: ui.FadedInk}
			if i == now {
				line.Color, line.Aside = ui.Rust, "now"
			}
			tip.Lines = append(tip.Lines, line)
		}
		return tip.Node()
	}
	area := n.Bounds()
	signs.Caption(n, area.CutTop(16), ui.Left, fmt.Sprint("Turn ", b.view.Turn))
	boxes := signs.Track(n, area.CutTop(16), len(b.guide.Turns), func(i int) ui.Color {
		if i == now {
			return ui.Paper
		}
		return signs.EmptyBox
	})
	for i, box := range boxes {
		ink := ui.Muted
		if i == now {
			ink = ui.Ink
		}
		if icon := turnEnds[i%len(turnEnds)].icon; icon != 0 {
			n.Icon(box.Centre(), 12, icon, ink)
		}
	}
	summary := turnEnds[now%len(turnEnds)].name
	if summary == "" {
		summary = "No scoring this turn"
	}
	n.Label(area, ui.Left, ui.Regular.At(12, ui.Bright), summary)
}
