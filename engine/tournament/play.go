package tournament

import (
	"fmt"
	"runtime/debug"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/health"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// outcome is how one game went.
type outcome struct {
	result    rules.Result
	decisions int
	turn      int
	fault     error
	sheet     health.Sheet
}

func (o outcome) points(seat rules.Seat) float64 {
	if !slices.Contains(o.result.Winners, seat) {
		return 0
	}
	return 1 / float64(len(o.result.Winners))
}

// workspace is the memory that one job's games use in turn.
type workspace struct {
	opening, position, scratch rules.State
	moves                      []rules.Move
}

func newWorkspace(opening rules.State) *workspace {
	return &workspace{opening, opening.Clone(), opening.Clone(), make([]rules.Move, 0, 256)}
}

// play drives the position itself, with no log, undo or standing orders. It draws
// the same random numbers as a match of that seed, so record, if given, can follow.
func (p Plan) play(seed uint64, seats []bot.Profile, record *match.Match, notes *gameUsage, room *workspace) (o outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			o.fault = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	s := room.position
	s.CopyFrom(room.opening)
	dice, model, moves := rules.Dice(seed), rules.Model(s), room.moves
	var rng rules.Rand
	var examination *health.Examination
	if p.Checkup != nil {
		examination = p.Checkup.Examine(s)
	}
	for n, actor := 0, s.Actor(); actor != rules.Nobody; n, actor = n+1, s.Actor() {
		if n == rules.MoveLimit {
			o.fault = fmt.Errorf("no result after %d moves", n)
			return o
		}
		moves = s.Moves(moves[:0])
		move := moves[0]
		if actor == rules.Chance {
			move = rules.Sample(model, moves, &dice)
		} else if len(moves) > 1 {
			o.decisions++
			player := &seats[actor]
			rng = match.BotRand(seed, n)
			if move = player.Choose(s, room.scratch, moves, &rng, p.Think); !slices.Contains(moves, move) {
				o.fault = fmt.Errorf("bot %s chose an illegal move", player.ID)
				return o
			}
		}
		if record != nil && !record.Chance() {
			if o.fault = record.Play(s.Name(move)); o.fault != nil {
				return o
			}
		}
		if notes != nil {
			notes.note(s, moves, move)
		}
		if examination != nil {
			examination.Note(s, moves, move)
		}
		s.Apply(move, nil)
	}
	if examination != nil {
		o.sheet = health.Sheet{}
		examination.Finish(s, o.sheet)
	}
	o.result, o.turn = s.Result(), s.Turn()
	return o
}
