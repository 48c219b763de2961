package newcoldwar

import (
	"fmt"
	"strings"
	"testing"
)

// The countries of a bare majority in each region.
const (
	inEurope         = " poland slovakia hungary czech-republic baltics"
	inMiddleEast     = " egypt jordan lebanon yemen"
	inCentralAmerica = " haiti honduras guatemala costa-rica"
	inSouthAmerica   = " ecuador peru paraguay uruguay"
	inAfrica         = " niger chad sudan somalia kenya cameroon angola botswana tanzania"
	inAsia           = " bangladesh taiwan afghanistan australia"
	inSouthEastAsia  = " thailand cambodia malaysia"
)

// Annex I, and 6.8 and 6.9 for those whose reward is not printed. Each position loses the objective with any one of its changes.
func TestThePrintedObjectives(t *testing.T) {
	const usOrbits = "turkey israel saudi-arabia gulf-states panama colombia south-africa japan south-korea australia philippines"
	const russianOrbits = "caucasus ukraine belarus iran syria cuba nicaragua venezuela libya ethiopia vietnam"
	for _, c := range []struct {
		number, vp     int
		position, lost string
	}{
		{1, 17, "china: countries" + inAsia + inSouthAmerica, "empty taiwan|empty peru"},
		{2, 16, "china: countries" + inAsia + inAfrica, "empty taiwan|empty chad"},
		{3, 15, "china: countries" + inSouthAmerica + inSouthEastAsia, "empty peru|empty thailand"},
		{4, 14, "china: countries india brazil" + inAfrica + inAsia + inSouthEastAsia, "empty chad|empty brazil; china: holds peru"},
		{5, 14, "china: countries" + inAfrica + inSouthEastAsia, "empty chad|empty thailand"},
		{6, 13, "china: prestige 3, countries india brazil" + inSouthEastAsia, "empty india|empty thailand|china: prestige 2"},
		{7, 11, "media -2; china: countries" + inAsia + inSouthEastAsia, "empty taiwan|empty thailand|media -1|media 2"},
		{8, 9, "china: countries iraq congo brazil indonesia" + inAsia, "empty taiwan|empty iraq; china: holds libya"},
		{9, 17, "us: countries" + inAsia + inMiddleEast, "empty taiwan|empty egypt"},
		{10, 15, "us: countries" + inSouthEastAsia + inCentralAmerica, "empty thailand|empty haiti"},
		{10, 15, "us: countries" + inSouthEastAsia + inSouthAmerica, "empty peru|empty thailand; us: holds" + inCentralAmerica},
		{11, 15, "us: prestige 3, countries " + usOrbits, "empty japan; us: holds poland|us: prestige 2"},
		{12, 14, "us: countries" + inMiddleEast + inSouthAmerica, "empty egypt|empty peru"},
		{13, 13, "us: countries" + inSouthAmerica + inCentralAmerica, "empty peru|empty haiti"},
		{14, 13, "us: countries" + inAfrica, "empty chad"},
		{15, 10, "us: countries" + inMiddleEast + inCentralAmerica, "empty egypt|empty haiti"},
		{16, 10, "media 2; us: countries japan south-korea australia taiwan", "empty taiwan|empty japan; us: holds india|media 1"},
		{17, 16, "russia: countries caucasus ukraine belarus romania" + inCentralAmerica, "empty belarus|empty romania|empty haiti"},
		{18, 15, "russia: prestige 1, countries " + russianOrbits, "empty cuba; russia: holds laos|russia: prestige 0"},
		{19, 15, "media -2; russia: countries india brazil" + inMiddleEast, "empty india|empty egypt|media -1"},
		{20, 15, "russia: countries" + inSouthAmerica + inCentralAmerica, "empty peru|empty haiti"},
		{21, 0, "russia: countries" + inAfrica, "empty chad"},
		{22, 0, "russia: countries pakistan bangladesh taiwan australia" + inSouthEastAsia, "empty taiwan|empty pakistan; russia: holds laos"},
		{24, 0, "russia: countries" + inEurope, "empty poland"},
		{31, 0, "eu: countries" + inEurope + inCentralAmerica, "empty poland|empty haiti"},
	} {
		id := ObjectiveID(c.number - 1)
		for i, change := range strings.Split("|"+c.lost, "|") {
			g := setUp(t, c.position, change)
			g.Equal(fmt.Sprintf("objective %d after %q", c.number, change), g.met(1<<id) != 0, i == 0)
			if c.vp > 0 {
				g.Equal(fmt.Sprint("the reward of objective ", c.number), g.objectiveVP(id), c.vp)
			}
		}
	}
}

// 3.4
func TestTwoOfThreeObjectivesAreKeptAndAThirdComesOnTurnFive(t *testing.T) {
	g := startScenario(t, "standard")
	for g.facing(stepDeal) {
		g.play(g.Legal()[0])
	}
	g.draws("arc-of-interests pacific-rim loyal-allies")
	g.OffersOnly("drop arc-of-interests", "drop pacific-rim", "drop loyal-allies")
	g.play("drop pacific-rim")
	g.want("us: objectives arc-of-interests loyal-allies")

	g = setUp(t, "us: objectives arc-of-interests, declared loyal-allies, dropped pacific-rim")
	g.openTurn(5)
	for g.facing(stepDeal) {
		g.play(g.Legal()[0])
	}
	g.OffersOnly("draw energy-security", "draw one-hemisphere", "draw african-partnership", "draw two-canals", "draw pivot-to-asia")
	g.draws("two-canals")
	g.want("us: objectives arc-of-interests two-canals")
	g.Equal("the next power dealt to", g.next().side, EU)
}

func TestOneObjectiveMayBeDeclaredEachTurn(t *testing.T) {
	g := setUp(t, "us: objectives two-canals energy-security pacific-rim, countries"+inMiddleEast+inCentralAmerica+inSouthAmerica)
	g.finishTurn()
	g.OffersOnly("declare two-canals", "declare energy-security", "pass")
	g.play("declare two-canals")
	g.want("turn 2; us: vp 30, declared two-canals")

	g.finishTurn()
	g.OffersOnly("declare energy-security", "pass")
	g.play("pass")
	g.want("turn 3, no ending; us: vp 30")
}

// 2.3.2
func TestModifiersStillCountForTheObjectivesOfAScoringTurn(t *testing.T) {
	g := setUp(t, "turn 3; russia: objectives a-say-in-europe, modifiers europe -9, countries"+inEurope, "us: countries turkey")
	g.finishTurn()
	g.want("turn 4; russia: no declared")
	g.finishTurn()
	g.Offers("declare a-say-in-europe")
}

func TestProgressOnAnObjectiveIsCounted(t *testing.T) {
	g := setUp(t, "china: objectives respected-partner, prestige 3, countries india laos")
	var statuses []string
	for _, part := range g.View(g.seat(China)).(*View).Objectives[0].Parts {
		statuses = append(statuses, part.Status)
	}
	g.Equal("the progress", statuses, []string{"Needs 2 more countries", "1 more country", "Achieved"})
}
