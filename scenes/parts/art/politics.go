package art

func capitol(s *sheet) {
	s.rays(tint, 0, 96, 12)
	s.symmetric(ink, "M0,5 L1.5,8 V13 H4 V21 C13,23 18,32 18,42 H21 V46 H19 V58 H25 V68 H72 V64 L86,59 100,64 V100 H0")
	s.mirrored(func() {
		s.line(paper, 1, "M2,25 Q6,30 6,40 M6,26 Q12,31 12.5,40")
		for x := range every(1.5, 15, 5.5) {
			s.box(paper, x, 47, 2.6, 10)
		}
		for x := range every(37, 66, 8) {
			s.box(paper, x, 75, 3.4, 7)
			s.box(paper, x, 86, 3.4, 7)
		}
		for x := range every(77, 94, 5.3) {
			s.box(paper, x, 71, 2.4, 22)
		}
	})
	s.symmetric(dark, "M0,60 L32,72 V100 H0")
	s.symmetric(paper, "M0,64.5 L19,71.5 H0")
	for x := range every(-26, 26, 7) {
		s.box(paper, x, 76, 3.2, 19)
	}
	s.symmetric(dark, "M0,97 H106 V102 H120 V106 H330 V120 H0")
}

func kremlin(s *sheet) {
	s.disc(tint, 0, 78, 104)
	s.disc(paper, 0, 78, 74)
	dome := func(x, y, scale float64) {
		s.at(x, y, scale, 0, func() {
			s.box(mid, -8, 0, 16, 70)
			s.symmetric(dark, "M0,-38 L1,-29 C4,-21 14,-19 14,-9 Q14,-2 8,1 H10 V4 H0")
			s.line(paper, 1.3, "M-1,-23 C-10,-14 -9,-6 -5,-1 M1,-20 C-2,-12 -1,-6 2,-1")
			s.line(paper, 3, "M0,11 V19")
		})
	}
	s.mirrored(func() {
		dome(52, 56, 1)
		dome(86, 68, 0.72)
	})
	s.ground(ink, 94)
	for x := range every(-208, 208, 13) {
		s.at(x, 0, 1, 0, func() { s.shape(ink, "M-4,95 V84 L0,87 4,84 V95") })
	}
	s.symmetric(ink, "M0,15 L8,42 H11 V52 H15 V68 H18 L20,57 22,68 H24 V110 H0")
	s.star(ink, 0, 11, 9)
	s.disc(paper, 0, 62, 8)
	s.line(dark, 1.4, "M0,56 V62 L-2.5,57")
	s.line(paper, 2.4, "M-4,44 V48 M4,44 V48")
	s.line(paper, 1.2, "M-20,77 H20")
	s.symmetric(dark, "M0,86 Q9,87 9,97 V110 H0")
}

func ballot(s *sheet) {
	s.stripes(tint, 90, 14, 28)
	s.mirrored(func() {
		s.star(ink, 77, 56, 13)
		s.star(mid, 105, 56, 9)
		s.star(mid, 125, 56, 6)
	})
	s.symmetric(dark, "M0,50 H36 L50,64 H0")
	s.line(mid, 3, "M-25,57 H25")
	s.shape(dark, "M-19,57 L-13,3 27,9 21,57")
	s.shape(paper, "M-17,57 L-11.2,5.2 24.8,10.7 19,57")
	s.line(ink, 5, "M-5,30 L2,40 16,20")
	s.box(ink, -46, 64, 92, 50)
	s.box(dark, -46, 64, 92, 4)
	s.box(paper, -50, 63, 100, 1.5)
	s.ring(paper, 2, 0, 89, 14)
	s.star(paper, 0, 89, 10)
}

