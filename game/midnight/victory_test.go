package midnight

import (
	"fmt"
	"testing"

	"brinkmanship/engine/rules"
)

func TestTheProgressTrackWrapsBothWays(t *testing.T) {
	g := setUp(t, "usa: progress 4", "ussr: progress 3")
	g.run("progress usa +2", "progress ussr +6")
	g.want("usa: progress 0, markers 2", "ussr: progress 1, markers 3")
	g.run("progress usa -1", "progress ussr -2")
	g.want("usa: progress 5, markers 1", "ussr: progress 3, markers 2")
}

func TestWithNoMarkerToLoseTheEnemyGainsOne(t *testing.T) {
	g := setUp(t, "usa: markers 0")
	g.run("progress usa -1")
	g.want("usa: markers 0, progress 5", "ussr: markers 2")
}

func holding(stars, hammers int) string {
	return fmt.Sprintf("usa: markers %d; ussr: markers %d", stars, hammers)
}

func TestEveningUpLeavesOneMarker(t *testing.T) {
	for _, c := range [][4]int{{2, 3, 1, 2}, {4, 4, 1, 1}, {1, 3, 1, 3}, {2, 0, 2, 0}} {
		g := quietYear(t, holding(c[0], c[1]))
		g.runOut()
		g.want(holding(c[2], c[3]))
	}
}

func (g *fixture) endsIn(ending string, winners ...Power) {
	g.T.Helper()
	var seats []rules.Seat
	for _, p := range winners {
		seats = append(seats, p.seat())
	}
	g.Equal("the ending", g.Result().Ending, ending)
	g.Equal("the list of winners", g.Result().Winners, seats)
	g.Equal("the game being over", g.Actor() == rules.Nobody, ending != "")
}

func TestTheCampaignsEndings(t *testing.T) {
	for _, c := range []struct {
		turn           string
		stars, hammers int
		ending         string
		winners        []Power
	}{
		{"3", 5, 1, "", nil},
		{"4", 3, 1, "", nil},
		{"4", 4, 1, "decisive", []Power{USA}},
		{"8", 2, 5, "decisive", []Power{USSR}},
		{"9", 4, 1, "decisive", []Power{USA}},
		{"9", 1, 3, "major", []Power{USSR}},
		{"9", 2, 1, "minor", []Power{USA}},
		{"9", 2, 2, "draw", []Power{USA, USSR}},
	} {
		g := quietYear(t, "turn "+c.turn, holding(c.stars, c.hammers), "usa: progress 5")
		g.finishTurn()
		g.endsIn(c.ending, c.winners...)
	}
}

// lastAct brings a one-turn scenario to the end of its sequence, with nothing in it to change the count.
func lastAct(t testing.TB, id string, clauses ...string) *fixture {
	t.Helper()
	g := startScenario(t, id)
	g.debtTrack(make([]debtBox, 12)...)
	g.board.president = quietYear(t).board.president
	g.board.Reform[g.reforms+1].Cost = maxCount
	g.set("usa: techs icbm, no pool, no box, no cubes", "ussr: techs icbm, no pool, no box, no cubes", "naval 0")
	g.set(clauses...)
	g.finishTurn()
	return g
}

func TestTheLastActHasNoSuddenDeath(t *testing.T) {
	g := lastAct(t, "1986", holding(1, 4))
	g.Logged("The reform track gains")
	g.endsIn("major", USSR)
}

func TestInTheMissileCrisisTheUSSRNeedsALeadOfTwo(t *testing.T) {
	lastAct(t, "cuba", holding(1, 3)).endsIn("lead-held", USSR)
	lastAct(t, "cuba", holding(1, 2)).endsIn("lead-lost", USA)
	lastAct(t, "cuba", holding(1, 1)).endsIn("lead-lost", USA)
}

func TestTheNuclearLeaderMayStakeTheCrisisOnALaunch(t *testing.T) {
	for _, p := range Powers {
		start := func() *fixture {
			g := lastAct(t, "cuba", holding(1, 4), p.ID()+": box icbm 2, intelligence 4")
			g.asks(p, "launch")
			g.ShowsOdds("launch", 56)
			return g
		}
		g := start()
		g.play("stand-down")
		g.endsIn("lead-held", USSR)

		g = start()
		g.play("launch", "roll 1", "roll 5")
		g.endsIn("launch-won", p)

		g = start()
		g.play("launch", "roll 4", "roll 4")
		g.endsIn("launch-lost", p.Enemy())
	}
}
