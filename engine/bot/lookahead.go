package bot

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"brinkmanship/engine/rules"
)

// Evaluator is what a game tells [Lookahead] about its positions. One is made for
// each decision, so it may keep what it has worked out.
type Evaluator interface {
	// Score values a position for a seat; more is better.
	Score(s rules.State, seat rules.Seat) int
	// Stage says how to go on from a position that the search has reached.
	Stage(s rules.State) Stage
	// Part says what a legal move is to the decision at hand.
	Part(s rules.State, m rules.Move) Part
}

// Stage is how the search treats a position.
type Stage uint8

const (
	// Horizon is scored as it stands.
	Horizon Stage = iota
	// Through is looked through: every roll is averaged and every answer tried.
	Through
	// Declined is a reaction that the search assumes is not made: it plays the last move listed.
	Declined
	// Wide has too many moves to nest. It is scored as it stands, except as the
	// next step of a plan, where its best move is found.
	Wide
	// Rollout is played as a [Forecaster] expects, with one roll of any dice.
	Rollout
)

// Part is a move's place in its decision.
type Part uint8

const (
	// Answer moves compete with one another.
	Answer Part = iota
	// Extra moves leave the question open, so any that gains is made first.
	Extra
	// Idle moves go on to what would happen anyway, and need no looking at.
	Idle
)

// Lookahead plays the move whose expected outcome scores best. A move that opens
// a plan, such as the choice of an action, is credited with the gain of the best
// move at each later step.
type Lookahead struct {
	NewEvaluator func(root rules.State) Evaluator
	// Think is the default budget.
	Think Think
	// Noise is the most by which it overrates a move that gains. That makes a weaker
	// player, but not one who harms itself.
	Noise int
	// Prune saves work: it rolls a [HitOrMiss]'s dice two ways, and at each step of a
	// plan it tries only the moves that are new or have done best so far.
	Prune bool
	// Spare, if set, lends it positions of the game to work on, for a caller that searches very often.
	Spare *sync.Pool
}

const (
	// maxNesting bounds the decisions and dice looked through, and maxPlan the steps of a plan.
	maxNesting = 14
	maxPlan    = 6
)

// search is the working memory of one decision.
type search struct {
	evaluator Evaluator
	// seed starts rng afresh for each move, so that rivals meet the same luck.
	seed, rng rules.Rand
	states    [maxNesting + 2]rules.State
	moves     [maxNesting + 2][]rules.Move
	// hitOrMiss and gains are set in a pruned search.
	hitOrMiss HitOrMiss
	gains     map[rules.Move]int
	// forecaster is the evaluator, if it is one.
	forecaster Forecaster
	spare      *sync.Pool
	// allowance is how many more positions may be branched into for the move that is being valued.
	allowance int
}

// allow sets the allowance for one move that has this share of the budget. Shares are
// divided among branches and rounded up, so ordinary play overdraws them, but content
// that nests decision within decision must not do so without end.
func (x *search) allow(share int) {
	const overdraft, least = 8, 20_000
	x.allowance = max(least, overdraft*share)
}

// Play is a [Bot].
func (l Lookahead) Play(s rules.State, rng *rules.Rand, think Think) rules.Move {
	return l.PlayAmong(s, s.Moves(nil), rng, think)
}

// PlayAmong chooses one of some legal moves.
func (l Lookahead) PlayAmong(s rules.State, moves []rules.Move, rng *rules.Rand, think Think) rules.Move {
	if think <= 0 {
		think = l.Think
	}
	x := l.searchAt(s, rng)
	defer x.release()
	if x.forecaster, _ = x.evaluator.(Forecaster); x.forecaster != nil {
		lines := slices.DeleteFunc(x.forecaster.Lines(s), func(line Line) bool { return !slices.Contains(moves, line.Moves[0]) })
		if len(lines) > 0 {
			return x.forecast(s, lines, think)
		}
	}
	return l.choose(x, s, moves, rng, think, func(rules.Move, int) {})
}

func (l Lookahead) searchAt(s rules.State, rng *rules.Rand) *search {
	return &search{evaluator: l.NewEvaluator(s), seed: rules.Rand(rng.Uint64()), spare: l.Spare}
}

// choose returns the best of some moves, and tells rated the worth of each answer that it looks at.
func (l Lookahead) choose(x *search, s rules.State, moves []rules.Move, rng *rules.Rand, think Think, rated func(rules.Move, int)) rules.Move {
	if l.Prune {
		x.hitOrMiss, _ = x.evaluator.(HitOrMiss)
		x.gains = map[rules.Move]int{}
	}
	seat := s.Actor()
	now, budget := x.evaluator.Score(s, seat), int(think)/len(moves)
	plans := x.evaluator.Stage(s) != Wide
	best := func(extras bool, floor int) (choice rules.Move, found bool) {
		for _, m := range moves {
			part := x.evaluator.Part(s, m)
			if (part == Extra) != extras {
				continue
			}
			value := now
			if part != Idle {
				value = x.value(s, m, seat, budget, plans)
			}
			if l.Noise > 0 && part == Answer && value > now {
				value += rng.IntN(l.Noise + 1)
			}
			if !extras {
				rated(m, value)
			}
			if value > floor {
				choice, floor, found = m, value, true
			}
		}
		return choice, found
	}
	if m, found := best(true, now); found {
		return m
	}
	if m, found := best(false, math.MinInt); found {
		return m
	}
	return moves[0]
}

