package midnight

import "testing"

func TestTwoLoansAddTwoMoney(t *testing.T) {
	g := quietYear(t, "debt 3")
	g.spend(USA, "borrow", "borrow")
	g.want("debt 1")
	g.inDeck("debt-money", 2)
	g.Refuses("borrow")
	g.Offers("action research")
}

func TestDebtBoxesActWhenEnteredByALoan(t *testing.T) {
	for _, c := range []struct {
		box    debtBox
		dice   []int
		money  int
		unrest string
	}{
		{debtBox{Waste: 4}, []int{3}, 1, "0"}, {debtBox{Waste: 4}, []int{4}, 0, "0"},
		{debtBox{Waste: 5}, []int{4}, 1, "0"}, {debtBox{Waste: 5}, []int{5}, 0, "0"},
		{debtBox{Unrest: 1}, nil, 1, "1"}, {debtBox{Unrest: 4}, []int{3}, 1, "0"}, {debtBox{Unrest: 4}, []int{4}, 1, "1"},
	} {
		g := setUp(t, "debt 2")
		g.debtTrack(c.box, debtBox{})
		g.spend(USA, "borrow")
		g.roll(c.dice...)
		g.asks(USA, "action")
		g.inDeck("debt-money", c.money)
		g.want("usa: unrest " + c.unrest)
	}
}

func TestAnEventThatDeepensTheDebtBringsEachBoxsUnrest(t *testing.T) {
	g := setUp(t, "debt 3")
	g.debtTrack(debtBox{Unrest: 1}, debtBox{Unrest: 4, Waste: 4}, debtBox{Unrest: 1})
	g.run("debt +2")
	g.roll(4)
	g.want("debt 1", "usa: unrest 2")
	g.inDeck("debt-money", 0)
}

func TestDebtBoxesDoNothingWhenDebtEases(t *testing.T) {
	g := quietYear(t)
	g.debtTrack(debtBox{}, debtBox{Unrest: 1, Waste: 4})
	g.finishTurn()
	g.finishTurn()
	g.want("debt 2", "usa: unrest 0")
}

func TestTheDebtStarAndHammerAreHeldOnlyWhileTheMarkerStays(t *testing.T) {
	g := setUp(t, "debt 4", "usa: markers 2")
	g.debtTrack(debtBox{Award: "ussr"}, debtBox{Award: "ussr"}, debtBox{}, debtBox{Award: "usa"})
	g.spend(USA, "borrow")
	g.want("usa: markers 1", "ussr: markers 1")
	g.play("borrow", "borrow")
	g.want("ussr: markers 2")
	g.play("action two-investments", "invest iran", "invest iran")
	g.run("debt -3")
	g.want("usa: markers 2", "ussr: markers 1")
}

func TestTheUSACannotBorrowOnceTheDeckIsEmpty(t *testing.T) {
	g := quietYear(t, "debt 5, deck us-money")
	g.spend(USA)
	g.Refuses("borrow")
}

func TestTheDebtHandicapAllowsTwoLoans(t *testing.T) {
	for _, id := range []string{"cuba", "1986"} {
		for option, third := range map[string]bool{"debt-limit=2": false, "debt-limit=none": true} {
			g := startScenario(t, id, option)
			g.debtTrack(make([]debtBox, 9)...)
			g.spend(USA, "borrow", "borrow")
			g.Equal("a third loan with "+option, g.canBorrow(), third)
		}
	}
}

func TestALoanShowsItsTerms(t *testing.T) {
	g := setUp(t, "debt 2")
	g.debtTrack(debtBox{Award: "ussr", Waste: 5, Unrest: 4}, debtBox{Award: "usa"})
	g.spend(USA)
	g.ShowsOdds("borrow", 0, "Gives up the star for low debt", "On 5+ the loan brings no money", "On 4+, 1 unrest in the USA",
		"The USSR holds a hammer while the marker is here")
}
