//go:build !js

package thinker

import (
	"brinkmanship/engine/match"
	"brinkmanship/engine/referee"
)

// Queue is a game's bots where many games share the processor. They think in the order in which they were asked.
type Queue struct {
	Bots
	// Slots is shared by all the games. Its capacity is how many bots may think at once.
	Slots chan struct{}
	// Done is called, from another goroutine, when a thought is ready.
	Done func()
}

// Move asks a bot for the move of the seat to act.
func (q Queue) Move(m *match.Match, botID string) referee.Thought { return q.start(m, botID, false) }

// Hint asks the coach for its best moves.
func (q Queue) Hint(m *match.Match) referee.Thought { return q.start(m, coachID, true) }

func (q Queue) start(m *match.Match, botID string, explain bool) *Job {
	cancelled := make(chan struct{})
	job := &Job{pending: make(chan outcome, 1), stops: []func(){func() { close(cancelled) }}}
	s, t := m.State().Clone(), task{Bot: botID, Rand: m.BotRand(), Explain: explain, Seats: len(m.Scenario().Seats)}
	go func() {
		profile, err := q.Entry.Bot(botID)
		o := outcome{err: err}
		if move, ok := obviousMove(s); ok && !explain {
			o.move = move
		} else if err == nil {
			select {
			case q.Slots <- struct{}{}:
			case <-cancelled:
				return
			}
			o = think(q.Entry, profile, s, t)
			<-q.Slots
		}
		job.pending <- o
		q.Done()
	}()
	return job
}
