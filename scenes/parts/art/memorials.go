package art

// The pictures in this file are for massacres, famines and disasters. They are still and plain, and show no violence.

func emptyBowl(s *sheet) {
	s.ground(tint, -far)
	s.ground(mid, 80)
	s.symmetric(dark, "M0,54 H42 Q40,80 16,87 V92 H0")
	s.fill(dark, oval(0, 54, 42, 9))
	s.fill(ink, oval(0, 54, 39, 7))
	s.fill(dark, oval(0, 58, 22, 3))
	s.line(dark, 2.6, "M62,96 L98,90")
	s.fill(dark, oval(60, 96, 9, 4))
}

func brokenVase(s *sheet) {
	s.ground(mid, -far)
	s.ground(dark, 92)
	s.shape(paper, "M-16,94 C-40,60 -30,44 -11,34 V22 L-16,16 H2 L-2,28 8,38 2,50 16,56 27,52 Q32,70 16,94")
	s.line(ink, 2.4, "M-26,64 Q0,72 26,64 M-21,80 Q0,86 21,80")
	s.shape(paper, "M44,98 L52,84 70,92 64,100 M80,100 L86,93 94,101 M-58,100 L-50,92 -42,101")
}

func abandonedFair(s *sheet) {
	s.ground(tint, -far)
	s.shape(mid, "M30,100 V62 H60 V54 H74 L76,22 H82 L84,54 H104 V70 H140 V100")
	s.line(mid, 1.6, "M72,32 H86 M72,42 H86")
	s.ring(dark, 1.8, -46, 48, 36)
	for angle := range every(0, 330, 30) {
		p := polar(36, angle)
		s.stroke(dark, 0.8, outline{{-46, 48}, {p.x - 46, p.y + 48}})
		s.box(ink, p.x-50, p.y+49, 8, 6)
	}
	s.line(dark, 2.6, "M-64,100 L-46,48 -28,100 M20,100 V80")
	s.shape(dark, "M20,54 L39,86 H1")
	s.shape(paper, "M20,59 L35,84 H5")
	for angle := range every(60, 300, 120) {
		s.fill(dark, append(arc(20, 75.5, 7, 7, angle, angle+60), point{20, 75.5}))
	}
	s.ground(dark, 99)
}

func leftBicycle(s *sheet) {
	s.ground(dark, -far)
	s.ground(ink, 72)
	s.line(mid, 0.7, "M-330,82 H330 M-330,98 H330 M-60,72 L-120,110 M60,72 L120,110 M0,72 V110")
	s.mirrored(func() { s.ring(paper, 2, 30, 76, 19) })
	s.line(paper, 2.2, "M-30,76 L-13,48 H21 L-4,76 H-30 M-4,76 L-15,42 M-21,41 H-9 M30,76 L19,38 H10")
	s.candle(76, 96, 14)
}

func vigilAtTheGate(s *sheet) {
	s.ground(dark, -far)
	s.symmetric(ink, "M0,16 H40 Q46,26 56,26 L46,31 V35 Q54,42 66,42 L54,47 V54 H96 V80 H0")
	for x := range every(-56, 56, 28) {
		s.at(x, 0, 1, 0, func() { s.symmetric(dark, "M0,64 Q5,64 5,70 V80 H0") })
	}
	for x := range every(-100, 100, 25) {
		s.candle(x, 106, 9)
	}
}

func flameInTheHills(s *sheet) {
	s.ground(tint, -far)
	s.shape(mid, "M-330,110 V60 Q-200,30 -140,56 Q-90,26 -30,60 Q50,24 110,58 Q180,30 330,60 V110")
	s.shape(ink, "M-330,110 V80 Q-130,52 -30,84 Q90,56 330,86 V110")
	s.ground(dark, 98)
	s.symmetric(dark, "M0,76 H24 Q20,88 6,90 V98 H0")
	s.shape(paper, "M4,28 C0,44 12,46 11,56 L16,48 Q22,72 0,75 Q-20,72 -15,52 L-10,59 C-14,42 -4,38 4,28")
	s.shape(mid, "M1,54 Q12,72 0,75 Q-10,70 1,54")
}

func brokenBridge(s *sheet) {
	s.mountains(tint, 80, 0.9)
	s.ground(mid, 92)
	s.mirrored(func() {
		s.shape(dark, "M330,110 V58 H84 L22,42 26,48 20,53 Q58,62 62,110")
		s.house(ink, 104, 58, 1.2)
		s.house(ink, 138, 58, 0.9)
	})
	s.line(pale, 1.4, "M-34,98 H-6 M8,103 H36")
}

