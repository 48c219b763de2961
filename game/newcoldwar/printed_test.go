package newcoldwar

import "testing"

// modeOf is the box in which a bot reveals a card.
func (g *fixture) modeOf(p power, id string) string {
	g.t.Helper()
	g.choosing(only(p))
	g.give(p, id)
	g.apply("play " + id)
	g.apply("reveal")
	return modeIDs[g.table[p].mode]
}

// 6.4
func TestABotPlaysOnlyItsOwnUsefulCardsAsEvents(t *testing.T) {
	g := alone(t, us, "russia: countries belarus")
	for id, want := range map[string]string{
		"cis": "event", "chechen-war": "event", "tiananmen-square": "event", "suharto": "ops", "asian-financial-crisis": "ops",
		"peace-talks": "ops", "beslan-massacre": "ops", "india-pakistan-nuclear-escalation": "ops",
	} {
		g.equal("the mode of "+id, g.modeOf(russia, id), want)
	}
	g.set("russia: holds kazakhstan caucasus")
	g.equal("the mode of an event that would do nothing", g.modeOf(russia, "cis"), "ops")
	g.equal("the mode of a war already won", g.modeOf(russia, "chechen-war"), "ops")
}

func TestABotGetsTheSameOpsFromADualCardAsAPlayer(t *testing.T) {
	alone(t, us).botPlays(russia, "algerian-civil-war", "control venezuela (1)")
	alone(t, us).botPlays(eu, "algerian-civil-war", "control turkey (1)")
}

func TestAPlayerResolvesItsOwnCardThatABotPlays(t *testing.T) {
	g := alone(t, eu)
	g.botPlays(russia, "schengen-area", "control venezuela (1)")
	g.asks(eu, "pick")
}

// Annex IV
func TestTheNeutralCardsThatEachBotPlaysAsEvents(t *testing.T) {
	for id, want := range map[string][]power{
		"kyoto-protocol": {eu, china, russia}, "north-korea-nuclear-crisis": {us, china, russia}, "kurdish-conflict": {russia},
		"war-lords": {eu, china}, "djibouti-military-bases": {eu, china}, "sumatra-andaman-earthquake": {china},
		"fake-news": {us, eu, china, russia}, "iran-nuclear-deal": {us, eu, china, russia},
		"erdogan": {us, russia}, "yemen-civil-war": {us, russia}, "unsc-presidency": nil,
	} {
		var bots []power
		for _, p := range powers {
			if alone(t, p.ally(), "turn 7").modeOf(p, id) == "event" {
				bots = append(bots, p)
			}
		}
		setUp(t).equal("the list of bots that take the event of "+id, bots, want)
	}
}

func TestTheDiplomaticMissionOpensOnlyTheBotsOwnRegionInTheFirstDecade(t *testing.T) {
	const locks = "eu: locked central-america south-america asia; china: locked central-america south-america"
	g := alone(t, us, locks)
	g.botPlays(eu, "diplomatic-mission", "region south-america (rule 6.4)")
	g.equal("its mode once that is open", g.modeOf(eu, "diplomatic-mission"), "ops")
	g.equal("its mode for China, which has Africa", g.modeOf(china, "diplomatic-mission"), "ops")
	g.equal("its mode on turn 4", alone(t, us, locks, "turn 4").modeOf(eu, "diplomatic-mission"), "ops")
}

func TestTheOptionsThatEachBotTakes(t *testing.T) {
	for p, want := range map[power]string{china: "vp 23, prestige 0", us: "vp 23, prestige 0", russia: "vp 20, prestige 1"} {
		g := alone(t, eu)
		g.reveals(p.id() + " play north-korea-nuclear-crisis")
		g.want(p.id() + ": " + want)
	}
	for p, want := range map[power]op{us: opSpinPrestige, eu: opSpinPrestige, china: opSpinMedia, russia: opSpinMedia} {
		g := alone(t, p.ally(), "turn 7")
		g.reveals(p.id() + " play fake-news")
		g.equal("the effect of "+p.id()+"'s Fake News", g.lasting[0].op.rule().name, want.rule().name)
	}
}

