package bots

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// The expert plays its best few moves on to the next draw, with both sides choosing as it would in a hurry.

const (
	// carefulThink is the budget with which it first rates the moves, and conviction the worlds that a rating counts for.
	carefulThink, conviction = 2000, 1
	// mostLines is how many moves it plays on, and farBehind how much worse than the best one of them may look.
	mostLines, farBehind = 5, 180
	// The luck of a die is reckoned with a budget of luckThink, from scores of no more than mostLuck.
	luckThink, mostLuck = 12, 10 * markerScore
)

// planner is a [bot.Planner] and a [bot.Roller] for one decision.
type planner struct {
	value *bot.Value
	lines []bot.Line
	// luckOf is what a die gives the seat beyond the average.
	luckOf func(rules.State, rules.Move) int
	// luck is what the line at hand has had.
	luck     int
	examined int
	moves    []rules.Move
}

func newPlanner(v *bot.Value, s rules.State, rng *rules.Rand) bot.Planner {
	p := &planner{value: v}
	p.lines = lookahead(v, carefulThink, nil).Rate(s, sensible(s), rng)
	floor := p.lines[0].Worth - farBehind
	p.lines = slices.DeleteFunc(p.lines[:min(mostLines, len(p.lines))], func(l bot.Line) bool { return l.Worth < floor })
	p.luckOf = lookahead(v, luckThink, &p.examined).Luck(s, s.Actor(), mostLuck)
	return p
}

func (p *planner) Lines(rules.State) []bot.Line   { return p.lines }
func (p *planner) Examined() int                  { return p.examined }
func (p *planner) Conviction() int                { return conviction }
func (p *planner) Guess(rules.State, *rules.Rand) {}
func (p *planner) Luck() int                      { return p.luck }

func (p *planner) Begin() {
	p.luck = 0
	p.examined += costOfEvaluator
}

func (p *planner) Reached(s rules.State) bool {
	return midnight.TableOf(s).Pending(0).Kind == drawStep
}

func (p *planner) PlayOn(s rules.State, rng *rules.Rand) {
	whim := *rng
	s.Apply(lookahead(p.value, hastyThink, &p.examined).PlayAmong(s, sensible(s), &whim, 0), nil)
}

func (p *planner) Roll(s rules.State, rng *rules.Rand) {
	p.moves = s.Moves(p.moves[:0])
	m := rules.Sample(s, p.moves, rng)
	p.luck += p.luckOf(s, m)
	s.Apply(m, nil)
}
