package art

import (
	"math"
	"slices"

	"brinkmanship/assets"
)

// The things in this file appear in several pictures. Those that stand are placed by their feet.

func (s *sheet) person(t tone, x, y, scale float64, cheering bool) {
	s.at(x, y, scale, 0, func() {
		s.disc(t, 0, -26, 3.6)
		s.line(t, 7, "M0,-18 V-12")
		s.line(t, 3, "M-2,-11 L-3,-1 M2,-11 L3,-1")
		if cheering {
			s.line(t, 2.4, "M-3,-20 L-9,-29 M3,-20 L9,-29")
		} else {
			s.line(t, 2.4, "M-3,-20 L-6,-11 M3,-20 L6,-11")
		}
	})
}

// crowd is a row of heads and shoulders from edge to edge.
func (s *sheet) crowd(t tone, y, shift float64) {
	for x := range every(shift-270, 270, 15) {
		top := y + 2.5*math.Sin(x)
		s.disc(t, x, top, 4.6)
		s.disc(t, x, top+14, 10.5)
	}
	s.ground(t, y+13)
}

func (s *sheet) palm(t tone, x, y, scale float64) {
	s.at(x, y, scale, 0, func() {
		s.line(t, 3, "M-6,0 Q-6,-26 0,-46")
		s.at(0, -46, 1, 0, func() {
			s.mirrored(func() {
				s.shape(t, "M0,0 Q16,-10 27,4 Q14,-2 0,2 M0,0 Q6,-17 22,-13 Q9,-8 1,2")
				s.shape(t, "M0,-1 Q16,1 17,17 Q10,6 0,3")
			})
		})
	})
}

func (s *sheet) helicopter(t tone, x, y, scale float64) {
	s.at(x, y, scale, 5, func() {
		s.shape(t, "M-16,-10 H14 Q30,-8 33,4 Q32,11 20,11 H-10 L-22,1 -56,-3 -62,-17 H-58 L-52,-7 H-22")
		s.line(t, 1.8, "M-48,-18 H50 M1,-18 V-10 M-12,17 H24 L28,14 M-4,11 V17 M16,11 V17 M-66,-20 L-54,-10")
		s.shape(paper, "M15,-6 Q25,-5 28,2 H15 M0,-6 H11 V2 H0")
	})
}

func (s *sheet) parachute(t tone, x, y, scale float64) {
	s.at(x, y, scale, 0, func() {
		s.symmetric(t, "M0,-26 Q13,-26 14,-14 Q9,-17 5,-14 Q2,-17 0,-16")
		s.line(t, 0.8, "M-13,-14 L0,0 13,-14 M-5,-14 L0,0 5,-14")
	})
}

func (s *sheet) candle(x, y, height float64) {
	s.box(paper, x-3.5, y-height, 7, height)
	s.at(x, y-height-1.5, 1, 0, func() { s.symmetric(tint, "M0,-11 Q6,-1 0,0") })
}

func (s *sheet) flower(stem, petals tone, x, y, scale, angle float64) {
	s.at(x, y, scale, angle, func() {
		s.line(stem, 1.8, "M0,0 V-36")
		s.shape(stem, "M0,-10 Q2,-22 12,-23 Q11,-12 0,-10 M0,-16 Q-2,-26 -10,-27 Q-9,-18 0,-16")
		for turn := range every(0, 300, 60) {
			p := polar(6.5, turn)
			s.disc(petals, p.x, p.y-42, 4.2)
		}
		s.disc(stem, 0, -42, 3)
	})
}

func (s *sheet) house(t tone, x, y, scale float64) {
	s.at(x, y, scale, 0, func() {
		s.symmetric(t, "M0,-28 L16,-15 H13 V0 H0")
		s.box(t, 6, -27, 3.5, 8)
		s.box(paper, -8, -13, 5, 6)
		s.box(paper, 3, -13, 5, 6)
	})
}

func (s *sheet) lorry(t tone, x, y, scale, angle float64) {
	s.at(x, y, scale, angle, func() {
		s.shape(t, "M-22,-5 V-20 Q-22,-23 -18,-23 H5 V-9 H7 V-19 H15 L18,-13 24,-12 V-5")
		s.box(paper, 9.5, -17, 5, 4)
		for _, x := range []float64{-15, -6, 17} {
			s.disc(t, x, -4, 4.2)
		}
	})
}

// warship is a small silhouette on its waterline.
func (s *sheet) warship(t tone, x, y, scale float64) {
	s.at(x, y, scale, 0, func() {
		s.shape(t, "M-24,-5 H-13 V-9 H-8 V-15 H-4 V-9 H0 V-19 H2 V-13 H7 V-8 H13 V-5 L27,-7 22,0 H-22")
	})
}

func (s *sheet) mountains(t tone, foot, scale float64) {
	s.at(0, foot, scale, 0, func() {
		s.shape(t, "M-500,200 V0 L-270,-40 -220,-12 -170,-48 -128,-20 -88,-58 -52,-26 -22,-44 18,-14 66,-62 104,-26 134,-44 180,-10 236,-46 500,0 V200")
	})
}

// arrow points from one place to another.
func (s *sheet) arrow(t tone, width float64, from, to point) {
	length := math.Hypot(to.x-from.x, to.y-from.y) / width
	s.at(to.x, to.y, width, heading(from, to), func() {
		s.fill(t, outline{{}, {-1.6, -1.3}, {-1.6, -0.5}, {-length, -0.5}, {-length, 0.5}, {-1.6, 0.5}, {-1.6, 1.3}})
	})
}

func (s *sheet) dashes(t tone, width float64, from, to point) {
	s.at(from.x, from.y, 1, heading(from, to), func() {
		for x := range every(0, math.Hypot(to.x-from.x, to.y-from.y), 5*width) {
			s.box(t, x, -width/2, 3*width, width)
		}
	})
}

// chart is a view of the Earth: the place at the centre of the sheet, and the sheet's units to a degree of latitude.
type chart struct{ lon, lat, scale float64 }

// land paints the named territories, or all that are in view if none is named.
func (s *sheet) land(t tone, c chart, names ...string) {
	world, across := assets.World(), c.scale*math.Cos(c.lat*math.Pi/180)
	inView := func(p point) bool { return math.Abs(p.x) < far && math.Abs(p.y) < far }
	var coasts []outline
	for _, territory := range world.Territories {
		if len(names) > 0 && !slices.Contains(names, territory.Name) {
			continue
		}
		for _, ring := range slices.Concat(territory.Polygons...) {
			var coast outline
			for _, index := range ring {
				start := len(coast)
				for _, p := range world.Arcs[max(index, ^index)] {
					coast = append(coast, point{(p.Lon - c.lon) * across, 55 - (p.Lat-c.lat)*c.scale})
				}
				if index < 0 {
					slices.Reverse(coast[start:])
				}
			}
			if slices.ContainsFunc(coast, inView) {
				// What lies far off is drawn in to the margin, which spares the rasteriser its length.
				for i, p := range coast {
					coast[i] = point{max(-far, min(far, p.x)), max(-far, min(far, p.y))}
				}
				coasts = append(coasts, coast)
			}
		}
	}
	s.fill(t, coasts...)
}
