package midnight

import "testing"

// TestTheWalkthroughTurn plays the turn of 8.0. docs/midnight-rulings.md lists
// where the printed account breaks its own rules, and what happens instead.
func TestTheWalkthroughTurn(t *testing.T) {
	g := startScenario(t, "intro")
	walkthroughOpening(g)
	walkthroughSpies(g)
	walkthroughWars(g)
	walkthroughClose(g)
	walkthroughEndOfTurn(g)
}

// Cards 1 to 11.
func walkthroughOpening(g *fixture) {
	g.draw("atomic-energy-act")
	g.roll(5)
	g.want("uk: secrets 1, trade 2", "usa: progress 1")

	g.draw("popular-unrest")
	g.roll(3)
	g.asks(USSR, "pick")
	g.play("pick west-germany", "pick east-germany")
	g.want("west-germany: usa 1, occupied, unrest 1, trade 1 2 3")
	g.want("east-germany: ussr 1, occupied, unrest 1, reparations 3, trade 1 2 3")

	g.draw("berlin-blockade")
	g.play("choose close-the-roads")
	g.roll(4)
	g.want("ussr: unrest 2", "west-germany: usa 1, occupied, usa-investment 1, trade 1 2 3")

	g.draw("soviet-famine")
	g.roll(3)
	g.play("choose ration-the-cities")
	g.want("ussr: unrest 4")

	g.spend(USA, "action two-investments", "invest uk", "invest west-germany", "trade-roll west-germany")
	g.roll(5, 2)
	g.want("west-germany: usa 1, occupied, trade 2 3", "uk: usa-investment 1, secrets 1, trade 2", "usa: progress 3")

	g.spend(USSR, "action spy-and-one", "spy ussr", "invest ussr", "calm ussr", "use-spy ussr", "suppress ussr")
	g.roll(5, 1)
	g.want("ussr: unrest 2, ussr-spies 1, ussr-spent 1, ussr-investment 0")

	g.draw("military-exports")
	g.play("action three-investments", "invest estonia", "invest ukraine", "invest east-germany", "calm east-germany")
	g.want("east-germany: ussr 1, occupied, reparations 3, trade 1 2 3")

	g.draw("war-reparations")
	g.roll(1)
	g.draw("red-army")
	g.roll(3)

	g.draw("navy-arms-race")
	g.play("pick greece")
	g.roll(1, 4)
	g.play("research nuclear-subs")
	g.want("greece: usa-investment 2, war 1", "usa: cubes nuclear-subs 1")
	g.want("cycled us-money soviet-money military-exports war-reparations red-army navy-arms-race")

	g.draw("civil-war")
	g.roll(6)
	g.play("pick greece")
	g.want("greece: usa-investment 2, war 2")
}

// Cards 12 to 17.
func walkthroughSpies(g *fixture) {
	g.spend(USSR, "action spy-and-one", "spy usa", "influence turkey")
	g.roll(3)
	g.play("use-spy usa", "steal usa")
	g.roll(1, 2)
	g.play("use-spy usa", "steal usa")
	g.roll(2, 5)
	g.want("turkey: empty", "usa: ussr-spent 2, secrets 1")

	g.draw("nazi-spies")
	g.roll(4)
	g.want("east-germany: ussr 1, occupied, usa-spies 1, reparations 3, trade 1 2 3")

	g.draw("paperclip")
	g.roll(2)
	g.want("ussr: techs atomic-research launch-vehicle, no cubes")

	g.spend(USA, "use-spy usa", "counter usa")
	g.roll(1, 5)
	g.play("action research", "research codebreaking")
	g.roll(3, 2)
	g.want("usa: ussr-spent 1, usa-spent 1, intelligence 2, rerolls 1, secrets 1", "theft-box 0")
	g.Equal("the Soviet spies in the pool", g.sides[USSR].spies, 5)

	g.draw("authoritarian-unrest")
	g.roll(3)
	g.play("keep", "pick egypt")
	g.Refuses("pick egypt")
	g.play("pick sweden")
	g.roll(1, 3)
	g.want("egypt: usa 1, occupied", "sweden: unrest 1, trade 2")

	g.draw("stalin")
	g.roll(3)
	g.play("pick east-germany", "pass")
	g.roll(4, 5)
	g.want("east-germany: ussr 1, occupied, unrest 1, usa-spies 1, reparations 2, trade 1 2 3")
	g.want("ussr: unrest 3", "leader reformer, leader-secure")
	g.inDeck("reparations-money", 1)
}

