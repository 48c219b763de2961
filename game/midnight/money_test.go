package midnight

import (
	"strconv"
	"testing"
)

func TestOwedMoneyTakesTheNextCardEvenInACrisis(t *testing.T) {
	g := setUp(t, "ussr: unrest 3")
	g.run("choose ussr", "  option Pay", "    pay ussr", "    pay ussr", "    influence ussr iran", "  option Decline")
	g.play("choose pay")
	g.want("ussr: owed 2", "iran: ussr 1")
	for _, owed := range []string{"1", "0"} {
		g.spend(USSR)
		g.OffersOnly("repay")
		g.play("repay")
		g.want("ussr: owed " + owed)
	}
	g.spend(USSR)
	g.asks(USSR, "action")
}

func TestSpiesStillActOnACardThatRepays(t *testing.T) {
	g := setUp(t, "usa: owed 1", "iran: usa-spies 1")
	g.spend(USA, "repay")
	g.Offers("use-spy iran")
}

func TestOwedMarkersAreFinite(t *testing.T) {
	g := setUp(t, "usa: owed 2")
	g.board.OwedMarkers = 2
	g.run("pay usa", "choose usa", "  option Pay", "    pay usa", "  option Decline")
	g.OffersOnly("choose decline")
	g.want("usa: owed 2")
}

func TestMilitaryExportsMustRollUnderAnEmbargo(t *testing.T) {
	g := setUp(t)
	g.draw("military-exports")
	g.asks(USSR, "action")

	g = setUp(t, "embargo 1")
	g.draw("military-exports")
	g.roll(exportsNeed - 1)
	g.asks(Neither, "draw")
	g.want("cycled military-exports")
	g.draw("military-exports")
	g.roll(exportsNeed)
	g.asks(USSR, "action")
}

func TestAnOilSaleAddsMoneyForEachDollarAboveOne(t *testing.T) {
	for price := 1; price <= 3; price++ {
		g := setUp(t, "oil-price "+strconv.Itoa(price))
		g.draw("oil-production")
		g.asks(USSR, "action")
		g.inDeck("oil-money", price-1)
	}
}

func TestTheOilTracksHaveEnds(t *testing.T) {
	g := setUp(t)
	g.run("oil-production +1", "oil-price +5")
	g.want("oil-production 5+, oil-price 3")
	g.run("oil-production +5", "oil-price -5")
	g.want("oil-production 2, oil-price 1")
}

func TestUSOilComesFromAlignedCountriesAtPeace(t *testing.T) {
	for pieces, oil := range map[string]int{"usa 1": 1, "democratic": 0, "ussr 1": 0, "usa 1, war 1": 0} {
		g := setUp(t, "iran: "+pieces)
		g.Equal("the supply with "+pieces, g.oilSupply(), oil)
	}
	for turn := 1; turn <= 9; turn++ {
		g := setUp(t, "turn "+strconv.Itoa(turn))
		g.Equal("a demand for oil", g.oilDemand() > 0, turn >= 5)
	}
}
