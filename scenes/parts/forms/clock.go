package forms

import (
	"math"

	"brinkmanship/engine/ui"
)

// DrawClock draws the program's emblem: a clock at two minutes to twelve.
func DrawClock(n *ui.Node, centre ui.Point, radius float64) {
	towards := func(minutes, reach float64) ui.Point {
		sin, cos := math.Sincos(minutes * math.Pi / 30)
		return centre.Add(ui.Pt(sin, -cos).Mul(radius * reach))
	}
	disc := func(r float64, c ui.Color) { n.Fill(ui.Around(centre, 2*r, 2*r), r, c) }
	disc(radius, ui.Paper)
	for minutes := 0.0; minutes < 60; minutes += 5 {
		n.Line(towards(minutes, 0.76), towards(minutes, 0.9), radius/18, ui.Ink)
	}
	n.Line(centre, towards(-1.0/6, 0.48), radius/9, ui.Ink)
	n.Line(centre, towards(-2, 0.84), radius/15, ui.Red)
	disc(radius/9, ui.Ink)
}
