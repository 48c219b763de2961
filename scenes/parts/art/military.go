package art

func missile(s *sheet) {
	// The backdrop is a radar screen.
	s.fill(paper, append(arc(-70, 110, far, far, -52, -22), point{-70, 110}))
	s.ripples(tint, -70, 110, 2.5, 26)
	launch := func(x, y, scale float64) {
		s.at(x, y, scale, 62, func() {
			s.symmetric(mid, "M0,54 H5 Q9,66 0,104")
			s.symmetric(dark, "M0,26 H8 L20,44 V56 L7,50 V55 H0")
			s.symmetric(dark, "M0,-26 H7 L14,-14 V-10 H0")
			s.symmetric(ink, "M0,-72 Q8,-54 8,-38 V50 H0")
			s.symmetric(dark, "M0,-72 Q5,-61 6.9,-49 H0")
			s.box(paper, -8, -36, 16, 3)
			s.box(paper, -8, 8, 8, 7)
			s.box(paper, 0, 15, 8, 7)
		})
	}
	launch(-72, 34, 0.55)
	launch(84, 76, 0.55)
	launch(6, 54, 1.15)
}

func ship(s *sheet) {
	s.disc(paper, 72, 44, 34)
	s.cloud(tint, -96, 34, 1.1)
	s.cloud(tint, 118, 52, 0.8)
	s.ground(mid, 74)
	s.shape(ink, "M-52,74 V60 H-38 L-40,40 H-26 L-22,56 H-16 L-18,36 H-4 L0,52 H4 V30 H1 V25 H24 V30 H21 V44 H30 V56 H36 V74")
	s.line(ink, 2, "M12,26 V6 M4,13 H20 M-47,60 V30 M-53,37 H-41")
	s.line(ink, 0.6, "M12,7 L-47,31 -108,72 M12,7 L112,62")
	s.shape(ink, "M40,72 V56 H55 L59,62 V72 M62,72 V62 H77 L81,70 M-58,76 V64 H-74 L-79,76")
	s.line(dark, 2.2, "M56,58 L77,50 M78,64 L97,57 M-75,67 L-96,60")
	s.line(paper, 2, "M8,34 H17 M8,48 H25")
	s.shape(dark, "M-112,73 H20 Q80,71 120,62 L102,96 H-104")
	for x := range every(-84, 84, 12) {
		s.disc(paper, x, 79, 1.4)
	}
	s.sea(paper, 88, 0)
	s.sea(ink, 90.5, 0)
	s.sea(dark, 103, 11)
}

func tank(s *sheet) {
	s.shape(tint, "M-330,110 L-170,30 -132,52 -92,16 -50,50 -14,30 36,62 92,20 150,60 190,36 330,110")
	s.shape(paper, "M-92,16 L-73,31.5 -84,29 -91,37 -97,28 -109,31.5 M92,20 L111,33 100,32 93,40 86,32 74,33.5")
	s.at(-8, 96, 1, -4, func() {
		s.line(dark, 0.9, "M-28,-58 L-36,-90")
		s.line(dark, 5, "M24,-51 L104,-56")
		s.line(dark, 8.5, "M24,-51 L42,-52 M100,-55.7 L107,-56.2")
		s.shape(ink, "M-40,-39 C-42,-58 -28,-63 -20,-63 V-68 H-4 V-64 C14,-63 30,-58 32,-39")
		s.shape(ink, "M-76,-25 L-70,-37 H50 L78,-25")
		s.box(dark, -34, -40, 60, 3.2)
		s.star(paper, -8, -51, 8)
		s.shape(dark, "M-70,-25 H72 Q80,-22 75,-14 L60,0 H-58 L-73,-14 Q-78,-22 -70,-25")
		for x := range every(-47, 50, 24) {
			s.disc(mid, x, -12, 9.5)
			s.disc(dark, x, -12, 3.4)
		}
		s.disc(mid, -66, -18, 4.4)
		s.disc(mid, 68, -18, 4.4)
		s.ground(ink, 0)
	})
}

func plane(s *sheet) {
	s.ground(mid, -far)
	s.cloud(pale, -104, 30, 1.2)
	s.cloud(pale, 96, 114, 1.9)
	s.cloud(paper, 136, 112, 1.2)
	jet := func(t tone, x, y, scale float64) {
		s.at(x, y, scale, 72, func() {
			s.mirrored(func() {
				s.shape(paper, "M16,6 H20 L23,330 H15 M30,16 H34 L37,330 H29")
				s.line(t, 5, "M18,-12 V4 M32,0 V14")
			})
			s.symmetric(t, "M0,-58 Q6,-50 6,-22 L50,18 V26 L6,4 4,34 19,47 V53 L2,48 0,54")
			s.symmetric(paper, "M0,-46 Q3.4,-42 2.8,-35 H0")
		})
	}
	jet(ink, 108, 26, 0.36)
	jet(dark, 16, 50, 0.98)
}

func war(s *sheet) {
	s.ground(ink, -far)
	s.burst(mid, 0, 62, 150, 66, 15)
	s.burst(paper, 0, 62, 92, 48, 13)
	s.mirrored(func() {
		s.at(0, 60, 0.98, -33, func() {
			s.shape(dark, "M-72,-2 L-44,-3 -36,-5.5 H40 V-4.5 H58 V-8 H61 V-4.5 H66 V-1.5 H44 V1.5 L2,4 4,17 -6,19 -9,5 H-32 L-40,7 -70,16")
			s.shape(dark, "M56,-1 H94 Q84,4 56,3")
			s.stroke(dark, 1.5, arc(-20, 5, 6, 6, 0, 180))
		})
	})
	s.shape(dark, "M-330,110 V96 H-132 V74 L-124,80 -120,72 -112,86 H-104 V98 L-60,104 H50 L96,99 V84 L104,88 108,70 116,78 124,66 V94 H330 V110")
	s.box(mid, 112, 84, 5, 7)
	s.box(mid, -127, 87, 5, 6)
}

func spy(s *sheet) {
	s.ground(dark, -far)
	// Light falls through a blind.
	s.stripes(ink, -14, 6, 13)
	s.disc(paper, 0, 56, 56)
	s.symmetric(dark, "M0,14 Q8,8 16,11 Q21,20 22,34 Q38,34 44,39 Q28,47 0,47")
	s.symmetric(mid, "M0,30 Q12,30 21,27 L22,34 Q12,37 0,37")
	s.symmetric(tint, "M0,47 L19,46 Q20,70 0,80")
	s.mirrored(func() {
		s.shape(dark, "M0,51 H19 Q18,61 10,61 Q3,61 2,54 H0")
		s.shape(dark, "M0,84 L26,58 36,74 28,80 Q60,86 68,112 H0")
		s.line(mid, 1.3, "M28,80 L20,85 27,91 4,110")
	})
	s.line(paper, 1.2, "M-14,57 L-11,53.5 M7,57 L10,53.5")
}