// Cards 18 to 22.
func walkthroughWars(g *fixture) {
	g.draw("civil-war")
	g.roll(6, 4, 3, 3, 3)
	g.want("estonia: ussr 1, occupied, trade 1", "ussr: progress 1, markers 2")
	g.roll(6, 4, 3, 3, 3)
	g.want("ukraine: ussr 1, occupied, trade 1", "ussr: progress 3, unrest 3")
	g.roll(3, 4, 2, 4)
	g.want("greece: war 1")

	g.draw("tito")
	g.roll(4)
	g.want("greece: war 1, ussr-investment 1", "ussr: unrest 4")
	g.want("hungary: ussr 1, occupied, ussr-investment 1, reparations 1, trade 1")

	g.draw("mccarthy")
	g.roll(6, 2, 2)
	g.want("usa: unrest 2, ussr-spent 1")

	g.draw("spy-agencies")
	g.play("reuse-spy usa", "steal usa")
	g.roll(2, 5)
	g.play("research atomic-bomb", "research atomic-bomb")
	g.roll(3)
	g.want("usa: secrets 0", "ussr: techs atomic-bomb launch-vehicle, pool bomber 4 nuke 1")

	g.draw("research")
	g.play(g.byBox("research farming1"), "research mainframe")
	g.want("no plan", "ussr: progress 0, markers 3", "usa: cubes nuclear-subs 1 mainframe 1")
}

// Cards 23 to 28.
func walkthroughClose(g *fixture) {
	g.spend(USSR, "use-spy ussr", "suppress ussr")
	g.roll(3, 5)
	g.play("action two-investments", "invest ussr", "invest turkey", "calm ussr")
	g.want("ussr: unrest 2", "turkey: ussr-investment 1")

	g.spend(USA, "action build", "build bomber")
	g.Equal("the nuclear balance", g.ledger.nuclear, 4)
	g.want("usa: markers 2", "ussr: unrest 4")

	g.draw("reparations-money")
	g.Refuses("use-spy ussr")
	g.play("action two-investments", "invest ussr", "invest uk", "calm ussr")
	g.want("ussr: unrest 3", "uk: secrets 1, trade 2")

	g.draw("popular-unrest")
	g.roll(1)
	g.play("pick turkey")
	g.want("turkey: empty")

	g.draw("israeli-independence")
	g.roll(5)
	g.want("israel: usa 1, war 1", "usa: progress 2")

	g.spend(USA, "action two-influence", "influence uk")
	g.roll(2)
	g.play("reroll 2 containment")
	g.roll(5)
	g.want("uk: usa 1, secrets 1, trade 2", "usa: progress 4", "president trade")
	g.play("influence uk")
	g.roll(1)
	g.play("reroll 1 intelligence")
	g.roll(6)
	g.want("uk: usa 2, secrets 1, trade 2", "usa: progress 4, rerolls 0", "no deck")
}

func walkthroughEndOfTurn(g *fixture) {
	g.passWhile(func() bool { return true })
	g.want("turn 2, end-of-turn", "usa: markers 1", "ussr: markers 2")
	g.roll(1, 1, 1)
	g.Logged("too recent to be challenged", "The reform track gains 3 cubes")
	g.play("pick ussr")
	g.roll(6, 6)
	g.asks(Neither, "draw")
	g.want("reforms 2, reform-cubes 0, leader reformer, debt 2, no end-of-turn", "ussr: unrest 2, ussr-spies 2, ussr-spent 0")
	g.want("usa: intelligence 1, rerolls 0, usa-spies 1, ussr-spies 1")
	g.Equal("the money", g.piles.money, [2]int{5, 5})
	for id, n := range map[string]int{
		"soviet-diplomacy": 1, "secret-speech": 1, "gulag-amnesty": 1, "war-reparations": 1, "red-army": 1, "civil-war": 2,
		"stalin": 0, "atomic-energy-act": 0, "reparations-money": 0, "oil-production": 0,
	} {
		g.inDeck(id, n)
	}
}
