package midnight

import "testing"

func TestTwoSpiesActOnACardOfTheirOwnColour(t *testing.T) {
	g := setUp(t, "iran: ussr-spies 3, usa-spies 1")
	for _, colour := range []power{neither, usa} {
		g.drawEvent(colour, "unrest usa +1")
		for g.Actor() >= 0 {
			g.equal("the spy being offered", g.activeSpies(ussr), 0)
			g.apply(g.legal()[len(g.legal())-1])
		}
	}
	g.drawEvent(ussr, "unrest usa -1")
	for range 2 {
		g.play("use-spy iran", "subvert iran")
		g.roll(1, 1)
	}
	g.refuses("use-spy iran")
	g.play("resolve")
	g.asks(neither, "draw")
	g.want("iran: ussr-spies 1, ussr-spent 2, usa-spies 1")
}

func TestSpiesActBeforeTheCardOrAfterItNotBoth(t *testing.T) {
	g := setUp(t, "iran: usa-spies 2")
	g.spend(usa, "use-spy iran", "subvert iran")
	g.roll(1, 1)
	g.play("action two-investments")
	g.refuses("use-spy iran")
	g.play("invest iraq", "invest iraq")
	g.asks(neither, "draw")
}

func TestANewSpyActsAtOnce(t *testing.T) {
	g := setUp(t)
	g.spend(usa, "action two-spies", "spy iran", "spy ussr")
	g.offersOnly("use-spy iran", "use-spy ussr", "done")
	g.equal("the spies left in the pool", g.sides[usa].spies, 4)
}

func TestWithNoSpyInThePoolOneMayBeMoved(t *testing.T) {
	g := setUp(t, "iran: ussr-spies 6, ussr-spent 1", "iraq: ussr-spent 1")
	g.spend(ussr, "action two-spies", "spy turkey")
	g.offersOnly("move-spy iran", "move-spy iraq", "pass")
	g.play("move-spy iran", "spy greece", "pass")
	g.want("iran: ussr-spies 6", "turkey: ussr-spies 1", "greece: empty")
}

func TestACrisisDoesNotForceASpyToMove(t *testing.T) {
	g := setUp(t, "ussr: unrest 3", "iran: ussr-spies 8")
	g.spend(ussr, "action two-spies", "spy ussr")
	g.offersOnly("move-spy iran", "pass")
	g.play("pass", "spy turkey", "move-spy iran")
	g.want("ussr: unrest 3", "iran: ussr-spies 7", "turkey: ussr-spies 1")
}
