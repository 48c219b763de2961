package art

import "math"

// midnightPictures are those of the best-known cards of 2 Minutes to Midnight, by their ids.
var midnightPictures = map[string]func(*sheet){
	"berlin-blockade": airlift, "stalin": pipeAndLamp, "mccarthy": blacklist, "chinese-civil-war": mapOfChina,
	"korean-war": mapOfKorea, "marshall-plan": cargoOnTheQuay, "nato-expands": shelteredTown, "warsaw-pact": lockedShields,
	"hydrogen-bomb": cloudOverAtoll, "suez-crisis": blockedCanal, "hungarian-revolution": flagWithAHole, "sputnik": lightOverRoofs,
	"cuban-revolution": flagInTheSierra, "u2-incident": spyPlaneHit, "berlin-wall": walledGate, "bay-of-pigs": beachLanding,
	"missile-crisis": quarantine, "vostok": spaceHelmet, "prague-spring": flowerAndGun, "tet-offensive": helicoptersOverPaddies,
	"apollo": moonLanding, "us-china-relations": tableTennis, "oil-shock": emptyPump, "watergate": tapeRecorder,
	"iranian-revolution": fallenCrown, "afghanistan": mountainConvoy, "solidarity": shipyardStrike, "star-wars": beamInOrbit,
	"fall-of-the-wall": breachedWall, "olympic-boycott": halfEmptyPodium,
	"soviet-famine": emptyBowl, "cultural-revolution": brokenVase, "chernobyl": abandonedFair, "tiananmen": leftBicycle,
	"challenger": sevenStars,
}

func airlift(s *sheet) {
	s.cloud(paper, -104, 36, 1.3)
	s.cloud(paper, 110, 66, 1.1)
	s.skyline(mid, 110, 34)
	transport := func(t tone, x, y, scale float64) {
		s.at(x, y, scale, 0, func() {
			s.mirrored(func() {
				s.shape(t, "M0,1 L84,-6 V-3 L0,9 M0,-9 L28,-11 V-9 L0,-5")
				for _, x := range []float64{24, 46} {
					s.ring(mid, 0.9, x, 3, 9.5)
					s.disc(t, x, 3, 4.6)
				}
			})
			s.symmetric(t, "M0,-30 L2.5,-8 H0")
			s.disc(t, 0, 0, 11)
			s.symmetric(paper, "M0,-6.5 H5 L7.5,-2 H0")
		})
	}
	transport(ink, 104, 18, 0.34)
	transport(dark, -4, 34, 1.05)
	for _, p := range []point{{-62, 82}, {-22, 88}, {22, 80}, {62, 86}} {
		s.parachute(ink, p.x, p.y, 0.9)
		s.box(dark, p.x-3.5, p.y, 7, 6)
	}
	s.skyline(dark, 112, 17)
}

func pipeAndLamp(s *sheet) {
	s.ground(dark, -far)
	s.shape(ink, "M-76,34 L-130,96 H130 L-42,22")
	s.ground(mid, 94)
	s.line(tint, 3, "M-102,92 L-112,46 -76,14")
	s.line(tint, 6, "M-116,93 H-88")
	s.shape(paper, "M-82,38 Q-90,6 -68,6 Q-48,4 -38,22")
	s.line(pale, 2.4, "M50,46 C36,34 62,28 48,16 Q42,10 50,0 M62,44 C54,34 76,30 66,18")
	s.shape(paper, "M-42,52 Q-18,44 -2,62 Q12,80 34,74 V54 H70 V72 Q70,94 44,94 Q8,94 -8,70 Q-20,52 -42,56")
	s.fill(dark, oval(52, 54, 15, 3.5))
	s.line(dark, 2.4, "M-5,74 L3,66")
	s.star(ink, 52, 75, 9)
}

