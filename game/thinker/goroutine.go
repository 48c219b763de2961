//go:build !js

package thinker

import (
	"runtime"
	"sync/atomic"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/game"
)

// begin thinks in goroutines. If the job is cancelled, the bot runs out its
// budget unheard.
func (j *Job) begin(entry game.Entry, m *match.Match, t task, profile bot.Profile) {
	s := m.State().Clone()
	j.divide(t, profile, s, runtime.GOMAXPROCS(0), func(share task, done func(outcome)) {
		own := s.Clone()
		go func() { done(think(entry, profile, own, share)) }()
	})
}

// beginReview works in a goroutine, which stops soon after the job is cancelled.
func (j *Job) beginReview(r reviewRequest) {
	var stopped atomic.Bool
	j.stops = append(j.stops, func() { stopped.Store(true) })
	go func() {
		j.pending <- r.serve(func(draft string) bool {
			j.draft.Store(&draft)
			return !stopped.Load()
		})
	}()
}