// Rate returns what it would play among some legal moves, and then the other answers from the best, each with its worth.
// An extra move that gains is made before any answer, and so stands alone.
func (l Lookahead) Rate(s rules.State, moves []rules.Move, rng *rules.Rand) (lines []Line) {
	x := l.searchAt(s, rng)
	defer x.release()
	choice := l.choose(x, s, moves, rng, l.Think, func(m rules.Move, worth int) { lines = append(lines, Line{[]rules.Move{m}, worth}) })
	if len(lines) == 0 {
		return []Line{{Moves: []rules.Move{choice}}}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(b.Worth, a.Worth) })
	return lines
}

// after plays a move on the scratch position for a depth.
func (x *search) after(s rules.State, m rules.Move, depth int) rules.State {
	if x.states[depth] == nil && x.spare != nil {
		x.states[depth], _ = x.spare.Get().(rules.State)
	}
	if x.states[depth] == nil {
		x.states[depth] = s.Clone()
	} else {
		x.states[depth].CopyFrom(s)
	}
	x.states[depth].Apply(m, nil)
	x.allowance--
	return x.states[depth]
}

func (x *search) release() {
	for _, s := range x.states {
		if s != nil && x.spare != nil {
			x.spare.Put(s)
		}
	}
}

func (x *search) list(s rules.State, depth int) []rules.Move {
	x.moves[depth] = s.Moves(x.moves[depth][:0])
	return x.moves[depth]
}

// value is a move's expected score, with the gains of the plan that it opens.
// Each step of a plan counts for its expectation, whichever way its dice then fall.
func (x *search) value(s rules.State, m rules.Move, seat rules.Seat, budget int, plans bool) int {
	x.rng = x.seed
	x.allow(budget)
	line := x.after(s, m, 0)
	total := x.expect(line, seat, budget, 1)
	for step := 0; plans && step < maxPlan && x.reach(line, budget); step++ {
		next, gain := x.planStep(line, seat, budget)
		total += gain
		line.Apply(next, nil)
	}
	return total
}

// reach plays a line on to its next wide decision, and reports whether it has one.
func (x *search) reach(line rules.State, budget int) bool {
	for range maxNesting {
		stage := x.evaluator.Stage(line)
		if stage == Horizon || stage == Wide {
			return stage == Wide
		}
		moves := x.list(line, 0)
		m := moves[len(moves)-1]
		if line.Actor() == rules.Chance {
			m = rules.Sample(line, moves, &x.rng)
		} else if stage == Through {
			m, _ = x.pick(line, line.Actor(), budget, 1)
		}
		line.Apply(m, nil)
	}
	return false
}

// pick returns the move that the actor likes best, and its expected score for a
// seat. Another seat is taken to want the opposite.
func (x *search) pick(s rules.State, seat rules.Seat, budget, depth int) (choice rules.Move, value int) {
	sign, best := 1, math.MinInt
	if s.Actor() != seat {
		sign = -1
	}
	moves := x.list(s, depth)
	for _, m := range moves {
		if v := sign * x.expect(x.after(s, m, depth), seat, budget/len(moves), depth+1); v > best {
			choice, best = m, v
		}
	}
	return choice, sign * best
}

// expect scores a position, which it may change, looking through dice and small decisions.
func (x *search) expect(s rules.State, seat rules.Seat, budget, depth int) int {
	if x.passOver(s, depth) != Through || depth > maxNesting || x.allowance <= 0 {
		return x.evaluator.Score(s, seat)
	}
	if s.Actor() != rules.Chance {
		_, value := x.pick(s, seat, budget, depth)
		return value
	}
	moves := x.list(s, depth)
	sum, weight := 0, 0
	if x.hitOrMiss != nil {
		if misses := x.hitOrMiss.Misses(s); misses > 0 && misses < len(moves) {
			hits := len(moves) - misses
			sum = misses * x.expect(x.after(s, moves[0], depth), seat, budget/2, depth+1)
			s.Apply(moves[misses], nil)
			return (sum + hits*x.expect(s, seat, budget/2, depth+1)) / (misses + hits)
		}
	}
	if budget >= len(moves) {
		for _, m := range moves {
			w := s.Weight(m)
			sum, weight = sum+w*x.expect(x.after(s, m, depth), seat, budget/len(moves), depth+1), weight+w
		}
		return sum / weight
	}
	for ; weight < max(1, budget); weight++ {
		sum += x.expect(x.after(s, rules.Sample(s, moves, &x.rng), depth), seat, 1, depth+1)
	}
	return sum / weight
}