func blacklist(s *sheet) {
	s.ground(ink, -far)
	s.shape(mid, "M-20,-60 H20 L120,110 H-120")
	s.at(0, 60, 1, -5, func() {
		s.box(paper, -36, -52, 72, 110)
		for i := range 7 {
			y := float64(i)*13 - 40
			s.disc(ink, -26, y, 2.2)
			s.box(mid, -19, y-1.5, 44-float64(i%3)*6, 3)
			if i%3 != 1 {
				s.box(dark, -21, y-4, 50-float64(i%2)*8, 8)
			}
		}
	})
	s.mirrored(func() {
		s.line(dark, 3.5, "M92,112 V82 L84,68")
		s.at(76, 54, 1, -30, func() {
			s.line(dark, 24, "M0,-10 V10")
			s.line(paper, 1.6, "M-6,-14 H6 M-8,-9 H8 M-8,-4 H8 M-8,1 H8")
		})
	})
}

func mapOfChina(s *sheet) {
	view := chart{106, 36, 2.9}
	s.ground(mid, -far)
	s.land(pale, view)
	s.land(dark, view, "China")
	s.star(paper, 22, 44, 10)
	s.arrow(paper, 4.5, point{22, 57}, point{26, 82})
	s.arrow(paper, 4.5, point{13, 55}, point{-2, 80})
	s.arrow(paper, 4.5, point{9, 48}, point{-26, 56})
}

func mapOfKorea(s *sheet) {
	view := chart{127.5, 38.5, 11.5}
	s.land(tint, view)
	s.land(dark, view, "North Korea")
	s.land(ink, view, "South Korea")
	s.dashes(dark, 1.8, point{-far, 61}, point{far, 61})
	s.arrow(dark, 13, point{-66, 8}, point{-66, 56})
	s.arrow(ink, 13, point{66, 108}, point{66, 66})
}

func cargoOnTheQuay(s *sheet) {
	s.rays(tint, 70, 100, 18)
	s.sea(mid, 92, 0)
	s.shape(dark, "M-330,70 H-80 L-34,62 -50,100 H-330 M-140,70 V52 H-126 V36 H-112 V52 H-98 V70")
	s.line(dark, 3, "M-76,70 V14 M-76,64 L10,8")
	s.line(dark, 1, "M-76,14 L10,8 V24 L-12,40 M10,24 L32,40")
	crate := func(x, y, side float64) {
		s.at(x, y, side/40, 0, func() {
			s.box(dark, -22, 0, 44, 40)
			s.box(ink, -19, 3, 38, 34)
			s.star(paper, 0, 21, 13)
		})
	}
	crate(10, 40, 42)
	crate(72, 76, 22)
	crate(98, 76, 22)
	crate(85, 53, 22)
	s.box(dark, -20, 98, far, 20)
}

func shelteredTown(s *sheet) {
	s.ground(mid, -far)
	s.stripes(pale, 100, 1, 9)
	s.shape(paper, "M-92,50 H92 L102,110 H-102")
	s.line(dark, 3, "M0,4 V102")
	s.symmetric(ink, "M0,8 Q76,8 96,54 Q78,42 60,54 Q40,42 22,54 Q10,47 0,47")
	s.mirrored(func() {
		s.line(dark, 1.4, "M0,8 Q46,16 60,53 M0,8 Q18,22 22,53")
		s.house(dark, 22, 102, 1.15)
		s.house(ink, 54, 102, 0.9)
		s.house(dark, 82, 102, 0.75)
	})
	s.ground(dark, 101)
}

func lockedShields(s *sheet) {
	s.ground(dark, -far)
	s.stripes(ink, 90, 20, 23)
	shield := func(x, scale float64) {
		s.at(x, 56, scale, 0, func() {
			s.symmetric(dark, "M0,-50 Q18,-38 40,-40 Q46,26 0,52")
			s.symmetric(paper, "M0,-45 Q18,-34 36,-36 Q40,23 0,47")
			s.star(ink, 0, -2, 25)
		})
	}
	s.mirrored(func() {
		shield(132, 0.5)
		shield(96, 0.6)
		shield(54, 0.72)
	})
	shield(0, 1)
}

