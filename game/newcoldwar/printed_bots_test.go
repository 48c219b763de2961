package newcoldwar

import "testing"

// modeOf is the box in which a bot reveals a card.
func (g *fixture) modeOf(p Power, id string) string {
	g.T.Helper()
	g.choosing(Only(p))
	g.give(p, id)
	g.Make("play " + id)
	g.Make("reveal")
	return modeIDs[g.table[p].Mode]
}

// 6.4
func TestABotPlaysOnlyItsOwnUsefulCardsAsEvents(t *testing.T) {
	g := alone(t, US, "russia: countries belarus")
	for id, want := range map[string]string{
		"cis": "event", "chechen-war": "event", "tiananmen-square": "event", "suharto": "ops", "asian-financial-crisis": "ops",
		"peace-talks": "ops", "beslan-massacre": "ops", "india-pakistan-nuclear-escalation": "ops",
	} {
		g.Equal("the mode of "+id, g.modeOf(Russia, id), want)
	}
	g.set("russia: holds kazakhstan caucasus")
	g.Equal("the mode of an event that would do nothing", g.modeOf(Russia, "cis"), "ops")
	g.Equal("the mode of a war already won", g.modeOf(Russia, "chechen-war"), "ops")
}

func TestABotGetsTheSameOpsFromADualCardAsAPlayer(t *testing.T) {
	alone(t, US).botPlays(Russia, "algerian-civil-war", "control venezuela (1)")
	alone(t, US).botPlays(EU, "algerian-civil-war", "control turkey (1)")
}

func TestAPlayerResolvesItsOwnCardThatABotPlays(t *testing.T) {
	g := alone(t, EU)
	g.botPlays(Russia, "schengen-area", "control venezuela (1)")
	g.asks(EU, "pick")
}

// Annex IV
func TestTheNeutralCardsThatEachBotPlaysAsEvents(t *testing.T) {
	for id, want := range map[string][]Power{
		"kyoto-protocol": {EU, China, Russia}, "north-korea-nuclear-crisis": {US, China, Russia}, "kurdish-conflict": {Russia},
		"war-lords": {EU, China}, "djibouti-military-bases": {EU, China}, "sumatra-andaman-earthquake": {China},
		"fake-news": {US, EU, China, Russia}, "iran-nuclear-deal": {US, EU, China, Russia},
		"erdogan": {US, Russia}, "yemen-civil-war": {US, Russia}, "unsc-presidency": nil,
	} {
		var bots []Power
		for _, p := range Powers {
			if alone(t, p.Ally(), "turn 7").modeOf(p, id) == "event" {
				bots = append(bots, p)
			}
		}
		setUp(t).Equal("the list of bots that take the event of "+id, bots, want)
	}
}

func TestTheDiplomaticMissionOpensOnlyTheBotsOwnRegionInTheFirstDecade(t *testing.T) {
	const locks = "eu: locked central-america south-america asia; china: locked central-america south-america"
	g := alone(t, US, locks)
	g.botPlays(EU, "diplomatic-mission", "region south-america (rule 6.4)")
	g.Equal("its mode once that is open", g.modeOf(EU, "diplomatic-mission"), "ops")
	g.Equal("its mode for China, which has Africa", g.modeOf(China, "diplomatic-mission"), "ops")
	g.Equal("its mode on turn 4", alone(t, US, locks, "turn 4").modeOf(EU, "diplomatic-mission"), "ops")
}

func TestTheOptionsThatEachBotTakes(t *testing.T) {
	for p, want := range map[Power]string{China: "vp 23, prestige 0", US: "vp 23, prestige 0", Russia: "vp 20, prestige 1"} {
		g := alone(t, EU)
		g.reveals(p.ID() + " play north-korea-nuclear-crisis")
		g.want(p.ID() + ": " + want)
	}
	for p, want := range map[Power]stepKind{US: stepSpinPrestige, EU: stepSpinPrestige, China: stepSpinMedia, Russia: stepSpinMedia} {
		g := alone(t, p.Ally(), "turn 7")
		g.reveals(p.ID() + " play fake-news")
		g.Equal("the effect of "+p.ID()+"'s Fake News", g.lasting[0].kind.rule().name, want.rule().name)
	}
}

func TestTheTargetsThatEachBotTakes(t *testing.T) {
	for _, c := range []struct {
		bot                  Power
		card, position, want string
	}{
		{China, "handover-of-hong-kong", "china: countries malaysia", "china: holds thailand"},
		{China, "asean-plus-three", "us: countries laos cambodia", "china: countries laos"},
		{China, "underground-great-wall", "us: countries bangladesh taiwan", "us: countries bangladesh"},
		{China, "raw-material-shortage", "us: vp 10; eu: vp 30; russia: vp 15; china: vp 5", "eu: vp 30; us: vp 8; russia: vp 13"},
		{China, "oil-imports", "china: locked middle-east", "china: holds syria"},
		{China, "xi-jinping", "us: countries uruguay", "china: holds paraguay; us: countries uruguay"},
		{China, "war-lords", "china: countries ethiopia congo libya niger chad mauritania mali; us: countries somalia", "china: holds sudan somalia, coups 1"},
		{EU, "ibero-american-summit", "eu: countries dominican-republic", "eu: countries dominican-republic costa-rica uruguay"},
		{EU, "industrial-relocation", "eu: countries bulgaria", "eu: holds romania indonesia; empty turkey"},
		{EU, "saudi-arabia-preferred-partner", "eu: locked middle-east", "eu: holds saudi-arabia"},
		{EU, "pope-francis", "eu: countries uruguay", "eu: holds peru"},
	} {
		t.Run(c.card, func(t *testing.T) {
			g := alone(t, US, "turn 7", c.position)
			g.reveals(c.bot.ID() + " play " + c.card)
			g.rests()
			g.want(c.want)
		})
	}
}

