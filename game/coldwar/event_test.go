package coldwar

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

func TestAnEventDealsOneCardForEachNamedHome(t *testing.T) {
	g := position(t, "ch event", "su: na diplomat agent, ch agent", "we: na agent")
	g.play("event airlift-to-israel")
	g.asks(ch, "draw")
	g.OffersOnly("draw 1", "pass")
	g.play("draw 1", "deal coup")
	g.asks(na, "draw")
	g.OffersOnly("draw 2", "draw 1", "pass")
	g.play("draw 2", "deal masterspy", "deal mole-su")
	g.asks(ch, "purchase")
	g.want("ch holds coup", "na holds masterspy mole-su", "su holds", "we holds")
}

func TestInstantIncomeIsPaidOnTopOfTheGrowthTurns(t *testing.T) {
	g := position(t, "na event", "australia: we vital, na factory, su economic-control", "scandinavia: we vital, na factory")
	g.play("event ore-and-timber")
	g.want("na has 48", "su has 48", "we has 40")
	g.Equal("North America's coming income", g.view(na).Powers[na].Income.Total, 8)
}

func TestNoIncomeNeedsIndustryAndStopsInstantIncome(t *testing.T) {
	g := position(t, "na event", "middle-east: su factory", "egypt: su faction")
	g.play("event canal-closed")
	g.Equal("no income in the Middle East and in Egypt", []bool{g.place("middle-east").NoIncome, g.place("egypt").NoIncome}, "[true false]")
	g.play("done", "done", "done", "event oil-price-rise")
	g.want("su has 40")
}

func TestIndustryCanBeBuiltUnderANoIncomeMarker(t *testing.T) {
	g := position(t, "na event", "middle-east: su factory, na faction")
	g.play("event canal-closed", "done", "done", "factory middle-east")
	g.want("middle-east: su factory, na faction factory")
	g.Equal("its income", g.income(na), 0)
}

func TestAVitalRegionRisesToSixOnAListedTurn(t *testing.T) {
	for turn, want := range map[string]int{"turn 2": 4, "turn 3": 6, "turn 6": 6} {
		g := position(t, "na event", turn, "israel: na vital")
		g.play("event airlift-to-israel")
		g.Equal("Israel on "+turn, g.place("israel").Value, want)
	}
	g := position(t, "na event", "turn 3")
	before := g.place("israel").Value
	g.play("event airlift-to-israel")
	g.Equal("Israel without a marker", g.place("israel").Value, before)
}

func TestMessagesAreResolvedFromTheTop(t *testing.T) {
	g := position(t, "na event", "turn 4", "ch: na agent", "australia: we vital, na factory", "taiwan: na agent", "na has 16")
	g.play("event ore-and-timber")
	g.asks(na, "draw")
	g.want("na has 16")
	g.play("pass", "claim")
	g.want("na has 0", "taiwan: na agent political-control")
}

// endingOn puts a Game Ends card in its box.
func (g *fixture) endingOn(id string) {
	e := must(g.board.event(id))
	g.drawn[e], g.endsAfter = true, g.board.events[e].Ends
}

func TestTheGameEndsAfterTheGrowthTurnOfTheTopmostCard(t *testing.T) {
	g := position(t, "na event", "turn 8")
	g.play("event game-ends-8")
	g.asks(na, "purchase")
	g.finishTurn()
	g.Equal("the ending", []any{g.over(), g.Turn(), g.Result().Ending}, "[true 8 scheduled]")
}

// The example of The Event Phase.
func TestTheTurnSevenCardOnTurnEightEndsTheGameAtOnce(t *testing.T) {
	g := position(t, "su event", "turn 8", "middle-east: we factory")
	g.play("event game-ends-7")
	g.Equal("the phase", g.phaseID(), "growth")
	g.passWhile(StepDraw)
	g.want("we has 45")
	g.Equal("the ending", []any{g.over(), g.Result().Winners, g.Result().Ending}, "[true [3] sudden]")
}

