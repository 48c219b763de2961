//go:build !js

package thinker

import (
	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
)

// begin thinks in a goroutine. If the job is cancelled, the bot runs out its
// budget unheard.
func (j *Job) begin(m *match.Match, profile bot.Profile) {
	s, rng := m.State().Clone(), m.BotRand()
	go func() { j.pending <- think(profile, s, rng) }()
}

// ServeIfWorker does nothing: only a browser has workers.
func ServeIfWorker() {}
