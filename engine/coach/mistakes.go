package coach

import (
	"cmp"
	"math"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
)

const (
	// Every decision in which the bot differs gets a few trials, and the shortlist many more.
	fewTrials, manyTrials, shortlist = 3, 32, 12
	// mostTrials settle a cost that still rests on luck.
	mostTrials = 96
	// reviewThink is the budget for each decision of a game, of which there are hundreds.
	reviewThink = 3000
	// leastCost is the smallest loss of a chance to win that is worth telling.
	leastCost = 0.005
)

// decision is a choice that the seat made.
type decision struct {
	position rules.State
	// stretch numbers the heading under which it was made.
	point, stretch int
	played, better rules.Move
	cost           float64
}

// repeats reports whether two decisions teach one lesson: they lie under one heading, or miss the same move in one turn.
func (d decision) repeats(other decision) bool {
	return d.stretch == other.stretch || d.position.Turn() == other.position.Turn() && d.position.Name(d.better) == other.position.Name(other.better)
}

// costliest finds the worst decisions. It gives up if progress returns false.
func (a advisor) costliest(decisions []decision, progress func(percent int) bool) (mistakes []seat.Mistake, finished bool) {
	const sifting = 60
	var suspects, proved []decision
	for i, d := range decisions {
		if !progress(sifting * i / len(decisions)) {
			return nil, false
		}
		rng := rules.Stream(uint64(d.point), 0)
		if d.better = bot.Decide(a.Play, d.position, &rng, reviewThink); d.better != d.played {
			gain, doubt := a.weigh(d, 0, fewTrials)
			d.cost = gain - doubt/2
			suspects = append(suspects, d)
		}
	}
	byCost := func(a, b decision) int { return cmp.Compare(b.cost, a.cost) }
	slices.SortStableFunc(suspects, byCost)
	suspects = suspects[:min(shortlist, len(suspects))]
	for i, d := range suspects {
		if !progress(sifting + (100-sifting)*i/len(suspects)) {
			return nil, false
		}
		var sure bool
		if d.cost, sure = a.prove(d); sure {
			proved = append(proved, d)
		}
	}
	slices.SortStableFunc(proved, byCost)
	var told []decision
	for _, d := range proved {
		if s := d.position; len(told) < listed && !slices.ContainsFunc(told, d.repeats) {
			told, mistakes = append(told, d), append(mistakes, seat.Mistake{
				Point: d.point, Turn: s.Turn(), Asked: s.Prompt().Text, Played: s.Describe(d.played).Label, Better: s.Describe(d.better).Label,
				BetterName: s.Name(d.better), Target: s.Describe(d.better).Target, Reason: a.reason(s, d.better, true, rules.Stream(uint64(d.point), 0)), Cost: d.cost,
			})
		}
	}
	return mistakes, true
}

// prove returns a decision's cost, and whether it stands clear of luck. Each round of trials
// is new, since the one before was picked for its luck too.
func (a advisor) prove(d decision) (cost float64, sure bool) {
	cost, doubt := a.weigh(d, fewTrials, manyTrials)
	if cost >= max(leastCost, 2*doubt) && cost < 5*doubt {
		cost, doubt = a.weigh(d, fewTrials+manyTrials, mostTrials)
	}
	return cost, cost >= max(leastCost, 2*doubt)
}

// weigh returns what the better move gains over the one played, on average, and the standard error
// of that. In each trial both meet the same guess at the secrets, and the same stream of dice.
func (a advisor) weigh(d decision, first, trials int) (gain, doubt float64) {
	squares := 0.0
	for trial := range trials {
		rng := rules.Stream(uint64(d.point), 1+first+trial)
		guess := d.position.Clone()
		guess.Redeal(a.seat, &rng)
		headings, seed := a.horizon(isSecret(guess, d.played) || isSecret(guess, d.better)), rng.Uint64()
		difference := a.chanceAfter(guess, d.better, headings, seed) - a.chanceAfter(guess, d.played, headings, seed)
		gain, squares = gain+difference, squares+difference*difference
	}
	n := float64(trials)
	gain /= n
	return gain, math.Sqrt(max(0, squares/n-gain*gain) / (n - 1))
}

// chanceAfter plays a line out, and returns the seat's chance to win at its end.
func (a advisor) chanceAfter(s rules.State, m rules.Move, headings int, seed uint64) float64 {
	s = s.Clone()
	a.playOut(s, m, headings, seed)
	return a.Chances(s)[a.seat]
}
