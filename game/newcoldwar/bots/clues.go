package bots

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	ncw "brinkmanship/game/newcoldwar"
)

// A power keeps the easier of its objectives and works toward them, and it leaves its worst cards for last.
var (
	cObjective      = features.AddClues("clue-each-objective", mostObjectives)
	cNearness       = features.AddClues("clue-nearness-to-an-objective", len(clueBounds)-1)
	cEachNearness   = features.AddClues("clue-nearness-to-each-objective", mostObjectives)
	cLeftUndeclared = features.AddClues("clue-objective-met-by-round", ncw.Rounds+2)
	cCard           = features.AddClues("clue-card-by-round", cardKinds, ncw.MaxOps, ncw.Rounds+1)
)

var clueBounds = []int{0, 8, 14, 19, 23, 26, 28}

// countAimClues counts what shows that a power holds an objective, whose effort has been worked out.
func countAimClues(t *bot.Tally, s ncw.Position, a *aim) {
	const effortToAWhole = 8
	t.Mark(cObjective.At(int(a.id)))
	countNearness(t, cNearness, a.effort, 1, clueBounds)
	t.Add(cEachNearness.At(int(a.id)), nearnessOf(a)*bot.Whole/effortToAWhole)
	t.Count(cLeftUndeclared.At(s.Round()), oneIf(a.met))
}

// clues works out once how near each power is to every objective that it could be holding.
func clues(root rules.State) bot.Clues {
	s := ncw.Read(root)
	var aims [mostObjectives]aim
	for _, p := range [...]ncw.Power{ncw.US, ncw.China} {
		j := judgeOf(s, p, hard().Weights(root, s.Seat(p)), nil)
		for _, rival := range j.aims {
			for _, a := range rival.aims {
				if rival.side != p && !rival.printed {
					aims[a.id] = a
				}
			}
		}
	}
	return func(guess rules.State, seat rules.Seat, t *bot.Tally) {
		world, p := ncw.Read(guess), s.PowerAt(seat)
		if s.Automatic(p) {
			return
		}
		for id := range world.Secret(p).All() {
			countAimClues(t, s, &aims[id])
		}
		for c := range world.Hand(p).Without(s.Crises()).All() {
			t.Mark(cCard.At3(cardKind(s, p, c), s.OpsFor(p, ncw.Play{Card: c, Mode: ncw.ForOps})-1, s.Round()))
		}
	}
}

// suspect shares out the belief that a rival holds each of its possible objectives, by the clues.
func (a *victoryPlan) suspect(s ncw.Position, blank bot.Tally) {
	var odds [mostObjectives]int
	likeliest, total := 0, 0
	for i := range a.aims {
		t := blank
		countAimClues(&t, s, &a.aims[i])
		if odds[i] = t.Score(); i == 0 || odds[i] > likeliest {
			likeliest = odds[i]
		}
	}
	for i := range a.aims {
		odds[i] = bot.Likelihood(odds[i], likeliest)
		total += odds[i]
	}
	// A power holds an objective once at most, so the chances rise ever more slowly toward certainty.
	for i := range a.aims {
		a.aims[i].belief = surely * a.secret * odds[i] / (total + (a.secret-1)*odds[i])
	}
}
