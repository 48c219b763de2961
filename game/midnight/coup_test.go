package midnight

import "testing"

func TestCoupResults(t *testing.T) {
	for _, c := range []struct {
		name, before string
		high         int
		after        string
	}{
		{"5 replaces the government", "authoritarian, usa 1, unrest 1", 5, "communist, unrest 1"},
		{"4 leaves a strongman in place", "authoritarian, usa 1, unrest 1", 4, "authoritarian, unrest 1"},
		{"4 installs a strongman", "democratic, usa 2, unrest 2", 4, "authoritarian, usa 1, unrest 1"},
		{"6 moves influence twice", "authoritarian, usa 1, unrest 1", 6, "communist, ussr 1, unrest 1"},
		{"the side without the cube gains", "authoritarian, ussr 1, unrest 1", 6, "democratic, usa 1, unrest 1"},
		{"the side without the government gains", "democratic, ussr 1, unrest 2", 5, "communist, ussr 2, unrest 1"},
		{"3 starts a war and destroys a factory", "authoritarian, usa 1, unrest 1", 3, "authoritarian, usa 1, war 1, destroyed 1"},
		{"an occupation keeps the government on 6", "democratic, usa 1, occupied, unrest 1", 6, "democratic, ussr 1, occupied"},
		{"an occupation keeps the government on 4", "democratic, usa 1, occupied, unrest 1", 4, "democratic, occupied"},
		{"an occupation prevents a war", "democratic, usa 1, occupied, unrest 1", 3, "democratic, usa 1, occupied"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := setUp(t, "iran: "+c.before)
			g.run("unrest iran +1")
			g.roll(2, c.high)
			g.want("iran: " + c.after)
		})
	}
}

func TestSpiesBringACoupInIraq(t *testing.T) {
	for high, after := range map[int]string{5: "communist", 4: "authoritarian"} {
		g := setUp(t, "iraq: authoritarian, usa 1, ussr-spies 1")
		g.spend(USSR, "use-spy iraq", "subvert iraq")
		g.roll(6, 6, high, 2)
		g.want("iraq: " + after + ", unrest 1, ussr-spent 1")
	}
}

func TestARichCountryDoesNotSlideIntoWar(t *testing.T) {
	g := setUp(t, "france: usa 1, unrest 1, trade 2")
	g.run("coup france")
	g.roll(3, 3)
	g.want("france: usa 1, unrest 1, trade 2")
}

func TestANeutralCoupRollsOneDie(t *testing.T) {
	for die, cube := range map[int]string{1: ", usa 1", 2: "", 3: "", 4: "", 5: ", ussr 1", 6: ", ussr 1"} {
		g := setUp(t, "iran: democratic, unrest 2")
		g.run("unrest iran +1")
		g.roll(die)
		g.want("iran: authoritarian, unrest 1" + cube)
		g.asks(Neither, "draw")
	}
}

func TestANeutralCoupKeepsAnOccupiedGovernment(t *testing.T) {
	g := setUp(t, "iran: communist, occupied, unrest 1")
	g.run("unrest iran +1")
	g.roll(3)
	g.want("iran: communist, occupied")
}

func TestANeutralCoupKeepsThePrintedGovernment(t *testing.T) {
	g := setUp(t, "turkey: unrest 2")
	g.run("coup turkey")
	g.roll(1)
	g.want("turkey: democratic, usa 1, unrest 1")
}

func TestACardCanCapACoup(t *testing.T) {
	g := setUp(t, "iran: usa 1, unrest 1")
	g.run("unrest iran +1", "coups 4")
	g.roll(6, 6)
	g.want("iran: authoritarian, unrest 1")
}

func TestTheUSSRMayOccupyAfterSeeingTheCoupDice(t *testing.T) {
	start := func() *fixture {
		g := setUp(t, "iran: communist, ussr 2, unrest 2")
		g.run("unrest iran +1")
		g.roll(5, 1)
		g.asks(USSR, "crackdown")
		return g
	}
	g := start()
	g.play("crack-down")
	g.want("iran: communist, ussr 1, occupied", "ussr: owed 1")

	g = start()
	g.play("pass")
	g.want("iran: democratic, ussr 1, unrest 1", "ussr: owed 0")
}

func TestWhenTheUSSRCannotCrackDown(t *testing.T) {
	for name, clauses := range map[string]string{
		"not communist":    "iran: authoritarian, ussr 1",
		"not aligned":      "iran: communist, usa 1",
		"occupied already": "iran: communist, ussr 1, occupied",
		"a Progressive":    "iran: communist, ussr 1; leader progressive",
		"no credit":        "iran: communist, ussr 1; ussr: owed 1",
	} {
		t.Run(name, func(t *testing.T) {
			g := setUp(t, clauses)
			g.board.OwedMarkers = 1
			g.run("coup iran")
			g.roll(4, 4)
			g.asks(Neither, "draw")
		})
	}
}
