package coldwar

import (
	"fmt"
	"strings"

	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/board"
)

// heap is the counters of one kind in a holding box, by the sides that they may show.
type heap struct {
	sides []string
	count int
}

// holdingBox is one of the three places where a power keeps pieces off the map.
type holdingBox struct {
	name, help string
	heaps      []heap
}

func boxesOf(v *coldwar.PowerView) []holdingBox {
	return []holdingBox{
		{"Purchase", "Pieces that must be bought before they can be used.", []heap{
			{[]string{"diplomat", "agent"}, v.Purchase.Operatives}, {[]string{"military"}, v.Purchase.Military}}},
		{"Deploy", "Pieces ready to move onto the map in the maneuver phase.", []heap{
			{[]string{"diplomat"}, v.Deploy.Diplomats}, {[]string{"agent"}, v.Deploy.Agents}, {[]string{"military"}, v.Deploy.Military}}},
		{"Establish", "Spare two-sided markers, which actions put on the map. There are no more than these.", []heap{
			{[]string{"faction", "alliance"}, v.Establish.FactionAlliance},
			{[]string{"alliance", "political-control"}, v.Establish.AlliancePolitical},
			{[]string{"factory", "economic-control"}, v.Establish.FactoryEconomic}}},
	}
}

// drawBoxes sets a power's three holding boxes one above another.
// The viewer's pieces in the Deploy box are lit while they can move, and a click picks one up.
func (b *Board) drawBoxes(n *ui.Node, area ui.Rect, seat int, s *board.Surface) {
	p, v := b.powers[seat], &b.view.Powers[seat]
	const gap, columns = 2, 3
	boxes := boxesOf(v)
	height := (area.H+gap)/float64(len(boxes)) - gap
	for _, box := range boxes {
		row := n.Add(&ui.Node{Key: p.id + " box " + box.name, Box: area.CutTop(height), Tip: b.explainBox(p, box).Node})
		area.CutTop(gap)
		row.Fill(row.Bounds(), 4, ui.Fade(ui.Raised, 0.6))
		line := row.Bounds().Inset(5, 2)
		row.Label(line.CutLeft(56), ui.Left, ui.Regular.At(11.5, ui.Muted), box.name)
		for i, cell := range line.Columns(columns, 2)[:len(box.heaps)] {
			h := box.heaps[i]
			h.draw(row, cell, p.ink)
			if o, ok := optionNamed(s, "move "+h.sides[0]+" deploy"); ok && box.name == "Deploy" && seat == int(s.Viewer()) {
				button := s.MoveButton(o, ui.Offered)
				lit := row.Add(&ui.Node{Key: "deploy " + h.sides[0], Name: o.Label, Box: cell.Inset(0, -2), Glow: 4, Minor: true, OnClick: button.OnClick})
				lit.Tip = ui.NewTip(o.Label, o.Details...).Node
				lit.Outline(lit.Bounds(), 4, 1.5, ui.Accent)
			}
		}
	}
}

func (h heap) draw(n *ui.Node, cell ui.Rect, face ui.Color) {
	ink := ui.White
	if h.count == 0 {
		face, ink = ui.Raised, ui.Faint
	}
	n.Label(cell.CutLeft(12), ui.Right, ui.Bold.At(12.5, ink), fmt.Sprint(h.count))
	cell.CutLeft(3)
	for _, side := range h.sides {
		drawCounter(n, cell.CutLeft(cell.H), side, face, ink)
		cell.CutLeft(1)
	}
}

func (b *Board) explainBox(p power, box holdingBox) *ui.Tip {
	tip := ui.NewTip(box.name+" box", box.help)
	for i, h := range box.heaps {
		var names []string
		for _, side := range h.sides {
			names = append(names, b.piece(side).Name)
		}
		tip.Lines = append(tip.Lines, ui.TipLine{
			Icon: icons[h.sides[0]], IconColor: p.ink, Words: strings.Join(names, " / "), Aside: fmt.Sprint(h.count), Ruled: i == 0,
		})
	}
	return tip
}
