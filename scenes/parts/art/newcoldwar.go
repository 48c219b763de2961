package art

import "math"

// newColdWarPictures are those of the best-known cards of New Cold War, by their ids.
var newColdWarPictures = map[string]func(*sheet){
	"german-reunification": joinedHalves, "warsaw-pact-dissolved": brokenChain, "gulf-war": burningWells,
	"handover-of-hong-kong": junkInHarbour, "the-euro": newCoin, "world-wide-web": browserWindow, "mandela": openCell,
	"fujimori": andeanTerraces, "mubarak": pyramidsAndChair, "suharto": volcanoAndCap,
	"afghanistan-and-iraq-wars": desertPatrol, "putin": longTable, "china-in-the-wto": containerShip, "beijing-2008": fireworksOverRoofs,
	"lehman-brothers": clearedDesk, "obama": whiteHouse, "arab-spring": raisedPhones, "death-of-bin-laden": nightRaid,
	"annexation-of-crimea": mapOfCrimea, "euromaidan": winterBarricade, "brexit": mapOfBritain, "trump": capAndMessages,
	"xi-jinping": officialSeal, "new-silk-road": desertRailway, "hong-kong-protests": umbrellas, "snowden-disclosures": watchingLaptop,
	"gazprom": gasValve, "paris-agreement": turbinesAndTower, "north-korea-nuclear-crisis": mobileLauncher, "greek-debt-crisis": fallingColumns,
	"tiananmen-square": vigilAtTheGate, "rwandan-genocide": flameInTheHills, "balkan-wars": brokenBridge, "september-11": halfMast,
	"kursk-disaster": sunkenSubmarine, "beslan-massacre": emptyDesk, "terrorism-in-europe": flowersOnThePavement,
	"syrian-conflict": ruinedStreet, "european-migration-crisis": lifebelt,
	"sumatra-andaman-earthquake": strandedBoat, "hurricane-mitch": floodedVillage,
}

func joinedHalves(s *sheet) {
	s.rays(tint, 0, 55, 20)
	s.at(0, 55, 1, -5, func() {
		s.box(dark, -72, -38, 144, 76)
		s.box(ink, -70, -12, 140, 24)
		s.box(paper, -70, 12, 140, 24)
		s.line(pale, 3, "M2,-38 L-3,-20 3,-4 -3,14 2,38")
		for y := range every(-30, 30, 12) {
			s.stroke(mid, 2.6, outline{{-8, y - 4}, {8, y + 4}}, outline{{-8, y + 4}, {8, y - 4}})
		}
	})
	s.line(dark, 1.4, "M10,90 C40,116 100,104 106,62")
	s.line(dark, 3, "M105,68 L116,14")
	s.line(paper, 1, "M106,63 L107.4,56")
}

func brokenChain(s *sheet) {
	s.ground(ink, -far)
	s.burst(mid, 0, 55, 70, 34, 12)
	s.at(0, 55, 1, -12, func() {
		s.mirrored(func() {
			for x := range every(86, 300, 66) {
				s.stroke(paper, 7, oval(x, 0, 22, 14))
			}
			s.line(paper, 7, "M12,-16 Q44,-22 44,0 Q44,20 16,17")
			for x := range every(39, 300, 66) {
				s.stroke(dark, 8, outline{{x, 0}, {x + 29, 0}})
			}
		})
		s.shape(paper, "M-3,-30 L5,-38 7,-27 M-6,28 L2,25 -1,37")
	})
}

func burningWells(s *sheet) {
	s.ground(mid, -far)
	well := func(x, foot, scale float64) {
		s.at(x, foot, scale, 0, func() {
			for i := range every(0, 6, 1) {
				s.disc(dark, 2*i*i, -44-9*i, 9+4*i)
			}
			s.shape(tint, "M-4,0 C-22,-18 -8,-28 -10,-42 L-3,-34 3,-58 C8,-40 22,-22 4,0")
			s.shape(paper, "M-2,0 Q-10,-14 2,-34 Q10,-14 2,0")
			s.line(dark, 2.4, "M0,6 V-4 M-6,1 H6")
		})
	}
	s.shape(ink, "M-330,110 V84 Q-120,72 0,84 Q120,76 330,84 V110")
	well(78, 82, 0.6)
	well(-104, 82, 0.7)
	well(-22, 94, 1.1)
	s.lorry(dark, 76, 107, 0.85, 0)
}

