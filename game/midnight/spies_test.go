package midnight

import "testing"

func TestTwoSpiesActOnACardOfTheirOwnColour(t *testing.T) {
	g := setUp(t, "iran: ussr-spies 3, usa-spies 1")
	for _, colour := range []Power{Neither, USA} {
		g.drawEvent(colour, "unrest usa +1")
		for g.Actor() >= 0 {
			g.Equal("the spy being offered", g.activeSpies(USSR), 0)
			g.Make(g.Legal()[len(g.Legal())-1])
		}
	}
	g.drawEvent(USSR, "unrest usa -1")
	for range 2 {
		g.play("use-spy iran", "subvert iran")
		g.roll(1, 1)
	}
	g.Refuses("use-spy iran")
	g.play("resolve")
	g.asks(Neither, "draw")
	g.want("iran: ussr-spies 1, ussr-spent 2, usa-spies 1")
}

func TestSpiesActBeforeTheCardOrAfterItNotBoth(t *testing.T) {
	g := setUp(t, "iran: usa-spies 2")
	g.spend(USA, "use-spy iran", "subvert iran")
	g.roll(1, 1)
	g.play("action two-investments")
	g.Refuses("use-spy iran")
	g.play("invest iraq", "invest iraq")
	g.asks(Neither, "draw")
}

func TestANewSpyActsAtOnce(t *testing.T) {
	g := setUp(t)
	g.spend(USA, "action two-spies", "spy iran", "spy ussr")
	g.OffersOnly("use-spy iran", "use-spy ussr", "done")
	g.Equal("the spies left in the pool", g.sides[USA].spies, 4)
}

func TestWithNoSpyInThePoolOneMayBeMoved(t *testing.T) {
	g := setUp(t, "iran: ussr-spies 6, ussr-spent 1", "iraq: ussr-spent 1")
	g.spend(USSR, "action two-spies", "spy turkey")
	g.OffersOnly("move-spy iran", "move-spy iraq", "pass")
	g.play("move-spy iran", "spy greece", "pass")
	g.want("iran: ussr-spies 6", "turkey: ussr-spies 1", "greece: empty")
}
