package midnight

import "testing"

func TestAFailureDieLosesOneCube(t *testing.T) {
	for die, after := range map[int]string{2: "techs atomic-research, cubes atomic-bomb 1", 3: "techs atomic-bomb, no cubes"} {
		g := setUp(t, "ussr: techs atomic-research, cubes atomic-bomb 1", "usa: techs atomic-bomb")
		g.plainTech("atomic-bomb").Fails = 2
		g.run("steal")
		g.ShowsOdds("research atomic-bomb", 67)
		g.play("research atomic-bomb")
		g.roll(die)
		g.want("ussr: " + after)
	}
}

// rewarded gives Atomic Research a reward of 1 progress, and 1 more for the first to finish it.
func (g *fixture) rewarded() *tech {
	t := g.plainTech("atomic-research")
	t.reward = g.script("progress self +1", scope{side: true})
	t.first = t.reward
	return t
}

func TestOnlyTheFirstGetsAFirstOnlyReward(t *testing.T) {
	g := setUp(t)
	g.rewarded()
	g.run("advance ussr atomic-research 1", "advance usa atomic-research 1")
	g.want("ussr: progress 2", "usa: progress 1")
}

func TestARepeatableTechnologyPaysEachTime(t *testing.T) {
	g := setUp(t)
	g.rewarded().Repeats = true
	g.run("advance ussr atomic-research 2")
	g.want("ussr: progress 3, no techs, no cubes")
}

func TestASetbackBreaksUpADiscAndTheRewardDoesNotComeAgain(t *testing.T) {
	g := setUp(t)
	g.rewarded()
	g.run("advance ussr atomic-research 1", "advance ussr atomic-bomb 2", "setback ussr nuclear")
	g.want("ussr: techs atomic-research, cubes atomic-bomb 1")
	g.run("setback ussr nuclear", "setback ussr nuclear", "setback ussr nuclear")
	g.want("ussr: no techs, no cubes")
	g.run("advance ussr atomic-research 1", "advance ussr atomic-bomb 2")
	g.want("ussr: progress 2, pool bomber 4 nuke 1")
}

func TestAVictoryMarkerIsLostWithItsTechnology(t *testing.T) {
	for _, id := range []string{"moon-landing", "self-sufficiency"} {
		g := setUp(t)
		t := g.plainTech(id)
		g.set("ussr: techs " + t.Needs)
		g.run(g.board.phrase("advance ussr % %", id, t.Cost))
		g.want("ussr: markers 2")
		g.run("setback ussr " + t.Row)
		g.want("ussr: markers 1")
	}
}

func TestTheMoonBaseCostsThreeMoneyMore(t *testing.T) {
	g := setUp(t, "usa: techs moon-landing")
	g.run(g.board.phrase("advance usa moon-base %", g.plainTech("moon-base").Cost))
	for range 3 {
		g.want("usa: markers 1")
		g.spend(USA, "action fund")
	}
	g.want("usa: markers 2")
	g.spend(USA)
	g.Refuses("action fund")
}

func TestCodebreakingLastsOneTurn(t *testing.T) {
	g := quietYear(t)
	for range 2 {
		g.spend(USSR, "action research", "research codebreaking")
		g.roll(3)
		g.want("ussr: intelligence 2, rerolls 1")
		g.finishTurn()
		g.want("ussr: intelligence 1, rerolls 0, no techs")
	}
}

func TestInterceptorsRemoveABomberOnFiveOrSix(t *testing.T) {
	start := func(p Power) *fixture {
		g := setUp(t, "usa: techs atomic-bomb, pool bomber 1, box bomber 1")
		g.run(g.byBox("advance " + p.ID() + " land-air1 1"))
		return g
	}
	start(USA).asks(Neither, "draw")
	g := start(USSR)
	g.roll(4)
	g.asks(Neither, "draw")
	g = start(USSR)
	g.roll(5)
	g.asks(USSR, "scrap")
	g.OffersOnly("scrap bomber built", "scrap bomber pool")
	g.play("scrap bomber built")
	g.want("usa: pool bomber 1, no box")
}
