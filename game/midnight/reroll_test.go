package midnight

import "testing"

func TestALocalSpyRerollsFailedInfluence(t *testing.T) {
	g := setUp(t, "iran: ussr-spies 3")
	g.spend(USSR, "action two-influence", "influence iran")
	g.roll(2)
	g.ShowsOdds("reroll 2 spy", 17)
	g.play("reroll 2 spy")
	g.roll(3)
	g.asks(USSR, "parts")
	g.play("influence iran")
	g.roll(6)
	g.asks(USSR, "after-card")
	g.want("iran: ussr 1, ussr-spies 2, ussr-spent 1")
	g.Equal("the spies that may still act", g.spiesLeft, 2)
}

func TestANeighbouringOrExhaustedSpyCannotReroll(t *testing.T) {
	g := setUp(t, "turkey: ussr-spent 1", "ukraine: ussr-spies 1")
	g.spend(USSR, "action two-influence", "influence turkey")
	g.roll(2)
	g.asks(USSR, "parts")
}

func TestADieIsRerolledOnceByAnyMeans(t *testing.T) {
	g := setUp(t, "iran: usa-spies 1", "usa: rerolls 1", "ussr: rerolls 1", "president containment")
	g.spend(USA, "action two-influence", "influence iran")
	g.roll(2)
	g.OffersOnly("reroll 2 spy", "reroll 2 containment", "reroll 2 intelligence", "keep")
	g.play("reroll 2 containment")
	g.roll(1)
	g.asks(USA, "parts")
	g.want("no president", "usa: rerolls 1", "ussr: rerolls 1")
}

func TestIntelligenceRerollsTheOpponentsDie(t *testing.T) {
	g := setUp(t, "usa: rerolls 1")
	g.spend(USSR, "action two-influence", "influence iran")
	g.roll(6)
	g.asks(USA, "reroll")
	g.play("reroll 6 intelligence")
	g.roll(5)
	g.want("iran: empty", "usa: rerolls 0")
}

func TestTheRollerMayAnswerTheOpponentsReroll(t *testing.T) {
	g := setUp(t, "iran: usa 1", "usa: rerolls 1", "ussr: rerolls 1")
	g.run("coup iran")
	g.roll(5, 1)
	g.asks(USSR, "reroll")
	g.play("keep", "reroll 5 intelligence")
	g.roll(2)
	g.asks(USSR, "reroll")
	g.OffersOnly("reroll 1 intelligence", "keep")
	g.play("reroll 1 intelligence")
	g.roll(4)
	g.want("iran: unrest 1")
}

func TestAnEventDieCanBeRerolledKnowingItsBranch(t *testing.T) {
	g := setUp(t, "usa: rerolls 1")
	g.run("roll", "  on 1-3", "    unrest usa +2")
	g.roll(2)
	g.Equal("the hint", g.Prompt().Hint, "If it stands: Add 2 unrest in the USA.")
	g.play("reroll 2 intelligence")
	g.roll(4)
	g.want("usa: unrest 0")
}
