package midnight

import "testing"

func TestTheLeadershipRoll(t *testing.T) {
	for _, c := range []struct {
		name, clauses string
		reforms       int8
		die           int
		after         string
	}{
		{"the Old Guard adds 1", "leader old-guard", 0, 3, "reformer"},
		{"3 is the Old Guard", "leader old-guard", 0, 2, "old-guard"},
		{"a Reformer takes 1", "leader reformer", 0, 4, "old-guard"},
		{"a Progressive is locked", "leader old-guard", 0, 5, "reformer"},
		{"until reforms allow one", "leader old-guard, progressive-allowed", 0, 5, "progressive"},
		{"reforms add their modifier too", "leader reformer, progressive-allowed", 2, 5, "progressive"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := quietYear(t, "turn 3", c.clauses)
			g.board.Reform[0].Leadership = c.reforms
			g.runOut()
			g.roll(2, 2, 2, c.die)
			g.want("turn 4, leader " + c.after)
		})
	}
}

func TestWhenNoLeaderIsRolledFor(t *testing.T) {
	for name, clauses := range map[string]string{
		"before an odd turn":          "turn 2, leader old-guard",
		"while Stalin lives":          "turn 3",
		"after Stalin dies on turn 1": "turn 1, leader old-guard, leader-secure",
	} {
		t.Run(name, func(t *testing.T) {
			g := quietYear(t, clauses)
			g.runOut()
			g.roll(2, 2, 2)
			g.Equal("the roll", g.Prompt().Text, "Rolling for the president.")
			g.want("no leader-secure")
		})
	}
}

func TestOnlyADeathOnTurnOneSparesTheNextRoll(t *testing.T) {
	for turn, secure := range map[string]string{"1": "leader-secure", "3": "no leader-secure"} {
		g := setUp(t, "turn "+turn)
		g.run("new-leader +1")
		g.roll(2)
		g.want("leader old-guard", secure)
	}
}

func TestAProgressiveEndsSovietOccupationsFree(t *testing.T) {
	g := setUp(t, "leader old-guard, progressive-allowed",
		"hungary: ussr 1, occupied; iran: ussr 1, occupied; ukraine: occupied; egypt: usa 1, occupied")
	g.run("new-leader +0")
	g.roll(6)
	g.want("hungary: ussr 1; iran: ussr 1; ukraine: empty; egypt: usa 1, occupied", "reform-cubes 0", "ussr: owed 0")
	g.spend(USSR)
	g.Refuses("action occupy")
}

func TestTheFiveYearPlanIsRolledEachTurn(t *testing.T) {
	for die := 1; die <= 6; die++ {
		g := quietYear(t, "plan farming")
		g.runOut()
		g.roll(die)
		g.want("plan " + g.board.Plan[die-1])
	}
}

func TestWhatFulfilsThePlan(t *testing.T) {
	for _, c := range []struct{ name, clauses, script, tech, after string }{
		{"a Soviet discovery in its row", "plan nuclear", "research ussr 1 any", "atomic-research", "no plan; ussr: progress 1"},
		{"a stolen one", "plan industry; usa: techs computer-research", "steal", "computer-research", "no plan; ussr: progress 1"},
		{"not another row", "plan industry", "research ussr 1 any", "atomic-research", "plan industry"},
		{"not a cube alone", "plan nuclear; ussr: techs atomic-research", "research ussr 1 any", "atomic-bomb", "plan nuclear"},
		{"not a US discovery", "plan nuclear", "research usa 1 any", "atomic-research", "plan nuclear"},
		{"not codebreaking", "plan industry", "research ussr 1 any", "codebreaking", "plan industry; ussr: progress 0, techs codebreaking"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := setUp(t, c.clauses)
			g.plainTech(c.tech)
			g.run(c.script)
			g.play("research " + c.tech)
			g.want(c.after)
		})
	}
}
