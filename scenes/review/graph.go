package review

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
)

// seatShapes tell the graph's lines apart without their colours.
var seatShapes = []ui.Icon{assets.Star, assets.Circle, assets.Diamond, assets.Triangle}

func seatShape(seat int) ui.Icon { return seatShapes[seat%len(seatShapes)] }

// graph is where a game's moments lie in a box.
type graph struct {
	plot    ui.Rect
	moments []seat.Moment
}

func (g graph) x(point int) float64 {
	first, last := g.moments[0].Point, g.moments[len(g.moments)-1].Point
	return g.plot.X + g.plot.W*float64(point-first)/float64(last-first)
}

func (g graph) y(chance float64) float64 { return g.plot.Bottom() - g.plot.H*chance }

// turns lists the first moment of each turn.
func (g graph) turns() []seat.Moment {
	return slices.CompactFunc(slices.Clone(g.moments), func(a, b seat.Moment) bool { return a.Turn == b.Turn })
}

// buildGraph cuts the graph of the chances to win, and its legend, from the top of area.
func (r *Dialog) buildGraph(parent *ui.Node, area *ui.Rect) {
	const height, axis = 204, 38
	found := r.work().Review
	n := parent.Add(&ui.Node{Box: area.CutTop(height), Part: ui.Unread})
	g := graph{ui.Box(axis, pinSize+6, area.W-axis-6, height-pinSize-26), found.Moments}
	g.drawGrid(n)
	var pins []pin
	for i, s := range found.Swings {
		pins = append(pins, pin{g.x(s.To), swingMark(i), ui.Paper})
	}
	for i, m := range found.Mistakes {
		pins = append(pins, pin{g.x(m.Point), mistakeMark(i), ui.Advice})
	}
	g.drawPins(n, pins)
	for seat := range found.Moments[0].Chances {
		g.drawLine(n, seat, r.table.SeatColor(rules.Seat(seat)), rules.Seat(seat) == r.seat)
	}
	for i, m := range g.moments[1:] {
		from := g.x(g.moments[i].Point)
		n.Add(&ui.Node{Key: fmt.Sprint("moment ", i), Box: ui.Box(from, g.plot.Y, g.x(m.Point)-from, g.plot.H), Glow: 1, Minor: true,
			OnClick: func() { r.visit(m.Point, nil) },
			Tip:     func() *ui.Node { return ui.NewTip(words.TurnTitle(m.Turn), r.standing(m)...).Node() }})
	}
	for _, m := range g.turns() {
		parent.Say(fmt.Sprintf("%s: %s.", words.TurnTitle(m.Turn), strings.Join(r.standing(m), ", ")))
	}
	r.buildLegend(parent.Add(&ui.Node{Part: ui.Unread}), area)
}

// standing gives each seat's chance in words.
func (r *Dialog) standing(m seat.Moment) (all []string) {
	for seat, chance := range m.Chances {
		all = append(all, r.table.SeatName(rules.Seat(seat))+" "+share(chance))
	}
	return all
}

func (g graph) drawGrid(n *ui.Node) {
	style := ui.Regular.At(11, ui.Muted)
	n.Fill(g.plot, 0, ui.Panel)
	for _, chance := range []float64{0, 0.25, 0.5, 0.75, 1} {
		n.Fill(ui.Box(g.plot.X, g.y(chance)-0.5, g.plot.W, 1), 0, ui.Raised)
		n.Label(ui.Box(0, g.y(chance)-7, g.plot.X-6, 14), ui.Right, style, share(chance))
	}
	free, prefix := 0.0, "Turn "
	for _, m := range g.turns() {
		x, label := g.x(m.Point), fmt.Sprint(prefix, m.Turn)
		n.Fill(ui.Box(x-0.5, g.plot.Y, 1, g.plot.H), 0, ui.Raised)
		if width := style.Width(label) + 1; m.Turn > 0 && x >= free && x+width <= n.Box.W {
			n.Label(ui.Box(x, g.plot.Bottom()+4, width, 14), ui.Left, style, label)
			free, prefix = x+width+6, ""
		}
	}
}

func (g graph) drawLine(n *ui.Node, who int, ink ui.Color, own bool) {
	const apart = 90
	width := 1.5
	if own {
		width = 2.5
	}
	at := func(m seat.Moment) ui.Point { return ui.Pt(g.x(m.Point), g.y(m.Chances[who])) }
	nextShape := g.plot.X + apart*float64(who+1)/5
	for i, m := range g.moments[1:] {
		if n.Line(at(g.moments[i]), at(m), width, ink); at(m).X >= nextShape {
			n.Icon(at(m), 11, seatShape(who), ink)
			nextShape = at(m).X + apart
		}
	}
}

// pin marks a place on the graph that a row tells of.
type pin struct {
	x    float64
	mark string
	ink  ui.Color
}

// drawPins sets the pins above the graph, moved apart where they would touch.
func (g graph) drawPins(n *ui.Node, pins []pin) {
	const step = pinSize + 2
	slices.SortStableFunc(pins, func(a, b pin) int { return int(a.x - b.x) })
	free := 0.0
	for i, p := range pins {
		x := min(max(p.x, free), n.Box.W-pinSize/2-step*float64(len(pins)-1-i))
		free = x + step
		n.Line(ui.Pt(x, pinSize), ui.Pt(p.x, g.plot.Y), 1, p.ink)
		n.Dashes(ui.Pt(p.x, g.plot.Y), ui.Pt(p.x, g.plot.Bottom()), 1, ui.Fade(p.ink, 0.6))
		drawPin(n, ui.Pt(x, pinSize/2), p.mark, p.ink)
	}
}

func (r *Dialog) buildLegend(n *ui.Node, area *ui.Rect) {
	const height, shape = 20, 16
	var line ui.Rect
	for seat, info := range r.table.Seats() {
		style := ui.Bold.At(12.5, r.table.SeatColor(rules.Seat(seat)))
		width := style.Width(info.Name) + 14
		if shape+width > line.W {
			line = area.CutTop(height)
		}
		n.Icon(line.CutLeft(shape).Centre(), 11, seatShape(seat), style.Color)
		n.Label(line.CutLeft(width), ui.Left, style, info.Name)
	}
}
