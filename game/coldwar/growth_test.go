package coldwar

import "testing"

func TestTheGrowthTurnDrawsBeforeItPays(t *testing.T) {
	g := position(t, "na purchase", "deploy: su agent")
	g.play("done", "done", "done")
	for range 3 {
		g.quietTurn()
	}
	g.assume(spellOut("middle-east: na factory"))
	for _, p := range Powers {
		g.asks(p, "draw")
		g.want("na has 40")
		g.OffersOnly("draw 2", "draw 1", "pass")
		g.play("draw 1", "deal assassination")
	}
	g.want("na has 45")
	g.Equal("the turn", g.Turn(), 2)
	g.Equal("the order", g.view(na).Order, spellOut("[su ch we]"))
}

func TestAFactoryEarnsTheValueAndEconomicControlTwice(t *testing.T) {
	g := position(t, "growth", "middle-east: na factory", "afghanistan: na economic-control, su factory",
		"taiwan: ch vital economic-control, we factory", "turkey: we vital")
	g.want("na has 47", "su has 41", "ch has 48", "we has 44")
}

func TestARivalsControlOfAVitalRegionCostsFive(t *testing.T) {
	for pieces, want := range map[string]string{
		"na political-control":                     "[45 35 40 40]",
		"na military-control":                      "[45 35 40 40]",
		"na economic-control":                      "[53 35 40 40]",
		"na political-control economic-control":    "[53 35 40 40]",
		"na military-control, ch economic-control": "[45 30 53 40]",
		"na alliance military factory":             "[44 40 40 40]",
		"su political-control":                     "[40 40 40 40]",
	} {
		g := position(t, "growth", "congo: su vital, "+pieces)
		g.Equal(pieces, g.points(), want)
	}
}

func (g *fixture) points() (points [PowerCount]int) {
	for _, p := range Powers {
		points[p] = g.sides[p].points
	}
	return points
}

func TestEveryonePaysForControlOfTheMiddleEast(t *testing.T) {
	g := position(t, "growth", "middle-east: su military-control, we economic-control")
	g.Equal("the points", g.points(), "[30 50 30 60]")
}

func TestARaisedRegionEarnsSixButStillCostsFive(t *testing.T) {
	g := position(t, "su event", "turn 5", "india: su vital, na political-control factory")
	g.play("event steel-for-india")
	v := g.view(na).Powers[na]
	g.Equal("the income and the penalty", []int{v.Income.Total, v.Penalties.Total}, "[6 5]")
}

func TestNoIncomeSparesNoPenaltyAndIsThenLifted(t *testing.T) {
	g := position(t, "we action", "middle-east: we agent military, na economic-control", "we holds coup")
	g.played = everyone
	g.play("coup middle-east", "done")
	g.passWhile(StepDraw)
	g.Equal("the points", g.points(), "[55 35 35 32]")
	g.Equal("the marker", g.place("middle-east").NoIncome, false)
}

// Joint Economic Growth Turn: a debt is forgotten only if the power "simply does not have" the points.
func TestOnlyWhatCannotBePaidIsForgiven(t *testing.T) {
	owing := []string{"su has 3", "congo: su vital factory, na political-control", "india: su vital, ch military-control"}
	g := position(t, "growth", owing...)
	g.Equal("the points, when 7 go clockwise", g.points(), "[42 0 45 40]")
	g = position(t, "growth", append(owing, "japan: ch vital, su military-control")...)
	g.Equal("the points, when it also collects 5", g.points(), "[45 2 40 40]")
}

func TestTheScoreIsPointsAndControl(t *testing.T) {
	g := position(t, "growth", "turn 12", "afghanistan: na economic-control alliance", "andes: su military-control military agent", "brazil: ch political-control", "ch holds masterspy")
	var scores []int
	for _, p := range g.view(Nobody).Powers {
		scores = append(scores, p.Score.Total)
	}
	g.Equal("the scores", scores, []int{40 + 2 + 8, 40 + 10, 40 + 12, 40})
	g.Equal("the result", g.Result().Headline, "China wins.")
}

func TestAStandingBreaksEachScoreIntoPartsThatAddUp(t *testing.T) {
	g := position(t, "growth", "turn 12", "afghanistan: na economic-control political-control", "andes: na military-control", "brazil: ch political-control")
	parts := map[string]int{}
	for _, part := range g.view(Nobody).Standing().Scores[0].Parts {
		parts[part.Label] = part.Value
	}
	g.Equal("North America's parts", parts, map[string]int{
		"Strategic points in hand": 42, "Economic control, 8 each": 8, "Military control, 10 each": 10, "Political control, 12 each": 12,
	})
	playOut("normal", 1, func(s *state, _ Move) {
		for seat, score := range s.View(0).(*View).Standing().Scores {
			sum := 0
			for _, part := range score.Parts {
				sum += part.Value
			}
			if sum != score.Points {
				t.Fatalf("in turn %d the parts of seat %d are %v, and its score is %d", s.turn, seat, score.Parts, score.Points)
			}
		}
	})
}

func TestEqualScoresShareTheWin(t *testing.T) {
	g := position(t, "growth", "turn 12", "na has 50", "brazil: we military-control")
	g.Equal("the winners", g.Result().Winners, "[0 3]")
}

func TestTheProjectedScoreIsWhatTheLastGrowthTurnGives(t *testing.T) {
	for seed := range uint64(5) {
		var projected [PowerCount]PowerView
		end := playOut("normal", seed, func(s *state, _ Move) {
			if s.phaseID() == "growth" {
				projected = s.View(0).(*View).Powers
			}
		})
		for _, p := range Powers {
			if projected[p].Score.Total != end.score(p) {
				t.Errorf("seed %d: %+v was projected, and %d scored", seed, projected[p].Score, end.score(p))
			}
		}
	}
}
