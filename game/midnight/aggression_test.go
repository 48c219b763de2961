package midnight

import "testing"

// frontier sets Iran beside Soviet Georgia and US Turkey by land, and beside no
// other country. The conventional track gives a minor aggression at +1, and the
// printed major one with +1 at +2.
func frontier(t testing.TB, clauses ...string) *fixture {
	t.Helper()
	g := setUp(t, "georgia: ussr 1", "turkey: usa 1", "usa: techs atomic-bomb")
	g.borders("iran", "georgia,turkey", "")
	g.factories("georgia", 1)
	g.factories("turkey", 1)
	g.board.Conventional[0].Aggression, g.board.Conventional[0].Modifier = "minor", 0
	g.set(clauses...)
	return g
}

func TestWorldWarThreeInWestGermany(t *testing.T) {
	g := startScenario(t, "1946")
	g.borders("west-germany", "east-germany,france", "uk")
	g.spend(USSR, "action major-aggression")
	g.ShowsOdds("attack west-germany", 10, "+1 your conventional lead", "−1 the UK", "−1 France", "2 dice: succeeds on a 6, with the modifiers below counted in",
		"First a MAD roll may stop it: 67%")
	g.play("attack west-germany")
	g.roll(1, 5, 3)
	g.asks(USA, "navy")
	g.play("use-navy")
	g.roll(4)
	g.want("embargo 3", "west-germany: usa 1, occupied, unrest 1, trade 1 2 3", "ussr: unrest 2", "usa: unrest 0")
}

func TestTheConventionalLeadGrantsAggression(t *testing.T) {
	g := frontier(t, "conventional 1")
	g.spend(USSR)
	g.Refuses("action minor-aggression", "action major-aggression")
	g = frontier(t, "conventional 1")
	g.spend(USA)
	g.Offers("action minor-aggression")
	g.Refuses("action major-aggression")
}

func TestAggressionHasAPenalty(t *testing.T) {
	for _, c := range []struct {
		p                    Power
		lead, grade, penalty string
	}{
		{USA, "2", "minor", "usa: unrest 1"}, {USA, "2", "major", "usa: unrest 2"},
		{USSR, "-2", "minor", "embargo 2"}, {USSR, "-2", "major", "embargo 3"},
	} {
		g := frontier(t, "conventional "+c.lead)
		g.spend(c.p, "action "+c.grade+"-aggression", "attack iran")
		g.want(c.penalty)
	}
}

func TestSovietAggressionGivesTheUSAAFreeRollAgainstTrade(t *testing.T) {
	g := frontier(t, "conventional -1, trade-items oil technology")
	g.spend(USSR, "action minor-aggression", "attack iran")
	g.roll(4, 4)
	g.play("block technology")
	g.want("trade-items oil")
	g.Equal("the roll", g.Prompt().Text, "Rolling for the attack on Iran.")
}

func TestAFreeAggressionCostsNoMoneyButHasItsPenalty(t *testing.T) {
	g := frontier(t)
	g.run("aggression usa minor")
	g.Offers("pass")
	g.play("attack iran")
	g.want("usa: unrest 1, owed 0")
}

func TestWhatCanBeAttacked(t *testing.T) {
	for _, c := range []struct {
		clauses      string
		minor, major bool
	}{
		{"", true, true},
		{"iran: war 1", true, true},
		{"iran: occupied", false, true},
		{"iran: communist, ussr 1", false, false},
		{"georgia: empty", false, false},
		{"georgia: authoritarian, ussr 1", false, false},
	} {
		g := frontier(t, c.clauses)
		for grade, want := range map[grade]bool{minor: c.minor, major: c.major} {
			bar := g.attackBar(do(opTarget, USSR).about(uint8(grade)), g.place("iran"))
			g.Equal("a "+gradeIDs[grade]+" attack with "+c.clauses, bar == "", want)
		}
	}
	g := frontier(t, "conventional -2", "georgia: empty")
	g.borders("iran", "ussr", "")
	g.borders("uk", "ussr,usa", "")
	g.spend(USSR, "action minor-aggression")
	g.Offers("attack iran")
	g.Refuses("attack uk", "attack usa", "attack ussr")
}

