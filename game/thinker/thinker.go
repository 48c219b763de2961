// Package thinker lets a bot choose its move while the screen stays alive: in
// goroutines on the desktop, and in Web Workers in a browser. The same match gets
// the same move from both. The coach works in the same way.
package thinker

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// Job is one decision being thought over. Use it from one goroutine.
type Job struct {
	pending chan outcome
	settled *outcome
	// stops ends each piece of its work that can be ended.
	stops []func()
	// draft is the latest note of work that is not done.
	draft atomic.Pointer[string]
}

type outcome struct {
	move string
	// note is JSON: a hint's suggestions, a review, or the expert's opinions.
	note string
	err  error
}

// Start asks a bot for the move of the seat to act. The match may change afterwards.
func Start(entry game.Entry, m *match.Match, botID string) *Job { return start(entry, m, botID, false) }

func start(entry game.Entry, m *match.Match, botID string, explain bool) *Job {
	profile, err := entry.Bot(botID)
	if err != nil {
		return &Job{settled: &outcome{err: err}}
	}
	s := m.State()
	if s.Actor() < 0 {
		return &Job{settled: &outcome{err: errors.New("no player is to move")}}
	}
	if move, ok := obviousMove(s); ok && !explain {
		return &Job{settled: &outcome{move: move}}
	}
	job := &Job{pending: make(chan outcome, 1)}
	job.begin(entry, m, task{Bot: profile.ID, Rand: m.BotRand(), Explain: explain, Seats: len(m.Scenario().Seats)}, profile)
	return job
}

// obviousMove settles a choice between ways of passing, which is not worth waking a worker for.
func obviousMove(s rules.State) (name string, ok bool) {
	moves, acts := s.Moves(nil), func(move rules.Move) bool { return s.Describe(move).Role != rules.Pass }
	return s.Name(moves[len(moves)-1]), len(moves) == 1 || !slices.ContainsFunc(moves, acts)
}

// Poll returns the move's name, or why there is none, once done. It never blocks.
func (j *Job) Poll() (move string, done bool, err error) {
	if j.settled == nil {
		select {
		case o := <-j.pending:
			j.settled = &o
		default:
			return "", false, nil
		}
	}
	return j.settled.move, true, j.settled.err
}

// Cancel abandons the decision. From then on Poll reports an error.
func (j *Job) Cancel() {
	if _, done, _ := j.Poll(); !done {
		for _, stop := range j.stops {
			stop()
		}
	}
	j.settled = &outcome{err: errors.New("the bot was told to stop")}
}

// task is what a bot is asked about a position.
type task struct {
	Bot  string
	Rand rules.Rand
	// Explain asks the coach for a hint instead, in a game of so many Seats.
	Explain bool
	Seats   int
	// Parts, if set, asks only for those parts of the expert's thought.
	Parts []int `json:",omitempty"`
}

// think runs a bot, and turns a panic or an illegal move into an error.
func think(entry game.Entry, profile bot.Profile, s rules.State, t task) (o outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			o.err = fmt.Errorf("bot %s failed: %v", profile.ID, cause)
		}
	}()
	if t.Explain {
		return suggest(CoachFor(entry), s, t)
	}
	if t.Parts != nil {
		return consider(profile.Expert, s, t)
	}
	rng := t.Rand
	return named(profile, s, bot.Decide(profile.Play, s, &rng, 0))
}

func named(profile bot.Profile, s rules.State, move rules.Move) outcome {
	if !slices.Contains(s.Moves(nil), move) {
		return outcome{err: fmt.Errorf("bot %s chose an illegal move", profile.ID)}
	}
	return outcome{move: s.Name(move)}
}
