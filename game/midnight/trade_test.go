package midnight

import "testing"

func TestTheRollForATradeItem(t *testing.T) {
	for leader, items := range map[string][6]string{
		"reformer": {"", "", "", "farming", "oil", "technology"},
		"stalin":   {"", "", "", "", "farming", "oil"},
	} {
		for i, item := range items {
			g := setUp(t, "leader "+leader)
			g.run("trade-offer")
			g.roll(i + 1)
			g.want("trade-items " + item)
		}
	}
}

func TestThereIsOneCounterOfEachItem(t *testing.T) {
	g := setUp(t, "trade-items farming, oil-equipment")
	g.run("trade-item farming", "trade-item oil", "trade-item technology")
	g.want("trade-items farming technology")
	g.run("use-oil-equipment", "trade-item oil")
	g.want("trade-items farming oil technology, no oil-equipment")
}

func TestOnlyOilAndExportsBuyFromTheWest(t *testing.T) {
	for card, buys := range map[string]bool{
		"military-exports": true, "oil-production": true, "oil-money": true, "soviet-money": false, "reparations-money": false, "us-money": false,
	} {
		g := setUp(t, "trade-items oil")
		if g.draw(card); !buys {
			g.Refuses("buy oil")
			continue
		}
		g.play("buy oil")
		g.want("no trade-items, oil-equipment")
		g.asks(Neither, "draw")
	}
}

func TestNothingIsBoughtUnderEmbargoInCrisisOrInDebt(t *testing.T) {
	for _, clause := range []string{"embargo 1", "ussr: unrest 3", "ussr: owed 1"} {
		g := setUp(t, "trade-items oil", clause)
		g.draw("oil-money")
		g.Refuses("buy oil")
	}
}

func TestFarmGoodsBringTwoFarmingCubes(t *testing.T) {
	g := setUp(t, "trade-items farming")
	g.draw("oil-money")
	g.play("buy farming")
	for _, box := range []string{"research farming1", "research farming2"} {
		g.OffersOnly(g.byBox(box))
		g.play(g.byBox(box))
	}
	g.asks(Neither, "draw")
}

func TestMachineryBringsTwoCubesInOneRowOrOneInIndustry(t *testing.T) {
	g := setUp(t, "trade-items technology")
	g.draw("oil-money")
	g.play("buy technology", "research atomic-research")
	g.OffersOnly("research atomic-bomb")

	g = setUp(t, "trade-items technology")
	g.draw("oil-money")
	g.play("buy technology", "research computer-research")
	g.asks(Neither, "draw")
}

func TestAnyUSSpyRemovesATradeItemOnTwoFours(t *testing.T) {
	g := setUp(t, "trade-items farming technology", "argentina: usa-spies 2")
	g.spend(USA, "use-spy argentina")
	g.ShowsOdds("block-trade", 25)
	g.play("block-trade")
	g.roll(6, 3)
	g.play("use-spy argentina", "block-trade")
	g.roll(4, 4)
	g.OffersOnly("block farming", "block technology")
	g.play("block technology")
	g.want("trade-items farming")
}
