//go:build bench && linux

package bench

import (
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/testkit/budget"
	"brinkmanship/game"
)

// waitsIn plays a campaign in which a bot answers for two people, and counts the times that the one who is asked changes.
func waitsIn(t *testing.T, entry game.Entry, seed uint64, choices map[string]string) (waits float64) {
	m, err := match.New(entry.Game, rules.Config{Seed: seed})
	must(t, err)
	person, err := entry.Bot("normal")
	must(t, err)
	// A host's referee gives the rules these orders whenever two people play.
	orders, last := rules.Orders{Choices: choices, SharedScreen: true}, rules.Nobody
	for !m.Over() {
		if m.Chance() || m.Routine(orders) {
			continue
		}
		s, rng := m.State(), m.BotRand()
		if s.Actor() != last {
			waits, last = waits+1, s.Actor()
		}
		must(t, m.Play(s.Name(bot.Decide(person.Play, s, &rng, 0))))
	}
	return waits
}

func TestWaitsInACampaign(t *testing.T) {
	entry, err := game.Find("midnight")
	must(t, err)
	fewest := map[string]string{"cards": "never", "rerolls": "never", "reactions": "never", "last-card": "never"}
	var usual, least []float64
	for seed := range uint64(5) {
		usual, least = append(usual, waitsIn(t, entry, seed+1, nil)), append(least, waitsIn(t, entry, seed+1, fewest))
	}
	budget.Figure("waits in a campaign, with the usual orders", budget.Median(usual), "")
	budget.Figure("waits with every order set to never ask", budget.Median(least), "")
}