func TestAttackModifiers(t *testing.T) {
	for _, c := range []struct {
		name, land, sea, clauses string
		need, percent            int
		details                  []string
	}{
		{"none", "georgia,turkey", "", "", 5, 56, nil},
		{"the lead", "georgia", "", "conventional -2", 4, 75, []string{"+1 your conventional lead"}},
		{"a strong neighbour", "georgia,uk", "", "", 6, 31, []string{"−1 the UK"}},
		{"one of another government", "georgia,uk", "", "uk: authoritarian", 5, 56, nil},
		{"the enemy homeland", "georgia,usa", "", "", 6, 31, []string{"−1 the USA"}},
		{"China, whatever its worth", "georgia,china", "", "china: democratic, trade 1 2 3", 6, 31, []string{"−1 China"}},
		{"a strong neighbour by sea", "georgia", "uk", "", 6, 31, []string{"−1 the UK"}},
		{"a landing", "", "georgia", "", 6, 31, []string{"−1 attacking by sea without the naval lead"}},
		{"the naval lead ignores both", "", "georgia,uk", "naval -1", 5, 56, nil},
		{"a civil war", "georgia", "", "iran: war 1", 4, 75, []string{"+1 its civil war"}},
		{"one with an enemy army", "georgia", "", "iran: war 1, french-army", 5, 56, nil},
		{"the cap", "georgia,uk,france,usa", "", "", 7, 0, []string{"+1 to keep the total within 2"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			for high := 1; high <= 6; high++ {
				g := frontier(t, c.clauses)
				g.borders("iran", c.land, c.sea)
				g.run("aggression ussr minor")
				g.ShowsOdds("attack iran", c.percent, c.details...)
				g.play("attack iran")
				if g.roll(high, high); g.naval != 0 {
					g.play("pass")
				}
				g.Equal("the conquest", g.at(g.place("iran")).Occupied, high >= c.need)
			}
		})
	}
}

func TestWhenAMADRollIsMade(t *testing.T) {
	for _, c := range []struct {
		clauses  string
		defender Power
		dice     int
	}{
		{"iran: usa 3", USA, 0},
		{"iran: occupied", USA, 1},
		{"iran: democratic", USA, 1},
		{"iran: democratic, usa 1, usa-nukes 1", USA, 2},
		{"iran: authoritarian, usa-nukes 1", USA, 2},
		{"iran: communist", USSR, 0},
		{"iran: communist; ussr: techs atomic-bomb", USSR, 1},
	} {
		g := frontier(t, c.clauses)
		g.Equal("the MAD dice with "+c.clauses, g.madDice(c.defender, g.place("iran")), c.dice)
	}
	g := frontier(t)
	g.placeMarker("iran", marker{Nuclear: true})
	g.Equal("the MAD dice with a national bomb", g.madDice(USA, g.place("iran")), 2)
}

func TestAMADRollEndsTheAttackButNotItsPenalty(t *testing.T) {
	g := frontier(t, "conventional -1", "iran: democratic, usa 1, usa-nukes 1", "usa: box bomber 1")
	g.spend(USSR, "action minor-aggression", "attack iran")
	g.roll(1, 3)
	g.want("iran: democratic, usa 1, usa-nukes 1", "embargo 2", "ussr: unrest 0")
	g.asks(Neither, "draw")
}

func TestBlackGold(t *testing.T) {
	start := func(options ...string) *fixture {
		g := startScenario(t, "1946", options...)
		g.set("iran: empty", "naval 0")
		g.borders("iran", "georgia", "")
		g.spend(USSR, "action minor-aggression", "attack iran")
		return g
	}
	g := start()
	g.roll(1, 1)
	g.asks(USSR, "after-card")
	for die, price := range map[int]string{4: "1", 5: "2"} {
		g = start("black-gold=on")
		g.roll(3, die)
		g.Logged("backs down")
		g.want("oil-price " + price)
		g.asks(USSR, "after-card")
	}
}