func cloudOverAtoll(s *sheet) {
	s.ground(dark, -far)
	s.disc(ink, 0, 80, 116)
	s.disc(mid, 0, 80, 84)
	s.symmetric(tint, "M0,40 H16 Q6,76 34,92 H0")
	s.stroke(paper, 3.5, arc(0, 62, 32, 5, -50, 230))
	s.mirrored(func() {
		s.disc(tint, 20, 36, 15)
		s.disc(tint, 46, 35, 15)
		s.disc(paper, 52, 28, 13)
		s.disc(paper, 32, 23, 17)
	})
	s.disc(paper, 0, 22, 19)
	s.ground(ink, 90)
	s.line(tint, 1.5, "M-30,95 H30 M-18,100 H18 M-8,105 H8")
	s.fill(dark, oval(-104, 110, 46, 10))
	s.palm(dark, -100, 104, 0.75)
}

func blockedCanal(s *sheet) {
	s.disc(paper, 86, 24, 15)
	s.shape(mid, "M-134,52 L-98,16 -62,52 M-72,52 L-50,30 -28,52")
	s.shape(dark, "M-98,16 L-62,52 H-88 M-50,30 L-28,52 H-44")
	s.ground(tint, 52)
	s.shape(ink, "M6,52 H26 L100,110 H-84")
	s.shape(dark, "M-42,96 L-44,86 -14,70 -20,58 -8,52 -14,36 -4,32 3,47 10,43 17,54 62,26 Q66,62 48,96")
	s.line(dark, 1.8, "M36,44 L24,18 M20,28 L33,22")
	for i := range every(0, 4, 1) {
		s.disc(paper, 46-14*i, 47+8*i, 1.8)
	}
	s.line(paper, 2, "M-52,96 H60 M-28,103 H40")
	s.palm(dark, 114, 92, 0.8)
}

func flagWithAHole(s *sheet) {
	s.ground(tint, -far)
	s.skyline(mid, 110, 56)
	s.shape(ink, "M-60,12 C-20,-2 20,26 72,12 V36 C20,50 -20,22 -60,36")
	s.shape(paper, "M-60,36 C-20,22 20,50 72,36 V60 C20,74 -20,46 -60,60")
	s.shape(dark, "M-60,60 C-20,46 20,74 72,60 V84 C20,98 -20,70 -60,84")
	s.burst(dark, 4, 48, 22.5, 20.5, 17)
	s.burst(tint, 4, 48, 21, 19, 17)
	s.line(dark, 4, "M-62,6 V110")
	s.crowd(dark, 100, 0)
}

func lightOverRoofs(s *sheet) {
	s.night(ink)
	s.stroke(mid, 1.4, arc(0, 230, 260, 210, 200, 282))
	for r := range every(16, 36, 9) {
		s.stroke(tint, 1.4, arc(52, 25, r, r, 20, 130))
	}
	s.line(paper, 1.2, "M52,20 L16,10 M52,30 L16,34")
	s.disc(paper, 52, 25, 9)
	for _, x := range []float64{-200, -160, -118, -78, 78, 118, 160, 200} {
		s.house(dark, x, 102, 1.15)
	}
	s.ground(dark, 100)
	s.person(paper, -26, 101, 1.3, false)
	s.person(paper, -6, 101, 0.9, true)
}

func flagInTheSierra(s *sheet) {
	s.burst(paper, 0, 60, 150, 70, 18)
	s.mountains(mid, 104, 0.9)
	s.at(-38, 14, 1, -6, func() {
		s.box(dark, 0, 0, 92, 50)
		s.box(paper, 0, 10, 91, 10)
		s.box(paper, 0, 30, 91, 10)
		s.shape(ink, "M0,0 L42,25 0,50")
		s.star(paper, 14, 25, 10)
		s.line(dark, 3, "M0,-3 V90")
	})
	s.fill(dark, oval(-20, 124, 170, 28))
	s.palm(dark, -96, 106, 1.3)
	s.palm(dark, 104, 110, 1.05)
	s.person(dark, -46, 99, 0.9, true)
	s.person(dark, -12, 98, 0.9, true)
}