func halfMast(s *sheet) {
	s.ground(tint, -far)
	s.skyline(mid, 104, 40)
	s.line(dark, 2.2, "M-24,104 V8")
	s.disc(dark, -24, 7, 2.6)
	s.box(paper, -22, 40, 56, 31.5)
	for y := range every(40, 68, 9) {
		s.box(ink, -22, y, 56, 4.5)
	}
	s.box(dark, -22, 40, 24, 18)
	s.ground(dark, 102)
}

func sunkenSubmarine(s *sheet) {
	s.sea(mid, 20, 0)
	s.ground(ink, 44)
	s.shape(dark, "M-92,84 L-96,66 H-88 L-78,80 Q-50,72 0,72 L3,56 H30 L34,72 H70 Q92,74 92,86 Q90,98 60,98 H-40")
	s.shape(dark, "M-330,110 V98 Q-100,92 0,98 Q120,92 330,100 V110")
	s.ring(paper, 3.5, 16, 16, 7)
	s.dashes(pale, 0.8, point{16, 26}, point{16, 54})
}

func emptyDesk(s *sheet) {
	s.ground(mid, -far)
	s.box(tint, -72, 10, 144, 46)
	s.box(dark, -69, 13, 138, 40)
	s.ground(ink, 96)
	s.box(paper, -40, 70, 62, 5)
	s.line(paper, 3, "M-34,74 V102 M16,74 V102 M50,62 V102 M50,85 H30 V102")
	s.flower(tint, paper, 12, 67, 0.75, -84)
}

func flowersOnThePavement(s *sheet) {
	s.ground(dark, -far)
	s.stripes(ink, 90, 2.4, 14)
	s.box(ink, -far, 18, 2*far, 2.4)
	s.ground(ink, 92)
	for _, angle := range []float64{-24, 0, 24} {
		s.flower(mid, paper, 0, 98, 1.2, angle)
	}
	s.mirrored(func() {
		s.candle(50, 100, 18)
		s.candle(68, 102, 11)
	})
}

func ruinedStreet(s *sheet) {
	s.disc(paper, 0, 52, 22)
	s.shape(mid, "M-70,100 V56 H-52 L-46,66 -34,62 V100 M30,100 V68 L42,58 48,66 H66 V100")
	s.shape(ink, "M-330,100 V40 H-140 V18 H-104 L-98,32 -86,30 -80,50 -68,58 V100 M66,100 V50 L80,44 86,26 100,32 106,22 H140 V44 H330 V100")
	s.mirrored(func() {
		for y := range every(56, 84, 14) {
			for x := range every(84, 260, 18) {
				s.box(dark, x, y, 9, 8)
			}
		}
	})
	s.shape(dark, "M-330,110 V98 H-90 L-66,88 -44,98 H40 L62,90 88,98 H330 V110")
}

func lifebelt(s *sheet) {
	s.disc(paper, -84, 26, 13)
	s.sea(mid, 44, 0)
	s.sea(ink, 62, 11)
	s.ring(paper, 13, 0, 66, 25)
	for angle := range every(30, 300, 90) {
		s.fill(dark, append(arc(0, 66, 31.5, 31.5, angle, angle+30), arc(0, 66, 18.5, 18.5, angle+30, angle)...))
	}
	s.sea(dark, 90, 0)
}

func strandedBoat(s *sheet) {
	s.box(mid, -far, 58, 2*far, 18)
	s.ground(tint, 76)
	s.at(-10, 94, 1, -10, func() {
		s.shape(ink, "M-30,-20 V-38 H-4 V-20")
		s.box(paper, -24, -34, 14, 8)
		s.shape(dark, "M-52,-22 H20 Q44,-24 58,-34 Q50,0 30,0 H-44")
	})
	s.palm(dark, 96, 100, 1.3)
	s.line(dark, 3, "M-96,100 L-100,74 M-122,96 L-119,82")
}

func floodedVillage(s *sheet) {
	s.mountains(tint, 70, 0.8)
	s.house(dark, -50, 92, 1.9)
	s.house(ink, 22, 88, 1.4)
	s.palm(dark, 92, 94, 1.2)
	s.ground(mid, 76)
	s.line(pale, 1.4, "M-78,83 H-22 M-62,91 H-36 M4,83 H42 M72,88 H104 M-10,100 H30")
}

func sevenStars(s *sheet) {
	s.ground(dark, -far)
	for angle := range every(210, 330, 20) {
		p := polar(1, angle)
		s.star(paper, 100*p.x, 80+58*p.y, 7)
	}
	s.line(mid, 1.8, "M-8,98 V54 H8 V98 M-8,98 L8,87 -8,76 8,65 -8,54 M0,54 V42 M8,62 H26")
	s.ground(ink, 97)
}
