package midnight

import "testing"

func TestBothSidesSeeAnEventItsOwnerLast(t *testing.T) {
	for colour, first := range map[power]power{usa: ussr, ussr: usa, neither: ussr} {
		g := setUp(t)
		g.drawEvent(colour, "unrest usa +1")
		g.asks(first, "before-card")
		g.apply("resolve")
		g.asks(first.enemy(), "before-card")
		g.want("usa: unrest 0")
		g.apply("resolve")
		g.want("usa: unrest 1")
	}
}

func TestTheUSAMayBorrowBeforeAnEventOfAnyColour(t *testing.T) {
	g := quietYear(t, "debt 2")
	g.drawEvent(ussr, "unrest usa +1")
	g.apply("borrow")
	g.asks(usa, "before-card")
	g.inDeck("debt-money", 1)
}

func TestTheLastCallComesBeforeEachLastCard(t *testing.T) {
	g := quietYear(t, "debt 3, reform-cubes 1, president trade, deck soviet-money us-money", "ussr: ussr-spies 1", "usa: rerolls 1")
	g.spend(usa, "action two-investments", "invest iran", "invest iran")
	g.asks(ussr, "last-call")
	g.offersOnly("censor", "continue")
	g.apply("continue")
	g.offersOnly("borrow", "president trade", "continue")
	g.equal("the hint", g.Prompt().Hint, "Still unused: 1 reroll, the president's Trade and borrowing.")
	g.play("borrow", "draw debt-money", "action two-investments", "invest iran", "invest iran")
	g.asks(ussr, "last-call")
}

func TestAMoveIsConfirmedBeforeTheOtherSideDecides(t *testing.T) {
	g := setUp(t)
	g.run("each-side", "  pick self 1 iran,iraq", "    invest self it 1")
	g.apply("pick iran")
	g.asks(ussr, "confirm")
	g.apply("done")
	g.asks(usa, "pick")
}