func junkInHarbour(s *sheet) {
	s.mountains(tint, 66, 0.9)
	s.skyline(mid, 88, 62)
	s.sea(ink, 88, 0)
	sail := func(x, scale float64) {
		s.at(x, 80, scale, 0, func() {
			s.shape(paper, "M8,2 L10,-58 -14,-76 Q-42,-44 -36,0")
			s.shape(dark, "M6,0 L8,-57 -14,-73 Q-39,-44 -34,-2")
			s.line(paper, 1.1, "M7,-12 L-35,-18 M7,-24 L-33,-34 M7,-36 L-28,-49 M7,-47 L-22,-62")
			s.line(dark, 2.4, "M0,8 V-70")
		})
	}
	sail(-44, 0.55)
	sail(50, 0.68)
	sail(8, 1)
	s.shape(dark, "M-72,76 L-40,84 H40 L74,78 56,100 H-56")
	s.line(paper, 1.4, "M-58,88 Q0,95 58,88")
	s.sea(mid, 102, 11)
}

func newCoin(s *sheet) {
	s.ground(ink, -far)
	s.mirrored(func() {
		for _, p := range []point{{74, 24}, {108, 52}, {78, 86}, {134, 14}, {138, 92}, {180, 50}} {
			s.disc(mid, p.x, p.y, 13)
			s.ring(ink, 1.2, p.x, p.y, 9.5)
		}
	})
	s.burst(dark, 0, 55, 52, 49, 48)
	s.disc(tint, 0, 55, 47)
	s.disc(paper, 0, 55, 37)
	s.stroke(dark, 6.5, arc(5, 55, 22, 24, 52, 308))
	s.line(dark, 4, "M-25,50 H9 M-25,60 H6")
}

func browserWindow(s *sheet) {
	s.ground(dark, -far)
	for angle := range every(0, 330, 30) {
		s.at(0, 55, 1, angle, func() {
			s.line(mid, 1, "M0,0 H330")
			for r := range every(72, 260, 30) {
				s.stroke(mid, 1, outline{{r, 0}, polar(r, 30)})
				s.disc(paper, r, 0, 2.6)
			}
		})
	}
	s.box(paper, -56, 16, 112, 78)
	s.box(ink, -56, 16, 112, 13)
	for x := range every(-49, -33, 8) {
		s.disc(paper, x, 22.5, 2.4)
	}
	for x := range every(-45, 20, 31) {
		s.at(x, 44, 1, 0, func() { s.line(dark, 4, "M0,0 L6,20 13,4 20,20 26,0") })
	}
	s.line(ink, 2.4, "M-44,74 H30 M-44,83 H6")
	s.shape(dark, "M34,70 V98 L41,92 46,103 52,100 47,90 H56")
}

func openCell(s *sheet) {
	s.ground(dark, -far)
	s.box(paper, -36, 8, 72, 86)
	s.disc(tint, 0, 72, 26)
	s.shape(mid, "M-36,94 V76 L-22,64 H16 L36,78 V94")
	s.shape(tint, "M-36,94 H36 L70,110 H-70")
	s.mirrored(func() {
		for x := range every(40, 270, 14) {
			s.box(ink, x, -40, 4, 134)
		}
		s.box(ink, 40, 90, far, 4)
	})
	s.line(paper, 2.6, "M38,9 L88,0 V108 L38,93 V9 M50,7 V96 M62,5 V100 M75,3 V104 M38,52 L88,54")
	s.person(dark, -2, 98, 1.9, true)
}

