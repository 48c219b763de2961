package conformance

import (
	"crypto/sha256"
	"fmt"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// Fingerprint plays a game and digests its save, so that two platforms can compare
// every move, log line and checkpoint. The bot makes the first few choices, and
// the rest are random.
func Fingerprint(game rules.Game, config rules.Config, opener bot.Bot, choices int) (string, error) {
	m, err := match.New(game, config)
	if err != nil {
		return "", err
	}
	for m.Settle(); !m.Over(); m.Settle() {
		player, rng := bot.Random.Play, m.BotRand()
		if choices > 0 && len(m.State().Moves(nil)) > 1 {
			player, choices = opener, choices-1
		}
		if err := m.Play(m.State().Name(bot.Decide(player, m.State(), &rng, 0))); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", sha256.Sum256(m.Save()))[:12], nil
}
