package newcoldwar

import "testing"

// The US and the EU each lack only the declaration of a second objective.
const (
	usAboutToWin = "us: declared pacific-rim, objectives two-canals, countries" + inMiddleEast + inCentralAmerica
	euAboutToWin = "eu: declared soft-power, objectives two-shores, countries" + inEurope + inAfrica
)

// 5.1
func TestASecondObjectiveWinsWhateverTheScore(t *testing.T) {
	g := setUp(t, "turn 7; china: vp 90", usAboutToWin)
	g.finishTurn()
	g.play("declare two-canals")
	g.want("turn 7, ending objectives, winners us")
	g.Equal("the headline", g.Result().Headline, "The US wins.")
}

func TestTwoAutomaticWinsGoToVPThenPrestigeAndAreElseShared(t *testing.T) {
	for position, winners := range map[string]string{"eu: vp 31": "eu", "eu: vp 29, prestige 1": "us", "eu: vp 30, prestige 1": "eu", "eu: vp 30": "us eu"} {
		g := setUp(t, "turn 4", usAboutToWin, euAboutToWin, position)
		shores, _ := g.board.objective("two-shores")
		g.addVP(EU, -int(g.objectiveVP(shores)))
		g.finishTurn()
		for g.facing(stepDeclare) {
			g.play(g.Legal()[0])
		}
		g.want("us: vp 30; ending objectives, winners " + winners)
	}
}

// 5.2
func TestOnTurnNineObjectivesOnlyScore(t *testing.T) {
	g := setUp(t, "turn 9; china: vp 44", usAboutToWin)
	g.finishTurn()
	g.play("declare two-canals")
	g.want("us: vp 43; ending points, winners china")
}

func TestATieOnTurnNineGoesToPrestigeThenMediaAndIsElseShared(t *testing.T) {
	for position, winners := range map[string]string{
		"russia: prestige 1; media 1": "russia", "media -1": "russia", "media 1": "us", "": "us russia", "media 1; eu: vp 30": "us eu",
	} {
		g := setUp(t, "turn 9; us: vp 30; russia: vp 30", position)
		for g.finishTurn(); g.facing(stepMediaMove); {
			g.play("pass")
		}
		g.want("ending points, winners " + winners)
	}
}

// 6.1
func TestABotWinsWithItsThreeRegionsBeforeTurnNine(t *testing.T) {
	for bot, countries := range map[string]string{
		"china": inAsia + inSouthEastAsia + inAfrica, "eu": inEurope + inAfrica + inSouthAmerica,
		"russia": inSouthAmerica + inMiddleEast + inEurope, "us": inMiddleEast + inCentralAmerica + inAsia,
	} {
		scenario, player := "solo-us", "us"
		if bot == "us" {
			scenario, player = "solo-eu", "eu"
		}
		g := startScenario(t, scenario).bare(player+": vp 90", bot+": countries"+countries)
		g.finishTurn()
		g.want("turn 1, ending regions, winners " + bot)

		g.bare("turn 9", player+": vp 90", bot+": countries"+countries).finishTurn()
		g.want("ending points, winners " + player)
	}
}

func TestThreeRegionsWinOnlyForABotAndOnlyItsOwn(t *testing.T) {
	g := startScenario(t, "solo-us").bare("us: countries"+inMiddleEast+inCentralAmerica+inAsia, "china: countries"+inSouthEastAsia+inAfrica+inSouthAmerica)
	g.finishTurn()
	g.want("turn 2, no ending")
}

func TestABotAndAPlayerWhoWinTogetherCompareVP(t *testing.T) {
	for vp, result := range map[string]string{"29": "ending objectives, winners us", "31": "ending regions, winners china"} {
		g := startScenario(t, "us-russia").bare("turn 4", usAboutToWin, "china: vp "+vp+", countries"+inAsia+inSouthEastAsia+inAfrica)
		g.finishTurn()
		g.play("declare two-canals")
		g.want(result)
	}
}

// 6.10
func TestSolitaireNeedsMoreObjectivesWhichScoreNothing(t *testing.T) {
	for level, earlier := range map[string][2]string{
		"beginner": {"", "loyal-allies"}, "intermediate": {"loyal-allies", "loyal-allies pivot-to-asia"},
		"expert": {"loyal-allies pivot-to-asia", "loyal-allies pivot-to-asia one-hemisphere"},
	} {
		for i, result := range []string{"no ending", "ending objectives, winners us"} {
			g := startScenario(t, "solo-us", "difficulty="+level).bare("turn 7; us: objectives african-partnership, declared "+earlier[i], "us: countries"+inAfrica)
			g.finishTurn()
			g.play("declare african-partnership")
			g.want(result, "us: vp 20")
		}
	}
}

func TestTheExpertDrawsTwoObjectivesOnTurnFive(t *testing.T) {
	for level, held := range map[string]int{"intermediate": 3, "expert": 4} {
		g := startScenario(t, "solo-us", "difficulty="+level).bare("us: objectives loyal-allies pivot-to-asia, dropped one-hemisphere")
		g.openTurn(5)
		g.dealAny()
		g.Equal("the number of objectives", g.powers[US].secret.Len(), held)
	}
}
