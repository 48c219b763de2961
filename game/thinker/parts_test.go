//go:build !js

package thinker

import (
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/game"
)

func TestTheExpertMakesTheSameMoveOnAnyNumberOfCores(t *testing.T) {
	for _, entry := range game.All() {
		profile, _ := entry.Bot("expert")
		searched := false
		for n := 60; !searched; n += 7 {
			m := atChoice(t, entry, n)
			s, rng := m.State(), m.BotRand()
			searched = !profile.Expert.Consider(s, rng, 0).Obvious()
			want := s.Name(bot.Decide(profile.Play, s, &rng, 0))
			for cores, wantShares := range map[int]int{2: 2, 16: 4} {
				job, shares := &Job{pending: make(chan outcome, 1)}, 0
				job.divide(task{Rand: m.BotRand()}, profile, s, cores, func(share task, done func(outcome)) {
					shares++
					done(think(entry, profile, s, share))
				})
				if got, err := await(job); err != nil || got != want || shares != wantShares {
					t.Errorf("%s on %d cores: %q from %d shares, %v; want %q from %d", entry.Info().ID, cores, got, shares, err, want, wantShares)
				}
			}
		}
	}
}
