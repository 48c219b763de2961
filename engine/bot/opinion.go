package bot

import (
	"slices"

	"brinkmanship/engine/rules"
)

// The expert's thought over one decision is made of parts, each a search of its own in worlds of its own. They
// can run side by side, and their number depends only on the budget, so any machine comes to the same move.

// mostParts is how many the default budget is made of.
const mostParts = 4

// Opinion is what one part has found. As JSON it passes between workers.
type Opinion struct {
	// Lines runs from the best. There is only one if the move is obvious.
	Lines []Tried
	// Conviction is the number of worlds that a line's worth at first sight counts for.
	Conviction int
}

// Tried is a line, and its score in each world that it was played in.
type Tried struct {
	Line
	Results []int
}

// Obvious reports whether the other parts can have nothing to add.
func (o Opinion) Obvious() bool { return len(o.Lines) == 1 }

// Parts is the number of searches that a budget is spent on. A small one is best spent on one.
func (e *Expert) Parts(think Think) int {
	if think <= 0 {
		return mostParts
	}
	return max(1, min(mostParts, int(mostParts*think/e.Think)))
}

// Play is a [Bot]. It takes the parts in turn.
func (e *Expert) Play(s rules.State, rng *rules.Rand, think Think) rules.Move {
	if think == FirstSight {
		return e.FirstSight(e.Trusted(), s, rng)
	}
	opinions := []Opinion{e.consider(s, *rng, think, 0)}
	for part := 1; part < e.Parts(think) && !opinions[0].Obvious(); part++ {
		opinions = append(opinions, e.consider(s, *rng, think, part))
	}
	return Verdict(opinions)
}

// Consider does one part of what [Decide] does for the expert on its default budget, and sees no more than that.
func (e *Expert) Consider(s rules.State, rng rules.Rand, part int) Opinion {
	return e.consider(redealt(s.Clone(), rng), rng, 0, part)
}

func (e *Expert) consider(s rules.State, rng rules.Rand, think Think, part int) Opinion {
	planner := e.Planner(e.Trusted(), s, &rng)
	lines := planner.Lines(s)
	if !slices.ContainsFunc(lines, func(l Line) bool { return l.Moves[0] != lines[0].Moves[0] }) {
		return Opinion{Lines: []Tried{{Line: lines[0]}}}
	}
	parts, worlds := Think(e.Parts(think)), rules.Stream(uint64(rng), part)
	if think <= 0 {
		think = e.Think
	}
	o := Opinion{Conviction: planner.Conviction()}
	for _, c := range e.search(s, planner, lines, &worlds, think/parts).field {
		o.Lines = append(o.Lines, Tried{c.Line, c.results})
	}
	return o
}

// Verdict is the move that some opinions come to, in the order of their parts. The best line of each is compared
// with the best so far, over all the worlds in which both were played.
func Verdict(opinions []Opinion) rules.Move {
	best := opinions[0].Lines[0].Line
	for _, o := range opinions[1:] {
		challenger := o.Lines[0].Line
		lead := o.Conviction * (challenger.Worth - best.Worth)
		for _, witness := range opinions {
			its, others := witness.resultsOf(challenger), witness.resultsOf(best)
			for world := range min(len(its), len(others)) {
				lead += its[world] - others[world]
			}
		}
		if lead > 0 {
			best = challenger
		}
	}
	return best.Moves[0]
}

func (o Opinion) resultsOf(line Line) []int {
	for _, tried := range o.Lines {
		if slices.Equal(tried.Moves, line.Moves) {
			return tried.Results
		}
	}
	return nil
}
