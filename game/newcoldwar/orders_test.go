package newcoldwar

import (
	"testing"

	"brinkmanship/engine/rules"
)

// isAsked reports whether the decision at hand reaches its player under some standing orders.
func (g *fixture) isAsked(choices map[string]string) bool {
	g.T.Helper()
	before := string(g.Snapshot())
	m, routine := g.Routine(rules.Orders{Choices: choices})
	if g.Equal("the position after consulting the orders", string(g.Snapshot()), before); routine {
		g.Equal("the standing order's move", g.Name(m), "pass")
	}
	return !routine
}

func TestAVetoIsOfferedOnlyAgainstALossOrARivalsRegion(t *testing.T) {
	for effects, want := range map[string]bool{
		"take yemen": true, "clear yemen": true, "russia vp -1": true, "rivals prestige -1": true, "penalty 1 yemen": true,
		"russia modifier -1 asia": true, "rivals spin-prestige -1": true, "take guatemala": true, "ally take malaysia": true,
		"pick 1 world\n  advance it": true, "ops 2 middle-east": true, "choose\n  option\n    vp +1\n  option\n    oust yemen": true,

		"vp +5": false, "prestige +2": false, "media +1": false, "take iraq": false, "china vp -3": false, "destabilise cuba": false,
		"pick 2 africa\n  take it": false, "russia take iran": false, "escape-crisis": false,
	} {
		g := setUp(t, "russia: vetoes 2, countries yemen cuba; us: countries mexico panama haiti, hand cis; eu: countries laos thailand")
		g.event(US, effects)
		g.asks(Russia, "veto")
		g.Equal("being asked about "+effects, g.isAsked(nil), want)
	}
}

func TestAPlayerIsAskedAboutItsOwnCardOnlyIfItHadNoChoice(t *testing.T) {
	g := setUp(t, "russia: vetoes 2")
	g.event(Russia, "vp -1\nmedia +2")
	g.Equal("being asked about a chosen event", g.isAsked(nil), false)
	g.reveals("russia ops beslan-massacre")
	g.Equal("being asked about a negative card", g.isAsked(nil), true)
}

func TestOrdersMayAskAlwaysOrOnlyAtAMarkedCard(t *testing.T) {
	g := setUp(t, "russia: vetoes 2, countries indonesia")
	g.reveals("us event atlanta-1996", "eu ops suharto")
	g.Equal("being asked, always", g.isAsked(map[string]string{"vetoes": "always"}), true)
	g.Equal("being asked at another card's mark", g.isAsked(map[string]string{StopAt("suharto"): "on"}), false)
	g.play("pass")
	g.Equal("being asked, never", g.isAsked(map[string]string{"vetoes": "never"}), false)
	g.Equal("being asked at the mark", g.isAsked(map[string]string{"vetoes": "never", StopAt("suharto"): "on"}), true)
}

func TestWhetherAPlayerIsAskedToDeclareTellsTheOthersNothing(t *testing.T) {
	g := setUp(t, "us: objectives pacific-rim, countries"+inAfrica)
	g.finishTurn()
	g.asks(US, "declare")
	g.OffersOnly("pass")
	g.Equal("being asked, alone at the screen", g.isAsked(nil), false)
	_, routine := g.Routine(rules.Orders{SharedScreen: true})
	g.Equal("being passed over at a shared screen", routine, false)
}