func spyPlaneHit(s *sheet) {
	s.ground(ink, -far)
	s.disc(mid, 0, 690, 600)
	s.line(pale, 2.4, "M-104,110 Q-92,70 -52,58")
	s.burst(tint, -46, 56, 28, 13, 11)
	s.burst(paper, -46, 56, 17, 8, 9)
	s.at(4, 48, 1, 62, func() {
		s.symmetric(paper, "M0,-44 Q5,-34 5,-12 L66,-5 V0 L5,5 3,28 19,33 V37 H0")
		s.symmetric(dark, "M0,-33 Q3,-29 2.4,-23 H0")
	})
	s.parachute(paper, 94, 56, 1.4)
	s.person(paper, 94, 72, 0.55, true)
}

func walledGate(s *sheet) {
	s.ground(tint, -far)
	s.disc(pale, 0, 60, 86)
	s.symmetric(ink, "M0,17 H22 V22 H52 V27 H62 V37 H0")
	s.shape(ink, "M-12,18 L-10,9 -5,11 0,1 5,11 10,9 12,18")
	for x := range every(-55, 55, 22) {
		s.box(ink, x-4, 37, 8, 50)
	}
	s.line(paper, 1.2, "M-58,32 H58")
	s.ground(dark, 76)
	for row, y := range []float64{78, 89, 100} {
		for x := range every(-270+11*float64(row%2), 270, 22) {
			s.box(mid, x, y, 20.5, 9.5)
		}
	}
	for x := range every(-264, 264, 44) {
		s.at(x, 76, 1, 0, func() { s.line(dark, 1.8, "M0,0 V-9 L-6,-17 M0,-9 L6,-17") })
	}
	s.line(dark, 0.9, "M-330,61 H330 M-330,68 H330")
	for x := range every(-264, 264, 11) {
		s.burst(dark, x+4, 61, 3, 0.7, 4)
	}
}

func beachLanding(s *sheet) {
	s.ground(mid, -far)
	s.disc(paper, -70, 24, 13)
	s.warship(dark, -112, 52, 0.8)
	s.ground(ink, 52)
	s.shape(paper, "M330,52 H70 Q40,60 52,74 Q60,96 -16,110 H330")
	s.shape(tint, "M330,52 H80 Q48,60 60,74 Q70,98 0,110 H330")
	craft := func(x, y, scale float64) {
		s.at(x, y, scale, 0, func() {
			for x := range every(-18, 18, 9) {
				s.disc(paper, x, -18, 3.4)
			}
			s.shape(dark, "M-36,0 V-22 H-26 V-16 H28 L36,-24 39,-22 28,0")
			s.line(paper, 1.6, "M-52,1 H32")
		})
	}
	craft(0, 66, 0.6)
	craft(-34, 98, 1.25)
	s.palm(dark, 96, 92, 1.35)
	s.palm(dark, 130, 78, 0.9)
}

func quarantine(s *sheet) {
	view := chart{-79.3, 22.7, 15}
	s.ground(ink, -far)
	s.land(mid, view)
	s.ripples(mid, 0, 66, 0.9, 34)
	s.land(paper, view, "Cuba")
	for _, p := range []point{{-44, 56}, {-14, 60}, {16, 68}} {
		s.at(p.x, p.y, 1, -14, func() {
			s.symmetric(paper, "M0,-49 Q6,-40 6,-30 V-10 L11,1 H0")
			s.symmetric(dark, "M0,-46 Q4.5,-39 4.5,-30 V-10 L8.5,-0.5 H0")
		})
	}
	for _, p := range []point{{72, 22}, {104, 50}, {116, 84}, {-108, 40}, {-96, 98}} {
		s.warship(dark, p.x, p.y, 0.75)
	}
}

