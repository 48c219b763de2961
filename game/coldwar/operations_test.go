package coldwar

import (
	"strings"
	"testing"
)

// The Game Action Summary. The Soviet Union foils each operation with a Mole.
func TestWhatEachOperationDoesOnSuccessAndOnFailure(t *testing.T) {
	const (
		own    = "na agent agent diplomat military alliance economic-control"
		soviet = "su vital agent diplomat military political-control factory"
		china  = "ch diplomat diplomat alliance"
		europe = "we faction factory"
		others = soviet + ", " + china + ", " + europe
		fallen = "su vital agent alliance factory, ch faction, we factory"
		agent  = "na agent diplomat military alliance economic-control"
	)
	for _, c := range []struct {
		move, success, failure string
		cost                   int
		stopsIncome            bool
	}{
		{"assassination india ch diplomat", soviet + ", ch diplomat alliance, " + europe, agent, 1, false},
		{"assassination india su agent", "su vital diplomat military political-control factory, " + china + ", " + europe, agent, 1, false},
		{"economic-warfare india we factory with economic-warfare-a", soviet + ", " + china + ", we faction", agent, 2, false},
		{"economic-warfare india we factory with economic-warfare-b", soviet + ", " + china + ", we faction", agent, 1, false},
		{"destabilization india", "su vital agent military political-control factory, ch faction, we factory", agent, 1, false},
		{"coup india", fallen, "na agent faction economic-control", 3, true},
		{"insurgency india", fallen, "na faction economic-control", 5, true},
	} {
		t.Run(c.move, func(t *testing.T) {
			card := strings.Fields(c.move)[0]
			if _, named, ok := strings.Cut(c.move, " with "); ok {
				card = named
			}
			for reply, want := range map[string]string{"pass": own + ", " + c.success, "play mole-na": c.failure + ", " + others} {
				g := position(t, "na action", "india: "+own+", "+others, "na holds "+card, "su holds mole-na")
				g.play(c.move, reply)
				g.want("india: "+want, "na holds")
				g.Equal("the cost", 40-g.sides[na].points, c.cost)
				g.Equal("no income after "+reply, g.place("india").NoIncome, c.stopsIncome && reply == "pass")
			}
		})
	}
}

func TestAnOperationNeedsItsCardItsPriceAndAnAgent(t *testing.T) {
	const hand = "na holds assassination economic-warfare-b destabilization coup insurgency"
	position(t, "na action", "india: na agent military-control, su agent factory", "na has 0", hand).Refuses("destabilization india", "coup india")
	position(t, "na action", "india: na agent military, su agent factory military").OffersOnly("done")
	position(t, "na action", "india: na military, su agent factory military", hand).OffersOnly("done")
	position(t, "na action", "india: na agent faction factory", "na has 2", hand).OffersOnly("destabilization india", "done")
}

func TestACoupNeedsMilitaryInTheRegion(t *testing.T) {
	g := position(t, "ch action", "ch holds coup", "india: ch agent", "ch: ch military", "japan: ch agent military-control", "korea: ch agent military")
	g.Refuses("coup india")
	g.Offers("coup japan", "coup korea")
}

// The examples of The Game Map.
func TestAnInsurgencyCanBeBackedFromNextDoor(t *testing.T) {
	g := position(t, "ch action", "ch holds insurgency", "afghanistan: ch agent", "ch: ch military",
		"west-africa: ch agent", "north-atlantic: ch military", "middle-east: ch agent", "egypt: ch military-control", "deploy: ch military")
	g.Offers("insurgency afghanistan from ch military", "insurgency west-africa from north-atlantic military", "insurgency west-africa from egypt military-control")
	g.Explains("Insurgency", "middle-east", "need military")
}

func TestAFailedInsurgencyCostsItsBackerAsWell(t *testing.T) {
	g := position(t, "ch action", "ch holds insurgency", "su holds security-c", "afghanistan: ch agent, su vital", "ch: ch military military")
	g.play("insurgency afghanistan from ch military", "play security-c")
	g.want("afghanistan: su vital", "ch: ch military")
}

func TestInAHomeThereIsOnlyAssassinationAndTheHostMayAnswer(t *testing.T) {
	g := position(t, "na action", "ch: na agent diplomat, su diplomat, ch military", "na holds assassination destabilization insurgency")
	g.OffersOnly("assassination ch su diplomat", "done")

	g = position(t, "na action", "ch: na agent, su diplomat", "na holds assassination", "ch holds assassination", "we holds assassination")
	g.play("assassination ch su diplomat")
	g.asks(ch, "reply")
	g.play("play assassination")
	g.want("ch: su diplomat")
	g.asks(na, "action")
}

// Game Actions limits what is done "in a single Region", and The Game Map counts home countries apart from regions.
func TestTheColumnLimitDoesNotHoldInAHomeCountry(t *testing.T) {
	g := position(t, "na action", "ch: na agent, su diplomat diplomat diplomat", "na holds assassination assassination assassination")
	for range 3 {
		g.play("assassination ch su diplomat")
	}
	g.want("ch: na agent", "na has 37")
}
