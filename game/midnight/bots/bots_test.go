package bots

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

// playOut plays a game between two bots, and counts the first word of each seat's moves.
func playOut(t *testing.T, scenario string, seed uint64, players ...string) (*fixture, map[string]int) {
	g, made := opening(t, scenario, ""), map[string]int{}
	for rng := rules.Stream(seed, 0); g.state.Actor() != rules.Nobody; {
		m := rules.Sample(g.state, g.state.Moves(nil), &rng)
		if seat := g.state.Actor(); seat >= 0 {
			m = bot.Decide(profile(players[seat]).Play, g.state, &rng, 4000)
			if !slices.Contains(g.state.Moves(nil), m) {
				t.Fatalf("%s made an illegal move at %q", players[seat], g.state.Prompt().Text)
			}
			made[strings.Fields(g.state.Name(m))[0]]++
		}
		g.state.Apply(m, nil)
	}
	return g, made
}

func TestEveryBotFinishesAGameOnEitherSide(t *testing.T) {
	for _, p := range All() {
		g, _ := playOut(t, "cuba", 1, p.ID, p.ID)
		if err := g.state.Audit(); err != nil {
			t.Error(p.ID, err)
		}
	}
}

func TestNormalBeatsRandomFromEitherSide(t *testing.T) {
	for seed := range uint64(2) {
		g, _ := playOut(t, "1946", seed, "normal", "random")
		g.Equal("the winner", g.state.Result().Winners, []rules.Seat{0})
		g, _ = playOut(t, "1946", seed, "random", "normal")
		g.Equal("the winner", g.state.Result().Winners, []rules.Seat{1})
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
	g := setUp(t, "countries.japan.trade = [1, 2, 3]")
	g.Make("draw us-money", "action two-influence")
	g.Equal("its move", g.advice("normal"), "influence west-germany")
}

func TestNormalRerollsAFailureThatMatters(t *testing.T) {
	g := setUp(t, "countries.japan.usaInvestment = 2\nusa = {intelligence = 2, rerolls = 1}")
	g.Make("draw us-money", "action two-influence", "influence japan", "roll 1")
	g.Equal("its move", g.advice("normal"), "reroll 1 intelligence")
}

func TestNormalSendsAnArmyToAWarThatItWouldLose(t *testing.T) {
	g := setUp(t, "turn = 7\ncountries.italy = {usa = 1, war = 2, ussrInvestment = 3}")
	g.Make("draw us-money")
	g.Equal("its move", g.advice("normal"), "action army")
}

func TestNormalLaunchesOnlyWhenItWouldLose(t *testing.T) {
	for markers, want := range map[string]string{"3": "launch", "2": "stand-down"} {
		g := opening(t, "cuba", "steps = ['close-game']\nussr.markers = "+markers)
		g.Equal("its move against "+markers+" hammers", g.advice("normal"), want)
	}
}
