package midnight

import "testing"

func TestProgressFollowsControl(t *testing.T) {
	g := setUp(t, "uk: usa 1, trade 2", "usa: progress 3")
	for _, step := range [][2]string{
		{"remove-influence usa uk", "1"}, {"influence usa uk", "3"}, {"influence usa uk", "3"},
		{"government uk authoritarian", "1"}, {"government uk democratic", "3"},
		{"war uk +1", "1"}, {"war uk -1", "3"}, {"occupy uk", "3"}, {"destroy uk", "1"}, {"uncover uk", "3"},
	} {
		g.run(step[0])
		g.want("usa: progress "+step[1], "ussr: progress 0")
	}
}

func TestACountryThatChangesHandsMovesBothTracks(t *testing.T) {
	g := setUp(t, "iran: democratic, usa 1", "usa: progress 1")
	g.run("coup iran")
	g.roll(6, 6)
	g.want("usa: progress 0", "ussr: progress 1")
	g.Logged("The USA loses 1 progress in Iran.", "The USSR gains 1 progress in Iran.")
}

func TestSovietFactoriesAtHomeCount(t *testing.T) {
	g := setUp(t, "ussr: trade 1 2")
	g.factories("ussr", 2, 2)
	g.run("uncover ussr")
	g.want("ussr: progress 2")
}

func TestAnEnemyObjectiveGivesIntelligenceWhileItIsHeld(t *testing.T) {
	for _, p := range Powers {
		g := setUp(t, "iran: "+p.ID()+" 1")
		g.country(g.place("iran")).objective = p.Enemy()
		g.run("government iran " + regimeIDs[p.Colour()])
		g.want(p.ID() + ": intelligence 2, rerolls 1")
		g.run("remove-influence " + p.ID() + " iran")
		g.want(p.ID() + ": intelligence 1, rerolls 0")
	}
}

func TestEachSovietWaterwayMovesTheNavalBalance(t *testing.T) {
	g := setUp(t, "naval 1", "turkey: ussr 1; egypt: ussr 1; costa-rica: ussr 1; iran: ussr 1")
	for i, id := range []string{"iran", "turkey", "egypt", "costa-rica"} {
		g.run("government " + id + " communist")
		g.Equal("the naval balance", g.navalBalance(), 1-i)
	}
	g.run("remove-influence ussr egypt")
	g.Equal("the naval balance", g.navalBalance(), -1)
}

func TestTheNavalNuclearCounterIsHeldWhileTheLeadLasts(t *testing.T) {
	g := setUp(t)
	g.run(g.board.phrase("naval ussr %", g.board.NavalCounter))
	g.Equal("the nuclear balance", g.ledger.nuclear, -1)
	g.run("naval usa +1")
	g.Equal("the nuclear balance", g.ledger.nuclear, 0)
}

func TestUnrestFromTheNuclearBalanceIsSettledBeforeTheNextDecision(t *testing.T) {
	g := setUp(t, "usa: techs atomic-bomb, pool bomber 2, box bomber 1")
	g.run("build usa", "build usa")
	g.Make("build bomber")
	g.asks(USA, "build")
	g.want("ussr: unrest 2")
}

// 5.3: a waterway moves the marker when it changes hands, like any other step.
func TestTheNavalMarkerLosesOnlyStepsBeyondTheEndOfItsTrack(t *testing.T) {
	g := setUp(t, "naval 4", "turkey: ussr 1")
	g.run("government turkey communist", "naval usa +1")
	g.Equal("the balance after a step each way", g.navalBalance(), 4)
	g.run("government turkey democratic", "naval ussr +1")
	g.Equal("the balance after a step off the end and one back", g.navalBalance(), 3)

	g = setUp(t, "naval -3", "turkey: ussr 1")
	g.run("government turkey communist", "naval ussr +1", "naval usa +1")
	g.Equal("the balance after a step off the Soviet end and one back", g.navalBalance(), -3)
}
