package midnight

import "testing"

func TestTechnologyReleasesUnits(t *testing.T) {
	g := setUp(t, "ussr: techs atomic-research")
	for _, step := range [][2]string{
		{"atomic-bomb", "bomber 4 nuke 1"},
		{"icbm", "bomber 4 nuke 3 icbm 5"},
		{"slbm", "bomber 4 nuke 3 icbm 5 slbm 7"},
		{"mirv", "bomber 4 nuke 3 icbm 5 slbm 7 mirv 1 mobile 1"},
	} {
		g.run(g.board.phrase("advance ussr % %", step[0], g.plainTech(step[0]).Cost))
		g.want("ussr: pool " + step[1])
	}
}

func TestAutomationsMIRVWaitsForTheMIRVTechnology(t *testing.T) {
	g := setUp(t, "ussr: techs silicon slbm")
	g.run(g.board.phrase("advance ussr automation %", g.plainTech("automation").Cost))
	g.want("ussr: no pool")
	g.run(g.board.phrase("advance ussr mirv %", g.plainTech("mirv").Cost))
	g.want("ussr: pool mirv 2 mobile 1")
}
