package coldwar

import (
	"testing"

	"brinkmanship/engine/rules"
)

func (g *fixture) record(p Power) []int {
	v := g.view(Nobody).Powers[p]
	return []int{v.Kept, v.Broken}
}

func TestADealPaysAtOnceAndRecordsItsPromise(t *testing.T) {
	g := position(t, "na action", "na links ch")
	g.play("offer ch", "term keep-out egypt", "term points 5")
	g.asks(ch, "consider")
	g.Equal("the prompt", g.Prompt().Text, "China: North America offers to pay 5 SP, if China will leave Egypt alone.")
	g.play("accept")
	g.want("na has 35", "ch has 45")
	g.Equal("what a spectator sees", g.view(Nobody).Promises, spellOut("[{ch na keep-out egypt leave Egypt alone 1 false}]"))
	g.asks(na, "action")
	g.Refuses("offer ch")
	g.Offers("offer su")
}

func TestPointsNeedALinkAndThePointsToPay(t *testing.T) {
	g := position(t, "na action", "na links ch", "ch has 4")
	g.play("offer su")
	g.Refuses("term points 2", "term against su", "term against na", "term keep-out ch")
	g.play("pass", "offer ch")
	g.Offers("term points 2")
	g.Refuses("term points 5")
}

func TestAnOfferCanBeHaggledOverOnce(t *testing.T) {
	g := position(t, "na purchase", "na links ch")
	g.play("offer ch", "term against su", "term points 2", "haggle", "term points 10")
	g.asks(na, "consider")
	g.OffersOnly("accept", "refuse")
	g.play("accept")
	g.want("na has 30", "ch has 50")

	g = position(t, "na purchase", "na links ch")
	g.play("offer ch", "term points 10", "term nothing", "haggle", "term points 2", "accept")
	g.want("na has 42", "ch has 38")
}

func TestAPromiseBarsNoMoveButItsBreachIsShown(t *testing.T) {
	for _, c := range []struct {
		term, move string
		broken     int
	}{
		{"keep-out egypt", "faction egypt", 1},
		{"keep-out egypt", "faction brazil", 0},
		{"entry", "expel na ch diplomat", 1},
		{"entry", "expel na su diplomat", 0},
		{"against su", "assassination egypt ch agent", 1},
		{"against su", "assassination egypt su agent", 0},
	} {
		g := position(t, "na action", "egypt: na diplomat agent, ch agent, su agent", "brazil: na diplomat", "na: ch diplomat, su diplomat", "na holds assassination")
		g.play("offer ch", "term against we", "term "+c.term, "accept")
		if c.broken > 0 {
			g.Shows(c.move, "Breaks your promise to China")
		}
		g.play(c.move)
		g.Equal(c.term+", then "+c.move, g.record(na), []int{0, c.broken})
		g.Equal("China is still bound", g.hasPromised(ch, na, JoinAgainst), c.broken == 0)
	}
}

func TestAPromiseCanBeBrokenOutOfTurn(t *testing.T) {
	g := position(t, "na maneuver", "deploy: na diplomat", "egypt: na faction, ch agent", "ch holds doublecross-b")
	g.play("offer ch", "term entry", "term entry", "accept", "move diplomat deploy", "to ch", "refuse")
	g.Logged("China breaks its promise to North America to let North America's pieces in.")

	g = position(t, "na action", "egypt: na faction, ch agent", "ch holds doublecross-b")
	g.play("offer ch", "term keep-out egypt", "term entry", "accept", "alliance egypt", "play doublecross-b")
	g.Logged("China breaks its promise to North America to leave Egypt alone.")
}

func TestAPromiseLapsesAfterThePartnersNextTurn(t *testing.T) {
	for partnerHasPlayed, kept := range map[bool]int{false: 1, true: 0} {
		g := position(t, "na purchase")
		g.played.Put(ch, partnerHasPlayed)
		g.play("offer ch", "term against su", "term against su", "accept")
		g.finishTurn()
		g.Equal("the record after turn 1", g.record(ch), []int{kept, 0})
		g.Equal("the promises that stand", len(g.view(Nobody).Promises), 2-2*kept)
	}
}

func TestOffersCanBeRefusedByAStandingOrder(t *testing.T) {
	g := position(t, "na action")
	g.play("offer ch", "term entry", "term nothing")
	g.Equal("by default", g.routine(rules.Orders{}), asked)
	g.Equal("by order", g.routine(ordering("offers", "never")), "refuse")
}

func TestAReplyThatMakesTheTermsMutualSaysSo(t *testing.T) {
	g := position(t, "na purchase", "na links ch")
	g.play("offer ch", "term against su", "term points 2", "haggle", "term against su")
	g.Logged("China proposes instead that they both join against the Soviet Union.")
}
