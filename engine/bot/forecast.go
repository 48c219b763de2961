package bot

import (
	"cmp"
	"slices"

	"brinkmanship/engine/rules"
)

// Forecaster is an [Evaluator] that knows how its game is usually played. With one, [Lookahead]
// looks past the turns of any number of seats and past hidden cards: it plays a few lines
// out, each in the same guessed worlds, through every position of the stage [Rollout].
type Forecaster interface {
	// Lines proposes ways for the seat to move to go on. Without any, every move is searched.
	Lines(s rules.State) []Line
	// Guess changes a world that has just been redealt, so that the secrets in it are likely ones.
	Guess(world rules.State, rng *rules.Rand)
	// PlayOn makes the move, or the run of moves, that is expected of the seat to move.
	PlayOn(s rules.State, rng *rules.Rand)
	// Examined counts the positions that it has valued, which is what a budget limits.
	Examined() int
}

// Line is one or more moves in a row by one seat, and their worth at first sight.
type Line struct {
	Moves []rules.Move
	Worth int
}

// contender is a line that is being played out.
type contender struct {
	Line
	// results holds its score in each world, and chances the sum of its chances to win there.
	results      []int
	sum, chances int
}

// mostWorlds bounds the search of a position that is cheap to play out.
const mostWorlds = 32

// forecast returns the first move of the line that does best. After the first world and each
// time that their number doubles, the worse half of the lines are dropped, down to a few.
func (x *search) forecast(s rules.State, lines []Line, think Think) rules.Move {
	const finalists = 3
	field := make([]contender, len(lines))
	for i, line := range lines {
		field[i] = contender{Line: line, sum: line.Worth}
	}
	open := func() bool {
		slices.SortStableFunc(field, func(a, b contender) int { return cmp.Compare(b.sum, a.sum) })
		return slices.ContainsFunc(field, func(c contender) bool { return c.Moves[0] != field[0].Moves[0] })
	}
	seat, world := s.Actor(), s.Clone()
	for worlds := 1; open() && worlds <= mostWorlds && x.forecaster.Examined() < int(think); worlds++ {
		if before := worlds - 1; before > 0 && before&(before-1) == 0 {
			field = field[:min(len(field), max(finalists, (len(field)+1)/2))]
		}
		world.CopyFrom(s)
		world.Redeal(seat, &x.seed)
		x.forecaster.Guess(world, &x.seed)
		luck := rules.Rand(x.seed.Uint64())
		for i := range field {
			x.rng = luck
			x.allow(1)
			line := x.after(world, field[i].Moves[0], 0)
			for _, m := range field[i].Moves[1:] {
				line.Apply(m, nil)
			}
			field[i].sum += x.expect(line, seat, 1, 1)
		}
	}
	return field[0].Moves[0]
}

// passOver plays a position on through all that the search does not branch at, and returns the stage that it comes to.
func (x *search) passOver(s rules.State, depth int) Stage {
	for {
		switch stage := x.evaluator.Stage(s); stage {
		case Declined:
			moves := x.list(s, depth)
			s.Apply(moves[len(moves)-1], nil)
		case Rollout:
			if moves := x.list(s, depth); len(moves) == 1 {
				s.Apply(moves[0], nil)
			} else if s.Actor() == rules.Chance {
				s.Apply(rules.Sample(s, moves, &x.rng), nil)
			} else {
				x.forecaster.PlayOn(s, &x.rng)
			}
		default:
			return stage
		}
	}
}
