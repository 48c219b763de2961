package bots

import (
	"strings"
	"testing"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/game/coldwar"
)

// Each test here is a position in which the bots once played badly.

var soundPlayers = []string{"normal", "hard", "expert"}

func (g *fixture) allPlay(prefix string) {
	g.T.Helper()
	for _, player := range soundPlayers {
		if move := g.choice(player, 1); !strings.HasPrefix(move, spellOut(prefix)) {
			g.T.Errorf("%s plays %q, want %q", player, move, prefix)
		}
	}
}

func TestAStrandedArmyIsKeptForItsCoup(t *testing.T) {
	facts := []string{"turn 3", "middle-east: na military agent, su political-control economic-control", "na holds coup"}
	g := position(t, "na purchase", facts...)
	for _, player := range soundPlayers {
		g.Equal(player+" disbands it", strings.HasPrefix(g.choice(player, 1), "disband"), false)
	}
	position(t, "na action", facts...).allPlay("coup middle-east")
}

func TestAnAgentAtARichRegionIsAssassinated(t *testing.T) {
	position(t, "na action", "turn 3", "brazil: na political-control economic-control agent, su agent", "su has 90", "na holds assassination").
		allPlay("assassination brazil su agent")
}

func TestALostAgentIsBoughtBack(t *testing.T) {
	// The expert pays to hinder a leader only where it has something of its own at stake.
	g := position(t, "na purchase", "turn 2", "india: su vital economic-control", "su has 90", "na holds economic-warfare-b")
	for _, player := range []string{"normal", "hard"} {
		g.Equal(player+"'s move", g.choice(player, 1), "buy agent")
	}
	position(t, "na purchase", "turn 2", "india: na vital, su economic-control", "su has 90", "na holds economic-warfare-b").allPlay("buy agent")
}

func TestNothingIsBidForAVacuumThatWouldWinNothing(t *testing.T) {
	congoVacuum(t, "congo: su agent, ch agent", "su has 13", "ch has 13").allPlay("pass")
}

func TestARunawayLeadersDiplomatIsTurnedAway(t *testing.T) {
	g := position(t, "su maneuver", "deploy: su diplomat", sovietLead)
	g.play("move diplomat deploy", "to na")
	g.allPlay("refuse")
}

func TestAPowerThatIsOutOfTheRaceIsLeftAlone(t *testing.T) {
	position(t, "na action", "turn 5", "na has 90", "su has 90", "we has 90", "ch has 0", "andes: na agent, ch factory", "na holds economic-warfare-b").allPlay("done")
}

func TestARichVacuumIsBidFor(t *testing.T) {
	congoVacuum(t, "congo: na faction, ch vital alliance economic-control", "ch has 0").allPlay("bid")
}

func TestAnArmyIsNotLeftToTakeTheMiddleEast(t *testing.T) {
	g := position(t, "na action", "turn 2", "middle-east: na faction military agent, su agent", "su holds doublecross-b")
	g.play("military-control middle-east")
	g.allPlay("play doublecross-b")
}

func TestTheLastPointsAreNotSpentOnATrifle(t *testing.T) {
	position(t, "na action", "turn 6", "na has 3", "andes: na diplomat", "na holds doublecross-b").allPlay("done")
}

func TestOpeningsDiffer(t *testing.T) {
	for _, player := range soundPlayers {
		openings := map[coldwar.Places]bool{}
		for seed := range uint64(4) {
			s, rng := must(coldwar.New().New(rules.Setup{}, nil)), rules.Stream(seed, 0)
			for s.Turn() == 0 {
				m := rules.Sample(s, s.Moves(nil), &rng)
				if s.Actor() != rules.Chance {
					m = bot.Decide(profile(player).Play, s, &rng, bot.FirstSight)
				}
				s.Apply(m, nil)
			}
			openings[coldwar.Read(s).Side(0).Influence()] = true
		}
		if len(openings) < 3 {
			t.Errorf("%s has %d openings in four games", player, len(openings))
		}
	}
}

// A link takes a diplomat in each home (rulebook, Diplomatic Links), and without one a visit only earns the visitor cards.
func TestADiplomatIsAdmittedOnlyWhereALinkCanComeOfIt(t *testing.T) {
	for envoy, answer := range map[string]string{"su: na diplomat": "allow", "su: na agent": "refuse"} {
		g := position(t, "su maneuver", "deploy: su diplomat", envoy)
		g.play("move diplomat deploy", "to na")
		g.allPlay(answer)
	}
}
