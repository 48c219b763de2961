package coldwar

import (
	"testing"

	"brinkmanship/engine/rules"
)

func away(id, value string) rules.Orders {
	orders := ordering(id, value)
	orders.Away, orders.SharedScreen = true, true
	return orders
}

func TestAnAbsentPlayerBidsUpToTheOrderAndThenPasses(t *testing.T) {
	g := congoVacuum(t, "congo: na agent, ch faction")
	g.play("bid 9", "bid 11")
	g.Equal("while there", g.routine(ordering("away-bids", "12")), asked)
	for setting, want := range map[string]string{"wait": asked, "0": "pass", "6": "pass", "12": "bid 12", "20": "bid 12"} {
		g.Equal(setting, g.routine(away("away-bids", setting)), want)
	}
}

func TestAnAbsentPlayerPassesWhateverTheHand(t *testing.T) {
	for _, hand := range []string{"su holds mole-na", "su holds coup"} {
		g := position(t, "na action", "india: na diplomat, su vital", hand)
		g.play("faction india")
		for setting, want := range map[string]string{"wait": asked, "own": "pass", "pass": "pass"} {
			g.Equal(hand+", "+setting, g.routine(away("away-replies", setting)), want)
		}
	}
}
