package midnight

import "testing"

func TestAnArmyNeedsAWarInfluenceAndNoOtherSuperpowersArmy(t *testing.T) {
	g := setUp(t, `china: ussr 1, war 1; iran: ussr 1, war 1, french-army; iraq: ussr 1; greece: war 1
		turkey: ussr 1, war 1, army usa; egypt: ussr 1, war 1, army ussr`)
	g.spend(USSR, "action army")
	g.OffersOnly("army china", "army iran")
}

func TestAnArmyLearnsOnThreeOrMore(t *testing.T) {
	g := setUp(t, "china: ussr 1, war 1", "iran: usa 1, war 1")
	g.spend(USA, "action army", "army iran")
	g.roll(2)
	g.want("iran: usa 1, war 1, army usa", "usa: unrest 1")
	g.spend(USSR, "action army", "army china")
	g.roll(3)
	g.OffersOnly(g.byBox("research land-air1"))
	g.want("china: ussr 1, war 1, army ussr", "ussr: unrest 0")
}

func TestWithNoArmyInThePoolOneIsMoved(t *testing.T) {
	g := setUp(t, "iran: usa 1, war 1; iraq: war 1, army usa; greece: war 1, army usa")
	g.spend(USA, "action army", "army iran")
	g.OffersOnly("move-army iraq", "move-army greece")
	g.play("move-army iraq")
	g.want("iran: usa 1, war 1, army usa", "iraq: war 1", "usa: unrest 1")
}

func TestAnArmySoaksUpHitsOrWithdrawsForOneLess(t *testing.T) {
	for choice, after := range map[string]string{
		"stay":     "iran: usa 1, war 2, army usa; usa: unrest 2",
		"withdraw": "iran: usa 1, war 2; usa: unrest 1",
	} {
		g := setUp(t, "iran: usa 1, war 1, army usa")
		g.run("fight iran")
		g.roll(1, 1, 1, 6, 6)
		g.asks(USA, "withdrawal")
		g.play(choice)
		g.want(after)
	}
}

func TestTheRebelSharesCasualtiesBetweenTheUSAAndFrance(t *testing.T) {
	g := setUp(t, "iran: usa 1, war 1, army usa, french-army")
	g.run("fight iran")
	g.roll(1, 1, 1, 1, 6, 6)
	g.play("stay")
	g.asks(USSR, "pick")
	g.OffersOnly("pick usa", "pick france")
	g.play("pick usa", "pick france")
	g.want("usa: unrest 1", "france: unrest 1")
}

func TestARebelArmyTakesNoCasualtiesAndMayWithdraw(t *testing.T) {
	g := setUp(t, "iran: usa 1, war 2, army ussr")
	g.run("fight iran")
	g.roll(6, 1, 1, 1, 1)
	g.asks(USSR, "withdrawal")
	g.play("withdraw")
	g.want("iran: usa 1, war 1", "ussr: unrest 0")
}

func TestThereIsOneFrenchArmy(t *testing.T) {
	g := setUp(t, "vietnam: war 1, french-army", "algeria: war 1")
	g.run("french-army algeria")
	g.want("vietnam: war 1", "algeria: war 1, french-army")
}
