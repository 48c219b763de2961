package coldwar

import "testing"

// The example of The Game Turn.
func TestTheRichestPlaysFirstAndTiesGoBySeat(t *testing.T) {
	g := position(t, "between", "ch has 48", "na has 41", "we has 41", "su has 38")
	for _, p := range []Power{ch, na, we, su} {
		g.Equal("the player", g.active(), p)
		g.quietTurn()
	}
	g.Equal("the phase", g.phaseID(), "growth")
}

func TestEqualPowersPlayClockwiseFromNorthAmerica(t *testing.T) {
	g := position(t, "between")
	for _, p := range []Power{na, su, ch, we} {
		g.Equal("the player", g.active(), p)
		g.quietTurn()
	}
}

func TestSpendingOutOfTurnChangesTheOrder(t *testing.T) {
	g := position(t, "ch action", "na has 41", "we has 41", "su has 38", "brazil: ch faction, na agent", "na holds economic-warfare-b")
	g.Equal("the order", g.view(Nobody).Order, spellOut("[na we su]"))
	g.play("factory brazil", "play economic-warfare-b")
	g.Equal("the order", g.view(Nobody).Order, spellOut("[we su na]"))
	g.play("done")
	g.Equal("the next player", g.active(), we)
}

func TestThePhasesRunInOrderAndNeverBack(t *testing.T) {
	g := position(t, "na event", "brazil: na diplomat")
	g.Equal("the phase", g.phaseID(), "event")
	g.play("event coffee-boom")
	g.asks(na, "purchase")
	g.Refuses("move diplomat brazil", "faction brazil")
	g.play("done")
	g.asks(na, "maneuver")
	g.Refuses("buy agent", "faction brazil")
	g.play("done")
	g.asks(na, "action")
	g.OffersOnly("faction brazil", "done")
}
