package newcoldwar

import (
	"fmt"
	"strings"
	"testing"
)

// until makes the first legal move, but draws no crisis, until a step comes up.
func (g *fixture) until(kind stepKind) {
	g.T.Helper()
	for g.dealAny(); !g.facing(kind); g.dealAny() {
		if g.ending != unfinished {
			g.T.Fatalf("the game ended without the step %q", kind.rule().name)
		}
		g.Make(g.Legal()[0])
	}
}

// deployed opens a scenario in which each player takes the deployment of a letter, or its only one.
func deployed(t *testing.T, scenario, letter string, options ...string) *fixture {
	t.Helper()
	g := startScenario(t, scenario, options...)
	for g.settle(); g.round == 0; g.dealAny() {
		if g.facing(stepDeploy) && len(g.Legal()) > 1 {
			g.play("deploy " + letter)
		} else {
			g.play(g.Legal()[0])
		}
	}
	return g
}

// 3.3
func TestTheBoardIsPrepared(t *testing.T) {
	g := startScenario(t, "standard")
	g.want(`turn 1, media 0, no claimed
		us: vp 20, prestige 2, vetoes 1 2 3 extra, no locked
		eu: vp 20, prestige 1, vetoes 1 2 3, locked central-america south-america asia south-east-asia middle-east
		china: vp 20, prestige -1, vetoes 1 2 3, locked africa central-america middle-east south-america
		russia: vp 20, prestige -2, vetoes 1 2 3 extra, no locked`)
}

// 3.4, 3.5, 4.1
func TestHandsComeFirstThenObjectivesDeploymentAndTheSwap(t *testing.T) {
	g := startScenario(t, "standard")
	for _, kind := range []string{"drop-objective", "deploy", "give"} {
		for _, p := range Powers {
			g.dealAny()
			g.asks(p, kind)
			g.Equal("the size of Russia's hand", g.powers[Russia].hand.Len(), 4)
			g.play(g.Legal()[0])
		}
	}
	g.asks(US, "play")
}

// 3.5, 6.8 to 6.10. Options A and B stand either side of a stroke.
func TestThePlayersDeployments(t *testing.T) {
	const (
		usUsual     = "us: turkey israel philippines / panama colombia south-korea"
		euUsual     = "eu: poland slovakia algeria / czech-republic morocco senegal"
		chinaUsual  = "china: north-korea laos"
		russiaUsual = "russia: cuba caucasus syria vietnam / venezuela ukraine iran libya"
	)
	for setup, players := range map[string][]string{
		"standard":        {usUsual, euUsual, chinaUsual, russiaUsual},
		"three-eu-bot":    {usUsual, chinaUsual, russiaUsual},
		"three-china-bot": {usUsual, euUsual, russiaUsual},
		"us-russia":       {"us: israel colombia turkey / saudi-arabia panama australia", "russia: iran venezuela ukraine angola / iran cuba vietnam afghanistan"},
		"china-us":        {"china: north-korea myanmar sudan chile / north-korea cambodia nigeria ecuador", "us: south-korea malaysia colombia / australia philippines tanzania"},
		"russia-eu":       {"russia: caucasus belarus bolivia libya / ukraine belarus venezuela ethiopia", "eu: czech-republic romania senegal / poland bulgaria uruguay"},
		"china-eu":        {"china: laos nigeria chile / north-korea sudan chile", "eu: poland algeria uruguay / czech-republic morocco argentina"},

		"solo-us": {usUsual}, "solo-eu": {euUsual}, "solo-china": {chinaUsual}, "solo-russia": {russiaUsual},
		"solo-us difficulty=intermediate":     {"us: turkey philippines / colombia south-korea"},
		"solo-us difficulty=expert":           {"us: turkey / south-korea"},
		"solo-eu difficulty=intermediate":     {"eu: poland algeria / czech-republic morocco"},
		"solo-eu difficulty=expert":           {"eu: algeria / czech-republic"},
		"solo-china difficulty=intermediate":  {"china: north-korea"},
		"solo-china difficulty=expert":        {"china:"},
		"solo-russia difficulty=intermediate": {"russia: cuba caucasus syria / venezuela ukraine iran"},
		"solo-russia difficulty=expert":       {"russia: cuba syria / venezuela ukraine"},
	} {
		t.Run(setup, func(t *testing.T) {
			words := strings.Fields(setup)
			for i, letter := range []string{"a", "b"} {
				g := deployed(t, words[0], letter, words[1:]...)
				g.Equal("the number of players", g.players(), len(players))
				for _, player := range players {
					id, lists, _ := strings.Cut(player, ":")
					options := strings.Split(lists, "/")
					g.want(id + ": countries " + options[i%len(options)])
				}
			}
		})
	}
}

// 6.3
func TestTheBotsDeployments(t *testing.T) {
	for bot, additions := range map[string][3]string{
		"china": {"north-korea laos", "sudan", "cambodia"}, "eu": {"poland algeria", "morocco", "slovakia"},
		"russia": {"venezuela ukraine iran libya", "cuba", "vietnam"}, "us": {"turkey philippines", "israel", "colombia"},
	} {
		scenario := "solo-us"
		if bot == "us" {
			scenario = "solo-eu"
		}
		for i, level := range []string{"beginner", "intermediate", "expert"} {
			deployed(t, scenario, "a", "difficulty="+level).want(bot + ": countries " + strings.Join(additions[:i+1], " "))
		}
	}
}

