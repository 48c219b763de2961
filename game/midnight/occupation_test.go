package midnight

import "testing"

func TestTheUSSROccupiesOnlyItsOwnCommunistCountries(t *testing.T) {
	g := setUp(t, "hungary: ussr 1; ukraine: ussr 1, occupied; estonia: empty; iran: ussr 1; turkey: usa 1")
	g.spend(USA)
	g.Refuses("action occupy")
	g.play("action two-investments", "invest usa", "invest usa")
	g.spend(USSR, "action occupy")
	g.OffersOnly("occupy hungary")
	g.play("occupy hungary")
	g.want("hungary: ussr 1, occupied")
}

func TestAnOccupationCanTipACountryIntoACoup(t *testing.T) {
	g := setUp(t, "iran: communist, ussr 1, unrest 2")
	g.spend(USSR, "action occupy")
	g.ShowsOdds("occupy iran", 0, "That brings a coup")
	g.play("occupy iran")
	g.roll(1, 2)
	g.want("iran: communist, ussr 1, occupied")
}

func TestEndingAnOccupationComesWithAnInvestment(t *testing.T) {
	g := setUp(t, "hungary: ussr 1, occupied; turkey: usa 1, occupied; iran: usa 1, occupied")
	g.spend(USA, "action end-occupation")
	g.Refuses("end-occupation iran", "end-occupation hungary")
	g.play("end-occupation turkey", "invest iraq")
	g.want("turkey: usa 1", "iraq: usa-investment 1", "reform-cubes 0")
	g.spend(USSR, "action end-occupation", "invest hungary", "end-occupation hungary")
	g.want("hungary: ussr 1, ussr-investment 1", "reform-cubes 1")
}

func TestNoEventMakesAProgressiveOccupyAnAlly(t *testing.T) {
	for leader, after := range map[string]string{"reformer": "hungary: ussr 1, occupied", "progressive": "hungary: ussr 1"} {
		g := setUp(t, "leader "+leader+"; hungary: ussr 1")
		g.run("occupy hungary")
		g.want(after)
	}
}
