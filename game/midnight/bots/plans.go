package bots

import (
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// The expert plays its best few moves on through the cards that follow, with both sides choosing as it would in a hurry.

var (
	// carefulThink is the budget with which it first rates the moves.
	carefulThink = bot.Think(2000)
	// mostLines is how many moves it plays on, and farBehind how much worse than the best one of them may look.
	mostLines, farBehind = 4, 120
	// cardsAhead is how many more cards are played before a line is valued.
	cardsAhead = 0
	conviction = 3
)

var devLuck = 100

// The luck of a die is reckoned with a budget of luckThink, from scores of no more than mostLuck.
const luckThink, mostLuck = 12, 10 * markerScore

// planner is a [bot.Planner] and a [bot.Roller] for one decision.
type planner struct {
	value *bot.Value
	lines []bot.Line
	// luckOf is what a die gives the seat beyond the average.
	luckOf func(rules.State, rules.Move) int
	// world seeds the cards and dice of the world at hand. The line at hand has drawn so many cards, and had so much luck.
	world       uint64
	drawn, luck int
	examined    int
	moves       []rules.Move
}

func newPlanner(v *bot.Value, s rules.State, rng *rules.Rand) bot.Planner {
	p := &planner{value: v}
	p.lines = lookahead(v, carefulThink, nil).Rate(s, sensible(s), rng)
	floor := p.lines[0].Worth - farBehind
	p.lines = slices.DeleteFunc(p.lines[:min(mostLines, len(p.lines))], func(l bot.Line) bool { return l.Worth < floor })
	p.luckOf = lookahead(v, luckThink, &p.examined).Luck(s, s.Actor(), mostLuck)
	return p
}

func (p *planner) Lines(rules.State) []bot.Line         { return p.lines }
func (p *planner) Examined() int                        { return p.examined }
func (p *planner) Conviction() int                      { return conviction }
func (p *planner) Guess(_ rules.State, rng *rules.Rand) { p.world = rng.Uint64() }
func (p *planner) Luck() int                            { return p.luck * devLuck / 100 }

func (p *planner) Begin() {
	p.drawn, p.luck = 0, 0
	p.examined += costOfEvaluator
}

func (p *planner) Reached(s rules.State) bool {
	return p.drawn >= cardsAhead && midnight.TableOf(s).Pending(0).Kind == drawStep
}

func (p *planner) PlayOn(s rules.State, rng *rules.Rand) {
	whim := *rng
	s.Apply(lookahead(p.value, hastyThink, &p.examined).PlayAmong(s, sensible(s), &whim, 0), nil)
}

// Roll starts the stream of chance afresh at each card, so that lines that have rolled different numbers of dice fall into step again.
func (p *planner) Roll(s rules.State, rng *rules.Rand) {
	if midnight.TableOf(s).Pending(0).Kind == drawStep {
		p.drawn++
		*rng = rules.Stream(p.world, p.drawn)
	}
	p.moves = s.Moves(p.moves[:0])
	m := rules.Sample(s, p.moves, rng)
	if devLuck > 0 && midnight.TableOf(s).Pending(0).Kind != drawStep {
		p.luck += p.luckOf(s, m)
	}
	s.Apply(m, nil)
}
