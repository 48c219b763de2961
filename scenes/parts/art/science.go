package art

import "math"

func atom(s *sheet) {
	s.halftone(mid, func(x, y float64) float64 { return (math.Hypot(x, y-55) - 52) / 26 })
	for _, angle := range []float64{0, 60, 120} {
		s.at(0, 55, 0.96, angle, func() { s.stroke(ink, 4.2, oval(0, 0, 54, 19)) })
	}
	for _, angle := range []float64{0, 120, 240} {
		s.at(0, 55, 0.96, angle, func() {
			s.disc(pale, 46, -10, 7.5)
			s.disc(dark, 46, -10, 5.2)
		})
	}
	s.disc(dark, 0, 55, 10)
	s.disc(paper, -3, 52, 2.6)
}

func rocket(s *sheet) {
	s.night(ink)
	s.disc(paper, 104, 26, 17)
	s.disc(tint, 98, 21, 4.5)
	s.disc(tint, 110, 31, 3.2)
	s.disc(tint, 99, 34, 2)
	s.at(10, 48, 1.05, 55, func() {
		s.symmetric(mid, "M0,30 H8 L30,190 H0")
		s.symmetric(paper, "M0,32 H6 Q12,52 0,88")
		s.symmetric(dark, "M0,4 H12 Q28,16 26,44 Q20,30 8,28 V33 H0")
		s.symmetric(paper, "M0,-58 C16,-40 18,-4 10,28 H0")
		s.symmetric(dark, "M0,-58 Q7,-50 10.4,-38 H0")
		s.disc(dark, 0, -18, 7.5)
		s.disc(mid, 0, -18, 4.8)
		s.line(dark, 3, "M0,10 V38")
	})
	s.cloud(pale, -112, 114, 1.7)
	s.cloud(paper, -66, 116, 1.1)
}

func satellite(s *sheet) {
	s.night(dark)
	s.disc(mid, -40, 326, 244)
	s.disc(ink, -40, 326, 240)
	s.shape(mid, "M-96,100 Q-70,88 -50,93 L-36,90 -20,97 -38,103 -30,112 H-84 M8,98 L34,102 50,112 H14")
	for r := range every(36, 66, 14) {
		s.stroke(mid, 2.2, arc(26, 44, r, r, -42, 22))
	}
	s.at(26, 44, 1, -8, func() {
		s.line(paper, 1.8, "M-6,-20 L-122,-42 M-6,20 L-116,38")
		s.line(tint, 1.4, "M-16,-8 L-136,-18 M-16,8 L-132,12")
		s.disc(mid, 0, 0, 25)
		s.disc(paper, 2.5, -2.5, 21.4)
		s.stroke(ink, 1.5, arc(0, 0, 9, 25, -90, 90))
		s.line(ink, 4, "M-4,-13 L-15,-14 M-4,11 L-15,12")
	})
}

func computer(s *sheet) {
	// The backdrop is punched tape.
	s.stripes(tint, 0, 22, 28)
	scatter(520, func(x, y, _ float64) { s.box(paper, 6*math.Floor(x/6), 7*math.Floor(y/7)+1, 2.6, 4.4) })
	s.mirrored(func() {
		s.box(ink, 48, 18, 52, 90)
		s.box(dark, 52, 23, 44, 40)
		s.line(tint, 1, "M54,39 L66,57 H82 L94,39")
		for _, x := range []float64{63, 85} {
			s.disc(paper, x, 37, 9.5)
			s.burst(dark, x, 37, 7.5, 2.4, 3)
		}
		for y := range every(72, 96, 6) {
			s.box(dark, 56, y, 36, 2.2)
		}
	})
	s.line(dark, 10, "M-33,33 H33 V75 H-33 V33")
	s.box(paper, -31, 35, 62, 38)
	s.line(ink, 2.4, "M-26,58 H-16 L-10,43 -2,66 5,48 10,58 H26")
	s.box(dark, -12, 78, 24, 8)
	s.symmetric(ink, "M0,85 H36 L44,104 H0")
	for row := range every(0, 2, 1) {
		for x := range every(-32-2*row, 30+2*row, 6.6+0.44*row) {
			s.box(paper, x, 88+5*row, 4.6, 3)
		}
	}
	s.ground(dark, 104)
}

func globe(s *sheet) {
	for rx := range every(62, 240, 22) {
		s.stroke(tint, 2, oval(0, 55, rx, 50+rx/4))
	}
	s.stripes(tint, 0, 2, 22)
	s.disc(paper, 0, 55, 52)
	s.disc(ink, 0, 55, 48)
	s.at(0, 55, 1, 0, func() {
		s.stroke(mid, 0.9, oval(0, 0, 17, 47.5), oval(0, 0, 35, 47.5))
		s.line(mid, 0.9, "M-47.5,0 H47.5 M-41,-24 H41 M-41,24 H41")
		s.shape(paper, "M-36,-27 Q-28,-38 -18,-41 L-20,-34 -14,-35 -9,-29 -18,-24 -23,-16 -23,-11 -27,-15 -33,-13 -32,-7 -27,-6 -25,-1 "+
			"-19,-3 -10,3 -2,9 -5,18 -11,24 -15,33 -16,41 -21,35 -22,19 -28,9 -27,1 -39,-8 -42,-16")
		s.shape(paper, "M-11,-43 L2,-44 -1,-38 -6,-34")
		s.shape(paper, "M9,-19 V-25 L14,-26 13,-30 19,-33 15,-37 20,-40 Q36,-31 42,-15 L36,-17 30,-22 27,-19 22,-25 16,-23 14,-19")
		s.shape(paper, "M11,-16 L20,-18 25,-14 34,-14 38,-4 44,-2 38,9 36,20 27,31 23,28 22,14 19,4 9,4 4,-3 6,-10")
	})
	s.ring(dark, 2.5, 0, 55, 48)
}
