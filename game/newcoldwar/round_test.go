package newcoldwar

import "testing"

// 2.2.1, 4.3.2
func TestHowEachKindOfCardMayBePlayed(t *testing.T) {
	g := setUp(t)
	g.give(US,
		g.invent(card{ID: "own", Owner: "us"}), g.invent(card{ID: "neutral"}),
		g.invent(card{ID: "allied", Owner: "eu"}), g.invent(card{ID: "hostile", Owner: "china"}),
		g.invent(card{ID: "own-negative", Owner: "us", Kind: "negative"}), g.invent(card{ID: "neutral-negative", Kind: "negative"}),
		"gulf-war", "chechen-war", "tiananmen-square", "diplomatic-mission")
	g.choosing(Only(US))
	g.OffersOnly("ops own", "event own", "ops neutral", "event neutral", "ops allied", "ops hostile", "ops own-negative", "ops neutral-negative",
		"ops gulf-war", "event gulf-war", "ops chechen-war", "event tiananmen-square", "ops diplomatic-mission")
}

func TestAnOwnOrNeutralCardGivesItsEventOrItsOps(t *testing.T) {
	for _, owner := range []string{"china", ""} {
		g := setUp(t)
		g.reveals("china ops " + g.invent(card{Owner: owner}))
		g.spends(China, 2, "forfeit")
		g.want("china: vp 20")
		g.reveals("china event " + g.invent(card{Owner: owner}))
		g.rests()
		g.want("china: vp 21")
	}
}

func TestARivalsCardGivesItsOpsAndThenItsOwnerHasTheEvent(t *testing.T) {
	g := setUp(t)
	g.reveals("china ops " + g.invent(card{Owner: "us", Effects: "pick 1 thailand malaysia\n  take it"}))
	g.spends(China, 2, "control thailand")
	g.asks(US, "pick")
	g.play("pick thailand")
	g.want("us: countries thailand; china: no countries")
}

func TestANegativeCardGivesItsVictimTheHigherValue(t *testing.T) {
	for p, ops := range map[Power]int{EU: 2, US: 1, Russia: 1} {
		g := setUp(t, "eu: countries algeria")
		g.reveals(p.ID() + " ops algerian-civil-war")
		g.want("eu: holds algeria")
		g.spends(p, ops, "forfeit")
		g.want("empty algeria, red-tokens algeria; eu: media-reserve -1")
	}
}

func TestAnOwnWarNeedsItsCountryToBeAnothers(t *testing.T) {
	g := setUp(t, "russia: countries iraq")
	g.reveals("us event gulf-war")
	g.rests()
	g.want("us: holds iraq")

	g.give(US, "gulf-war")
	g.choosing(Only(US))
	g.OffersOnly("ops gulf-war")
	g.play("ops gulf-war")
	g.hasLeft(US, 2)
}

func TestAnOwnWarThatLapsesAfterTheRevealGivesItsHigherOps(t *testing.T) {
	g := setUp(t)
	g.reveals("us event gulf-war", "eu event "+g.invent(card{Ops: 3, Effects: "us take iraq"}))
	g.spends(US, 2, "forfeit")
	g.want("us: vp 20; media 0")
}

func TestARivalsWarGivesTheHigherValueOnlyIfItIsFought(t *testing.T) {
	g := setUp(t, "eu: countries caucasus")
	g.reveals("us ops chechen-war")
	g.spends(US, 2, "forfeit")
	g.want("russia: holds caucasus")

	g = setUp(t, "russia: countries caucasus")
	g.reveals("us ops chechen-war")
	g.spends(US, 1, "forfeit")
	g.want("russia: vp 20; media 0")
}

func TestCrisesAreForcedWhenTheyNeedTheRoundsLeft(t *testing.T) {
	for _, c := range []struct {
		round, crises string
		forced        bool
	}{{"round 2", "", false}, {"round 3", "", true}, {"round 1", "warsaw-pact-dissolved", false}, {"round 2", "warsaw-pact-dissolved", true}} {
		g := setUp(t, c.round, "us: hand cis tiananmen-square "+c.crises)
		g.choosing(Only(US))
		if g.Offers("event tiananmen-square"); c.forced {
			g.Refuses("ops cis")
		} else {
			g.Offers("ops cis")
		}
	}
}

