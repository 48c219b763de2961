package newcoldwar

import (
	"fmt"
	"testing"
)

// 4.3.2.4, and example 6.A of 6.6 for the step from +3.
func TestPrestigeCostsMoreAtTheExtremes(t *testing.T) {
	for from, cost := range map[int]int{-5: 3, -4: 3, -3: 2, 0: 2, 1: 2, 2: 2, 3: 3, 4: 3} {
		g := setUp(t, fmt.Sprint("eu: prestige ", from))
		g.spend(eu, 4, "prestige")
		g.hasLeft(eu, 4-cost)
		g.want(fmt.Sprint("eu: vp 20, prestige ", from+1))
		g.refuses("prestige")
	}
}

func TestPrestigePastTheEndsIsVP(t *testing.T) {
	g := setUp(t, "us: prestige 5; china: prestige -4")
	g.spend(us, 4)
	g.refuses("prestige")
	g.event(us, "prestige +1")
	g.event(china, "prestige -3")
	g.want("us: prestige 5, vp 22; china: prestige -5, vp 16")
}

func TestPrestigeOnTurnNineMovesAndScores(t *testing.T) {
	g := setUp(t, "turn 9; russia: prestige 5")
	g.spend(us, 2, "prestige")
	g.event(china, "prestige -2")
	g.event(russia, "prestige +1")
	g.want("us: prestige 1, vp 22; china: prestige -2, vp 16; russia: prestige 5, vp 22")
}

// 4.3.2.5
func TestTwoOpsMoveTheMediaOnceACard(t *testing.T) {
	g := setUp(t, "media 2")
	g.spend(china, 4, "media")
	g.hasLeft(china, 2)
	g.refuses("media")
	g.want("media 1")
}

func TestAlliesPairTheirMediaReserves(t *testing.T) {
	g := setUp(t, "media 2; eu: media-reserve 1")
	g.spend(us, 1, "media-reserve")
	g.want("media 3; us: no media-reserve; eu: no media-reserve")

	g = setUp(t, "media -1; eu: media-reserve 1")
	g.spend(us, 3, "media", "media-reserve")
	g.rests()
	g.want("media 1; us: no media-reserve; eu: no media-reserve")
}

func TestAPowerCannotPairWithItself(t *testing.T) {
	g := setUp(t, "china: media-reserve 1")
	g.spend(us, 2, "media-reserve")
	g.refuses("media-reserve")
	g.event(us, "media-reserve")
	g.want("media 0; us: media-reserve 1; china: media-reserve 1")
}

func TestANegativeMediaMarker(t *testing.T) {
	for before, after := range map[string]string{
		"0": "media 0; eu: media-reserve -1", "1": "media 0; eu: no media-reserve", "-1": "media -1; eu: no media-reserve",
	} {
		g := setUp(t, "eu: media-reserve "+before)
		g.event(eu, "negative-media")
		g.want(after)
	}

	g := setUp(t, "eu: media-reserve -1; us: media-reserve 1")
	g.spend(eu, 2, "media-reserve")
	g.refuses("media-reserve")
	g.want("media 0; eu: no media-reserve; us: media-reserve 1")
}

func TestTheMediaStopsAtFiveButVPGoBelowZero(t *testing.T) {
	g := setUp(t, "media -5; russia: vp 1")
	g.spend(russia, 2)
	g.refuses("media")
	g.event(russia, "media +2\nvp -3")
	g.want("media -5; russia: vp -2")
}

// 4.3.2.6
func TestAReserveAddsAnOpToALaterCard(t *testing.T) {
	g := setUp(t)
	g.spend(us, 2, "reserve")
	g.refuses("reserve")
	g.reveals("us ops " + g.invent(card{Ops: 3}) + " reserve")
	g.hasLeft(us, 4)
	g.refuses("reserve")
	g.want("us: no reserve")
}

func TestAReserveCannotLiftACardAboveFour(t *testing.T) {
	g := setUp(t, "us: reserve 1")
	g.give(us, g.invent(card{ID: "four", Ops: 4}))
	g.choosing(only(us))
	g.offersOnly("ops four", "event four", "event four reserve")
}

func TestAReserveOnAnEventIsSpentAfterIt(t *testing.T) {
	g := setUp(t, "us: reserve 1")
	g.reveals("us event " + g.invent(card{Effects: "vp +3\nally ops 1"}) + " reserve")
	g.spends(eu, 1, "control chad")
	g.want("us: vp 23")
	g.hasLeft(us, 1)
	g.offers("control yemen", "media-reserve")
	g.refuses("reserve")
}

func TestANegativeReserve(t *testing.T) {
	for before, after := range map[string]string{"0": "-1", "1": "0", "-1": "-1"} {
		g := setUp(t, "eu: media-reserve 1, reserve "+before)
		g.event(eu, "negative-reserve")
		g.want("eu: media-reserve 1, reserve " + after)
	}

	g := setUp(t, "eu: reserve -1")
	g.spend(eu, 2, "reserve")
	g.refuses("reserve")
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