func andeanTerraces(s *sheet) {
	s.disc(paper, -84, 26, 18)
	s.mountains(mid, 82, 1.1)
	for step := range every(0, 4, 1) {
		s.box(dark, 34-26*step, 62+10*step, far, 10)
		s.box(ink, 34-26*step, 62+10*step, far, 4)
	}
	s.at(72, 62, 1, 0, func() {
		s.symmetric(dark, "M0,-44 L34,-30 V-26 H30 V0 H0")
		for x := range every(-25, 22, 9.4) {
			s.box(paper, x, -24, 3.6, 22)
		}
	})
	s.at(-30, 62, 1, -8, func() {
		s.stroke(dark, 6, append(append(outline{{-13, 0}}, arc(0, -14, 13, 14, 180, 360)...), point{13, 0}))
		s.box(dark, -22, -5, 44, 36)
		s.box(paper, -19, -2, 38, 30)
		s.disc(dark, 0, 9, 4.5)
		s.line(dark, 4, "M0,9 V20")
	})
}

func pyramidsAndChair(s *sheet) {
	s.ground(tint, -far)
	s.disc(paper, 0, 48, 44)
	s.mirrored(func() {
		s.shape(ink, "M40,90 L92,34 144,90")
		s.shape(dark, "M92,34 L144,90 H106")
	})
	s.ground(mid, 88)
	s.symmetric(dark, "M0,14 Q18,14 20,26 V62 H30 V68 H27 V102 H22 V84 H0")
	s.symmetric(ink, "M0,21 Q13,21 14,29 V68 H21 V78 H0")
	s.star(paper, 0, 42, 9)
}

func volcanoAndCap(s *sheet) {
	s.cloud(paper, -64, 24, 1)
	s.shape(mid, "M-190,88 Q-110,70 -90,28 H-74 Q-50,72 20,88 M40,88 Q96,72 110,48 H120 Q136,76 200,88")
	s.sea(ink, 86, 0)
	s.palm(dark, 116, 110, 1.2)
	s.at(14, 62, 1, 0, func() {
		s.symmetric(dark, "M0,-44 Q30,-40 52,-20 Q48,-10 36,-4 V14 Q30,34 0,34")
		s.symmetric(ink, "M0,-4 H36 V10 H0")
		s.line(paper, 2, "M-34,11 Q0,17 34,11 M-22,21 Q0,30 22,21")
		s.star(paper, 0, -19, 12)
	})
}

func desertPatrol(s *sheet) {
	s.disc(paper, -84, 36, 24)
	s.shape(mid, "M60,84 V62 H78 Q72,46 92,36 Q112,46 106,62 H118 V30 L122,20 126,30 V62 H150 V70 H330 V84")
	s.ground(tint, 82)
	s.palm(ink, -120, 88, 0.9)
	s.cloud(paper, -84, 100, 0.9)
	s.at(-8, 102, 1, 0, func() {
		s.shape(dark, "M-56,-12 V-34 L-36,-48 H-16 V-58 H6 V-48 H16 L22,-34 56,-30 V-12")
		s.line(dark, 2.4, "M4,-55 H32")
		s.line(dark, 0.9, "M-50,-36 L-58,-80")
		s.shape(paper, "M-28,-43 H-10 V-33 H-28 M-5,-43 H12 L16,-33 H-5")
		s.mirrored(func() {
			s.disc(tint, 34, -12, 15)
			s.disc(dark, 34, -12, 13)
			s.disc(mid, 34, -12, 5)
		})
	})
	s.ground(ink, 102)
}

