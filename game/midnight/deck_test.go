package midnight

import (
	"testing"

	"brinkmanship/engine/rules"
)

func TestACardCyclesOrLeaves(t *testing.T) {
	g := quietYear(t)
	g.drawEvent(Neither, "remove-card")
	leaving := g.board.cards[g.card].ID
	g.drawEvent(Neither, "unrest usa +1")
	cycling := g.board.cards[g.card].ID
	g.play("resolve", "resolve")
	g.want("cycled " + cycling)
	g.finishTurn()
	g.inDeck(cycling, 1)
	g.inDeck(leaving, 0)
}

func TestEachTurnsCardsEnterOnTheirTurn(t *testing.T) {
	g := quietYear(t)
	for turn := int8(2); turn <= 9; turn++ {
		g.finishTurn()
		for _, card := range g.board.cards {
			g.inDeck(card.ID, int(card.due(turn)))
		}
	}
}

func TestACardIsResolvedAsFarAsItCanBe(t *testing.T) {
	g := setUp(t)
	g.run("remove-influence usa iran", "pick ussr 1 world at-war", "  war it +1", "unrest usa +1")
	g.want("iran: empty", "usa: unrest 1")
}

func TestAnAddedCardCanBeTheVeryNextDrawn(t *testing.T) {
	g := setUp(t, "deck us-money us-money soviet-money")
	g.run("add-card reparations-money", "cycle-card soviet-diplomacy")
	g.OffersOnly("draw us-money", "draw soviet-money", "draw reparations-money")
	g.Equal("the weight of two copies", g.Weight(g.Move("draw us-money")), 2)
	g.want("cycled soviet-diplomacy")
}

func TestExtraMoneyGoesBackToTheSupply(t *testing.T) {
	g := setUp(t)
	for range 8 {
		g.run("add-card reparations-money")
		g.inDeck("reparations-money", 1)
		g.play("draw reparations-money", "action two-investments", "invest iran", "invest iran")
	}
	g.want("no cycled")
}

func TestTheTurnEndsWithItsLastCard(t *testing.T) {
	g := setUp(t, "deck us-money")
	g.play("draw us-money", "action two-investments", "invest iran")
	g.Make("invest iran")
	g.asks(USA, "confirm")
	g.Equal("the role of Done", g.Describe(g.Move("done")).Role, rules.Done)
	g.Make("done")
	g.want("turn 2, end-of-turn")
}