func TestTheTargetsThatEachBotTakes(t *testing.T) {
	for _, c := range []struct {
		bot                  power
		card, position, want string
	}{
		{china, "handover-of-hong-kong", "china: countries malaysia", "china: holds thailand"},
		{china, "asean-plus-three", "us: countries laos cambodia", "china: countries laos"},
		{china, "underground-great-wall", "us: countries bangladesh taiwan", "us: countries bangladesh"},
		{china, "raw-material-shortage", "us: vp 10; eu: vp 30; russia: vp 15; china: vp 5", "eu: vp 30; us: vp 8; russia: vp 13"},
		{china, "oil-imports", "china: locked middle-east", "china: holds syria"},
		{china, "xi-jinping", "us: countries uruguay", "china: holds paraguay; us: countries uruguay"},
		{china, "war-lords", "china: countries ethiopia congo libya niger chad mauritania mali; us: countries somalia", "china: holds sudan somalia, coups 1"},
		{eu, "ibero-american-summit", "eu: countries dominican-republic", "eu: countries dominican-republic costa-rica uruguay"},
		{eu, "industrial-relocation", "eu: countries bulgaria", "eu: holds romania; empty turkey"},
		{eu, "saudi-arabia-preferred-partner", "eu: locked middle-east", "eu: holds saudi-arabia"},
		{eu, "pope-francis", "eu: countries uruguay", "eu: holds peru"},
	} {
		t.Run(c.card, func(t *testing.T) {
			g := alone(t, us, "turn 7", c.position)
			g.reveals(c.bot.id() + " play " + c.card)
			g.rests()
			g.want(c.want)
		})
	}
}

func TestABotFollowsACardsListAndOtherwiseItsTables(t *testing.T) {
	g := alone(t, us)
	g.event(russia, "pick 2 chad india brazil\n  take it")
	g.want("russia: countries chad india")
	g.event(russia, "pick 2 middle-east asia\n  take it")
	g.want("russia: countries chad india iran syria")
}

func TestABotGivesUpWhatItWantsLeast(t *testing.T) {
	g := alone(t, us, "russia: countries brazil chile iran chad")
	g.event(russia, "pick 2 world\n  lose it")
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
	g := alone(t, eu, "us: vetoes 1 2 3 extra")
	for i, c := range []struct {
		ops  int8
		left string
	}{{2, "vp 18, vetoes 1 2 3"}, {2, "vp 16, vetoes 1 3"}, {1, "vp 15, vetoes 3"}, {4, "vp 5, vetoes 3"}, {1, "vp 2, no vetoes"}} {
		g.happens(eu, g.invent(card{Owner: "us", Kind: "negative", Ops: c.ops, Effects: "vp -10"}))
		if g.want("us: " + c.left); i == 0 {
			g.logged("with its extra veto (its own negative card)")
		}
		g.set("us: no vetoed")
	}
}

func TestABotVetoesNothingElseAndOnceATurn(t *testing.T) {
	g := alone(t, eu, "china: vetoes 1 2, countries pakistan")
	for _, id := range []string{"suharto", "india-pakistan-nuclear-escalation", "algerian-civil-war"} {
		g.happens(eu, id)
	}
	g.want("china: vetoes 1 2")
	g.reveals("china play tibetan-conflict")
	g.want("media 0; china: vetoes 2")
	g.happens(eu, "tibetan-conflict")
	g.want("media 1; china: vetoes 2")
}

func TestTheRussiaBotSavesItsExtraVetoForTheGulf(t *testing.T) {
	for _, id := range []string{"gulf-monarchies", "gulf-war", "mubarak"} {
		g := alone(t, eu, "russia: vetoes 1 2 3 extra")
		g.happens(eu, id)
		g.want("russia: vetoes 1 2 3; us: no countries")
		g.logged("(rule 6.9)")

		g.set("russia: no vetoed")
		g.happens(eu, id)
		g.want("russia: vetoes 1 2 3")

		g = alone(t, eu, "russia: vetoes extra; us: countries saudi-arabia gulf-states iraq egypt")
		g.happens(eu, id)
		g.want("russia: vetoes extra")
	}
}
