package midnight

import (
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// ordered checks the move that standing orders, written "id=value", "shared" or "away",
// make for the player. An empty name means that the player is asked.
func (g *fixture) ordered(want string, settings ...string) {
	g.T.Helper()
	orders := rules.Orders{Choices: map[string]string{}}
	for _, setting := range settings {
		id, value, _ := strings.Cut(setting, "=")
		orders.Choices[id], orders.SharedScreen = value, orders.SharedScreen || id == "shared"
		orders.Away = orders.Away || id == "away"
	}
	got := ""
	if m, ok := g.Routine(orders); ok {
		got = g.Name(m)
	}
	g.Equal("the routine move at "+g.Prompt().Text, "«"+got+"»", "«"+want+"»")
}

func TestWhenARerollIsOfferedByDefault(t *testing.T) {
	for _, c := range []struct {
		name, clauses, script string
		dice                  []int
		asked                 bool
	}{
		{"my failed action", "", "influence-roll usa iran", []int{5}, true},
		{"not my success", "", "influence-roll usa iran", []int{6}, false},
		{"not their failure", "turkey: usa 1", "influence-roll ussr turkey", []int{5}, false},
		{"their success that takes control", "turkey: usa 1", "influence-roll ussr turkey", []int{6}, true},
		{"not one that leaves it", "turkey: usa 2", "influence-roll ussr turkey", []int{6}, false},
		{"an event that starts my crisis", "usa: unrest 2", "roll\n  on 6\n    unrest usa +1", []int{6}, true},
		{"not one that falls short", "usa: unrest 1", "roll\n  on 6\n    unrest usa +1", []int{6}, false},
		{"an event that starts a coup", "iran: usa 1, unrest 1", "roll\n  on 6\n    unrest iran +1", []int{6}, true},
		{"an event that starts a war", "iran: usa 1", "roll\n  on 6\n    war iran +1", []int{6}, true},
		{"the die that decides their coup", "iran: usa 1", "coup iran", []int{6, 4}, true},
		{"not a coup that one die cannot change", "iran: usa 1", "coup iran", []int{5, 5}, false},
		{"my coup that falls short", "iran: ussr 1", "coup iran", []int{4, 1}, true},
		{"not my coup that succeeds", "iran: ussr 1", "coup iran", []int{5, 1}, false},
		{"my miss in a war", "iran: war 2", "fight iran", []int{6, 1}, true},
		{"their hit in a war", "iran: ussr 1, war 2", "fight iran", []int{6, 1}, true},
		{"not their miss", "iran: ussr 1, war 2", "fight iran", []int{5, 1}, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := setUp(t, "usa: rerolls 1", c.clauses)
			g.run(c.script)
			g.roll(c.dice...)
			g.asks(USA, "reroll")
			g.ordered(map[bool]string{false: "keep"}[c.asked])
			g.ordered("", "rerolls=always")
			g.ordered("keep", "rerolls=never")
		})
	}
}

func TestACardThatChangesNothingOfMineAdvancesByItself(t *testing.T) {
	for script, move := range map[string]string{
		"unrest iran +1": "resolve", "unrest usa +1": "resolve", "debt +1": "resolve",
		"unrest iraq +1": "", "unrest ussr +1": "", "invest ussr iran 1": "", "embargo +1": "",
	} {
		g := setUp(t, "iraq: ussr 1")
		g.drawEvent(Neither, script)
		g.asks(USSR, "before-card")
		g.ordered(move, "cards=usual")
		g.ordered("", "cards=always")
		g.ordered("resolve", "cards=never")
		g.fate = leaves
		g.ordered(move, "cards=once")
	}
}

func TestAnOrderStopsACardOnlyForNews(t *testing.T) {
	for _, c := range []struct {
		name, script string
		fate         fate
		move         string
	}{
		{"a one-off event", "unrest ussr +1", leaves, ""},
		{"a card that comes every turn", "unrest ussr +1", cycles, "resolve"},
		{"one that asks me at once", "pick ussr 1 world\n  unrest it +1", leaves, "resolve"},
		{"one that asks my rival", "pick usa 1 world\n  unrest it +1", leaves, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := setUp(t, "iraq: ussr 1")
			g.drawEvent(Neither, c.script)
			g.fate = c.fate
			g.ordered(c.move, "cards=once")
			g.ordered("", "cards=usual")
		})
	}
}

func TestByDefaultACardStopsOnlyForAThreatToACountryOfMine(t *testing.T) {
	for script, move := range map[string]string{
		"roll\n  on 6\n    government iraq democratic": "", "coup iraq": "", "coup iran": "resolve", "unrest ussr +1": "resolve",
	} {
		g := setUp(t, "iraq: communist, ussr 1")
		g.drawEvent(Neither, script)
		g.fate = leaves
		g.ordered(move)
	}
}

func TestPeopleAtOneScreenAreStoppedOnceForACard(t *testing.T) {
	g := setUp(t)
	g.drawEvent(Neither, "unrest ussr +1")
	g.ordered("resolve", "shared")
	g.Make("resolve")
	g.ordered("", "shared")
}

func TestACardStopsWhileASpyCanStillAct(t *testing.T) {
	g := setUp(t, "iran: usa-spies 1")
	g.drawEvent(USA, "unrest ussr +1")
	g.Make("resolve")
	g.ordered("", "cards=never")
	g.ordered("", "cards=usual")
	g.ordered("resolve")
	g.Make("resolve")
	g.asks(USA, "after-card")
	g.ordered("")
	g.play("use-spy iran", "subvert iran", "roll 1", "roll 1")
	g.ordered("done")
}

func TestFollowUpsToInvestmentShareOnePanel(t *testing.T) {
	g := setUp(t, "iran: destroyed 1", "turkey: unrest 1")
	g.spend(USA, "action two-investments", "invest iran", "invest turkey")
	g.OffersOnly("trade-roll iran", "calm turkey", "done")
	g.ordered("")
}

func TestTheGameStopsBeforeTheLastCard(t *testing.T) {
	g := setUp(t, "deck soviet-money us-money", "president civil-rights", "usa: unrest 1")
	g.spend(USA, "action two-investments", "invest iran", "invest iran")
	g.asks(USSR, "last-call")
	g.OffersOnly("continue")
	g.ordered("continue")
	g.ordered("continue", "shared")
	g.ordered("", "shared", "last-card=always")
	g.ordered("continue", "last-card=never")
	g.Make("continue")
	g.ordered("")
	g.ordered("", "shared")
}

func TestReactionsAreOfferedWhenTheyWouldHelp(t *testing.T) {
	for high, move := range map[int]string{3: "pass", 4: "", 5: "", 6: ""} {
		g := frontier(t, "naval 1")
		g.run("aggression ussr minor")
		g.play("attack iran")
		g.roll(high, 2)
		g.asks(USA, "navy")
		g.ordered(move)
		g.ordered("", "reactions=always")
		g.ordered("pass", "reactions=never")
	}
	for _, c := range []struct {
		worth int8
		high  int
		move  string
	}{{1, 3, ""}, {2, 3, "pass"}, {2, 4, ""}} {
		g := setUp(t, "iran: communist, ussr 1")
		g.factories("iran", c.worth)
		g.run("coup iran")
		g.roll(c.high, 1)
		g.asks(USSR, "crackdown")
		g.ordered(c.move)
	}
}

func TestOnlyAForcedMoveMakesItselfOtherwise(t *testing.T) {
	g := setUp(t, "usa: owed 1")
	g.spend(USA)
	g.ordered("repay")
	g.play("repay")
	g.spend(USA)
	g.ordered("")
}
