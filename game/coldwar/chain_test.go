package coldwar

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// The example of Game Actions.
func TestThreeAssassinationCardsSucceed(t *testing.T) {
	g := position(t, "na action", "brazil: na agent, su diplomat", "na holds assassination assassination", "su holds assassination")
	g.play("assassination brazil su diplomat", "play assassination")
	chain := g.view(we).Chain
	g.Equal("the piles", []any{chain.Success, chain.Failure, chain.Succeeding}, spellOut("[[{assassination na}] [{assassination su}] false]"))
	g.play("play assassination")
	g.want("brazil: na agent", "na has 36", "su has 37")
	g.Equal("the discards", g.view(we).Discards, 3)
}

// The first example of Action Card Play.
func TestEconomicWarfareStopsAFactory(t *testing.T) {
	g := position(t, "na action", "brazil: na faction, ch agent", "ch holds economic-warfare-b", "na holds coup")
	g.play("factory brazil", "play economic-warfare-b", "pass")
	g.want("brazil: na faction, ch agent", "na has 37", "ch has 36")
}

// The second.
func TestTwoMolesAndThenTheMasterspy(t *testing.T) {
	start := func() *fixture {
		g := position(t, "ch action", "brazil: ch agent, su diplomat, we faction", "ch holds assassination", "su holds mole-ch masterspy", "we holds mole-su")
		g.play("assassination brazil su diplomat")
		g.answers(su, "mole-ch")
		g.answers(we, "mole-su")
		return g
	}
	g := start()
	g.play("pass")
	g.want("brazil: ch agent, we faction", "deploy:", "ch has 39", "su has 40", "we has 40")

	g = start()
	g.play("play masterspy")
	g.want("brazil: su diplomat, we faction", "su has 30")
}

func TestThoseWithAPieceThereAreAskedClockwiseFromTheLastCard(t *testing.T) {
	g := position(t, "su action", "egypt: su diplomat, na vital, ch military",
		"na holds doublecross-b coup", "su holds coup", "ch holds coup", "we holds doublecross-b", "ch has 0")
	g.play("faction egypt")
	g.asks(ch, "reply")
	g.play("pass")
	g.asks(na, "reply")
	g.play("play doublecross-b")
	g.asks(su, "reply")
	g.play("pass")
	g.asks(ch, "reply")
	g.play("pass")
	g.asks(su, "action")
	g.want("egypt: su diplomat, na vital, ch military")
}

func TestNothingAnswersTheMasterspyUnlessSetupLetsAMole(t *testing.T) {
	start := func(option string) *fixture {
		g := position(t, "na action", "brazil: na diplomat, su agent", "na holds mole-su mole-ch doublecross-a", "su holds masterspy")
		g.moleBeatsFinal = newFixture(t, map[string]string{"masterspy": option}).moleBeatsFinal
		g.play("faction brazil", "play masterspy")
		return g
	}
	g := start("final")
	g.asks(na, "action")
	g.want("brazil: na diplomat, su agent")

	g = start("mole")
	g.OffersOnly("play mole-su", "pass", "pass-all")
	g.play("play mole-su")
	g.want("brazil: na diplomat faction, su agent")
}

func TestSecurityIsFreeWithMilitaryInTheRegion(t *testing.T) {
	for _, c := range []struct {
		operation, card string
		cost            int
	}{{"destabilization", "security-a", 2}, {"coup", "security-b", 3}, {"insurgency", "security-c", 3}} {
		for piece, want := range map[string]int{"faction": c.cost, "military": 0, "military-control": 0} {
			g := position(t, "na action", "brazil: na agent military, su "+piece, "andes: su military", "na holds "+c.operation, "su holds "+c.card)
			g.play(c.operation+" brazil", "play "+c.card)
			g.Equal(c.card+" with "+piece, 40-g.sides[su].points, want)
		}
	}
}

func TestACardMustBePaidFor(t *testing.T) {
	g := position(t, "na action", "brazil: na diplomat, su agent", "su holds doublecross-b mole-na", "su has 1")
	g.play("faction brazil")
	g.OffersOnly("play mole-na", "pass", "pass-all")
	g.Equal("the reason", g.WhyNot("Play", rules.Target{Kind: rules.Card, ID: "doublecross-b"}), "It costs 2 SP, which is more than you have.")
}

// printedCards is the Action Card Summary. A cost of -1 is a use that the card lacks, and
// answers lists attempts and cards. Moles and the Masterspy answer by other rules.
var printedCards = map[string]struct {
	copies, start, answer int
	answers               string
}{
	"economic-warfare-a": {4, 2, 4, "economic-warfare-a economic-warfare-b"},
	"economic-warfare-b": {8, 1, 4, "factory economic-control"},
	"assassination":      {8, 1, 3, "assassination"},
	"destabilization":    {4, 1, -1, ""},
	"coup":               {4, 3, -1, ""},
	"insurgency":         {4, 5, -1, ""},
	"security-a":         {4, -1, 2, "destabilization"},
	"security-b":         {3, -1, 3, "coup"},
	"security-c":         {2, -1, 3, "insurgency"},
	"doublecross-a":      {6, -1, 5, "doublecross-a doublecross-b doublecross-c"},
	"doublecross-b":      {8, -1, 2, "faction alliance political-control military-control"},
	"doublecross-c":      {4, -1, 3, "security-a security-b security-c"},
	"masterspy":          {1, -1, 10, ""},
	"mole-north-america": {3, -1, 0, ""}, "mole-soviet-union": {3, -1, 0, ""}, "mole-china": {3, -1, 0, ""}, "mole-western-europe": {3, -1, 0, ""},
}

func TestTheSeventyTwoActionCardsAreAsPrinted(t *testing.T) {
	g := position(t, "na action")
	g.Equal("the deck, and its kinds", []int{g.view(na).Deck, len(g.board.cards)}, []int{72, len(printedCards)})
	for id, printed := range printedCards {
		c, start, answer := &g.board.cards[must(g.board.card(id))], -1, -1
		if c.starts != NoAction {
			start = c.StartCost
		}
		if c.isAnswer() {
			answer = c.AnswerCost
		}
		g.Equal(id, []any{c.Copies, start, answer, c.Source}, []any{printed.copies, printed.start, printed.answer, "printed"})
	}
}

func TestEachCardAnswersWhatIsPrintedAndNothingElse(t *testing.T) {
	for _, author := range Powers {
		g := position(t, "na action")
		g.steps().Last().who = author
		check := func(last string) {
			for id, printed := range printedCards {
				want := slices.Contains(strings.Fields(printed.answers), last) || id == "masterspy" || id == "mole-"+g.board.powerID(author)
				g.Equal(id+" against "+g.board.powerID(author)+"'s "+last, g.beats(must(g.board.card(id))), want && last != "masterspy")
			}
		}
		for a := range Assassination {
			g.chain = chain{attempt: Move{Kind: a.Kind()}}
			check(actionFacts[a].id)
		}
		for last := range printedCards {
			g.chain = chain{attempt: Move{Kind: EstablishFaction.Kind()}, length: 1}
			g.chain.plays[0] = play{must(g.board.card(last)), author}
			check(last)
		}
	}
}
