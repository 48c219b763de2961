package midnight

import "testing"

func TestResearchFollowsThePrerequisites(t *testing.T) {
	g := setUp(t, "usa: techs atomic-research")
	g.spend(USA, "action research")
	g.Offers("research atomic-bomb", "research missile-research", "research codebreaking")
	g.Refuses("research atomic-research", "research icbm", "research launch-vehicle", g.byBox("research farming1"))
	g.play("research atomic-bomb")
	g.want("usa: techs atomic-research, cubes atomic-bomb 1")
	g.spend(USA, "action research", "research atomic-bomb")
	g.want("usa: techs atomic-bomb, no cubes")
}

func TestComputersAddCubesToTheResearchAction(t *testing.T) {
	for techs, cubes := range map[string][4]int{"mainframe": {1, 1, 1, 1}, "supercomputer": {1, 2, 1, 2}, "silicon": {2, 2, 2, 2}} {
		g := setUp(t, "ussr: techs "+techs)
		g.plainTech("atomic-research").Cost = 12
		var placed [4]int
		for i := range placed {
			for g.spend(USSR, "action research"); g.Prompt().Kind == "research"; placed[i]++ {
				g.play("research atomic-research")
			}
		}
		g.Equal("the cubes with "+techs, placed, cubes)
	}
}

func TestATheftGivesTwoCubesInOneRowTowardWhatTheUSAHas(t *testing.T) {
	g := setUp(t, "usa: techs atomic-bomb mainframe, secrets 1, unrest 1, ussr-spies 1")
	g.spend(USSR, "use-spy usa", "steal usa")
	g.roll(2, 5)
	g.OffersOnly("research atomic-research", "research computer-research", g.byBox("research farming1"))
	g.play("research atomic-research")
	g.OffersOnly("research atomic-bomb")
	g.play("research atomic-bomb")
	g.want("ussr: techs atomic-research, cubes atomic-bomb 1", "usa: secrets 0")
	g.asks(USSR, "action")
}

func TestATheftGivesOneCubeInIndustryOrFarming(t *testing.T) {
	for _, box := range []string{"research computer-research", "research farming1"} {
		g := setUp(t, "usa: techs mainframe")
		g.run("steal")
		g.play(g.byBox(box))
		g.asks(Neither, "draw")
	}
}

func TestEachSuccessStealsOneSecret(t *testing.T) {
	for secrets, cubes := range map[string]string{"1": "2", "2": "4"} {
		g := setUp(t, "usa: techs icbm, ussr-spies 1, secrets "+secrets, "ussr: techs atomic-bomb")
		g.plainTech("icbm").Cost = 9
		g.spend(USSR, "use-spy usa", "steal usa")
		for g.roll(6, 6); g.Prompt().Kind == "research"; {
			g.play("research icbm")
		}
		g.want("ussr: cubes icbm " + cubes)
	}
}

func TestAnEventsCubeNeedsThePrerequisite(t *testing.T) {
	g := setUp(t, "ussr: techs missile-research")
	g.run("advance usa launch-vehicle 1", "advance ussr launch-vehicle 3")
	g.want("usa: no cubes", "ussr: techs launch-vehicle, no cubes")
}
