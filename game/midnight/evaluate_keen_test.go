package midnight

import (
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// hardAdvice is the move that the hard bot would make.
func (g *fixture) hardAdvice() string {
	rng := rules.Stream(1, 0)
	return g.Name(bot.Decide(profile("hard").Play, g.state, &rng, 0))
}

func TestHardRerollsOnlyItsOwnMissesAndTheEnemysHits(t *testing.T) {
	for rerolls, want := range map[string]string{"usa": "reroll 1 intelligence, keep", "ussr": "reroll 6 intelligence, keep"} {
		g := setUp(t, "italy: usa 1, war 2; "+rerolls+": intelligence 2, rerolls 1")
		g.run("fight italy")
		g.roll(6, 1)
		var names []string
		for _, m := range g.sensible() {
			names = append(names, g.Name(m))
		}
		g.equal("the moves that "+rerolls+" considers", strings.Join(names, ", "), want)
	}
}

func TestHardFinishesTheMoonBaseWithItsLastMoney(t *testing.T) {
	g := setUp(t, "turn 9, debt 1, deck us-money us-money us-money; usa: techs moon-base")
	g.spend(usa, "action fund")
	g.spend(usa, "action fund")
	g.spend(usa)
	g.inDeck("us-money", 0)
	g.equal("its move", g.hardAdvice(), "action fund")
}

func TestHardPrizesSubmarinesForTheNukesOnItsBorder(t *testing.T) {
	relief := func(position string) int {
		g := setUp(t, position)
		worth := func(keen bool) int {
			return newJudge(g.state, terms.Start(), keen).prizes[ussr][g.tech("slbm")].all
		}
		return worth(true) - worth(false)
	}
	g := setUp(t)
	g.equal("what it adds without a threat", relief("turn 3"), 0)
	if added := relief("turn 3; west-germany: usa 1, usa-nukes 3; usa: techs icbm"); added <= 0 {
		t.Errorf("it adds %d for three nukes", added)
	}
}

func TestHardForeseesTheAnswerToItsChoice(t *testing.T) {
	g := setUp(t)
	g.run("choose ussr", "  option Provoke", "    progress ussr +1", "    choose usa", "      option Strike", "        progress usa +5", "      option Wait", "  option Desist")
	g.equal("its move", g.hardAdvice(), "choose desist")
}

func TestHardKeepsTheDebtStarWhenItDecidesTheGame(t *testing.T) {
	g := setUp(t, "turn 5, debt 9, deck us-money us-money; usa: markers 4")
	g.spend(usa)
	if move := g.hardAdvice(); move == "borrow" {
		t.Errorf("it played %q", move)
	}
}