// The example of Ending and Winning the Game.
func TestALaterCardPostponesTheEnd(t *testing.T) {
	g := position(t, "na event", "turn 7")
	g.endingOn("game-ends-7")
	g.play("event game-ends-10")
	g.finishTurn()
	g.Equal("the turn, and the last", []int{g.Turn(), g.view(na).End.Turn}, "[8 10]")
}

// The example of The Event Phase has the turn 8 card on top in turn 9, which cannot be.
func TestAReshuffleReturnsEveryEventButTheCardDrawn(t *testing.T) {
	g := position(t, "na event", "turn 9")
	g.endingOn("game-ends-12")
	g.quietTurn()
	g.play("event game-ends-10")
	v := g.view(na)
	g.Equal("the deck", len(v.EventDeck), 49)
	g.Equal("the cards out of it", v.EventsSeen, "[game-ends-10]")
	g.Equal("the endings that can come", v.End.InDeck, "[7 8 12]")
}

func TestOnOtherTurnsADrawnEventStaysOut(t *testing.T) {
	g := position(t, "na event", "turn 4")
	g.play("event coffee-boom", "done", "done", "done", "event game-ends-8", "done", "done", "done")
	g.Equal("the deck", len(g.Legal()), 48)
	g.Refuses("event coffee-boom", "event game-ends-8")
}

// Each message of each event is given the pieces and the turn that it needs.
func TestEveryMessageOfEveryEventCanFire(t *testing.T) {
	b := builtIn().board
	for _, e := range b.events {
		fire := func(turn int8, facts ...string) *fixture {
			g := position(t, "na event", facts...)
			g.turn = turn
			g.play("event " + e.ID)
			return g
		}
		for _, home := range e.Draw {
			guest := must(b.power(home)).After(1)
			fire(1, home+": "+b.powerID(guest)+" agent").asks(guest, "draw")
		}
		for _, id := range e.Income {
			g := fire(1, id+": su factory")
			g.Equal(e.ID+"'s income", g.sides[su].points-40, g.place(id).Value)
		}
		for _, id := range e.NoIncome {
			g := fire(1, id+": su factory")
			g.Equal(e.ID+"'s marker", g.place(id).NoIncome, true)
		}
		for _, turn := range e.Increase.Turns {
			g := fire(turn, e.Increase.Region+": "+b.places[e.Increase.at].Vital+" vital")
			g.Equal(e.ID+"'s increase", g.place(e.Increase.Region).Value, 6)
		}
		for _, turn := range e.Vacuum.Turns {
			fire(turn, e.Vacuum.Region+": su agent, ch faction").asks(su, "bid")
		}
		if e.Ends != 0 {
			g := fire(1)
			g.Equal(e.ID+"'s turn", g.view(na).End.Turn, strings.TrimPrefix(e.ID, "game-ends-"))
		}
	}
}

func TestGamesLastSevenToTwelveTurnsAsOftenAsForecast(t *testing.T) {
	const games = 1500
	var ended [lastTurn + 1]int
	s, opening := new(state), must(New().New(rules.Setup{}, nil))
	var moves []rules.Move
	for seed := range uint64(games) {
		s.CopyFrom(opening)
		for rng := rules.Stream(seed, 0); !s.over(); s.Apply(rules.Sample(s, moves, &rng), nil) {
			moves = s.Moves(moves[:0])
		}
		ended[s.turn]++
	}
	if slices.Max(ended[:7]) > 0 || slices.Min(ended[7:]) == 0 {
		t.Errorf("the games that ended on each turn from 0 number %v", ended)
	}
	for _, odds := range opening.View(rules.Nobody).(*View).End.Odds {
		if percent := 100 * ended[odds.Turn] / games; percent < odds.Percent-4 || percent > odds.Percent+4 {
			t.Errorf("%d%% of games ended on turn %d, and the table says %d%%", percent, odds.Turn, odds.Percent)
		}
	}
}