func spaceHelmet(s *sheet) {
	s.night(dark)
	s.stroke(ink, 5, arc(0, 58, 126, 30, 0, 360))
	s.fill(ink, oval(0, 120, 62, 28))
	s.disc(paper, 0, 50, 43)
	s.line(tint, 9, "M-28,91 Q0,99 28,91")
	s.mirrored(func() { s.line(tint, 8, "M42,46 V60") })
	s.symmetric(dark, "M0,32 H20 Q35,32 34,50 Q32,80 0,80")
	s.shape(ink, "M-18,74 L12,33 H21 L-11,78 M-4,79 L26,36 29,39 1,80")
	s.line(paper, 2.4, "M-27,54 Q-28,39 -16,39")
	s.star(ink, 0, 20, 8)
}

func flowerAndGun(s *sheet) {
	s.disc(paper, 44, 44, 42)
	for _, x := range []float64{-190, -116, -84, 108, 134, 200} {
		s.at(x, 20+math.Mod(math.Abs(x), 17), 1, 0, func() {
			s.symmetric(mid, "M0,0 L6,30 9,18 11,34 V100 H0")
		})
	}
	s.skyline(mid, 110, 32)
	s.line(dark, 9, "M-70,78 L14,66")
	s.line(dark, 14, "M-70,78 L-44,74.3 M8,67 L16,65.8")
	s.shape(dark, "M-156,98 Q-150,60 -116,60 V55 H-98 V60 Q-62,62 -58,98 H-34 L-22,110 H-190")
	s.flower(dark, ink, 20, 66, 1.15, 40)
}

func helicoptersOverPaddies(s *sheet) {
	s.ground(mid, -far)
	s.disc(paper, -64, 66, 30)
	s.mountains(ink, 86, 0.5)
	s.ground(tint, 84)
	s.line(ink, 1.8, "M-330,91 H330 M-330,101 H330 M-40,84 L-90,110 M10,84 L4,110 M56,84 L96,110 M-96,84 L-190,110 M110,84 L200,110")
	s.helicopter(dark, -92, 20, 0.42)
	s.helicopter(dark, 40, 36, 1.1)
	s.palm(dark, 122, 98, 0.8)
}

func moonLanding(s *sheet) {
	s.night(dark)
	s.disc(mid, -92, 28, 16)
	s.shape(paper, "M-102,20 Q-92,14 -86,20 L-94,26 -88,36 -96,38")
	s.fill(tint, oval(0, 150, 340, 66))
	s.fill(mid, oval(-84, 101, 20, 4))
	s.fill(mid, oval(112, 102, 14, 3))
	s.mirrored(func() { s.line(paper, 2.4, "M22,60 L42,92 M22,74 L36,82 M36,93 H48") })
	s.symmetric(dark, "M0,74 H5 L9,85 H0")
	s.symmetric(ink, "M0,55 H26 V76 H0")
	s.symmetric(paper, "M0,20 H13 L23,31 V46 L16,55 H0")
	s.mirrored(func() { s.shape(dark, "M5,29 H16 L7,38") })
	s.line(paper, 1.4, "M-10,20 L-16,10 M-20,12 L-12,7 M-4,56 V90 M4,56 V90 M-4,63 H4 M-4,71 H4 M-4,79 H4 M78,94 V54")
	s.box(ink, 79, 54, 24, 15)
	s.star(paper, 87, 61.5, 5)
}

func tableTennis(s *sheet) {
	s.ground(tint, -far)
	s.shape(ink, "M-110,80 H110 L170,110 H-170")
	s.line(paper, 2, "M-168,110 L-110,80 H110 L168,110 M-136,94 H136")
	s.line(dark, 3, "M0,66 V110")
	for i, face := range []tone{dark, ink} {
		side := float64(2*i - 1)
		s.at(68*side, 42, 1, -30*side, func() {
			s.line(dark, 12, "M0,22 V50")
			s.line(paper, 8.5, "M0,22 V50")
			s.fill(paper, oval(0, 0, 29, 32))
			s.fill(face, oval(0, 0, 26, 29))
			s.star(paper, 0, 0, 13)
		})
	}
	s.stroke(paper, 1.6, arc(6, 52, 42, 32, 195, 262))
	s.disc(dark, 10, 20, 7.5)
	s.disc(paper, 10, 20, 6)
}

