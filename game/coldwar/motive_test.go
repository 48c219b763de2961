package coldwar

import "testing"

func TestAPostAbroadHasAReason(t *testing.T) {
	g := position(t, "na maneuver")
	g.Equal("an agent's", g.state.unitMotive(na, Agent, ch.Home()), "Earns you a card whenever an event names China, which cannot refuse an agent.")
	g.Equal("a diplomat's", g.state.unitMotive(na, Diplomat, ch.Home()), "Earns you a card whenever an event names China, and is half of a diplomatic link.")
	g.Equal("one at home", g.state.unitMotive(na, Agent, na.Home()), "")
}
