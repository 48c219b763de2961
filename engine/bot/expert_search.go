package bot

import (
	"cmp"
	"slices"

	"brinkmanship/engine/rules"
)

// expertSearch plays candidate lines out in guessed worlds, with every seat playing for itself, and values where they lead.
type expertSearch struct {
	*Expert
	planner Planner
	seat    rules.Seat
	field   []contender
	// finalists is the number of lines that are never dropped.
	finalists int
	// perShare is the score that a [Certain] share of the result is worth, near the position at hand.
	perShare int
	// rest is the part of the corrections at that position that it does not play by. It says how the game stands, and is the same for every line.
	rest      [MaxSeats]int
	appraisal Appraisal
	moves     []rules.Move
}

// Roller is a [Planner] that makes chance's moves too, so as to tell skill from luck.
type Roller interface {
	// Roll makes one.
	Roll(s rules.State, rng *rules.Rand)
	// Luck returns what the seat has had beyond the average since the last call.
	Luck() int
}

func keeping(finalists int) func(*expertSearch) {
	return func(x *expertSearch) { x.finalists = finalists }
}

// search leaves the lines in order, from the best. It spends its budget evenly on rounds, after each of
// which the worse half of the lines are dropped, and it stops once the best is clear.
func (e *Expert) search(s rules.State, planner Planner, lines []Line, rng *rules.Rand, think Think, options ...func(*expertSearch)) *expertSearch {
	const mostWorlds = 512
	x := &expertSearch{Expert: e, planner: planner, seat: s.Actor()}
	for _, option := range options {
		option(x)
	}
	x.measure(s)
	guesser := e.guesserAt(s, x.seat, &x.appraisal, e.Redeals)
	for _, line := range lines {
		x.field = append(x.field, contender{Line: line})
	}
	rounds := 1
	for left := len(lines); left > max(2, x.finalists); left = (left + 1) / 2 {
		rounds++
	}
	world, line, seed := s.Clone(), s.Clone(), rng.Uint64()
	running, round := len(lines), 1
	for worlds := 0; worlds < mostWorlds && (worlds == 0 && x.finalists > 0 || planner.Examined() < int(think) && x.open(running)); worlds++ {
		guess := rules.Stream(seed, worlds)
		guesser.guess(world, &guess)
		planner.Guess(world, &guess)
		for i := range running {
			line.CopyFrom(world)
			x.try(&x.field[i], line, guess)
		}
		slices.SortStableFunc(x.field[:running], func(a, b contender) int { return cmp.Compare(x.mean(b), x.mean(a)) })
		for ; round < rounds && planner.Examined() >= int(think)*round/rounds; round++ {
			running = min(running, max(2, x.finalists, (running+1)/2))
		}
		for running > max(1, x.finalists) && x.beaten(x.field[running-1]) {
			running--
		}
	}
	return x
}

// open reports whether the lines that are still running differ in their first move, or are all wanted.
func (x *expertSearch) open(running int) bool {
	const enough = 32
	if x.finalists > 0 {
		return len(x.field[0].results) < enough
	}
	return slices.ContainsFunc(x.field[:running], func(c contender) bool { return c.Moves[0] != x.field[0].Moves[0] })
}

// mean blends a line's worth at first sight with its results.
func (x *expertSearch) mean(c contender) int {
	return (x.planner.Conviction()*c.Worth + c.sum) / (x.planner.Conviction() + len(c.results))
}

// beaten reports whether a line trails the best by more than chance would explain, or has never differed from it.
func (x *expertSearch) beaten(c contender) bool {
	const fewestWorlds, standardErrors = 4, 2
	best, worlds := x.field[0], len(c.results)
	if worlds < fewestWorlds {
		return false
	}
	usual, squares := (best.sum-c.sum)/worlds, 0
	for i, result := range c.results {
		gap := best.results[i] - result - usual
		squares += gap * gap
	}
	behind := x.mean(best) - x.mean(c)
	return behind*behind*(worlds-1)*(worlds+x.planner.Conviction()) >= standardErrors*standardErrors*squares
}

// measure fixes the scale of results, so that near the position at hand they agree with scores at first sight.
func (x *expertSearch) measure(s rules.State) {
	// A game that is all but decided is still played for the margin, with no more weight than one of 1 to 15.
	const leastDoubt, lnTwo = Certain / 17, 693
	x.Appraise(x.Value(), s, &x.appraisal)
	whole := x.appraisal.Scores()
	x.Appraise(x.Trusted(), s, &x.appraisal)
	for seat, score := range x.appraisal.Scores() {
		x.rest[seat] = whole[seat] - score
	}
	share := x.share(s)
	doubt := max(leastDoubt, share*(Certain-share)/Certain)
	x.perShare = x.value.DoublingAt(x.appraisal.TimeLeft) * 1000 / lnTwo * Certain / doubt
}

// share is the part of the result that the seat can expect.
func (x *expertSearch) share(s rules.State) int {
	if s.Actor() == rules.Nobody {
		return Shares(x.Outcome(s), x.OutcomeDoubling)[x.seat]
	}
	x.Appraise(x.Trusted(), s, &x.appraisal)
	scores := x.appraisal.Scores()
	for seat := range scores {
		scores[seat] += x.rest[seat]
	}
	return x.value.Shares(scores[:x.appraisal.Seats], x.appraisal.TimeLeft)[x.seat]
}

// try plays a line out in one world. Every line meets the same luck there.
func (x *expertSearch) try(c *contender, s rules.State, luck rules.Rand) {
	roller, _ := x.planner.(Roller)
	x.planner.Begin()
	for _, m := range c.Moves {
		s.Apply(m, nil)
	}
	for made := 0; made < rules.MoveLimit && s.Actor() != rules.Nobody && !x.planner.Reached(s); made++ {
		if roller != nil && s.Actor() == rules.Chance {
			roller.Roll(s, &luck)
		} else if x.moves = s.Moves(x.moves[:0]); len(x.moves) == 1 {
			s.Apply(x.moves[0], nil)
		} else if s.Actor() == rules.Chance {
			s.Apply(rules.Sample(s, x.moves, &luck), nil)
		} else {
			x.planner.PlayOn(s, &luck)
		}
	}
	result := x.share(s) * x.perShare / Certain
	if roller != nil {
		result -= roller.Luck()
	}
	if x.finalists > 0 {
		chances, _ := x.chances(s)
		c.chances += chances[x.seat]
	}
	c.sum, c.results = c.sum+result, append(c.results, result)
}

// chance is the mean chance to win at the ends of a line.
func (c contender) chance() float64 { return float64(c.chances) / float64(Certain*len(c.results)) }

// chanceBeside is a line's chance to win, by how far it fell short of the best in the worlds that both were played in.
func (x *expertSearch) chanceBeside(c, best contender) float64 {
	worlds, behind := min(len(c.results), len(best.results)), 0
	for i := range worlds {
		behind += best.results[i] - c.results[i]
	}
	conviction := x.planner.Conviction()
	behind = (behind + conviction*(best.Worth-c.Worth)) / (conviction + worlds)
	scale := x.value.oddsOf(x.appraisal.Scenario)
	odds := Shares([]int{0, behind}, atStage(&scale.Doubling, x.appraisal.TimeLeft))
	kept, lost := best.chance()*float64(odds[0]), (1-best.chance())*float64(odds[1])
	if kept == 0 || lost == 0 {
		return c.chance()
	}
	return kept / (kept + lost)
}
