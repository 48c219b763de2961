//go:build !js

package thinker

import (
	"sync/atomic"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/game"
)

// begin thinks in a goroutine. If the job is cancelled, the bot runs out its
// budget unheard.
func (j *Job) begin(entry game.Entry, m *match.Match, t task, profile bot.Profile) {
	s := m.State().Clone()
	go func() { j.pending <- think(entry, profile, s, t) }()
}

// beginReview works in a goroutine, which stops soon after the job is cancelled.
func (j *Job) beginReview(r reviewRequest) {
	var stopped atomic.Bool
	j.stop = func() { stopped.Store(true) }
	go func() {
		j.pending <- r.serve(func(draft string) bool {
			j.draft.Store(&draft)
			return !stopped.Load()
		})
	}()
}
