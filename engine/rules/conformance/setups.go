package conformance

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// Setups returns a scenario with its default options, and then with every option
// changed, as many times as it takes to use each value.
func Setups(scenario rules.Scenario) []rules.Setup {
	setups := []rules.Setup{{Scenario: scenario.ID}}
	for n := 1; slices.ContainsFunc(scenario.Options, func(o rules.Option) bool { return n < len(o.Values) }); n++ {
		options := map[string]string{}
		for _, o := range scenario.Options {
			options[o.ID] = o.Values[min(n, len(o.Values)-1)].ID
		}
		setups = append(setups, rules.Setup{Scenario: scenario.ID, Options: options})
	}
	return setups
}

// Test runs the trial. On a fault it fails the test and writes a save that
// reproduces it to a temporary file, whose path it prints.
func (t Trial) Test(tb testing.TB) {
	tb.Helper()
	failure := t.Check()
	if failure == nil {
		return
	}
	about := fmt.Sprintf("%s, scenario %s, seed %d", t.Game.Info().ID, t.Setup.Scenario, t.Seed)
	for _, id := range slices.Sorted(maps.Keys(t.Setup.Options)) {
		about += fmt.Sprintf(", %s=%s", id, t.Setup.Options[id])
	}
	tb.Errorf("%s: %v", about, failure)
	if failure.Save == nil {
		return
	}
	file, err := os.CreateTemp("", t.Game.Info().ID+"-fault-*.json")
	if err == nil {
		defer file.Close()
		_, err = file.Write(failure.Save)
	}
	if err != nil {
		tb.Logf("save: %s", failure.Save)
		return
	}
	tb.Logf("save: %s", file.Name())
}

// Fingerprint plays a game and digests its save, so that two platforms can compare
// every move, log line and checkpoint. The bot makes the first few choices, and
// the rest are random.
func Fingerprint(game rules.Game, config match.Config, opener bot.Bot, choices int) (string, error) {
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
