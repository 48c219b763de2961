package coldwar

import "testing"

// congoVacuum draws the event of the rulebook's example, in the Soviet Union's turn 5.
func congoVacuum(t *testing.T, facts ...string) *fixture {
	t.Helper()
	g := position(t, "su event", append(facts, "turn 5")...)
	g.play("event steel-for-india")
	g.passWhile(StepDraw)
	g.passWhile(StepGifts)
	return g
}

func (g *fixture) totals() (totals [PowerCount]int) {
	for _, bidder := range g.view(Nobody).Auction.Bidders {
		totals[must(g.board.power(bidder.Power))] = bidder.Total
	}
	return totals
}

// The example of Seizing Control gives Western Europe a faction, and later a factory in its place.
func TestTheCongoAuction(t *testing.T) {
	for _, european := range []string{"faction", "factory"} {
		g := congoVacuum(t, "congo: su vital alliance factory, na agent, we diplomat "+european, "na links we ch", "na has 14", "su has 8", "brazil: su factory")
		g.Equal("the show of strength", g.totals(), "[1 11 0 4]")
		g.asks(na, "bid")
		g.Refuses("bid 11")
		g.Offers("bid 12")
		g.play("bid 13")
		g.asks(we, "bid")
		g.play("pass")
		g.asks(su, "bid")
		g.play("bid 16", "ask we", "amount 7", "refuse", "ask ch", "amount 7", "lend", "bid 20")
		g.Equal("the bids", g.totals(), "[20 16 0 4]")
		g.OffersOnly("pass")
		g.play("pass")
		g.want("na has 2", "su has 3", "ch has 33", "we has 40")

		g.asks(na, "seize")
		g.play("topple", "expropriate congo su factory", "expel congo we diplomat")
		if european == "factory" {
			g.Refuses("expropriate congo we factory")
			g.play("degrade congo we factory")
		}
		g.play("take-control")
		g.OffersOnly("done")
		g.play("done")
		g.want("congo: na agent factory political-control, su vital faction", "deploy: we diplomat")
		g.Equal("the Soviet penalty", g.view(su).Powers[su].Penalties.Total, -5)

		g.asks(su, "purchase")
		g.play("done", "done", "done", "event green-revolution")
		for g.passWhile(StepDraw); g.top().kind != StepAction || g.active() != na; g.passWhile(StepDraw) {
			g.play(g.Legal()[len(g.Legal())-1])
		}
		g.Offers("degrade congo su faction")
	}
}

func TestTheStrengthOfEachPiece(t *testing.T) {
	for piece, want := range map[string]int{
		"diplomat": 1, "agent": 1, "faction": 3, "alliance": 7, "political-control": 12,
		"military": 5, "military-control": 10, "factory": 3, "economic-control": 8, "vital": 1, "military military agent": 11,
	} {
		g := congoVacuum(t, "congo: na agent, su "+piece)
		g.Equal(piece, g.totals()[su], want)
	}
}

func TestAVacuumNeedsAListedTurnAndAPiece(t *testing.T) {
	congoVacuum(t).asks(su, "purchase")
	g := position(t, "su event", "turn 4", "congo: su faction, na agent")
	g.play("event steel-for-india")
	g.asks(su, "purchase")
}

func TestALoneOccupantPaysTwentyOrGetsNothing(t *testing.T) {
	g := congoVacuum(t, "congo: su vital")
	g.OffersOnly("claim", "pass")
	g.play("claim")
	g.want("congo: su vital political-control", "su has 20")

	g = congoVacuum(t, "congo: na alliance military-control factory")
	g.play("claim")
	g.want("congo: na political-control military factory", "na has 20")

	g = congoVacuum(t, "congo: na alliance", "na has 19")
	g.OffersOnly("pass")
	g.play("pass")
	g.want("congo: na alliance", "na has 19")
}

func TestTiedBiddersGoClockwiseFromTheDrawer(t *testing.T) {
	g := congoVacuum(t, "congo: na faction, ch faction, we faction")
	g.asks(ch, "bid")
	g.Refuses("bid 3")
	g.play("pass")
	g.asks(we, "bid")
	g.play("pass")
	g.asks(na, "seize")
	g.want("na has 40")
}

func TestBidsHaveNoCeilingAndAreSpentWinOrLose(t *testing.T) {
	g := congoVacuum(t, "congo: na agent, ch faction", "na has 90", "ch has 90")
	g.play("bid 30", "higher", "bid 75", "pass")
	g.want("na has 61", "ch has 18")
}

func TestBelowTwentyTheWinnerSeizesButDoesNotRule(t *testing.T) {
	g := congoVacuum(t, "congo: na agent, su vital military-control alliance, ch agent diplomat military economic-control, we faction factory", "na has 18")
	g.play("bid 19", "pass", "pass", "pass")
	g.Refuses("take-control", "expel congo ch agent", "bid 20")
	g.play("seize-all", "done")
	g.want("congo: na agent economic-control, su vital faction, ch agent", "deploy: ch diplomat military", "na has 0")
}

func TestTakingControlTopplesTheOldRuler(t *testing.T) {
	g := congoVacuum(t, "congo: na alliance military military military, ch political-control factory")
	g.play("pass", "take-control", "done")
	g.want("congo: na political-control military military military, ch alliance factory", "na has 40")
}

func TestTheWinnerMayTakeNothing(t *testing.T) {
	g := congoVacuum(t, "congo: na alliance, ch faction diplomat")
	g.play("pass", "done")
	g.want("congo: na alliance, ch faction diplomat")
}

// Seizing Control: the winner "can" degrade what is "opposing", and a deal may make a power no opponent.
func TestTheWinnerCanSpareAnAlly(t *testing.T) {
	g := congoVacuum(t, "congo: na alliance military military economic-control, ch political-control, we faction, su faction")
	g.passWhile(StepBid)
	g.play("take-control")
	g.want("congo: na political-control military military economic-control, ch alliance, we faction, su faction")
	g.Refuses("topple ch")
	g.play("topple su", "done")
	g.want("congo: na political-control military military economic-control, ch alliance, we faction")
}