func emptyPump(s *sheet) {
	s.stripes(tint, -45, 14, 28)
	s.at(74, 8, 1, 0, func() {
		s.line(dark, 3, "M22,44 C46,50 22,84 40,84 Q48,82 44,34 L36,26")
		s.shape(ink, "M-24,94 V10 Q-24,0 -14,0 H14 Q24,0 24,10 V94")
		s.box(paper, -17, 10, 34, 24)
		s.line(dark, 2.4, "M-12,16 H-6 V28 H-12 V16 M-3,16 H3 V28 H-3 V16 M6,16 H12 V28 H6 V16")
		s.line(paper, 4, "M-11,50 L11,74 M11,50 L-11,74")
	})
	s.fill(dark, append(arc(-40, 56, 48, 48, 180, 360), point{8, 62}, point{-88, 62}))
	s.stroke(paper, 5, arc(-40, 56, 38, 38, 215, 350))
	s.stroke(mid, 5, arc(-40, 56, 38, 38, 188, 203))
	s.line(paper, 3, "M-40,54 L-70,48")
	s.disc(paper, -40, 54, 5)
	for x := range every(-250, 20, 54) {
		s.at(x, 101, 1, 0, func() {
			s.shape(dark, "M-24,-4 V-13 L-15,-14 -10,-23 H6 L13,-14 24,-12 V-4")
			s.shape(paper, "M-11,-14 L-8,-20 H5 L9,-14")
			s.mirrored(func() { s.disc(dark, 14, -4, 5) })
		})
	}
	s.ground(dark, 101)
}

func tapeRecorder(s *sheet) {
	s.ground(ink, -far)
	for x := range every(-270, 270, 6) {
		reach := 4 + 26*math.Abs(math.Sin(x*0.9)*math.Cos(x/23))
		s.box(mid, x, 55-reach, 3, 2*reach)
	}
	s.box(dark, -80, 22, 160, 88)
	s.line(tint, 1.6, "M-66,62 L-30,84 H30 L66,62")
	s.mirrored(func() {
		s.disc(paper, 42, 42, 34)
		for angle := range every(18, 306, 72) {
			hole := polar(20, angle)
			s.disc(dark, 42+hole.x, 42+hole.y, 8)
		}
		s.disc(ink, 42, 42, 4.5)
	})
	s.box(mid, -16, 78, 32, 11)
	for x := range every(-44, 30, 18) {
		s.box(paper, x, 96, 15, 8)
	}
}

func fallenCrown(s *sheet) {
	s.disc(paper, 30, 56, 70)
	s.at(30, 0, 1, 0, func() {
		s.symmetric(ink, "M0,6 C6,20 32,22 30,44 Q29,52 24,56 H44 V100 H0")
		s.symmetric(paper, "M0,63 Q12,70 12,80 V100 H0")
		s.line(paper, 1.6, "M-24,53 H24")
		s.mirrored(func() {
			s.shape(dark, "M52,100 L54,34 H50 V29 H54 V20 L58,10 62,20 V29 H66 V34 H62 L64,100")
		})
	})
	s.crowd(dark, 94, 0)
	s.at(-86, 48, 1, -42, func() {
		s.symmetric(dark, "M0,-22 L9,-2 26,-16 21,16 H0")
		s.line(paper, 2, "M-19,9 H19")
		s.disc(dark, 0, -23, 3.4)
		s.mirrored(func() { s.disc(dark, 26, -17, 3.4) })
	})
	s.line(mid, 2, "M-62,16 Q-54,9 -44,8 M-54,27 Q-48,21 -40,20")
}

