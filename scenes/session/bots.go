package session

import (
	"errors"
	"fmt"
	"time"

	"brinkmanship/engine/rules"
	"brinkmanship/game/thinker"
)

const (
	// botTries is how often a bot is started for one decision before the players are told.
	botTries = 3
	// botPatience is how long a bot may be silent, doubled at each try. A worker
	// that the browser kills says nothing.
	botPatience = 30 * time.Second
)

func (s *Session) wakeBot(seat rules.Seat, now time.Time) {
	s.job, s.woken = thinker.Start(s.Entry, s.Match, s.Match.Config().Players[seat]), now
	s.maskThinking(now)
}

// playBot makes the bot's move if it has one. A bot that has failed is started again, in a new worker.
func (s *Session) playBot(seat rules.Seat, now time.Time) bool {
	move, done, err := s.job.Poll()
	if !done && now.Sub(s.woken) < botPatience<<s.failures {
		return false
	}
	s.stopBot()
	if !done {
		err = errors.New("it does not answer")
	} else if err == nil {
		err = s.Match.Play(move)
	}
	if s.failures++; err == nil || s.failures == botTries {
		s.failures = 0
		if err != nil {
			s.Stalled = fmt.Errorf("the bot for %s cannot move: %w", s.Match.Scenario().Seats[seat].Name, err)
			s.Version++
		}
	}
	return err == nil
}
