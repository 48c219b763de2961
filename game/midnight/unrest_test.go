package midnight

import "testing"

func TestCoupLimits(t *testing.T) {
	for _, c := range []struct {
		id, pieces string
		loose      int
	}{
		{"iran", "authoritarian", 2}, {"iran", "democratic", 3}, {"iran", "communist", 3},
		{"iran", "authoritarian, occupied", 1}, {"iran", "communist, occupied", 2},
		{"west-germany", "democratic", 4}, {"west-germany", "authoritarian, occupied", 3},
	} {
		g := setUp(t, c.id+": usa 1, "+c.pieces)
		for range c.loose {
			g.asks(Neither, "draw")
			g.run("unrest " + c.id + " +1")
		}
		g.asks(Neither, "dice")
	}
}

func TestAllUnrestIsPlacedBeforeAnyCoup(t *testing.T) {
	g := setUp(t, "iran: usa 1, unrest 1", "iraq: usa 1, unrest 1")
	g.run("unrest iran +3", "pick usa 1 iran,iraq", "  unrest it +1")
	g.want("iran: usa 1, unrest 2")
	g.OffersOnly("pick iraq")
	g.play("pick iraq")
	g.roll(4, 4, 4, 4)
	g.want("iran: unrest 1", "iraq: unrest 1")
}

func TestACivilWarTakesNoUnrest(t *testing.T) {
	g := setUp(t, "iran: unrest 1")
	g.run("war iran +1", "unrest iran +2")
	g.want("iran: war 1")
}

func TestAHomelandHasACrisisAtThreeAndNeverACoup(t *testing.T) {
	g := setUp(t, "usa: unrest 1")
	g.run("unrest usa +1")
	g.Equal("a crisis", g.inCrisis(USA), false)
	g.run("unrest usa +1")
	g.Equal("a crisis", g.inCrisis(USA), true)
	g.run("unrest usa +9")
	g.want("usa: unrest 12")
	g.asks(Neither, "draw")
	g.run("unrest usa -10")
	g.Logged("The USA is in crisis.", "The crisis in the USA is over.")
}