func mountainConvoy(s *sheet) {
	s.ground(tint, -far)
	s.mountains(mid, 84, 1.25)
	s.shape(paper, "M-110,11.5 L-90,29 -102,27 -110,35 -117,27 -129,30 M82.5,6.5 L104,27 92,25 84,33 76,24 62,27")
	s.shape(ink, "M-330,110 V96 L-140,104 140,62 330,40 V110")
	s.line(pale, 3, "M-140,104 L140,62 330,40")
	for x := range every(-92, 100, 62) {
		s.lorry(dark, x, 81.5-0.15*x, 1.08, -8.5)
	}
	s.helicopter(dark, -8, 17, 0.45)
}

func shipyardStrike(s *sheet) {
	s.disc(paper, 0, 80, 76)
	s.mirrored(func() {
		s.line(ink, 3, "M86,96 L94,40 H106 L114,96 M89,76 H111 L94,52 M100,40 V14 M122,40 L44,12")
		s.line(ink, 1.2, "M122,40 L100,14 44,12 V34 Q38,38 44,42")
		s.box(ink, 90, 30, 30, 14)
	})
	s.line(dark, 2.4, "M-54,52 V100 M54,52 V100")
	s.shape(dark, "M-54,52 Q0,58 54,52 V80 Q0,86 -54,80")
	for x := range every(-40, 40, 16) {
		s.person(paper, x, 79, 0.7, true)
	}
	s.crowd(mid, 90, 7)
	s.crowd(dark, 99, 0)
}

func beamInOrbit(s *sheet) {
	s.night(dark)
	s.disc(ink, 0, 420, 330)
	s.stroke(mid, 1.6, arc(0, 420, 344, 344, 220, 320))
	s.line(tint, 1.6, "M128,108 Q116,66 84,52")
	s.shape(paper, "M-46,38 L68,46 V50 L-46,42")
	s.at(-66, 38, 1, 4, func() {
		for _, y := range []float64{-34, 12} {
			s.box(mid, -11, y, 20, 22)
			s.at(0, y, 1, 0, func() { s.line(dark, 0.9, "M-1,0 V22 M-11,7 H9 M-11,15 H9") })
		}
		s.line(paper, 2, "M-1,-12 V12")
		s.shape(paper, "M-20,-8 H12 L22,-4 V4 L12,8 H-20")
	})
	s.burst(mid, 70, 48, 30, 11, 10)
	s.burst(paper, 70, 48, 18, 7, 8)
}

func breachedWall(s *sheet) {
	s.ground(paper, -far)
	s.rays(tint, 0, 96, 14)
	s.mirrored(func() {
		for x := range every(34, 270, 27) {
			s.box(ink, x, 50, 25.5, 60)
		}
		s.line(dark, 7, "M36,50 H330")
		s.person(dark, 52, 47, 1.15, true)
		s.person(dark, 82, 47, 1, true)
		s.person(dark, 116, 47, 1.1, true)
	})
	s.line(paper, 2, "M-124,84 Q-112,62 -104,80 Q-96,96 -86,70 L-70,86 M70,72 L82,90 92,68 104,88 118,74")
	s.at(18, 108, 1, 24, func() {
		s.box(dark, -13, -56, 26, 56)
		s.box(mid, -11, -50, 22, 48)
	})
	s.person(dark, -14, 106, 1.4, true)
	s.ground(dark, 104)
}

func halfEmptyPodium(s *sheet) {
	s.ground(ink, -far)
	for y := range every(-30, 70, 12) {
		for x := range every(-270, 270, 12) {
			s.box(mid, x, y, 8, 6)
		}
	}
	s.shape(pale, "M-10,-40 H10 L50,72 H-50")
	s.ground(dark, 78)
	s.box(paper, -28, 66, 56, 44)
	s.box(tint, -84, 82, 56, 28)
	s.box(tint, 28, 90, 56, 20)
	s.line(dark, 3, "M-4,81 L1,77 V99 M-62,92 Q-55,85 -51,92 L-61,104 H-50 M52,94 H60 L55,99 Q65,103 52,106")
	s.person(dark, 0, 66, 1.8, true)
}
