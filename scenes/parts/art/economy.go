package art

func money(s *sheet) {
	// The backdrop is the engine-turned pattern of a banknote.
	for angle := range every(0, 170, 10) {
		s.at(0, 55, 1, angle, func() { s.stroke(tint, 1.2, oval(0, 0, 150, 52)) })
	}
	stack := func(x, top float64) {
		for y := 102.0; y >= top; y -= 7 {
			s.box(dark, x-17, y, 34, 7)
			s.box(mid, x-16, y+1, 32, 5)
			for notch := range every(-12, 12, 4.6) {
				s.box(paper, x+notch, y+1, 1.2, 5)
			}
		}
	}
	stack(-98, 88)
	stack(-62, 67)
	stack(62, 53)
	stack(98, 81)
	s.symmetric(ink, "M0,12 L8,7 12,12 22,9 12,30 C30,42 44,62 44,84 Q44,106 22,106 H0")
	s.line(dark, 5, "M-13,31 H13")
	s.line(dark, 2, "M12,31 Q24,27 28,35 M12,31 Q20,34 20,42")
	s.disc(paper, 0, 73, 23)
	s.ring(ink, 1.5, 0, 73, 19)
	s.star(dark, 0, 73, 14)
	s.ground(dark, 106)
}

func oil(s *sheet) {
	s.disc(paper, 0, 72, 66)
	for y := range every(56, 100, 10) {
		s.box(tint, -far, y, 2*far, (y-46)/8)
	}
	derrick := func(t tone, x, scale float64) {
		s.at(x, 100, scale, 0, func() {
			s.mirrored(func() {
				s.line(t, 3, "M20,0 L4,-76 M0,-76 H8")
				s.line(t, 1.5, "M20,0 L-15,-22 H15 L-11,-42 H11 L-7.5,-59 H7.5 L-4,-76")
			})
		})
	}
	derrick(mid, -116, 0.5)
	derrick(ink, -80, 1.1)
	s.line(ink, 4, "M76,100 L88,60 100,100 M80,86 H96")
	s.line(ink, 5, "M64,52 L114,68")
	s.line(ink, 1.5, "M57,58 V100 M112,68 V88")
	s.shape(ink, "M68,39 Q54,46 56,66 L67,58")
	s.disc(ink, 113, 90, 8)
	s.symmetric(dark, "M0,8 C8,30 28,44 28,65 C28,82 15,92 0,92")
	s.stroke(paper, 4, arc(0, 64, 19, 19, 110, 180))
	s.ground(dark, 99)
}

func factory(s *sheet) {
	s.at(62, 66, 1, 0, func() {
		for angle := range every(0, 330, 30) {
			s.at(0, 0, 1, angle, func() { s.symmetric(tint, "M0,-68 H7 L11,-50 H0") })
		}
		s.ring(tint, 24, 0, 0, 43)
	})
	for i, x := range []float64{-78, -56, -34} {
		s.at(x, 26+6*float64(i), 1, 0, func() {
			s.shape(mid, "M-3,-2 C-8,-16 6,-22 18,-20 C26,-32 44,-26 54,-34 L70,-34 C56,-18 40,-22 32,-14 C20,-8 8,-14 3,-2")
			s.symmetric(dark, "M0,0 H5 L8,70 H0")
			s.box(paper, -5.3, 6, 10.6, 3)
		})
	}
	s.shape(ink, "M-96,110 V70 H-20 L8,52 V70 L36,52 V70 L64,52 V70 L92,52 V110")
	for x := range every(-86, 80, 14) {
		s.box(paper, x, 78, 8, 7)
		s.box(paper, x, 88, 8, 7)
	}
	s.ground(dark, 102)
}

func wheat(s *sheet) {
	s.burst(tint, 0, 80, 112, 82, 24)
	s.disc(paper, 0, 80, 72)
	s.ground(mid, 82)
	for x := range every(-330, 330, 44) {
		s.fill(ink, outline{{x / 3, 82}, {x/3 + 6, 82}, {x + 20, 112}, {x, 112}})
	}
	ear := func(t tone, angle, scale float64) {
		s.at(0, 122, scale, angle, func() {
			s.line(t, 2.6, "M0,0 V-92")
			s.symmetric(t, "M0,-114 Q8,-102 0,-93")
			s.mirrored(func() {
				for y := range every(-91, -54, 9) {
					s.at(1, y, 1, 0, func() {
						s.shape(t, "M0,0 Q0,-10 11,-13 Q12,-2 0,0")
						s.line(t, 0.7, "M10,-12 L14,-24")
					})
				}
			})
		})
	}
	s.mirrored(func() { ear(dark, 29, 0.96) })
	ear(dark, 0, 1.02)
}

func trade(s *sheet) {
	for x := range every(-240, 240, 30) {
		s.at(x, 0, 1, 0, func() {
			s.shape(tint, "M0,-3 H14 L36,26 14,55 H0 L22,26")
			s.shape(tint, "M0,55 H14 L-8,84 14,113 H0 L-22,84")
		})
	}
	for _, angle := range []float64{0, 180} {
		s.at(0, 55, 1, angle, func() {
			s.shape(ink, "M-92,-2 C-86,-44 4,-58 58,-34 L65,-46 90,-6 42,-8 50,-20 C4,-42 -72,-36 -92,-2")
		})
	}
	s.at(0, 55, 1, -6, func() {
		s.box(dark, -29, -27, 58, 54)
		s.box(paper, -22, -20, 44, 40)
		s.line(mid, 1.6, "M-22,-10 H22 M-22,0 H22 M-22,10 H22")
		s.line(dark, 8, "M-22,20 L22,-20")
		s.mirrored(func() {
			s.disc(paper, 25.5, -23.5, 1.3)
			s.disc(paper, 25.5, 23.5, 1.3)
		})
	})
}
