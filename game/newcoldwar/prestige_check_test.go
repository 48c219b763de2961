package newcoldwar

import (
	"fmt"
	"testing"
)

// 4.3.2.4. Two powers stand at the top, so that nobody leads.
func TestThePrestigeTable(t *testing.T) {
	for box, want := range map[int]string{
		-5: "vp 12", -4: "vp 11", -3: "vp 16, media-reserve -1", -2: "vp 16", -1: "reserve -1", 0: "vp 20",
		1: "reserve 1", 2: "vp 24", 3: "vp 24, media-reserve 1", 4: "vp 29",
	} {
		g := setUp(t, "turn 2; china: prestige 4; russia: prestige 4", fmt.Sprint("us: prestige ", box))
		expected := setUp(t, "us: "+want).powers[US]
		g.finishTurn()
		g.want(fmt.Sprintf("turn 3; us: prestige %d, vp %d, reserve %d, media-reserve %d", box, expected.vp, expected.reserve, expected.mediaReserve))
	}
}

func TestTheTopBoxGivesTwoOpsInDifferentRegions(t *testing.T) {
	g := setUp(t, "turn 5; us: prestige 5; russia: countries yemen")
	g.finishTurn()
	g.hasLeft(US, 2)
	g.Offers("control haiti", "oust yemen", "destabilise egypt")
	g.Refuses("control egypt", "coup yemen", "prestige", "media", "media-reserve", "reserve")
	g.play("control iraq")
	g.Refuses("control lebanon", "oust yemen")
	g.play("control chad")
	g.want("turn 6; us: vp 31, countries iraq chad")
}

func TestTheBottomBoxCostsCountriesOfTwoStability(t *testing.T) {
	for _, given := range [][]string{{"abandon yemen", "abandon syria"}, {"abandon cuba"}, {"abandon yemen", "abandon india"}} {
		g := setUp(t, "turn 8; russia: prestige -5, countries yemen syria cuba india")
		g.finishTurn()
		g.OffersOnly("abandon yemen", "abandon syria", "abandon cuba", "abandon india")
		g.play(given...)
		g.want("turn 9; russia: vp 12")
		g.Equal("the number of countries kept", g.powers[Russia].held.Len(), 4-len(given))
	}
}

// 4.4.1
func TestThePrestigeCheckOfTheExample(t *testing.T) {
	g := setUp(t, "turn 2, media -1; us: prestige 1; eu: prestige 1; china: prestige -2; russia: prestige -4")
	g.finishTurn()
	g.want(`us: vp 20, reserve 1; eu: vp 20, reserve 1
		china: vp 20, prestige -2, reserve -1; russia: vp 16, prestige -4, media-reserve -1`)
}

// 4.3.2.5
func TestALeadInTheMediaShiftsItsBlocsBoxes(t *testing.T) {
	g := setUp(t, "turn 2, media 3; eu: prestige 1; us: prestige 3; china: prestige 3")
	g.finishTurn()
	g.want("eu: vp 24, prestige 1; us: vp 29, prestige 3; china: vp 24")

	g = setUp(t, "turn 2, media -4; china: prestige 2; us: prestige 2")
	g.finishTurn()
	g.want("china: vp 29; russia: vp 24; us: vp 24")
}

func TestTheMediaNeverPushesPrestigeOffTheTrack(t *testing.T) {
	g := setUp(t, "turn 2, media 5; us: prestige 5")
	g.finishTurn()
	g.play("forfeit")
	g.want("us: vp 31")
}

func TestTheLeadersBonusIgnoresTheMedia(t *testing.T) {
	g := setUp(t, "turn 2, media -4; eu: prestige 1")
	g.finishTurn()
	g.want("eu: vp 23; china: vp 24; russia: vp 24")
}

func TestReservesGainedInACheckDoNotChangeItsBoxes(t *testing.T) {
	g := setUp(t, "turn 2; us: prestige 3; eu: prestige 1, media-reserve 1")
	g.finishTurn()
	g.want("media 1; us: vp 27; eu: vp 20, reserve 1")
}
