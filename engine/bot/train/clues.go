package train

import (
	"math"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// The weights of clues are learned by telling what a seat really held from what a redeal gave it.

// contrast is the clues of one seat's real holding, less those of a redealt one.
type contrast struct {
	timeLeft int
	amounts  []bot.Amount
}

// contrastsAt returns one for each seat.
func contrastsAt(e *bot.Expert, s rules.State, a *bot.Appraisal, blank *bot.Value, rng *rules.Rand) (all []contrast) {
	clues, world := e.Clues(s), s.Clone()
	world.Redeal(rules.Nobody, rng)
	for seat := range rules.Seat(a.Seats) {
		c := contrast{timeLeft: a.TimeLeft}
		t := blank.Listing(&c.amounts)
		clues(world, seat, &t)
		for i := range c.amounts {
			c.amounts[i].Amount *= -1
		}
		if clues(s, seat, &t); len(c.amounts) > 0 {
			all = append(all, c)
		}
	}
	return all
}

// fitClues fills in the weights of the clues, by logistic regression with AdaGrad.
func fitClues(v *bot.Value, lessons []lesson) {
	// Steps are in doublings. The bots change as they learn, so only the latest games are read.
	const passes, latest, firstStep, inertia = 3, 3000, 0.15, 1
	weights := make([]knots, len(v.Weights)/bot.Knots)
	squares := make([]knots, len(weights))
	for range passes {
		for _, l := range lessons[max(0, len(lessons)-latest):] {
			for _, c := range l.contrasts {
				knot, before, after := between(c.timeLeft, bot.Knots)
				var lead float32
				for _, a := range c.amounts {
					lead += float32(a.Amount) / bot.Whole * (before*weights[a.Feature][knot] + after*weights[a.Feature][knot+1])
				}
				miss := 1 / (1 + float32(math.Exp2(float64(lead))))
				for _, a := range c.amounts {
					for i, part := range [...]float32{before, after} {
						slope, square := miss*part*float32(a.Amount)/bot.Whole, &squares[a.Feature][knot+i]
						*square += slope * slope
						weights[a.Feature][knot+i] += firstStep * slope / float32(math.Sqrt(float64(inertia+*square)))
					}
				}
			}
		}
	}
	for feature, each := range weights {
		for knot, weight := range each {
			v.Weights[bot.Knots*feature+knot] += int32(math.Round(float64(bot.ClueDoubling * weight)))
		}
	}
}
