package midnight

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

func profile(id string) bot.Profile {
	return Bots()[slices.IndexFunc(Bots(), func(p bot.Profile) bool { return p.ID == id })]
}

// advice is the move that the normal bot would make.
func (g *fixture) advice() string {
	rng := rules.Stream(1, 0)
	return g.Name(bot.Decide(profile("normal").Play, g.state, &rng, 0))
}

// playOut plays a game between two bots, and counts the first word of each seat's moves.
func playOut(t *testing.T, scenario string, seed uint64, players ...string) (*fixture, map[string]int) {
	g, made := startScenario(t, scenario), map[string]int{}
	for rng := rules.Stream(seed, 0); g.ending == unfinished; {
		m := rules.Sample(g.state, g.Moves(nil), &rng)
		if seat := g.Actor(); seat >= 0 {
			m = bot.Decide(profile(players[seat]).Play, g.state, &rng, 4000)
			if !slices.Contains(g.Moves(nil), m) {
				t.Fatalf("%s made an illegal move at %q", players[seat], g.Prompt().Text)
			}
			made[strings.Fields(g.Name(m))[0]]++
		}
		g.Apply(m, nil)
	}
	return g, made
}

func TestEveryBotFinishesAGameOnEitherSide(t *testing.T) {
	for _, p := range Bots() {
		g, _ := playOut(t, "cuba", 1, p.ID, p.ID)
		g.check(g.Audit())
	}
}

func TestNormalBeatsRandomFromEitherSide(t *testing.T) {
	for seed := range uint64(2) {
		g, _ := playOut(t, "1946", seed, "normal", "random")
		g.equal("the winner", g.winner.id(), "usa")
		g, _ = playOut(t, "1946", seed, "random", "normal")
		g.equal("the winner", g.winner.id(), "ussr")
	}
}

func TestNormalUsesTheWholeGame(t *testing.T) {
	_, made := playOut(t, "1946", 3, "normal", "normal")
	for _, word := range strings.Fields("influence invest trade-roll calm research spy use-spy steal build borrow") {
		if made[word] == 0 {
			t.Errorf("it never played %q", word)
		}
	}
}

func TestNormalWinsBackItsRichestCountry(t *testing.T) {
	g := setUp(t, "west-germany: empty; japan: trade 1 2 3")
	g.spend(usa, "action two-influence")
	g.equal("its move", g.advice(), "influence west-germany")
}

func TestNormalRerollsAFailureThatMatters(t *testing.T) {
	g := setUp(t, "japan: usa-investment 2; usa: intelligence 2, rerolls 1")
	g.spend(usa, "action two-influence", "influence japan")
	g.roll(1)
	g.equal("its move", g.advice(), "reroll 1 intelligence")
}

func TestNormalSendsAnArmyToAWarThatItWouldLose(t *testing.T) {
	g := setUp(t, "italy: usa 1, war 2, ussr-investment 3; turn 7")
	g.spend(usa)
	g.equal("its move", g.advice(), "action army")
}

func TestNormalLaunchesOnlyWhenItWouldLose(t *testing.T) {
	for markers, want := range map[string]string{"markers 3": "launch", "markers 2": "stand-down"} {
		g := startScenario(t, "cuba")
		g.set("ussr: " + markers)
		g.run("close-game")
		g.equal("its move against "+markers, g.advice(), want)
	}
}
