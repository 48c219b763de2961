package art

import (
	"math"

	"brinkmanship/engine/rules"
)

// ground covers everything below y, or the whole sheet from -far.
func (s *sheet) ground(t tone, y float64) { s.box(t, -far, y, 2*far, far-y) }

func (s *sheet) rays(t tone, x, y, step float64) {
	var wedges []outline
	for angle := range every(step/4-90, 269, step) {
		wedges = append(wedges, outline{{}, polar(far, angle), polar(far, angle+step/2)})
	}
	s.at(x, y, 1, 0, func() { s.fill(t, wedges...) })
}

func (s *sheet) ripples(t tone, x, y, width, step float64) {
	var rings []outline
	for r := range every(step, 260, step) {
		rings = append(rings, arc(x, y, r+width, r+width, 0, 360), arc(x, y, r, r, 360, 0))
	}
	s.fill(t, rings...)
}

func (s *sheet) stripes(t tone, angle, width, step float64) {
	var bars []outline
	for y := range every(-20*step, 20*step, step) {
		bars = append(bars, outline{{-far, y}, {far, y}, {far, y + width}, {-far, y + width}})
	}
	s.at(0, 55, 1, angle, func() { s.fill(t, bars...) })
}

// halftone paints a screen of dots whose radius depends on their place.
func (s *sheet) halftone(t tone, radius func(x, y float64) float64) {
	for y := range every(-40, 115, 5) {
		for x := range every(-200+math.Mod(y+40, 10), 200, 10) {
			if r := radius(x, y); r > 0.4 {
				s.disc(t, x, y, min(r, 4.4))
			}
		}
	}
}

// sea covers everything below a scalloped line.
func (s *sheet) sea(t tone, y, shift float64) {
	o := outline{{far, far}, {-far, far}}
	for x := range every(shift-far, far, 22) {
		o = append(o, arc(x, y-3, 11, 5, 180, 0)...)
	}
	s.fill(t, o)
}

func (s *sheet) cloud(t tone, x, y, scale float64) {
	s.at(x, y, scale, 0, func() {
		s.shape(t, "M-30,0 C-36,-8 -26,-16 -18,-12 C-16,-26 4,-28 9,-16 C16,-20 24,-16 24,-10 C32,-11 35,-3 31,0")
	})
}

// scatter calls draw at places that look random but never change, with a size from 0 to 1.
func scatter(n int, draw func(x, y, size float64)) {
	rng := rules.Rand(n)
	for range n {
		draw(float64(rng.IntN(400)-200), float64(rng.IntN(150)-40), float64(rng.IntN(100))/100)
	}
}

func (s *sheet) night(t tone) {
	s.ground(t, -far)
	scatter(110, func(x, y, size float64) {
		if size > 0.85 {
			s.burst(paper, x, y, 4, 1, 4)
		} else {
			s.disc(tint, x, y, 0.4+0.7*size)
		}
	})
}

func (s *sheet) skyline(t tone, foot, tallest float64) {
	rng := rules.Rand(foot)
	for x := range every(-220, 220, 13) {
		height := tallest * float64(30+rng.IntN(70)) / 100
		s.box(t, x, foot-height, 13.5, height)
	}
}
