package midnight

import "testing"

// 2.2: money must go on investment while the crisis lasts, or on spies that then suppress.
func TestAnInvestmentInACrisisMustCalmIt(t *testing.T) {
	g := setUp(t, "usa: unrest 4")
	g.spend(USA, "action two-investments", "invest usa", "invest usa")
	for range 2 {
		g.OffersOnly("calm usa")
		g.play("calm usa")
	}
	g.want("usa: unrest 2, usa-investment 0")

	g = setUp(t, "ussr: unrest 3, trade 1, ussr-investment 3")
	g.spend(USSR, "action influence-and-invest", "invest ussr")
	g.Refuses("trade-roll ussr")
	g.Explains("Calm unrest", "iran", "It needs unrest")
	g.play("influence iran")
	g.roll(1)
	g.OffersOnly("calm ussr")
	g.play("calm ussr")
	g.Offers("trade-roll ussr")
}

func TestASpyPlacedInACrisisMustSuppressIt(t *testing.T) {
	g := setUp(t, "ussr: unrest 4", "georgia: ussr 1, unrest 1")
	g.spend(USSR, "action two-spies", "spy ussr", "spy iran")
	g.OffersOnly("use-spy ussr")
	g.play("use-spy ussr")
	g.OffersOnly("suppress ussr")
	g.Explains("Suppress", "georgia", "in crisis")
	g.play("suppress ussr")
	g.roll(5, 1)
	g.want("ussr: unrest 3")
	g.Offers("use-spy iran", "done")
}

// 8.0, card 6, with one unrest less.
func TestASpyIsFreeOnceAnInvestmentHasEndedTheCrisis(t *testing.T) {
	g := setUp(t, "ussr: unrest 3")
	g.spend(USSR, "action spy-and-one", "spy ussr", "invest ussr", "calm ussr")
	g.Offers("done")
}

func TestACrisisSpyMustComeFromTheMapIfThePoolIsEmpty(t *testing.T) {
	g := setUp(t, "ussr: unrest 3", "iran: ussr-spies 8")
	g.spend(USSR, "action two-spies", "spy ussr")
	g.OffersOnly("move-spy iran")
	g.play("move-spy iran", "spy turkey")
	g.Offers("pass")
}

// 3.1: spies act before the card or after it, so a new one could not suppress.
func TestASpyIsNoAnswerToACrisisAfterSpiesHaveActed(t *testing.T) {
	g := setUp(t, "ussr: unrest 3, ussr-spies 1")
	g.spend(USSR, "use-spy ussr", "suppress ussr")
	g.roll(1, 1)
	g.Refuses("action two-spies")
	g.play("action spy-and-one")
	g.OffersOnly("invest ussr")
}
