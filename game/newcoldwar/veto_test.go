package newcoldwar

import "testing"

// 4.3.3
func TestAVetoedEventLeavesItsPlayerNothing(t *testing.T) {
	g := setUp(t, "russia: vetoes 1 2 3")
	g.reveals("us event " + g.invent(card{Ops: 3}))
	g.asks(Russia, "veto")
	g.OffersOnly("veto 3", "pass")
	g.play("veto 3")
	g.rests()
	g.want("us: vp 20; russia: vp 17, vetoes 1 2, vetoed")
}

func TestALargerMarkerCostsItsOwnPrice(t *testing.T) {
	for marker, vp := range map[string]string{"1": "19", "2": "18", "3": "17"} {
		g := setUp(t, "russia: vetoes 1 2 3")
		g.reveals("us event " + g.invent(card{Ops: 1}))
		g.play("veto " + marker)
		g.want("russia: vp " + vp)
	}
}

func TestCrisesFourOpCardsAndMereOpsCannotBeVetoed(t *testing.T) {
	g := setUp(t, "china: vetoes 1 2 3 extra presidency")
	g.reveals("us event tiananmen-square", "eu event "+g.invent(card{Ops: 4}), "russia ops cis")
	g.want("china: prestige -2; eu: vp 21")
	g.hasLeft(Russia, 2)
}

func TestADualCardIsVetoedByItsHigherValueAndGivesItsLower(t *testing.T) {
	g := setUp(t, "russia: vetoes 1 2")
	g.reveals("eu ops " + g.invent(card{Owner: "russia", Kind: "negative", Lower: 1, Effects: "prestige -1"}))
	g.OffersOnly("veto 2", "pass")
	g.play("veto 2")
	g.spends(EU, 1, "forfeit")
	g.want("russia: prestige 0, vp 18")

	g = setUp(t, "russia: vetoes 1 2, countries iraq")
	g.reveals("china ops gulf-war")
	g.OffersOnly("veto 2", "pass")
	g.play("veto 2")
	g.spends(China, 1, "forfeit")
	g.want("russia: holds iraq")
}

func TestAReserveNeitherStopsAVetoNorIsLostToIt(t *testing.T) {
	g := setUp(t, "china: reserve 1; eu: vetoes 3")
	g.reveals("china ops " + g.invent(card{Owner: "russia", Ops: 3}) + " reserve")
	g.play("veto 3")
	g.spends(China, 4, "forfeit")
	g.want("eu: vp 17; russia: vp 20")

	g = setUp(t, "china: reserve 1; eu: vetoes 3")
	g.reveals("china event " + g.invent(card{Ops: 3}) + " reserve")
	g.play("veto 3")
	g.hasLeft(China, 1)
}

func TestOneVetoATurnAndItNeverReturns(t *testing.T) {
	g := setUp(t, "russia: vetoes 2 3 extra")
	g.event(US, "vp +5", "veto extra")
	g.event(US, "vp +1")
	g.rests()
	g.finishTurn()
	g.want("us: vp 21; russia: vetoes 2 3, no vetoed")
}

func TestVetoesAreOfferedInTieBreakOrderUntilOneIsUsed(t *testing.T) {
	g := setUp(t, "us: vetoes 2, vp 10; eu: vetoes 2; china: vetoes 2, vp 30; russia: vetoes 2, prestige 1")
	g.reveals("eu ops cis")
	for _, p := range []Power{China, Russia} {
		g.asks(p, "veto")
		g.play("pass")
	}
	g.asks(EU, "veto")
	g.play("veto 2")
	g.hasLeft(EU, 2)
}

func TestTheExtraVetoIsCheaperAgainstChinaAndTheEU(t *testing.T) {
	for play, vp := range map[string]string{
		"eu event pope-visits-cuba": "20", "russia ops asian-financial-crisis": "18", "eu ops mandela": "18", "china event war-lords": "18",
	} {
		g := setUp(t, "turn 2; us: vetoes extra")
		g.reveals(play)
		g.play("veto extra")
		g.want("us: vp " + vp)
	}
}

func TestTheExtraVetoEndsWithTheFirstDecade(t *testing.T) {
	g := setUp(t, "turn 2; us: vetoes 1 extra presidency")
	g.finishTurn()
	g.want("us: vetoes 1 extra presidency")
	g.finishTurn()
	g.want("turn 4; us: vetoes 1 presidency")
}

func TestThePresidencyGivesAFreeSecondVeto(t *testing.T) {
	for _, markers := range [][2]string{{"3", "presidency"}, {"presidency", "3"}} {
		g := setUp(t)
		g.reveals("eu event unsc-presidency")
		g.want("eu: vetoes presidency")
		g.set("eu: vetoes 3 presidency")
		g.reveals("china event "+g.invent(card{Ops: 3}), "russia event "+g.invent(card{Ops: 3}))
		g.play("veto "+markers[0], "veto "+markers[1])
		g.want("eu: vp 17, no vetoes; china: vp 20; russia: vp 20")
	}
}