func longTable(s *sheet) {
	s.ground(ink, -far)
	for x := range every(-240, 240, 60) {
		s.at(x, 0, 1, 0, func() {
			s.symmetric(mid, "M0,8 Q16,8 16,26 V62 H0")
			s.line(ink, 1.6, "M0,8 V62 M-16,34 H16")
		})
	}
	s.ground(dark, 78)
	s.fill(tint, oval(0, 72, 100, 9))
	s.fill(paper, oval(0, 69, 100, 8))
	for x := range every(-62, 62, 62) {
		s.at(x, 0, 1, 0, func() { s.symmetric(tint, "M0,78 H8 V98 H13 V102 H0") })
	}
	s.mirrored(func() { s.line(paper, 3.4, "M126,46 L122,82 124,102 M122,82 H104 V102") })
	s.flower(dark, paper, 0, 69, 0.45, 0)
}

func containerShip(s *sheet) {
	s.burst(paper, 70, 60, 90, 60, 20)
	for column := range 7 {
		for row := range 3 + column*2%3 {
			x, y := -62+23*float64(column), 66-12*float64(row)
			s.box([]tone{ink, mid, dark}[(column+2*row)%3], x, y, 22, 11)
			s.at(x, y, 1, 0, func() { s.line(pale, 0.6, "M5,2 V9 M11,2 V9 M17,2 V9") })
		}
	}
	s.shape(dark, "M-98,78 V30 H-92 V18 H-84 V30 H-68 V78 M-116,77 H96 L126,68 106,100 H-108")
	s.line(paper, 2.4, "M-93,37 H-73 M-93,46 H-73")
	s.sea(ink, 96, 0)
}

func fireworksOverRoofs(s *sheet) {
	s.ground(dark, -far)
	for i, p := range []point{{-96, 36}, {92, 32}, {-44, 12}, {46, 6}, {-170, 20}, {166, 44}} {
		r := 30 - 9*float64(i/2%2)
		for angle := range every(0, 340, 22.5) {
			s.at(p.x, p.y, r/30, angle, func() {
				s.line(mid, 1.6, "M8,0 H23")
				s.disc(paper, 29, 0, 1.9)
			})
		}
	}
	for tier := range every(0, 2, 1) {
		s.at(0, 42+23*tier, 0.6+0.28*tier, 0, func() {
			s.box(ink, -36, 0, 72, 26)
			s.symmetric(paper, "M0,-20 H14 Q34,-2 60,-8 Q54,4 42,4 H0")
		})
	}
	s.symmetric(paper, "M0,18 L4,31 H0")
	s.ground(ink, 102)
}

func clearedDesk(s *sheet) {
	s.stripes(tint, 0, 1, 14)
	s.stripes(tint, 90, 1, 14)
	s.line(ink, 5, "M-270,50 L-170,26 -130,32 -104,14 -80,26 -54,10 -20,36 4,26 46,60 64,50")
	s.arrow(ink, 7, point{63, 49}, point{116, 100})
	s.at(-48, 102, 1, 0, func() {
		s.flower(dark, mid, 18, -26, 0.7, 12)
		s.at(-16, -40, 1, -12, func() {
			s.box(dark, -12, -14, 24, 30)
			s.box(paper, -9, -11, 18, 24)
		})
		s.shape(dark, "M-36,0 V-34 L-50,-24 -52,-28 -36,-39 H36 L52,-28 50,-24 36,-34 V0")
		s.line(paper, 5, "M-8,-26 H8")
	})
	s.ground(dark, 101)
}

func whiteHouse(s *sheet) {
	s.ground(ink, -far)
	scatter(170, func(x, y, size float64) {
		s.at(x, y, 1, 180*size, func() { s.box([]tone{paper, mid}[int(10*size)%2], -2.5, -1, 5, 2) })
	})
	s.symmetric(paper, "M0,32 L30,46 H82 V51 H79 V98 H0")
	s.line(paper, 1.4, "M0,34 V10")
	s.box(paper, 0, 10, 16, 9)
	s.box(dark, -25, 52, 50, 42)
	s.mirrored(func() {
		s.box(paper, 5, 52, 4.5, 42)
		s.box(paper, 17, 52, 4.5, 42)
		for x := range every(34, 70, 15) {
			s.box(dark, x, 58, 7, 12)
			s.box(dark, x, 77, 7, 12)
		}
	})
	s.crowd(dark, 99, 0)
}

