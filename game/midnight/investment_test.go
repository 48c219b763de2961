package midnight

import "testing"

func TestInvestmentsCancelOneForOne(t *testing.T) {
	g := setUp(t, "iran: usa-investment 1, unrest 1", "iraq: usa-investment 3, unrest 1")
	g.spend(USSR, "action two-investments")
	g.Refuses("invest usa")
	g.play("invest iran", "invest iraq")
	g.want("iran: unrest 1", "iraq: usa-investment 2, unrest 1")
	g.asks(Neither, "draw")
}

func TestFollowUpsWaitUntilAllInvestmentIsPlaced(t *testing.T) {
	g := setUp(t, "turkey: unrest 2", "iran: destroyed 1", "iraq: unrest 1, usa-investment 1")
	g.spend(USA, "action three-investments", "invest turkey", "invest turkey")
	g.Refuses("calm turkey")
	g.play("invest iran")
	g.OffersOnly("calm turkey", "trade-roll iran", "done")
	g.play("calm turkey", "calm turkey", "trade-roll iran")
	g.roll(5, 1)
	g.want("turkey: empty", "iran: empty", "iraq: unrest 1, usa-investment 1")
}

func TestFollowUpsMayBeDeclinedAndThenLapse(t *testing.T) {
	g := setUp(t, "turkey: unrest 1")
	g.spend(USA, "action two-investments", "invest turkey", "invest turkey", "done")
	g.spend(USA)
	g.Refuses("calm turkey")
	g.want("turkey: unrest 1, usa-investment 2")
}

func TestOnlyADemocracyIsCalmedTwice(t *testing.T) {
	g := setUp(t, "ussr: unrest 2", "turkey: unrest 2")
	g.spend(USSR, "action two-investments", "invest ussr", "invest ussr", "calm ussr")
	g.Refuses("calm ussr")
	g.spend(USSR, "action two-investments", "invest turkey", "invest turkey", "calm turkey", "calm turkey")
	g.want("ussr: unrest 1, ussr-investment 1", "turkey: empty")
}

func TestInvestmentDoesNotCalmAnOccupation(t *testing.T) {
	g := setUp(t, "turkey: occupied")
	g.run("invest usa turkey 1")
	g.asks(Neither, "draw")
}

func TestAnEventsInvestmentHasFollowUpsToo(t *testing.T) {
	g := setUp(t, "turkey: unrest 1")
	g.drawEvent(USSR, "invest usa turkey 1")
	g.play("calm turkey")
	g.want("turkey: empty")
}

func TestATradeRollUncoversTheLeftmostFactory(t *testing.T) {
	for _, c := range []struct {
		name, covers, after string
		need, percent       int
		details             []string
	}{
		{"a trade marker has its modifier", "trade 2 3", "trade 3", 5, 56, []string{"+2 your investment", "−1 this trade marker"}},
		{"destruction has none", "destroyed 2, trade 3", "trade 3", 4, 75, []string{"+2 your investment", "+2 progress for the USA"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			for high := 1; high <= 6; high++ {
				g := setUp(t, "west-germany: usa 1, usa-investment 1, "+c.covers)
				g.factories("west-germany", 2, 2, 2)
				g.country(g.place("west-germany")).Trade = []int8{0, -1, -3}
				g.run("invest usa west-germany 1")
				g.ShowsOdds("trade-roll west-germany", c.percent, c.details...)
				g.play("trade-roll west-germany")
				if g.roll(high, 1); high >= c.need {
					g.want("west-germany: usa 1, "+c.after, "usa: progress 2")
				} else {
					g.want("west-germany: usa 1, usa-investment 2, "+c.covers, "usa: progress 0")
				}
				g.Refuses("trade-roll west-germany")
			}
		})
	}
}

func TestATradeRollThatCannotSucceedIsNotOffered(t *testing.T) {
	g := setUp(t, "iran: trade 1")
	g.country(g.place("iran")).Trade = []int8{-2}
	g.run("invest usa iran 1")
	g.asks(Neither, "draw")
	g.run("invest usa iran 1")
	g.ShowsOdds("trade-roll iran", 31)
}

func TestDestructionCoversTheRightmostRevealedFactory(t *testing.T) {
	g := setUp(t, "west-germany: trade 3")
	g.run("destroy west-germany")
	g.want("west-germany: destroyed 2, trade 3")
	g.run("destroy west-germany", "destroy west-germany")
	g.want("west-germany: destroyed 1 2, trade 3")
}

func TestAReparationIsMoneyForOneUnrest(t *testing.T) {
	g := setUp(t, "hungary: reparations 1")
	g.run("reparation hungary", "reparation hungary")
	g.want("hungary: unrest 1")
	g.inDeck("reparations-money", 1)
}

func TestAnInvestmentSaysWhatItWouldAllow(t *testing.T) {
	g := setUp(t, "turkey: unrest 1, destroyed 1; iraq: ussr-investment 1; greece: war 1; iran: trade 1")
	g.country(g.place("iran")).Trade = []int8{-3}
	g.spend(USA, "action influence-and-invest")
	g.ShowsOdds("invest iraq", 0, "Cancels 1 enemy investment")
	g.ShowsOdds("invest greece", 0, "+1 on your dice in its civil war")
	g.ShowsOdds("invest iran", 0, "A trade roll would need 2 more investments to have a chance")
	g.ShowsOdds("invest turkey", 0,
		"Your influence roll would then need 4", "You may then spend it to remove 1 unrest", "You may then roll to uncover a factory: 56%")
	g.play("invest turkey")
	g.ShowsOdds("influence turkey", 50, "Succeeds on 4 or more, with the modifiers below counted in")
	g.ShowsOdds("trade-roll turkey", 56)
}

// 3.2: the roll is open wherever investment has just been placed, and a success removes all that is there.
func TestAnInvestmentThatCancelsStillAllowsATradeRoll(t *testing.T) {
	g := setUp(t, "iran: usa-investment 1, destroyed 1", "iraq: usa-investment 2, destroyed 1")
	g.spend(USSR, "action two-investments", "invest iran", "invest iraq")
	g.ShowsOdds("trade-roll iran", 31)
	g.play("trade-roll iraq")
	g.roll(6, 1)
	g.want("iraq: empty")
}
