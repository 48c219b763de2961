package midnight

import "testing"

// quietYear is setUp with a debt track that does nothing, and a president who
// has nothing to use when he is elected.
func quietYear(t testing.TB, clauses ...string) *fixture {
	t.Helper()
	g := setUp(t)
	g.debtTrack(make([]debtBox, 12)...)
	g.board.president = [6]policy{containment, containment, containment, containment, containment, containment}
	g.set(clauses...)
	return g
}

// finishTurn runs the deck out and rolls a 2 on every die, up to the next decision or draw.
func (g *fixture) finishTurn() {
	g.T.Helper()
	g.runOut()
	g.rollTwos()
}

func (g *fixture) rollTwos() {
	g.T.Helper()
	for g.Prompt().Kind == "dice" {
		g.roll(2)
	}
}

func TestTheEighteenStepsComeInOrder(t *testing.T) {
	g := quietYear(t, `
		turn 5, leader old-guard, reform-cubes 1, embargo 2, war-cards 1, debt 3, oil-production 5+
		usa: markers 2, techs atomic-bomb codebreaking mainframe, intelligence 3, usa-spent 1
		ussr: markers 3, ussr-spies 1
		west-germany: usa 1, usa-nukes 1`)
	g.board.Reform[1].effects = nil
	rolling := func(purpose string, faces ...int) {
		t.Helper()
		g.Equal("the roll", g.Prompt().Text, "Rolling for "+purpose+".")
		g.roll(faces...)
	}
	g.runOut()
	g.want("turn 6, war-cards 0", "usa: markers 1", "ussr: markers 2") // 1, 2
	rolling("the five-year plan", 1)                                   // 3
	rolling("Western trade", 4)                                        // 4
	rolling("a leak of US secrets", 6)                                 // 5
	rolling("the Soviet leadership", 3)                                // 6
	g.want("trade-items farming, leader reformer", "usa: secrets 1")
	g.want("reform-cubes 4, embargo 2") // 7: the new leader's 2, and 1 for winning
	g.play("allow-reform")              // 8
	g.want("reforms 2, embargo 1")      // 9
	g.want("debt 3", "usa: usa-spent 1")
	rolling("the president", 3, 4)   // 10
	g.asks(USA, "research")          // 11 to 16
	g.play("research supercomputer") // 16
	rolling("Soviet oil", 5)         // 17, 18
	g.Logged(
		"End of turn 5", "Each side discards 1 victory marker", "five-year plan", "Western trade", "Leak roll", "Leadership roll",
		"The reform track gains 3 cubes", "The USSR reforms", "1 embargo marker", "President roll", "debt marker moves to box 4",
		"All spies are active again", "Unrest in the USSR rises to 1", "Codebreaking lapses", "The USA has 1 reroll",
		"mainframes", "Soviet oil roll", "Oil Production is shuffled", "Turn 6",
	)
	g.asks(Neither, "draw")
	g.want("usa: usa-spies 1, intelligence 2, rerolls 1, cubes supercomputer 1", "no end-of-turn")
}

func TestTheMainframeCubeGetsNoBonusFromLaterComputers(t *testing.T) {
	g := quietYear(t, "ussr: techs silicon", "usa: techs supercomputer, computing 1")
	g.finishTurn()
	g.asks(USSR, "research")
	g.play("research automation")
	g.asks(USA, "research")
	g.play("research silicon")
	g.asks(Neither, "draw")
	g.want("ussr: cubes automation 1", "usa: cubes silicon 1, computing 1")
}

func TestEndOfTurnDiceCannotBeRerolled(t *testing.T) {
	g := quietYear(t, "usa: intelligence 3, rerolls 2")
	g.runOut()
	for range 5 {
		g.Make("roll 2")
	}
	g.asks(Neither, "draw")
}

func TestOilSalesJoinTheNextDeck(t *testing.T) {
	for _, c := range []struct {
		production string
		dice       []int
		sales      int
	}{{"0", nil, 0}, {"5+", []int{4}, 0}, {"5+", []int{5}, 1}, {"5+", []int{6}, 1}, {"1", nil, 1}, {"2", nil, 2}} {
		g := quietYear(t, "oil-production "+c.production)
		g.runOut()
		g.roll(2, 2, 2, 2, 2)
		g.roll(c.dice...)
		g.asks(Neither, "draw")
		g.inDeck("oil-production", c.sales)
	}
}

func TestOwedMoneyOutlastsTheTurn(t *testing.T) {
	g := quietYear(t, "ussr: owed 1")
	g.finishTurn()
	g.spend(USSR)
	g.OffersOnly("repay")
}

func TestTheLastTurnHasItsSequenceButNoNewLeaderOrDeck(t *testing.T) {
	g := quietYear(t, "turn 9, leader old-guard, reform-cubes 1")
	g.board.Reform[1] = reformBox{Name: "Reform", Cost: 2, Award: true}
	g.runOut()
	g.roll(2, 2, 2, 2, 2)
	g.want("turn 9, leader old-guard, reforms 2, ending minor, winner ussr")
}
