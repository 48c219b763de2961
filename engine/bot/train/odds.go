package train

import (
	"maps"
	"math"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// The odds turn scores into chances to win. They are fitted to the wins alone: first for all games, and from there for
// each scenario, since the same lead is safer in a short game, and a victory rule may favour one side.

// forecast is a position's scores, beside what came of it.
type forecast struct {
	scenario        string
	seats, timeLeft int
	scores, won     each
	// gamble is the chance that the gambler wins by a roll, whatever the scores.
	gamble  float32
	gambler rules.Seat
}

// calibration is a [bot.Odds] while it is fitted: for each knot, the sharpness, and what is added to the logarithm of each seat's odds.
type calibration [bot.ScaleKnots]struct {
	sharpness float32
	favour    each
}

func fitOdds(v *bot.Value, all []forecast) map[string]bot.Odds {
	byScenario := map[string][]forecast{}
	for _, one := range all {
		byScenario[one.scenario] = append(byScenario[one.scenario], one)
	}
	var general calibration
	for knot := range general {
		general[knot].sharpness = math.Ln2 / float32(v.Doubling[knot])
	}
	general = general.fitted(all)
	odds := map[string]bot.Odds{bot.AnyScenario: general.rounded()}
	for _, id := range slices.Sorted(maps.Keys(byScenario)) {
		if len(byScenario) > 1 {
			odds[id] = general.fitted(byScenario[id]).rounded()
		}
	}
	return odds
}

// fitted moves a calibration to that which foretells some winners best, by Newton's method for each number apart.
func (start calibration) fitted(forecasts []forecast) calibration {
	// Each number is held to its start as firmly as by inertia even forecasts. The steps are shortened because the numbers overlap.
	const steps, inertia, damping, longestStep = 24, 12, 0.5, 0.3
	c := start
	for range steps {
		var slopes, curvatures calibration
		for _, one := range forecasts {
			knot, before, after := between(one.timeLeft, bot.ScaleKnots)
			var logarithms each
			sharpness := before*c[knot].sharpness + after*c[knot+1].sharpness
			for seat := range one.seats {
				logarithms[seat] = sharpness*one.scores[seat] + before*c[knot].favour[seat] + after*c[knot+1].favour[seat]
			}
			shares := softmax(logarithms, one.seats, 1)
			// A win that the gamble may have brought says that much less about the scores.
			won, evidence := one.won, float32(0)
			fairly := (1 - one.gamble) * shares[one.gambler]
			won[one.gambler] *= (fairly + 1e-9) / (fairly + one.gamble + 1e-9)
			for _, share := range won {
				evidence += share
			}
			leads := centred(one.scores, shares)
			for i, part := range [...]float32{before, after} {
				for seat, share := range shares[:one.seats] {
					lead := leads[seat] * sharpness
					slopes[knot+i].sharpness += part * won[seat] * lead
					curvatures[knot+i].sharpness += part * evidence * share * lead * lead
					slopes[knot+i].favour[seat] += part * (won[seat] - evidence*share)
					curvatures[knot+i].favour[seat] += part * evidence * share * (1 - share)
				}
			}
		}
		step := func(slope, curvature, moved float32) float32 {
			return max(-longestStep, min(longestStep, damping*(slope-inertia*moved/4)/(curvature+inertia/4)))
		}
		for knot := range c {
			at, moved := &c[knot], float32(math.Log(float64(c[knot].sharpness/start[knot].sharpness)))
			at.sharpness *= 1 + step(slopes[knot].sharpness, curvatures[knot].sharpness, moved)
			for seat := range at.favour {
				at.favour[seat] += step(slopes[knot].favour[seat], curvatures[knot].favour[seat], at.favour[seat]-start[knot].favour[seat])
			}
		}
	}
	return c
}

func (c calibration) rounded() (odds bot.Odds) {
	for knot, at := range c {
		odds.Doubling[knot] = doubling(at.sharpness)
		for seat, favour := range at.favour {
			odds.HeadStart[seat][knot] = int(math.Round(float64(favour / at.sharpness)))
		}
	}
	return odds
}