func TestABotFollowsACardsListAndOtherwiseItsTables(t *testing.T) {
	g := alone(t, US)
	g.event(Russia, "pick 2 chad india brazil\n  take it")
	g.want("russia: countries chad india")
	g.event(Russia, "pick 2 middle-east asia\n  take it")
	g.want("russia: countries chad india iran syria")
}

func TestABotGivesUpWhatItWantsLeast(t *testing.T) {
	g := alone(t, US, "russia: countries brazil chile iran chad")
	g.event(Russia, "pick 2 world\n  lose it")
	g.want("russia: countries brazil chile")

	g.set("turn 2; russia: prestige -5")
	g.finishTurn()
	g.want("russia: countries brazil")
}

// 6.7
func TestABotsMediaMove(t *testing.T) {
	const inSouthAmericaFirmly = "russia: holds brazil venezuela peru chile uruguay"
	const everyOrbit = "russia: holds venezuela iran syria caucasus ukraine belarus"
	for _, c := range []struct{ position, want string }{
		{"media -3; us: countries chile", "sway venezuela (rule 6.7, step 1)"},
		{"media -3; us: countries venezuela chile", "sway venezuela (rule 6.7, step 2)"},
		{"media -3; russia: countries venezuela; us: countries chile peru argentina", "expel peru (rule 6.7, step 3)"},
		{"media -5; russia: countries venezuela; us: countries chile peru argentina", "expel argentina (rule 6.7, step 3)"},
		{"media -5; us: countries venezuela", "sway venezuela (rule 6.7, step 2), sway venezuela (rule 6.7, step 1)"},
		{"media -1; us: countries iran;" + inSouthAmericaFirmly, "sway syria (rule 6.7, step 1)"},
		{"media -1; russia: countries venezuela iran syria", "sway caucasus (rule 6.7, step 1)"},
		{"media -1; us: countries bolivia;" + inSouthAmericaFirmly + ";" + everyOrbit, "expel bolivia (rule 6.7, step 3)"},
		{"media -1; china: countries cuba; us: countries libya;" + everyOrbit, "sway libya (rule 6.7, other orbits)"},
	} {
		g := startScenario(t, "china-us").bare("turn 3; russia: vp 30", c.position)
		g.endRounds()
		g.botMakes(c.want)
	}
}

// 6.8 to 6.10
func TestABotVetoesItsOwnNegativeCardsWithTheExtraMarkerAndThenTheSmallest(t *testing.T) {
	g := alone(t, EU, "us: vetoes 1 2 3 extra")
	for i, c := range []struct {
		ops  int8
		left string
	}{{2, "vp 18, vetoes 1 2 3"}, {2, "vp 16, vetoes 1 3"}, {1, "vp 15, vetoes 3"}, {4, "vp 5, vetoes 3"}, {1, "vp 2, no vetoes"}} {
		g.happens(EU, g.invent(card{Owner: "us", Kind: "negative", Ops: c.ops, Effects: "vp -10"}))
		if g.want("us: " + c.left); i == 0 {
			g.Logged("with its extra veto (its own negative card)")
		}
		g.set("us: no vetoed")
	}
}

func TestABotVetoesNothingElseAndOnceATurn(t *testing.T) {
	g := alone(t, EU, "china: vetoes 1 2, countries pakistan")
	for _, id := range []string{"suharto", "india-pakistan-nuclear-escalation", "algerian-civil-war"} {
		g.happens(EU, id)
	}
	g.want("china: vetoes 1 2")
	g.reveals("china play tibetan-conflict")
	g.want("media 0; china: vetoes 2")
	g.happens(EU, "tibetan-conflict")
	g.want("media 1; china: vetoes 2")
}

func TestTheRussiaBotSavesItsExtraVetoForTheGulf(t *testing.T) {
	for _, id := range []string{"gulf-monarchies", "gulf-war", "mubarak"} {
		g := alone(t, EU, "russia: vetoes 1 2 3 extra")
		g.happens(EU, id)
		g.want("russia: vetoes 1 2 3; us: no countries")
		g.Logged("(rule 6.9)")

		g.set("russia: no vetoed")
		g.happens(EU, id)
		g.want("russia: vetoes 1 2 3")

		g = alone(t, EU, "russia: vetoes extra; us: countries saudi-arabia gulf-states iraq egypt jordan")
		g.happens(EU, id)
		g.want("russia: vetoes extra")
	}
}

// 6.7. Nigeria is geostrategic, and is not in the EU's table.
func TestABotsMediaRemovalGoesByImportanceAmongAllOfARegionsCountries(t *testing.T) {
	g := startScenario(t, "china-us").bare("turn 3, media 5; eu: vp 30, countries algeria morocco senegal mali poland czech-republic slovakia hungary turkey romania",
		"china: countries chad nigeria")
	g.endRounds()
	g.botMakes("expel nigeria (rule 6.7, step 3)")
}

// Annex IV
func TestTheBlueBotsAimFakeNewsOnlyAtAPrestigeCheck(t *testing.T) {
	for p, want := range map[Power]string{US: "ops", EU: "ops", China: "event"} {
		g := alone(t, p.Ally(), "turn 9")
		g.Equal("the mode of "+p.name()+" after the last check", g.modeOf(p, "fake-news"), want)
	}
}
