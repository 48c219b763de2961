//go:build bench && linux

package bench

import (
	"slices"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/match"
	"brinkmanship/engine/remote"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/testkit/budget"
	"brinkmanship/game"
)

// waitsIn plays a campaign in which a bot answers for two people, and counts the times that the one who is asked changes.
// As over days, only the one who was last asked is at a screen.
func waitsIn(t *testing.T, entry game.Entry, seed uint64, choices map[string]string) (waits float64, turns int) {
	m, err := match.New(entry.Game, rules.Config{Seed: seed})
	must(t, err)
	person, err := entry.Bot("normal")
	must(t, err)
	for present := rules.Nobody; !m.Over(); {
		s, rng := m.State(), m.BotRand()
		// A referee gives the rules these orders whenever two people play.
		orders := rules.Orders{Choices: choices, SharedScreen: true, Away: s.Actor() != present}
		if m.Chance() || m.Routine(orders) {
			continue
		}
		move := s.Name(bot.Decide(person.Play, s, &rng, 0))
		if orders.Away && orders.Of(rules.DeputyOrder) != rules.WaitForMe.ID && slices.Contains(entry.Info().Absence.MinorPrompts, s.Prompt().Kind) {
			must(t, m.PlayByOrder(move))
			continue
		}
		if orders.Away {
			waits, present = waits+1, s.Actor()
		}
		must(t, m.Play(move))
	}
	return waits, m.State().Turn()
}

func TestWaitsInACampaign(t *testing.T) {
	const campaigns, firstSeed = 15, 1001
	entry, err := game.Find("midnight")
	must(t, err)
	for _, orders := range []struct {
		name string
		pace remote.Pace
	}{{"live", remote.Live}, {"over days", remote.OverDays}, {"with the fewest waits", remote.FewestWaits}} {
		var all, eachTurn []float64
		for seed := range uint64(campaigns) {
			waits, turns := waitsIn(t, entry, firstSeed+seed, orders.pace.Orders(entry.Info().Absence))
			all, eachTurn = append(all, waits), append(eachTurn, waits/float64(turns))
		}
		budget.Figure("median waits in a campaign, "+orders.name, budget.Median(all), "")
		budget.Figure("most waits in a campaign, "+orders.name, slices.Max(all), "")
		budget.Figure("median waits in a turn, "+orders.name, budget.Median(eachTurn), "")
	}
}
