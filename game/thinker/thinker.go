// Package thinker lets a bot choose its move while the screen stays alive: in a
// goroutine on the desktop, and in a Web Worker in a browser. The same match gets
// the same move from both.
package thinker

import (
	"errors"
	"fmt"
	"slices"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/game"
)

// Job is one decision being thought over. Use it from one goroutine.
type Job struct {
	pending chan outcome
	settled *outcome
	stop    func()
}

type outcome struct {
	move string
	err  error
}

// Start asks a bot for the move of the seat to act. The match may change afterwards.
func Start(entry game.Entry, m *match.Match, botID string) *Job {
	profile, err := entry.Bot(botID)
	if err != nil {
		return &Job{settled: &outcome{err: err}}
	}
	s := m.State()
	if s.Actor() < 0 {
		return &Job{settled: &outcome{err: errors.New("no player is to move")}}
	}
	if moves := s.Moves(nil); len(moves) == 1 {
		return &Job{settled: &outcome{move: s.Name(moves[0])}}
	}
	job := &Job{pending: make(chan outcome, 1)}
	job.begin(m, profile)
	return job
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
	if _, done, _ := j.Poll(); !done && j.stop != nil {
		j.stop()
	}
	j.settled = &outcome{err: errors.New("the bot was told to stop")}
}

// think runs a bot, and turns a panic or an illegal move into an error.
func think(profile bot.Profile, s rules.State, rng rules.Rand) (o outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			o.err = fmt.Errorf("bot %s failed: %v", profile.ID, cause)
		}
	}()
	move := bot.Decide(profile.Play, s, &rng, 0)
	if !slices.Contains(s.Moves(nil), move) {
		return outcome{err: fmt.Errorf("bot %s chose an illegal move", profile.ID)}
	}
	return outcome{move: s.Name(move)}
}