func raisedPhones(s *sheet) {
	s.ripples(tint, 0, 42, 7, 22)
	s.palm(mid, -122, 96, 1.2)
	s.palm(mid, 126, 96, 1.1)
	phone := func(x, y, scale, angle float64) {
		s.at(x, y, scale, angle, func() {
			s.line(ink, 17, "M2,24 L6,110")
			s.line(ink, 8, "M-17,2 V20 L0,32 17,20 V-4")
			s.box(dark, -16, -30, 32, 56)
			s.box(paper, -13, -25, 26, 44)
			s.shape(ink, "M-9,-16 H9 V0 H0 L-6,7 V0 H-9")
		})
	}
	phone(-66, 54, 0.7, -14)
	phone(66, 52, 0.7, 12)
	phone(0, 42, 1.1, -3)
	s.crowd(dark, 97, 0)
}

func nightRaid(s *sheet) {
	s.night(ink)
	s.mountains(dark, 100, 0.6)
	s.shape(mid, "M-34,38 L-4,102 H108")
	s.shape(dark, "M20,100 V66 H34 V54 H72 V66 H82 V100")
	s.box(paper, 44, 59, 7, 5)
	s.box(paper, 28, 72, 7, 5)
	s.box(paper, 62, 72, 7, 5)
	s.box(tint, -14, 86, 126, 16)
	s.box(dark, 40, 90, 16, 12)
	s.helicopter(tint, -54, 28, 0.9)
	s.ground(dark, 101)
}

func mapOfCrimea(s *sheet) {
	view := chart{33, 48, 12.5}
	s.ground(mid, -far)
	s.land(pale, view)
	s.land(dark, view, "Ukraine")
	s.ring(ink, 3, 11, 89, 18)
	s.arrow(ink, 12, point{112, 58}, point{32, 82})
}

func winterBarricade(s *sheet) {
	s.ground(mid, -far)
	s.skyline(ink, 96, 50)
	s.symmetric(paper, "M0,24 H8 L5,30 6,74 H14 V96 H0")
	s.person(paper, 0, 24, 0.7, true)
	s.mirrored(func() {
		s.line(dark, 2, "M52,96 L64,26")
		s.shape(dark, "M64,26 Q80,22 100,32 L98,43 Q78,33 62,37")
		s.shape(paper, "M62,37 Q78,33 98,43 L96,54 Q76,44 60,48")
	})
	for row := range every(0, 1, 1) {
		for x := range every(-264+12*row, 264, 24) {
			y := 88 + 15*row + 3*math.Sin(x)
			s.disc(tint, x, y-1.5, 13)
			s.ring(dark, 8, x, y, 9)
		}
	}
	scatter(140, func(x, y, size float64) { s.disc(paper, x, y, 0.5+0.7*size) })
}

func mapOfBritain(s *sheet) {
	view := chart{-1, 54, 10}
	s.ground(ink, -far)
	s.land(mid, view)
	s.land(paper, view, "United Kingdom")
	s.dashes(paper, 2, point{-14, 108}, point{18, 86})
	s.dashes(paper, 2, point{21, 82}, point{40, 0})
	s.arrow(paper, 13, point{-62, 42}, point{-126, 42})
}

func capAndMessages(s *sheet) {
	s.stripes(tint, 0, 11, 22)
	for i, p := range []point{{-98, 26}, {-104, 74}, {98, 22}, {110, 60}} {
		s.at(p.x, p.y, 1, 8-5*float64(i), func() {
			s.shape(dark, "M-22,-14 H22 V12 H-4 L-14,21 V12 H-22")
			for x := range every(-9, 9, 9) {
				s.stroke(paper, 3, outline{{x, -8}, {x, 1}})
				s.disc(paper, x, 6.5, 1.8)
			}
		})
	}
	s.shape(ink, "M-58,76 Q-60,22 -10,22 Q34,22 38,68")
	s.disc(dark, -10, 21, 4)
	s.line(dark, 1.2, "M-10,22 Q-32,40 -30,73")
	s.shape(dark, "M-58,76 Q-10,64 38,66 Q70,74 80,92 Q50,98 24,86 Q-10,74 -58,80")
	s.star(paper, 4, 48, 12)
}

