package bots

import (
	"strings"
	"testing"
)

// Each test here is a position in which the bots once played badly.

func (g *fixture) bothPlay(prefix string) {
	g.T.Helper()
	for _, player := range []string{"normal", "hard"} {
		if move := g.choice(player, 1); !strings.HasPrefix(move, spellOut(prefix)) {
			g.T.Errorf("%s plays %q, want %q", player, move, prefix)
		}
	}
}

func TestAStrandedArmyIsKeptForItsCoup(t *testing.T) {
	facts := []string{"turn 3", "middle-east: na military agent, su political-control economic-control", "na holds coup"}
	g := position(t, "na purchase", facts...)
	for _, player := range []string{"normal", "hard"} {
		g.Equal(player+" disbands it", strings.HasPrefix(g.choice(player, 1), "disband"), false)
	}
	position(t, "na action", facts...).bothPlay("coup middle-east")
}

func TestAnAgentAtARichRegionIsAssassinated(t *testing.T) {
	position(t, "na action", "turn 3", "brazil: na political-control economic-control agent, su agent", "su has 90", "na holds assassination").
		bothPlay("assassination brazil su agent")
}

func TestALostAgentIsBoughtBack(t *testing.T) {
	position(t, "na purchase", "turn 2", "india: su vital economic-control", "su has 90", "na holds economic-warfare-b").bothPlay("buy agent")
}

func TestNothingIsBidForAVacuumThatWouldWinNothing(t *testing.T) {
	congoVacuum(t, "congo: su agent, ch agent", "su has 13", "ch has 13").bothPlay("pass")
}

func TestARunawayLeadersDiplomatIsTurnedAway(t *testing.T) {
	g := position(t, "su maneuver", "deploy: su diplomat", sovietLead)
	g.play("move diplomat deploy", "to na")
	g.bothPlay("refuse")
}

func TestAPowerThatIsOutOfTheRaceIsLeftAlone(t *testing.T) {
	position(t, "na action", "turn 5", "na has 90", "su has 90", "we has 90", "ch has 0", "andes: na agent, ch factory", "na holds economic-warfare-b").bothPlay("done")
}
