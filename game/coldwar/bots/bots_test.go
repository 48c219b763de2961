package bots

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/tournament"
	"brinkmanship/game/coldwar"
)

func TestEveryBotFinishesAGame(t *testing.T) {
	for _, p := range All() {
		if err := playOut(p.ID, 1, nil).Audit(); err != nil {
			t.Errorf("%s: %v", p.ID, err)
		}
	}
}

func TestNormalBeatsRandomAndTheYardsticks(t *testing.T) {
	for field, least := range map[string]float64{"random": 0.85, "hoarding": 0.5, "all-factories": 0.5} {
		rating, err := tournament.Plan{Game: coldwar.New(), Games: 12, Jobs: 1, Seed: 1}.Arena(profile("normal"), profile(field))
		if err != nil || rating.Score < least {
			t.Errorf("against %s it scores %.2f, want %.2f (%v)", field, rating.Score, least, err)
		}
	}
}

func TestNormalUsesTheWholeGame(t *testing.T) {
	made := map[string]bool{}
	for seed := range uint64(20) {
		playOut("normal", seed, func(s rules.State, m rules.Move) { made[strings.Fields(s.Name(m))[0]] = true })
	}
	for _, word := range strings.Fields(`buy convert disband move faction alliance factory military-control political-control economic-control
		economic-warfare destabilization insurgency expel degrade expropriate play discard bid seize-all allow ask lend coup assassination offer haggle accept`) {
		if !made[word] {
			t.Errorf("it never played %q", word)
		}
	}
}

func TestNormalDefendsAVitalRegionAndKeepsItsCardOtherwise(t *testing.T) {
	g := position(t, "na action", "india: na alliance, su vital", "su holds doublecross-b")
	g.play("political-control india")
	g.Equal("in its vital region", g.normal(), "play doublecross-b")

	g = position(t, "na action", "afghanistan: na diplomat, su agent", "su holds masterspy")
	g.play("faction afghanistan")
	g.Equal("over a trifle", g.normal(), "pass")
}

func TestNormalStrikesAtTheLeader(t *testing.T) {
	for _, leader := range []string{"su", "ch"} {
		g := position(t, "na action", "india: na agent, su factory, ch factory", leader+" has 90", "na holds economic-warfare-b")
		g.Equal("the move", g.normal(), spellOut("economic-warfare india "+leader+" factory with economic-warfare-b"))
	}
}

func TestNormalBidsUpToAPrice(t *testing.T) {
	const prize = "congo: na faction, ch vital alliance economic-control"
	g := congoVacuum(t, prize, "ch has 0", "na has 200")
	if move := g.normal(); !strings.HasPrefix(move, "bid ") {
		t.Errorf("against a rival that cannot raise it plays %q", move)
	}
	g = congoVacuum(t, prize, "ch has 400", "na has 400")
	g.play("bid 17", "higher", "higher", "higher", "higher", "higher", "higher", "bid 200")
	g.Equal("against a bid of 200", g.normal(), "pass")
}

func TestNormalLendsOnlyWhenItServes(t *testing.T) {
	for stake, want := range map[string]string{"congo: na faction, ch political-control, su vital": "lend", "congo: na faction, su political-control": "refuse"} {
		g := congoVacuum(t, stake, "na links su", "na has 8")
		if g.state.Actor() == 1 {
			g.play("pass")
		}
		g.play("ask su", "amount 2")
		g.Equal(stake, g.normal(), want)
	}
}

func TestNormalAdmitsDiplomatsHomeButNotAnEnemysNorAnyArmy(t *testing.T) {
	for _, c := range []struct {
		piece, place string
		goodwill     string
		want         string
	}{{"diplomat", "su", "0", "allow"}, {"diplomat", "su", "-15", "refuse"}, {"military", "india", "15", "refuse"}} {
		g := position(t, "na maneuver", "deploy: na "+c.piece, "india: na faction, su political-control", "su rates na "+c.goodwill)
		g.play("move "+c.piece+" deploy", "to "+c.place)
		g.Equal(c.piece, g.normal(), c.want)
	}
}

func TestNormalDegradesTheAlliancesWhereItRules(t *testing.T) {
	g := position(t, "na action", "na has 0", "middle-east: na political-control, su alliance")
	g.Equal("the move", g.normal(), "degrade middle-east soviet-union alliance")
}

func TestNormalBuysNoMilitaryThatItWouldNotUse(t *testing.T) {
	bought, idle := 0, 0
	for seed := range uint64(10) {
		playOut("normal", seed, func(state rules.State, next rules.Move) {
			s, m := coldwar.Read(state), coldwar.Unpack(next)
			bought += oneIf(m.Kind == coldwar.MoveBuy && m.Piece == coldwar.Military)
			idle += oneIf(m.Kind == coldwar.MoveManeuvered && s.Side(s.Active()).With(coldwar.Military).Has(coldwar.Deploy) && s.Turn() == 1)
		})
	}
	if bought == 0 || idle > 0 {
		t.Errorf("it bought %d, and left %d in the Deploy box in the first turn", bought, idle)
	}
}
