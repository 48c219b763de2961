package coldwar

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// draftVitals makes the first of each power's choices, and deals the hands.
func (g *fixture) draftVitals() {
	for g.top().kind != StepPost {
		names := g.Legal()
		g.Make(names[len(names)-1])
	}
}

func atOpeningPurchases(t *testing.T) *fixture {
	g := newFixture(t, nil)
	g.draftVitals()
	for range 4 * 7 {
		g.play("post agent andes")
	}
	return g
}

func TestEachPowerPlacesOneVitalMarkerOfEachRival(t *testing.T) {
	g := newFixture(t, nil)
	g.want("na has 40", "su has 40", "ch has 40", "we has 40")
	g.asks(na, "vital")
	g.Refuses("vital egypt", "vital middle-east", "vital brazil")
	g.play("vital congo")
	g.want("congo: su vital")
	g.Equal("the Congo's value", g.place("congo").Value, 4)

	g.asks(su, "vital")
	g.play("vital egypt")
	g.asks(ch, "vital")
	g.Refuses("vital congo", "vital egypt")
	g.play("vital india", "vital japan")
	g.asks(na, "vital")
	g.Refuses("vital afghanistan")
	g.play("vital taiwan", "vital indonesia", "vital israel", "vital korea")
	g.OffersOnly("quick-start", "vital argentina", "vital australia", "vital scandinavia", "vital turkey", "vital yugoslavia")
	g.play("vital turkey", "vital australia", "vital argentina", "vital afghanistan")
	g.Equal("who acts after three rounds", g.Actor(), rules.Chance)
	for _, p := range Powers {
		g.Equal("a power's vital regions", g.sides[p].in[Vital].Len(), 3)
	}
}

func TestSevenCardsAreDealtAndSevenOperativesPlacedClockwise(t *testing.T) {
	g := newFixture(t, nil)
	g.draftVitals()
	for _, p := range Powers {
		g.Equal("a hand", len(g.view(p).Hand), 7)
	}
	for i := range 4 * 7 {
		g.asks(Powers[i%4], "post")
		g.play("post " + []string{"diplomat", "agent"}[i/4%2] + " brazil")
	}
	g.asks(na, "opening")
	g.Equal("North America's pieces", g.place("brazil").Pieces[na], PiecesView{Diplomats: 4, Agents: 3, Strength: 7})
	g.want("na has 40")
}

func TestInSetupOnlyADiplomatNeedsLeaveToEnterAHome(t *testing.T) {
	g := newFixture(t, nil)
	g.draftVitals()
	g.Refuses("post agent na", "post diplomat na", "post agent mediterranean", "post agent deploy")
	g.play("post diplomat su")
	g.asks(su, "permit")
	g.play("refuse")
	g.asks(na, "post")
	g.Refuses("post diplomat su")
	g.play("post agent su", "post diplomat na", "allow")
	g.want("su: na agent", "na: su diplomat")
	g.asks(ch, "post")
}

func TestOpeningPurchasesGoRoundOneAtATime(t *testing.T) {
	g := atOpeningPurchases(t)
	g.Refuses("start factory brazil", "start military brazil", "start military su", "start military north-atlantic", "start faction na", "start factory na")
	g.play("start faction brazil", "start alliance brazil", "start military ch", "pass")
	g.want("na has 37", "su has 33", "ch has 35", "we has 40", "ch: ch military")
	g.Refuses("start faction brazil", "start alliance brazil")
	g.play("start factory brazil", "start factory brazil", "pass")
	g.asks(na, "opening")
	g.Refuses("start factory brazil")
	g.play("start military brazil", "start military brazil", "start military brazil")
	g.want("brazil: na faction factory military military, su alliance factory military", "na has 24", "su has 25")

	g.play("pass", "pass")
	g.Equal("the turn", g.Turn(), 1)
	g.Equal("the first player", g.active(), we)
}

func TestOpeningPurchasesStopAtTwelvePoints(t *testing.T) {
	g := atOpeningPurchases(t)
	g.play("start alliance brazil", "pass", "pass", "pass", "start alliance venezuela", "start alliance philippines", "start alliance middle-east")
	g.want("na has 12")
	g.OffersOnly("quick-start", "pass")
}

func TestAQuickStartAsksNothingBeforeTheFirstTurn(t *testing.T) {
	g := newFixture(t, map[string]string{"start": "quick"})
	for rng := rules.Rand(1); g.Turn() == 0; {
		m, ok := g.Routine(rules.Orders{})
		if g.Actor() == rules.Chance {
			m = rules.Sample(g, g.Moves(nil), &rng)
		} else if !ok {
			t.Fatalf("it asks %q", g.Prompt().Text)
		}
		g.Make(g.Name(m))
	}
	for _, p := range Powers {
		if g.spareOperatives(p) != 0 || g.income(p) == 0 || g.sides[p].points < 12 {
			t.Errorf("%s starts with %+v", g.board.powerID(p), g.view(p).Powers[p])
		}
	}
}

func TestOnePowerCanLeaveTheRestOfItsSetupToABot(t *testing.T) {
	g := newFixture(t, nil)
	g.play("quick-start")
	if !strings.HasPrefix(g.routine(rules.Orders{}), "vital ") {
		t.Fatal("North America is still asked")
	}
	g.play(g.routine(rules.Orders{}))
	g.Equal("the Soviet Union's orders", g.routine(rules.Orders{}), asked)
}

// Diplomat/Agent Set-Up goes "around the table seven times", and permission is asked for each placing.
func TestARefusalInSetupBindsForThatRoundOnly(t *testing.T) {
	g := newFixture(t, nil)
	g.draftVitals()
	g.play("post diplomat su", "refuse", "post agent andes", "post agent andes", "post agent andes", "post agent andes")
	g.play("post diplomat su", "allow")
	g.want("su: na diplomat")
}