// 6.8 to 6.10
func TestWithdrawnObjectives(t *testing.T) {
	for scenario, want := range map[string][]int{
		"standard": nil, "short": nil, "three-china-bot": {16}, "three-eu-bot": {24},
		"us-russia": nil, "china-us": {15}, "russia-eu": {22}, "china-eu": {6, 31},
		"solo-china": {1, 7}, "solo-us": {10, 15}, "solo-russia": {20, 23}, "solo-eu": {29, 31},
	} {
		g := startScenario(t, scenario)
		var missing []int
		for i, o := range g.board.objectives {
			if !g.objectiveDeck(o.owner).Has(ObjectiveID(i)) {
				missing = append(missing, o.Number)
			}
		}
		g.Equal("the list of objectives out of "+scenario, missing, want)
	}
}

// 6.2.1, 6.9
func TestAccessWithFewerPlayers(t *testing.T) {
	const (
		chinaPlain = "china: locked central-america middle-east south-america africa"
		chinaBot   = "china: locked central-america middle-east south-america"
		chinaOpen  = "china: locked central-america middle-east"
		euPlain    = "eu: locked central-america middle-east asia south-east-asia south-america"
		euOpen     = "eu: locked central-america middle-east asia south-east-asia"
	)
	for scenario, want := range map[string][]string{
		"three-china-bot": {chinaBot, euPlain}, "three-eu-bot": {chinaPlain, euPlain}, "us-russia": {chinaBot, euPlain},
		"china-us": {chinaOpen, euPlain}, "russia-eu": {chinaBot, euOpen}, "china-eu": {chinaOpen, euOpen},
		"solo-china": {chinaPlain, euPlain}, "solo-eu": {chinaBot, euPlain},
	} {
		startScenario(t, scenario).want(want...)
	}
}

// 6.8 to 6.10
func TestABotsLargerVetoesGoToItsAlly(t *testing.T) {
	for scenario, want := range map[string]string{
		"three-eu-bot": "eu: vetoes 1; us: vetoes 1 2 2 3 3 extra; china: vetoes 1 2 3",
		"china-eu":     "us: vetoes 1 2 extra; russia: vetoes 1 2 extra; eu: vetoes 1 2 3 3; china: vetoes 1 2 3 3",
		"solo-eu":      "us: vetoes 1 2 3 extra; eu: vetoes 1 2 3; china: vetoes 1 2 3; russia: vetoes 1 2 3 extra",
	} {
		startScenario(t, scenario).want(want)
	}
}

// 6.2.2
func TestBotsAreFavouredAtTheStartOfATurn(t *testing.T) {
	const nothing, reserve, prestige, media = "0 0 0", "1 0 0", "0 1 0", "0 0 1"
	for level, each := range map[string][3]string{
		"beginner": {nothing, nothing, media}, "intermediate": {nothing, prestige, media}, "expert": {reserve, prestige, media},
	} {
		for turn := 1; turn <= 9; turn++ {
			g := startScenario(t, "us-russia", "difficulty="+level).bare()
			g.openTurn(turn)
			for p, want := range map[Power]string{EU: each[(turn-1)%3], China: each[(turn-1)%3], US: nothing} {
				me := g.powers[p]
				g.Equal(fmt.Sprint(p.ID(), "'s favours on turn ", turn, " at ", level), fmt.Sprint(me.reserve, me.prestige, me.mediaReserve), want)
			}
		}
	}
}

func TestTwoAlliedBotsPairTheirMediaReserves(t *testing.T) {
	g := startScenario(t, "solo-us").bare()
	g.openTurn(3)
	g.want("media -1; eu: media-reserve 1; china: no media-reserve; russia: no media-reserve")
}

// 6.2.1.1. A third region pays as in the base game.
func TestTheBotsRewardsForRegions(t *testing.T) {
	for level, want := range map[string]string{
		"beginner": "[4 4 4 3] [2 3 3 2] [5 5 6 5]", "intermediate": "[4 4 4 3] [4 6 6 4] [5 5 6 5]", "expert": "[8 8 8 6] [4 6 6 4] [5 5 6 5]",
	} {
		var rows [3][]int8
		for _, p := range []Power{China, EU, Russia, US} {
			g := startScenario(t, "solo-"+p.Ally().ID(), "difficulty="+level)
			for i, r := range g.board.printed[p].regions {
				rows[i] = append(rows[i], g.regionReward(p, r))
			}
		}
		setUp(t).Equal("the table for "+level, fmt.Sprint(rows[0], rows[1], rows[2]), want)
	}

	g := startScenario(t, "solo-eu", "difficulty=intermediate").bare("turn 3; us: countries"+inCentralAmerica, "eu: countries"+inAfrica)
	g.finishTurn()
	g.want("us: vp 28; eu: vp 32")
}
