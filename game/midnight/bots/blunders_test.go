package bots

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/game/midnight"
)

// Each test here is a position in which the bots once played badly.

var soundPlayers = []string{"normal", "hard", "expert"}

func TestBotsDefendARichCountryThatOneRollCouldTake(t *testing.T) {
	for _, id := range soundPlayers {
		g := opening(t, "1946", "countries.japan = {occupied = false, trade = [], ussrInvestment = 3}")
		g.Make("draw us-money")
		g.Make(g.advice(id))
		if move := g.advice(id); move != "invest japan" && move != "influence japan" {
			t.Errorf("%s played %q", id, move)
		}
	}
}

func TestBotsSilenceTheReformThatWouldBreakUpTheUnion(t *testing.T) {
	for _, id := range soundPlayers {
		g := opening(t, "1986", "reforms = 5\nreformCubes = 6\nsteps = ['censorship ussr', 'reform-check']")
		g.Equal(id+"'s move", g.advice(id), "censor")
	}
}

// finishCard has a bot play both sides up to the next draw, with every die a 1, and returns their moves.
func (g *fixture) finishCard(id string) (moves string) {
	for midnight.TableOf(g.state).Pending(0).Kind != drawStep {
		move := "roll 1"
		if g.state.Actor() != rules.Chance {
			move = g.advice(id)
		}
		g.Make(move)
		moves += move + "; "
	}
	return moves
}

func TestBotsCalmARichAllyOnTheEdgeOfACoup(t *testing.T) {
	// In the first turn the normal bot still puts its first computer ahead.
	for turn, players := range map[string][]string{"1": {"hard", "expert"}, "7": soundPlayers} {
		for _, id := range players {
			g := setUp(t, "turn = "+turn+"\ncountries.japan = {usa = 1, unrest = 3}")
			g.Make("draw us-money")
			if moves := g.finishCard(id); !strings.Contains(moves, "calm japan") {
				t.Errorf("in turn %s, %s played %s", turn, id, moves)
			}
		}
	}
}

func TestTheExpertLaunchesOnlyWhenItWouldLose(t *testing.T) {
	for markers, want := range map[string]string{"3": "launch", "2": "stand-down"} {
		g := opening(t, "cuba", "steps = ['close-game']\nussr.markers = "+markers)
		g.Equal("its move against "+markers+" hammers", g.advice("expert"), want)
	}
}

func TestHardGarrisonsASatelliteThatGlasnostWouldTake(t *testing.T) {
	for cubes, want := range map[string]bool{"7": true, "0": false} {
		g := setUp(t, "turn = 7\nleader = 'reformer'\nreforms = 3\nreformCubes = "+cubes+"\ncountries.east-germany = {ussr = 1}")
		g.Make("draw soviet-money")
		if moves := g.finishCard("hard"); strings.Contains(moves, "occupy east-germany") != want {
			t.Errorf("with %s reform cubes it played %s", cubes, moves)
		}
	}
}

func TestHardDoesNotChipAtANuclearLeadThatIsEasilyRebuilt(t *testing.T) {
	g := setUp(t, `turn = 3
		usa = {markers = 2, techs = ['icbm'], pool.bomber = 5, box = {bomber = 2, icbm = 1}}
		ussr = {techs = ['icbm', 'supercomputer', 'tractors', 'jets', 'carriers'], pool = {bomber = 4, icbm = 5}}`)
	g.Make("draw soviet-money")
	if moves := g.finishCard("hard"); strings.Contains(moves, "cancel") {
		t.Errorf("it played %s", moves)
	}
}
