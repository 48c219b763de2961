package coldwar

import "testing"

const sixCards = "coup coup insurgency assassination security-a security-b"

func TestACardIsDiscardedOnlyToMakeRoom(t *testing.T) {
	g := position(t, "na event", "su: na agent", "we: na agent", "na holds "+sixCards)
	g.play("event airlift-to-israel")
	g.Offers("draw 1", "pass", "discard coup")
	g.Refuses("draw 2")
	g.play("discard insurgency", "deal masterspy", "deal mole-ch")
	g.want("na holds coup coup assassination security-a security-b masterspy mole-ch")
	g.asks(na, "purchase")

	g = position(t, "na event", "ch: na agent", "na holds "+sixCards)
	g.play("event ore-and-timber")
	g.OffersOnly("draw 1", "pass")
}

func TestAFullHandMayBeKeptButADiscardMustBeReplaced(t *testing.T) {
	g := position(t, "na event", "su: na agent", "we: na agent", "na holds masterspy "+sixCards)
	g.play("event airlift-to-israel")
	g.Offers("pass")
	g.Refuses("draw 1")
	g.play("discard coup")
	g.Refuses("pass", "draw 2")
	g.play("draw 1", "deal mole-su")
	g.Equal("the hand", len(g.view(na).Hand), 7)
}

func TestEachCardInTheDeckIsEquallyLikely(t *testing.T) {
	g := position(t, "na event", "ch: na agent", "su holds masterspy coup")
	g.play("event ore-and-timber", "draw 1")
	g.Refuses("deal masterspy")
	g.Equal("the weights", []int{g.Weight(g.Move("deal coup")), g.Weight(g.Move("deal assassination"))}, "[3 8]")
}

func TestAnEmptyDeckIsRemadeFromTheDiscards(t *testing.T) {
	g := position(t, "na event", "su: na agent", "we: na agent", "su holds coup")
	g.deck.empty(&g.discards)
	g.discards.pass(must(g.board.card("masterspy")), &g.deck)
	g.discards.pass(must(g.board.card("coup")), &g.sides[ch].discardedFaceDown)
	g.play("event airlift-to-israel", "draw 2")
	g.OffersOnly("deal masterspy")
	g.play("deal masterspy", "deal coup")
	g.Equal("the deck and the discards", []int{g.view(na).Deck, g.view(na).Discards}, "[69 0]")
}
