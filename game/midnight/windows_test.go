package midnight

import "testing"

func TestBothSidesSeeAnEventItsOwnerLast(t *testing.T) {
	for colour, first := range map[Power]Power{USA: USSR, USSR: USA, Neither: USSR} {
		g := setUp(t)
		g.drawEvent(colour, "unrest usa +1")
		g.asks(first, "before-card")
		g.Make("resolve")
		g.asks(first.Enemy(), "before-card")
		g.want("usa: unrest 0")
		g.Make("resolve")
		g.want("usa: unrest 1")
	}
}

func TestTheUSAMayBorrowBeforeAnEventOfAnyColour(t *testing.T) {
	g := quietYear(t, "debt 2")
	g.drawEvent(USSR, "unrest usa +1")
	g.Make("borrow")
	g.asks(USA, "before-card")
	g.inDeck("debt-money", 1)
}

func TestTheLastCallComesBeforeEachLastCard(t *testing.T) {
	g := quietYear(t, "debt 3, reform-cubes 1, president trade, deck soviet-money us-money", "ussr: ussr-spies 1", "usa: rerolls 1")
	g.spend(USA, "action two-investments", "invest iran", "invest iran")
	g.asks(USSR, "last-call")
	g.OffersOnly("censor", "continue")
	g.Make("continue")
	g.OffersOnly("borrow", "president trade", "continue")
	g.Equal("the hint", g.Prompt().Hint, "Still unused: 1 reroll, the president's Trade and borrowing.")
	g.play("borrow", "draw debt-money", "action two-investments", "invest iran", "invest iran")
	g.asks(USSR, "last-call")
}

func TestAMoveIsConfirmedBeforeTheOtherSideDecides(t *testing.T) {
	g := setUp(t)
	g.run("each-side", "  pick self 1 iran,iraq", "    invest self it 1")
	g.Make("pick iran")
	g.asks(USSR, "confirm")
	g.Make("done")
	g.asks(USA, "pick")
}
