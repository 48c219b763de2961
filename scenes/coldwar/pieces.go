package coldwar

import (
	"slices"
	"strconv"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
)

// icons gives each kind of piece its icon.
var icons = map[string]ui.Icon{
	"diplomat": assets.Briefcase, "agent": assets.Incognito,
	"faction": assets.Flag, "alliance": assets.Handshake, "political-control": assets.Crown,
	"military": assets.Tank, "military-control": assets.Shield,
	"factory": assets.Factory, "economic-control": assets.Dollar,
	"vital": assets.Star, "link": assets.Link,
}

// stack is a number of pieces of one kind.
type stack struct {
	kind  string
	count int
}

// stacksOf lists what a power has in a place, the weightiest first.
func (b *Board) stacksOf(place *coldwar.PlaceView, seat int) []stack {
	p := &place.Pieces[seat]
	one := func(present bool) int {
		if present {
			return 1
		}
		return 0
	}
	return occupied(
		stack{"vital", one(place.Vital == b.powers[seat].id)},
		stack{p.Politics, one(p.Politics != "")},
		stack{"military-control", one(p.MilitaryControl)},
		stack{p.Industry, one(p.Industry != "")},
		stack{"military", p.Military}, stack{"diplomat", p.Diplomats}, stack{"agent", p.Agents},
	)
}

func occupied(stacks ...stack) []stack {
	return slices.DeleteFunc(stacks, func(s stack) bool { return s.count == 0 })
}

// pill is one power's pieces in a place, drawn as icons on its colour.
type pill struct {
	owner  power
	stacks []stack
}

// A pill's measures, as shares of its height.
const (
	pillInitial = 0.66
	pillIcon    = 0.9
	pillCount   = 0.36
	pillEnd     = 0.1
)

func (p pill) width(height float64) float64 {
	width := pillInitial + 2*pillEnd
	for _, s := range p.stacks {
		if width += pillIcon; s.count > 1 {
			width += pillCount
		}
	}
	return width * height
}

func (p pill) draw(n *ui.Node, box ui.Rect) {
	h := box.H
	n.Fill(box, h/5, p.owner.ink)
	initial := box.CutLeft(pillInitial * h)
	n.Fill(initial, h/5, ui.Mix(p.owner.ink, ui.Black, 0.35))
	n.Label(initial, ui.Centre, ui.Narrow.At(0.66*h, ui.Paper), p.owner.initial)
	box.CutLeft(pillEnd * h)
	for _, s := range p.stacks {
		n.Icon(box.CutLeft(pillIcon*h).Centre(), 0.88*h, icons[s.kind], ui.White)
		if s.count > 1 {
			n.Label(box.CutLeft(pillCount*h), ui.Centre, ui.Narrow.At(0.7*h, ui.White), strconv.Itoa(s.count))
		}
	}
}

// arrangePills sets pills in centred rows from the top of a room, as large as
// lets them all fit, and returns their boxes and the depth taken.
func arrangePills(pills []pill, room ui.Rect, tallest float64) (boxes []ui.Rect, depth float64) {
	const gap = 1.5
	for height := tallest; ; height -= 0.5 {
		var rows [][]int
		var widths []float64
		for i, p := range pills {
			w := p.width(height)
			row := slices.IndexFunc(widths, func(taken float64) bool { return taken+gap+w <= room.W })
			if row < 0 {
				row, rows, widths = len(rows), append(rows, nil), append(widths, -gap)
			}
			rows[row], widths[row] = append(rows[row], i), widths[row]+gap+w
		}
		depth = float64(len(rows))*(height+gap) - gap
		if depth > room.H || slices.Max(widths) > room.W {
			continue
		}
		boxes = make([]ui.Rect, len(pills))
		for row, members := range rows {
			x := room.X + (room.W-widths[row])/2
			for _, i := range members {
				boxes[i] = ui.Box(x, room.Y+float64(row)*(height+gap), pills[i].width(height), height)
				x += boxes[i].W + gap
			}
		}
		return boxes, depth
	}
}

// drawCounter draws one piece as a square counter.
func drawCounter(n *ui.Node, box ui.Rect, kind string, face, ink ui.Color) {
	n.Fill(box, box.H/5, face)
	n.Icon(box.Centre(), box.H*0.78, icons[kind], ink)
}

// piece is what the guide says of a kind of piece.
func (b *Board) piece(kind string) coldwar.PieceGuide {
	return b.guide.Pieces[slices.IndexFunc(b.guide.Pieces, func(p coldwar.PieceGuide) bool { return p.ID == kind })]
}
