package coldwar

import "testing"

func TestALinkNeedsADiplomatInEachHome(t *testing.T) {
	g := position(t, "na action", "na links ch", "su: na diplomat", "we: na diplomat", "na: su agent", "ch links we")
	g.Equal("North America's links", g.view(na).Powers[na].Links, "[china]")
	g.Offers("give ch", "ask ch")
	g.Refuses("give su", "ask su", "give we", "ask we")
	g.play("expel na ch diplomat")
	g.OffersOnly("done")
}

func TestAGiftMovesPointsAndLeavesTheQuestionOpen(t *testing.T) {
	g := position(t, "na purchase", "na links ch", "na has 6")
	g.play("give ch")
	g.OffersOnly("amount 1", "amount 2", "amount 3", "amount 4", "amount 5", "amount 6", "pass")
	g.play("amount 6")
	g.want("na has 0", "ch has 46")
	g.asks(na, "purchase")
}

func TestAnySumCanBeGiven(t *testing.T) {
	g := position(t, "na purchase", "na links ch", "na has 130")
	g.play("give ch", "higher", "higher", "higher", "higher", "amount 130")
	g.want("na has 0", "ch has 170")
}

func TestAPartnerPaysOnlyWhatTheNextPaymentUses(t *testing.T) {
	g := position(t, "na action", "na links ch", "na has 0", "brazil: na diplomat", "andes: na diplomat")
	g.play("ask ch", "amount 10")
	g.asks(ch, "lend")
	g.play("lend", "faction brazil")
	g.want("na has 0", "ch has 37", "brazil: na diplomat faction")
	g.Refuses("faction andes")
}

func TestAPartnerMayRefuseAndIsAskedOnceADecision(t *testing.T) {
	g := position(t, "na action", "na links ch")
	g.play("ask ch", "amount 3", "refuse")
	g.Refuses("ask ch")
	g.want("na has 40", "ch has 40")
}

func TestAPartnerCanPayForACardInAnyonesTurn(t *testing.T) {
	g := position(t, "su action", "na links ch", "na has 1", "brazil: su diplomat, na agent", "na holds doublecross-b")
	g.play("faction brazil", "ask ch", "amount 1", "lend", "play doublecross-b")
	g.want("na has 0", "ch has 39", "brazil: su diplomat, na agent")
}

func TestAGiftBetweenTurnsCanChangeWhoIsNext(t *testing.T) {
	g := position(t, "na action", "na links we")
	g.Make("done")
	g.asks(na, "gifts")
	g.play("give we", "amount 1")
	g.Equal("the next player", g.active(), we)
}

func TestAPowerOutsideTheAuctionCanGiveToABidder(t *testing.T) {
	g := position(t, "su event", "turn 5", "congo: su faction, na agent", "na links ch", "na has 0")
	g.Make("event steel-for-india", "pass")
	g.asks(ch, "gifts")
	g.play("give na", "amount 3", "bid 4")
	g.want("na has 0", "ch has 37")
}

func TestThereAreNoDealsInTheGrowthTurn(t *testing.T) {
	g := position(t, "su event", "turn 8", "na links ch")
	g.play("event game-ends-7")
	g.OffersOnly("draw 2", "draw 1", "pass")
}

// Diplomatic Links: points can be provided "at any time, in either player's turn".
func TestAGiftCanCloseTheLastPlayerTurn(t *testing.T) {
	g := position(t, "we action", "turn 12", "na links ch")
	g.played = everyone
	g.Make("done", "give ch", "amount 1", "pass", "pass")
	g.passWhile(StepDraw)
	g.Equal("the result", g.Result().Headline, "China wins.")
}

func TestAPartnerCanOfferLessThanWasAsked(t *testing.T) {
	g := position(t, "na action", "na links ch", "na has 1", "brazil: na diplomat")
	g.play("ask ch", "amount 3")
	g.OffersOnly("lend", "amount 1", "amount 2", "refuse")
	g.play("amount 2", "faction brazil")
	g.want("na has 0", "ch has 38", "brazil: na diplomat faction")
}