func TestCyberneticWarfareEscapesACrisis(t *testing.T) {
	g := setUp(t, "turn 4; eu: hand september-11 cis")
	g.reveals("eu event cybernetic-warfare")
	g.OffersOnly("escape september-11", "pass")
	g.play("escape september-11", "draw suharto")
	g.want("eu: hand cis suharto; us: prestige 0")
}

// 4.3.1
func TestCrisesComeFirstThenEventsThenOps(t *testing.T) {
	g := setUp(t, "eu: vp 40; china: vp 30; russia: vp 10")
	g.reveals("russia event warsaw-pact-dissolved", "us event "+g.invent(card{Ops: 2}), "china event "+g.invent(card{Ops: 1}), "eu ops "+g.invent(card{Ops: 4}))
	g.Logged("Russia plays", "The US plays", "China plays", "The EU plays")
}

func TestOrderCountsAReserveAndTheHigherValue(t *testing.T) {
	g := setUp(t, "us: vp 10, reserve 1; eu: vp 21")
	g.reveals("russia event "+g.invent(card{Ops: 1}), "us ops "+g.invent(card{})+" reserve", "china ops "+g.invent(card{}),
		"eu ops "+g.invent(card{Owner: "russia", Kind: "negative", Lower: 1}))
	g.want("russia: vp 21")
	g.spends(US, 3, "forfeit")
	g.spends(EU, 1, "forfeit")
	g.spends(China, 2, "forfeit")
	g.rests()
}

// 4.2
func TestTiesGoToVPThenPrestigeThenMediaThenTheOpeningOrder(t *testing.T) {
	for position, want := range map[string][4]Power{
		"":                                  {US, EU, China, Russia},
		"media -1":                          {China, Russia, US, EU},
		"media -5; eu: prestige 1":          {EU, China, Russia, US},
		"russia: vp 21, prestige -5":        {Russia, US, EU, China},
		"us: vp -1, prestige 5; eu: vp 0":   {China, Russia, EU, US},
		"media 5; china: prestige 1, vp 20": {China, US, EU, Russia},
	} {
		g := setUp(t, position)
		g.Equal("the order at "+position, g.order(), want)
	}
}

func TestTiesAreBrokenAfreshBeforeEachCard(t *testing.T) {
	g := setUp(t)
	g.reveals("us event "+g.invent(card{Effects: "russia vp +1"}), "eu event "+g.invent(card{}), "russia event "+g.invent(card{}))
	g.Logged("The US plays", "Russia plays", "The EU plays")
}

// 2.2.1, 3.2
func TestWhereAPlayedCardGoes(t *testing.T) {
	g := setUp(t, "turn 6")
	g.reveals("us ops "+g.invent(card{ID: "once", Unique: true}), "eu event "+g.invent(card{ID: "again"}))
	g.play("forfeit")
	g.want("removed once, played again")

	g.set("turn 7")
	g.reveals("eu event again")
	g.want("removed once again, no played")
}

// 4.1
func TestAGameHasNineTurnsOfThreeRounds(t *testing.T) {
	g := startScenario(t, "standard")
	reveals := map[int8]int{}
	for g.ending == unfinished {
		if g.facing(stepReveal) {
			reveals[g.turn]++
			g.Equal("the size of a hand", g.powers[EU].hand.Len(), 5-g.round)
		}
		legal := g.Legal()
		g.Make(legal[len(legal)-1])
	}
	g.Equal("the rounds of each turn", reveals, map[int8]int{1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: 3, 7: 3, 8: 3, 9: 3})
	g.Logged("Turn 2", "Prestige check", "Turn 3", "Global scoring", "Turn 5", "Prestige check", "Turn 6", "Global scoring",
		"Turn 8", "Prestige check", "Turn 9", "Global scoring")
	g.want("ending points")
}