func diplomacy(s *sheet) {
	s.ground(mid, -far)
	s.disc(ink, 0, 55, 76)
	s.mirrored(func() {
		s.stroke(paper, 1.5, arc(30, 50, 72, 66, -38, 56))
		for angle := range every(-40, 50, 13) {
			u := polar(1, angle)
			s.at(30+72*u.x, 50+66*u.y, 1, angle, func() {
				s.shape(paper, "M0,0 Q12,-3 12,-16 Q1,-12 0,0 M0,0 Q-2,-12 -13,-14 Q-12,-2 0,0")
			})
		}
	})
	s.shape(tint, "M6,56 C-2,38 6,18 22,6 C28,22 26,40 20,54")
	s.shape(paper, "M50,45 L42,42 C36,32 24,36 20,46 L14,52 C8,28 -16,16 -44,12 Q-42,24 -32,29 L-38,30 Q-34,40 -23,43 L-28,45 Q-22,54 -12,56 "+
		"L-15,58 Q-10,64 -6,66 Q-28,76 -56,72 Q-54,80 -47,83 L-51,87 Q-46,93 -39,93 L-40,99 Q-24,96 -12,86 C16,92 38,76 40,52")
	s.disc(dark, 35, 43, 1.7)
	s.line(dark, 1.4, "M48,46 Q57,54 56,72")
	s.shape(dark, "M53,53 Q62,50 66,56 Q58,59 53,53 M55,59 Q47,60 46,68 Q54,66 55,59 M56,62 Q64,62 66,69 Q58,69 56,62 M56,70 Q51,76 55,82 Q60,76 56,70")
}

func wall(s *sheet) {
	s.ground(mid, -far)
	s.shape(paper, "M62,22 L-330,-50 V96 M62,22 L330,-10 V60")
	s.line(dark, 3, "M50,66 L54,32 M78,66 L74,32 M54,36 L77,58 M74,36 L51,58")
	s.shape(dark, "M48,34 V15 H43 L64,5 85,15 H80 V34")
	s.box(paper, 52, 17, 11, 8)
	s.box(paper, 65, 17, 11, 8)
	for x := range every(-200, 200, 13) {
		s.stroke(dark, 1, oval(x, 53, 9, 9))
		s.burst(dark, x, 44, 3, 0.7, 4)
	}
	s.ground(dark, 60)
	for row, y := range []float64{66, 77.5, 89, 100.5} {
		for x := range every(-260+13*float64(row%2), 260, 26) {
			s.box(ink, x, y, 24.5, 10)
		}
	}
	s.shape(pale, "M-42,60 L-36,72 -40,79 -30,90 -33,97 -26,110 -25,96 -21,89 -29,78 -24,71 -26,60")
}

func flag(s *sheet) {
	s.rays(tint, -62, 100, 15)
	s.cloud(paper, 104, 92, 1.1)
	s.cloud(paper, -108, 44, 0.8)
	s.shape(dark, "M30,24 C50,26 66,16 92,22 L78,46 96,68 C70,62 56,80 22,76")
	s.shape(ink, "M-52,14 C-20,0 6,26 42,14 L46,66 C10,80 -18,54 -50,68")
	s.shape(paper, "M-51.3,33 C-20,19 8,45 43.4,33 L44.6,47 C9,60 -19,35 -50.7,49")
	s.line(dark, 4, "M-54,10 L-50,104")
	s.disc(dark, -54, 8, 4)
	s.shape(dark, "M-330,120 L-150,108 Q-90,106 -52,92 Q10,108 130,108 L330,120")
}

func leader(s *sheet) {
	s.ground(ink, -far)
	s.mirrored(func() {
		for x := range every(92, 200, 20) {
			s.box(dark, x, -far, 7, 2*far)
		}
	})
	s.shape(mid, "M-4,-60 H4 L92,110 H-92")
	s.disc(paper, 0, 44, 41)
	s.symmetric(dark, "M0,12 C9,12 12,18 11,26 Q13,28 10,32 Q9,37 6,40 V44 L25,51 Q30,54 32,78 H0")
	s.line(dark, 10, "M24,55 L42,45 47,27")
	s.line(dark, 8, "M48,24 L49,18")
	s.line(dark, 2.3, "M46,17 L44.5,10 M48.5,16 L49,8 M51,16.5 L53,9.5 M52,19 L56,13.5 M45,22 L40.5,18")
	s.symmetric(paper, "M0,45 L6,42.5 7,46 0,68")
	s.symmetric(ink, "M0,45 L2.6,47 1.3,50 2.8,59 0,68")
	s.line(mid, 1.6, "M-20,78 L-15,62")
	s.line(paper, 4.5, "M-15,62 L-13.5,58")
	s.symmetric(paper, "M0,75 H42 V81 H35 L31,110 H0")
	s.box(tint, -35, 81, 70, 3)
	s.disc(ink, 0, 97, 9)
	s.star(paper, 0, 97, 6.5)
}