func officialSeal(s *sheet) {
	s.ground(dark, -far)
	s.stripes(ink, 90, 13, 18)
	s.shape(paper, "M-84,64 H84 L116,110 H-116")
	s.shape(ink, "M-62,76 H-14 L-12,102 H-72")
	s.star(paper, -40, 90, 11)
	s.line(mid, 2, "M8,88 H80 M8,95 H86 M8,102 H60")
	s.at(28, 66, 1, 12, func() {
		s.symmetric(dark, "M0,-62 C24,-62 22,-40 10,-32 V-24 H32 V6 H0")
		s.symmetric(tint, "M0,-60 C21,-60 19,-40 8,-33 V-22 H30 V-3 H0")
		s.box(mid, -30, -2, 60, 6)
		s.star(ink, 0, -12, 7)
	})
}

func desertRailway(s *sheet) {
	s.disc(paper, -60, 34, 26)
	s.shape(tint, "M-330,110 V60 Q-160,30 -60,62 Q40,20 140,56 Q240,30 330,60 V110")
	s.ground(ink, 70)
	for x := range every(-270, 270, 45) {
		s.at(x, 0, 1, 0, func() { s.symmetric(pale, "M0,79 Q17,79 17,98 V110 H0") })
	}
	for i := range 7 {
		x := -6 - 42*float64(i)
		s.box([]tone{ink, mid}[i%2], x, 46, 39, 17)
		s.box(dark, x-2, 63, 43, 3)
		s.disc(dark, x+7, 67, 3)
		s.disc(dark, x+32, 67, 3)
	}
	s.shape(dark, "M36,69 V43 H78 Q104,46 118,64 L114,69")
	s.shape(paper, "M80,48 Q92,49 100,55 H80 M42,49 H52 V55 H42 M58,49 H68 V55 H58")
	s.line(paper, 1.4, "M37,61 H110")
}

func umbrellas(s *sheet) {
	s.ground(tint, -far)
	s.skyline(mid, 90, 86)
	s.ground(mid, 89)
	umbrella := func(t tone, x, y, scale, angle float64) {
		s.at(x, y, scale, angle, func() {
			s.line(dark, 1.8, "M0,-28 V30 Q-4,36 -8,30")
			s.symmetric(t, "M0,-24 Q28,-24 33,2 Q22,-4 12,2 Q6,-3 0,-2")
			s.mirrored(func() { s.line(mid, 0.8, "M0,-24 Q10,-16 12,1") })
		})
	}
	s.crowd(dark, 98, 0)
	s.mirrored(func() {
		umbrella(dark, 172, 72, 0.9, 6)
		umbrella(ink, 116, 66, 0.9, -8)
		umbrella(dark, 64, 72, 0.95, 12)
	})
	umbrella(paper, 0, 48, 1.5, -6)
}

func watchingLaptop(s *sheet) {
	s.ground(ink, -far)
	s.mirrored(func() {
		for i, p := range []point{{80, 62}, {104, 30}, {128, 74}, {168, 36}} {
			s.at(p.x, p.y, 1, 14+17*float64(i), func() {
				s.box(paper, -11, -14, 22, 28)
				s.line(mid, 1.6, "M-7,-8 H7 M-7,8 H3")
				s.box(dark, -8, -3, 16, 6)
			})
		}
	})
	s.box(tint, -54, 14, 108, 72)
	s.box(dark, -50, 18, 100, 64)
	s.symmetric(tint, "M0,88 H56 L68,100 H0")
	s.symmetric(paper, "M0,29 Q24,29 40,50 Q24,71 0,71")
	s.disc(ink, 0, 50, 17)
	s.disc(dark, 0, 50, 9)
	s.disc(paper, 5, 45, 3)
}

