package newcoldwar

import (
	"fmt"
	"testing"
)

// 4.3.2.4, and example 6.A of 6.6 for the step from +3.
func TestPrestigeCostsMoreAtTheExtremes(t *testing.T) {
	for from, cost := range map[int]int{-5: 3, -4: 3, -3: 2, 0: 2, 1: 2, 2: 2, 3: 3, 4: 3} {
		g := setUp(t, fmt.Sprint("eu: prestige ", from))
		g.spend(EU, 4, "prestige")
		g.hasLeft(EU, 4-cost)
		g.want(fmt.Sprint("eu: vp 20, prestige ", from+1))
		g.Refuses("prestige")
	}
}

func TestPrestigePastTheEndsIsVP(t *testing.T) {
	g := setUp(t, "us: prestige 5; china: prestige -4")
	g.spend(US, 4)
	g.Refuses("prestige")
	g.event(US, "prestige +1")
	g.event(China, "prestige -3")
	g.want("us: prestige 5, vp 22; china: prestige -5, vp 16")
}

func TestPrestigeOnTurnNineMovesAndScores(t *testing.T) {
	g := setUp(t, "turn 9; russia: prestige 5")
	g.spend(US, 2, "prestige")
	g.event(China, "prestige -2")
	g.event(Russia, "prestige +1")
	g.want("us: prestige 1, vp 22; china: prestige -2, vp 16; russia: prestige 5, vp 22")
}

// 4.3.2.5
func TestTwoOpsMoveTheMediaOnceACard(t *testing.T) {
	g := setUp(t, "media 2")
	g.spend(China, 4, "media")
	g.hasLeft(China, 2)
	g.Refuses("media")
	g.want("media 1")
}

func TestAlliesPairTheirMediaReserves(t *testing.T) {
	g := setUp(t, "media 2; eu: media-reserve 1")
	g.spend(US, 1, "media-reserve")
	g.want("media 3; us: no media-reserve; eu: no media-reserve")

	g = setUp(t, "media -1; eu: media-reserve 1")
	g.spend(US, 3, "media", "media-reserve")
	g.rests()
	g.want("media 1; us: no media-reserve; eu: no media-reserve")
}

func TestAPowerCannotPairWithItself(t *testing.T) {
	g := setUp(t, "china: media-reserve 1")
	g.spend(US, 2, "media-reserve")
	g.Refuses("media-reserve")
	g.event(US, "media-reserve")
	g.want("media 0; us: media-reserve 1; china: media-reserve 1")
}

func TestANegativeMediaMarker(t *testing.T) {
	for before, after := range map[string]string{
		"0": "media 0; eu: media-reserve -1", "1": "media 0; eu: no media-reserve", "-1": "media -1; eu: no media-reserve",
	} {
		g := setUp(t, "eu: media-reserve "+before)
		g.event(EU, "negative-media")
		g.want(after)
	}

	g := setUp(t, "eu: media-reserve -1; us: media-reserve 1")
	g.spend(EU, 2, "media-reserve")
	g.Refuses("media-reserve")
	g.want("media 0; eu: no media-reserve; us: media-reserve 1")
}

func TestTheMediaStopsAtFiveButVPGoBelowZero(t *testing.T) {
	g := setUp(t, "media -5; russia: vp 1")
	g.spend(Russia, 2)
	g.Refuses("media")
	g.event(Russia, "media +2\nvp -3")
	g.want("media -5; russia: vp -2")
}

// 4.3.2.6
func TestAReserveAddsAnOpToALaterCard(t *testing.T) {
	g := setUp(t)
	g.spend(US, 2, "reserve")
	g.Refuses("reserve")
	g.reveals("us ops " + g.invent(card{Ops: 3}) + " reserve")
	g.hasLeft(US, 4)
	g.Refuses("reserve")
	g.want("us: no reserve")
}

func TestAReserveCannotLiftACardAboveFour(t *testing.T) {
	g := setUp(t, "us: reserve 1")
	g.give(US, g.invent(card{ID: "four", Ops: 4}))
	g.choosing(Only(US))
	g.OffersOnly("ops four", "event four", "event four reserve")
}

func TestAReserveOnAnEventIsSpentAfterIt(t *testing.T) {
	g := setUp(t, "us: reserve 1")
	g.reveals("us event " + g.invent(card{Effects: "vp +3\nally ops 1"}) + " reserve")
	g.spends(EU, 1, "control chad")
	g.want("us: vp 23")
	g.hasLeft(US, 1)
	g.Offers("control yemen", "media-reserve")
	g.Refuses("reserve")
}

func TestANegativeReserve(t *testing.T) {
	for before, after := range map[string]string{"0": "-1", "1": "0", "-1": "-1"} {
		g := setUp(t, "eu: media-reserve 1, reserve "+before)
		g.event(EU, "negative-reserve")
		g.want("eu: media-reserve 1, reserve " + after)
	}

	g := setUp(t, "eu: reserve -1")
	g.spend(EU, 2, "reserve")
	g.Refuses("reserve")
	g.want("eu: no reserve")
}

func TestAReserveOutlivesATurnButNotADecade(t *testing.T) {
	g := setUp(t, "us: reserve 1")
	g.finishTurn()
	g.want("us: reserve 1")

	g = setUp(t, "turn 3; us: reserve 1; eu: reserve -1, media-reserve 1")
	g.finishTurn()
	g.want("turn 4; us: no reserve; eu: reserve -1, media-reserve 1")
}

// 4.3.2.6
func TestNoEventGivesAReserveWhileTheCardCarriesOne(t *testing.T) {
	g := setUp(t, "us: reserve 1")
	g.reveals("us event " + g.invent(card{Effects: "op-reserve\nally op-reserve"}) + " reserve")
	g.want("us: no reserve; eu: reserve 1")

	g = setUp(t)
	g.event(US, "op-reserve")
	g.want("us: reserve 1")
}
