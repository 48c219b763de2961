package newcoldwar

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
)

func botNamed(id string) bot.Profile {
	all := Bots()
	return all[slices.IndexFunc(all, func(p bot.Profile) bool { return p.ID == id })]
}

// briefly is a budget that has the hard bot play out one guessed world.
const briefly = firstSight + 1

// botGame plays a scenario to its end with bots in the seats by turns, and shows each decision to a watcher.
func botGame(t *testing.T, scenario string, seed uint64, watch func(g *fixture, chosen rules.Move), ids ...string) *fixture {
	g, rng := startScenario(t, scenario), rules.Stream(seed, 0)
	for g.Actor() != rules.Nobody {
		moves := g.Moves(nil)
		m := rules.Sample(g.state, moves, &rng)
		if seat := g.Actor(); seat >= 0 {
			if m = bot.Decide(botNamed(ids[int(seat)%len(ids)]).Play, g.state, &rng, briefly); !slices.Contains(moves, m) {
				t.Fatalf("%q is not legal at %q", g.Name(m), g.Prompt().Text)
			}
			if watch != nil && len(moves) > 1 {
				watch(g, m)
			}
		}
		g.Apply(m, nil)
	}
	g.check(g.Audit())
	return g
}

// advice is the normal bot's move.
func (g *fixture) advice() string {
	rng := rules.Stream(1, 0)
	return g.Name(bot.Decide(botNamed("normal").Play, g.state, &rng, 0))
}

// heed lets the normal bot play until the round's cards are done with.
func (g *fixture) heed() {
	for !g.resting() {
		g.play(g.advice())
	}
}

func TestEveryBotFinishesAGame(t *testing.T) {
	var ids []string
	for _, p := range Bots() {
		ids = append(ids, p.ID)
	}
	for four := range slices.Chunk(ids, 4) {
		botGame(t, "standard", 1, nil, four...)
	}
}

func TestNormalFinishesEveryScenario(t *testing.T) {
	for i, sc := range builtIn().board.scenarios[1:] {
		botGame(t, sc.ID, uint64(i), nil, "normal", "random")
	}
}

func TestNormalBeatsRandomFromEverySeat(t *testing.T) {
	for _, p := range Powers {
		ids := slices.Repeat([]string{"random"}, 4)
		ids[p] = "normal"
		g := botGame(t, "standard", uint64(p), nil, ids...)
		g.Equal("the winner", g.winners.ids(), []string{p.ID()})
	}
}

func TestNormalUsesTheWholeGame(t *testing.T) {
	made := map[string]bool{}
	for seed := range uint64(10) {
		botGame(t, "standard", seed, func(g *fixture, m rules.Move) { made[strings.Fields(g.Name(m))[0]] = true }, "normal")
	}
	for _, word := range strings.Fields("event ops control oust coup stabilise destabilise prestige media reserve veto pass declare discard pick") {
		if !made[word] {
			t.Errorf("it never played %q", word)
		}
	}
}

// Another guess at all that a seat cannot see is a game that looks the same to it.
func TestWhatASeatCannotSeeNeverChangesItsBotsChoice(t *testing.T) {
	for _, scenario := range []string{"standard", "three-eu-bot", "solo-russia"} {
		n, differed := uint64(0), 0
		botGame(t, scenario, 2, func(g *fixture, _ rules.Move) {
			n++
			twin, deal := g.Clone().(*state), rules.Stream(n, 1)
			twin.Redeal(g.Actor(), &deal)
			differed += int(oneIf(twin.powers != g.powers || twin.deck != g.deck))
			play := botNamed([]string{"easy", "normal", "easy", "normal", "hard"}[n%5]).Play
			here, there := rules.Stream(n, 2), rules.Stream(n, 2)
			if a, b := bot.Decide(play, g.state, &here, briefly), bot.Decide(play, twin, &there, briefly); a != b {
				t.Fatalf("%s, at %q: %q became %q", scenario, g.Prompt().Text, g.Name(a), g.Name(b))
			}
		}, "random")
		if differed < 50 {
			t.Errorf("%s: only %d of %d positions had other secrets", scenario, differed, n)
		}
	}
}

func TestNormalCompletesItsSecondObjective(t *testing.T) {
	g := setUp(t, "turn 5, round 3", "russia: declared return-to-africa, objectives a-say-in-europe, holds caucasus ukraine belarus balkans")
	g.spend(Russia, 2)
	g.heed()
	g.Equal("its control of Europe", g.controls(Russia, g.regionNamed("europe")), true)
}

func TestNormalStopsAPrintedBotThatIsAboutToWin(t *testing.T) {
	g := startScenario(t, "solo-china").bare("turn 4, round 3",
		"us: holds israel saudi-arabia gulf-states jordan egypt mexico panama cuba costa-rica haiti japan south-korea australia bangladesh")
	g.spend(China, 1)
	g.Equal("its move", g.advice(), "oust bangladesh")
}

func TestNormalAvoidsWhatTheEventWillTake(t *testing.T) {
	for card, buys := range map[string]bool{"microsoft-empire": true, "suharto": false} {
		g := setUp(t, "turn 3, round 3", "china: holds laos myanmar, locked middle-east central-america south-america africa asia")
		g.reveals("china ops " + card)
		g.Equal("whether it buys Indonesia with "+card, g.advice() == "control indonesia", buys)
	}
}

func TestNormalVetoesOnlyWhatIsWorthTheCost(t *testing.T) {
	for effects, want := range map[string]string{"take india pakistan": "veto 2", "vp +1": "pass"} {
		g := setUp(t, "turn 3", "china: vetoes 2 3, holds india pakistan bangladesh north-korea")
		g.event(US, effects)
		g.asks(China, "veto")
		g.Equal("its answer to "+effects, g.advice(), want)
	}
}

func TestNormalPlaysAnEventThatBeatsItsPoints(t *testing.T) {
	for holder, want := range map[string]string{"us": "event", "russia": "ops"} {
		g := setUp(t, holder+": holds belarus kazakhstan")
		g.choosing(Only(Russia))
		g.give(Russia, "cis")
		g.Equal("its move if the holder is "+holder, g.advice(), want+" cis")
	}
}