func gasValve(s *sheet) {
	s.ground(tint, -far)
	for x := range every(-260, 260, 26) {
		s.at(x, 70+6*math.Sin(x), 1, 0, func() { s.symmetric(mid, "M0,-34 L8,-18 H4 L12,0 V40 H0") })
	}
	s.ground(paper, 94)
	s.box(dark, -far, 70, 2*far, 24)
	s.box(ink, -far, 74, 2*far, 5)
	s.mirrored(func() {
		s.box(dark, 30, 64, 7, 36)
		s.box(dark, 104, 64, 7, 46)
	})
	s.box(dark, -9, 40, 18, 32)
	s.disc(paper, 0, 38, 34)
	s.ring(ink, 7, 0, 38, 28)
	for angle := range every(18, 306, 72) {
		s.at(0, 38, 1, angle, func() { s.line(ink, 4, "M0,0 H26") })
	}
	s.disc(dark, 0, 38, 6)
	s.line(dark, 4, "M70,70 V54")
	s.disc(dark, 70, 44, 14)
	s.disc(paper, 70, 44, 11)
	s.line(ink, 2, "M70,44 L62,49")
}

func turbinesAndTower(s *sheet) {
	s.disc(paper, 0, 62, 56)
	s.fill(mid, oval(-110, 118, 150, 30))
	s.fill(mid, oval(130, 118, 150, 26))
	for i, p := range []point{{-76, 40}, {-120, 60}, {78, 44}, {122, 62}} {
		s.at(p.x, p.y, (104-p.y)/64, 0, func() {
			s.symmetric(ink, "M0,0 H1.4 L3,64 H0")
			for angle := range every(0, 240, 120) {
				s.at(0, 0, 1, angle+25*float64(i), func() { s.shape(ink, "M-1,0 L0,-32 Q7,-10 1,0") })
			}
			s.disc(dark, 0, 0, 3)
		})
	}
	s.symmetric(dark, "M0,2 L2.5,16 Q4,44 9,58 H13 V62 H11 L17,78 H22 V83 H20 L33,104 H19 Q14,88 0,88")
	s.symmetric(paper, "M0,63 H4 L8,77 H0")
	s.ground(dark, 103)
}

func mobileLauncher(s *sheet) {
	s.ground(mid, -far)
	s.rays(tint, 0, 110, 16)
	s.at(-62, 76, 1, 66, func() {
		s.symmetric(dark, "M0,-150 Q11,-134 11,-116 V6 H0")
		s.box(paper, -9, -112, 18, 112)
		s.box(ink, -9, -104, 18, 7)
		s.box(ink, -9, -22, 18, 7)
		s.at(0, -62, 1, 0, func() {
			for angle := range every(0, 240, 120) {
				s.fill(dark, append(arc(0, 0, 8, 8, angle, angle+60), point{}))
			}
		})
	})
	s.line(dark, 4, "M0,58 L14,84")
	s.shape(dark, "M-78,80 H50 V66 H76 L86,78 V94 H-78")
	s.shape(paper, "M64,70 H74 L80,78 H64")
	for x := range every(-64, 72, 22) {
		s.disc(dark, x, 95, 9)
		s.disc(tint, x, 95, 3.4)
	}
	s.ground(ink, 103)
}

func fallingColumns(s *sheet) {
	s.ground(ink, -far)
	for i, top := range []float64{22, 38, 52, 68, 84} {
		s.at(-92+44*float64(i), top, 1, 0, func() {
			s.shape(paper, "M-12,100 V2 L-5,-3 1,4 7,0 12,7 V100")
			s.line(mid, 1.4, "M-6,8 V100 M0,10 V100 M6,10 V100")
		})
	}
	s.box(paper, -110, 16, 36, 9)
	s.box(tint, -116, 99, 226, 6)
	s.ground(dark, 104)
	s.arrow(paper, 6, point{-46, 8}, point{124, 74})
}
