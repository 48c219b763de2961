package midnight

import "testing"

func TestRerollsFollowTheIntelligenceLead(t *testing.T) {
	g := setUp(t)
	g.run("intelligence usa +2")
	g.want("usa: intelligence 3, rerolls 2")
	g.run("intelligence ussr +1")
	g.want("usa: rerolls 1", "ussr: intelligence 2, rerolls 0")
	g.run("intelligence ussr +2")
	g.want("usa: rerolls 0", "ussr: rerolls 1")
}

func TestAtTheTopOfTheTrackTheOtherSideMovesDown(t *testing.T) {
	g := setUp(t, "usa: intelligence 4", "ussr: intelligence 4")
	g.board.IntelligenceBoxes = 4
	g.run("intelligence usa +1")
	g.want("usa: intelligence 4, rerolls 1", "ussr: intelligence 3")
}

func TestRerollsAreDealtAfreshEachTurn(t *testing.T) {
	g := quietYear(t, "usa: intelligence 3, rerolls 0", "ussr: rerolls 1")
	g.finishTurn()
	g.want("usa: rerolls 2", "ussr: rerolls 0")
}
