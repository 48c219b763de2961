package art

import "math"

func protest(s *sheet) {
	s.stripes(tint, -58, 11, 22)
	placard := func(x, y, angle float64) {
		s.at(x, y, 1, angle, func() {
			s.line(dark, 2.4, "M0,0 V70")
			s.box(dark, -20, -14, 40, 28)
			s.box(paper, -18, -12, 36, 24)
			s.line(ink, 3.4, "M-12,-5 H12 M-12,4 H4")
		})
	}
	placard(-112, 54, -12)
	placard(-64, 36, 7)
	placard(66, 44, -8)
	placard(112, 32, 10)
	s.shape(ink, "M-17,112 L-14,74 -27,56 -28,36 H26 L29,52 15,74 18,112")
	for i, top := range []float64{23, 16, 13, 16} {
		finger := outline{{-21 + 13*float64(i), top}, {-20 + 13*float64(i), 42}}
		s.stroke(paper, 14.5, finger)
		s.stroke(ink, 11.5, finger)
	}
	s.line(paper, 15, "M24,50 L22,42 1,43")
	s.line(ink, 12, "M14,66 L24,51 22,42 1,43")
	s.line(paper, 1.6, "M11,50 Q0,56 0,68")
	for x := range every(-207, 207, 18) {
		y := 96 + 3*math.Sin(x)
		s.disc(dark, x, y, 5.6)
		s.disc(dark, x, y+17, 12.5)
	}
}

func press(s *sheet) {
	// The backdrop is columns of type.
	for x := range every(-198, 198, 44) {
		for y := range every(-38, 110, 7) {
			s.box(tint, x+2, y, 38-12*math.Max(0, math.Sin(x*y)), 3.4)
		}
	}
	s.at(4, 60, 1, 7, func() { s.box(mid, -62, -44, 124, 100) })
	s.at(0, 58, 1, -6, func() {
		s.box(dark, -62, -46, 124, 110)
		s.box(paper, -59.5, -43.5, 119, 110)
		s.at(-41, -36, 1, 0, func() {
			s.line(dark, 4.6, "M0,18 V0 L13,18 V0 M34,0 H23 V18 H34 M23,9 H32 M42,0 L47,18 52.5,4 58,18 63,0 M82,1.5 C68,-5 66,8 76,9 C87,10 85,23 70,16.5")
		})
		s.box(ink, -53, -11, 106, 7)
		s.box(ink, -53, 1, 50, 42)
		s.disc(paper, -28, 18, 8)
		s.shape(paper, "M-45,43 Q-44,28 -28,28 Q-12,28 -11,43")
		for y := range every(2, 54, 6) {
			s.box(mid, 2, y, 23, 2.6)
			s.box(mid, 30, y, 23, 2.6)
		}
	})
}

func disaster(s *sheet) {
	s.ground(mid, -far)
	for x := range every(-240, 260, 9) {
		y := 30 + 14*math.Sin(x)
		s.stroke(tint, 1, outline{{x, y}, {x - 7, y + 22}}, outline{{x - 10, y + 32}, {x - 17, y + 54}})
	}
	s.skyline(ink, 104, 34)
	for x := range every(-220, 220, 27) {
		s.disc(ink, x+12, 8+5*math.Cos(x), 21)
	}
	for x := range every(-220, 220, 27) {
		s.disc(dark, x, 4*math.Sin(x), 20)
	}
	s.box(dark, -far, -far, 2*far, far)
	s.at(-62, 104, 1, -13, func() {
		s.shape(dark, "M-18,8 V-52 H-6 L0,-44 6,-49 18,-36 V8")
		for y := range every(-34, -6, 11) {
			s.box(paper, -11, y, 7, 6)
			s.box(paper, 4, y, 7, 6)
		}
	})
	s.ground(dark, 100)
	s.shape(paper, "M6,8 H38 L18,40 H38 L-8,100 4,57 H-16")
	s.line(paper, 1.6, "M-8,100 L-22,105 -34,103 -44,110 M-8,100 L8,106 22,103 36,110")
}

func sport(s *sheet) {
	// The backdrop is the lanes of a running track.
	s.ground(mid, -far)
	for r := range every(92, 240, 17) {
		s.stroke(pale, 1.8, oval(0, 96, r, r*0.72))
	}
	s.fill(pale, oval(0, 96, 76, 110))
	s.mirrored(func() {
		s.line(dark, 4, "M24,22 H42 C44,42 34,52 16,56")
		s.star(paper, 100, 56, 11)
	})
	s.symmetric(ink, "M0,12 H30 V17 H27 C27,44 20,58 5,64 V72 Q6,78 16,80 V84 H0")
	s.star(paper, 0, 35, 13)
	s.symmetric(dark, "M0,84 H28 V97 H76 V110 H0")
	s.line(paper, 3, "M-3,93 L1,90 V104")
}

func faith(s *sheet) {
	// A candle stands before a row of pointed windows.
	s.ground(dark, -far)
	for x := range every(-180, 180, 45) {
		s.at(x, 0, 1, 0, func() {
			s.symmetric(ink, "M0,16 Q16,28 16,50 V98 H0")
			s.line(dark, 1.6, "M0,50 V98 M-16,62 Q-14,52 -8,48 Q-2,52 0,62 Q2,52 8,48 Q14,52 16,62 M-16,80 H16")
			s.disc(mid, 0, 38, 6)
		})
	}
	s.burst(mid, 0, 40, 52, 38, 20)
	s.disc(tint, 0, 40, 33)
	s.disc(paper, 0, 40, 27)
	s.shape(ink, "M2,14 C2,28 13,34 12,45 Q11,56 0,56 Q-12,55 -12,44 C-12,32 -2,28 2,14")
	s.symmetric(paper, "M0,37 Q9,51 0,54")
	s.line(dark, 1.8, "M0,51 V62")
	s.shape(dark, "M-14,102 V59 Q0,63 14,59 V102")
	s.shape(paper, "M-12,102 V62 Q0,65 12,62 V102")
	s.line(tint, 3, "M7,66 V80 M2,67 V72")
	s.symmetric(mid, "M0,99 H32 Q30,107 18,108 V110 H0")
}
