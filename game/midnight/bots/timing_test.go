package bots

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules/ruletest"
	"brinkmanship/game/midnight"
)

func TestHardRerollsOnlyItsOwnMissesAndTheEnemysHits(t *testing.T) {
	for side, want := range map[string]string{"usa": "reroll 1 intelligence, keep", "ussr": "reroll 6 intelligence, keep"} {
		g := setUp(t, "steps = ['fight italy']\ncountries.italy = {usa = 1, war = 2}\n"+side+" = {intelligence = 2, rerolls = 1}")
		g.Make("roll 6", "roll 1")
		var names []string
		for _, m := range sensible(g.state) {
			names = append(names, g.state.Name(m))
		}
		g.Equal("the moves that "+side+" considers", strings.Join(names, ", "), want)
	}
}

func TestHardFinishesTheMoonBaseWithItsLastMoney(t *testing.T) {
	g := setUp(t, "turn = 9\ndeck = ['us-money']\nusa = {techs = ['moon-base'], cubes.moon-base = 2}")
	g.Make("continue", "continue", "draw us-money")
	g.Equal("its move", g.advice("hard"), "action fund")
}

func TestHardPrizesSubmarinesForTheNukesOnItsBorder(t *testing.T) {
	submarines := slices.IndexFunc(midnight.NewGuide().Techs, func(tech midnight.TechGuide) bool { return tech.ID == "slbm" })
	relief := func(position string) int {
		g := setUp(t, position)
		worth := func(timing bool) int {
			return newEvaluator(g.state, terms.Start(), timing, nil).prizes[midnight.USSR][submarines].all
		}
		return worth(true) - worth(false)
	}
	ruletest.Equal(t, "what it adds without a threat", relief("turn = 3"), 0)
	if added := relief("turn = 3\ncountries.west-germany = {usa = 1, usaNukes = 3}\nusa.techs = ['icbm']"); added <= 0 {
		t.Errorf("it adds %d for three nukes", added)
	}
}

func TestHardForeseesTheAnswerToItsChoice(t *testing.T) {
	g := setUp(t, `steps = ["choose ussr", "  option Provoke", "    progress ussr +1", "    choose usa",
		"      option Strike", "        progress usa +5", "      option Wait", "  option Desist"]`)
	g.Equal("its move", g.advice("hard"), "choose desist")
}

func TestHardKeepsTheDebtStarWhenItDecidesTheGame(t *testing.T) {
	g := setUp(t, "turn = 5\ndebt = 9\ndeck = ['us-money', 'us-money']\nusa.markers = 4")
	g.Make("draw us-money")
	if move := g.advice("hard"); move == "borrow" {
		t.Errorf("it played %q", move)
	}
}
