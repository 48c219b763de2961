package newcoldwar

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules/ruletest"
)

// opening deals a turn, and lists who is asked what about cards before its first round.
func (g *fixture) opening(turn int) string {
	g.t.Helper()
	g.openTurn(turn)
	var asked []string
	for g.dealAny(); g.round == 0; g.dealAny() {
		if g.facing(opGive) || g.facing(opGift) || g.facing(opExchange) {
			asked = append(asked, g.next().side.id()+" "+g.Prompt().Kind)
		}
		g.play(g.legal()[0])
	}
	return strings.Join(asked, ", ")
}

func (g *fixture) handSizes() (sizes [4]int) {
	for _, p := range powers {
		sizes[p] = g.powers[p].hand.count()
	}
	return sizes
}

// 2.1.5.1, 6.8 to 6.10. China is last in VP and the US third.
func TestWhoPartsWithACardOnEachTurn(t *testing.T) {
	for scenario, want := range map[string]struct {
		swaps, leftovers string
		hands            [4]int
	}{
		"standard": {"us give, eu give, china give, russia give", "china exchange, china exchange, us exchange", [4]int{4, 4, 4, 4}},
		"three-eu-bot": {"us gift, china gift, russia gift, china give, russia give",
			"china exchange, china exchange, us exchange, us gift, china gift, russia gift", [4]int{4, 4, 4, 4}},
		"three-china-bot": {"us gift, eu gift, russia gift, us give, eu give", "us exchange, us gift, eu gift, russia gift", [4]int{4, 4, 4, 4}},
		"china-eu":        {"", "china exchange, china exchange", [4]int{3, 4, 4, 3}},
	} {
		for turn := 1; turn <= 9; turn++ {
			g := startScenario(t, scenario).bare("china: vp 10; us: vp 15; leftover cis suharto farc mugabe")
			asked := want.swaps
			if turn%3 == 0 {
				asked = want.leftovers
			}
			g.equal(fmt.Sprint("the opening of turn ", turn, " in ", scenario), g.opening(turn), asked)
			g.equal("the size of the hands", g.handSizes(), want.hands)
		}
	}
}

func TestInSolitaireEachBotInTurnIsGivenACard(t *testing.T) {
	for player, bots := range map[power][3]power{us: {eu, china, russia}, china: {us, eu, russia}} {
		for turn := 1; turn <= 9; turn++ {
			g := startScenario(t, "solo-"+player.id()).bare(player.id() + ": vp 0; leftover cis")
			g.equal("the opening", g.opening(turn), player.id()+" gift")
			want := [4]int{3, 3, 3, 3}
			want[bots[(turn-1)%3]] = 4
			g.equal(fmt.Sprint("the size of the hands on turn ", turn), g.handSizes(), want)
		}
	}
}

func TestAlliesChooseTheirSwapsUnseen(t *testing.T) {
	g := setUp(t)
	g.openTurn(2)
	g.draws("tiananmen-square cis farc mugabe suharto mandela gaddafi fujimori")
	g.dealAny()
	g.offersOnly("give cis", "give farc", "give mugabe")
	g.play("give cis")
	g.offersOnly("give suharto", "give mandela", "give gaddafi", "give fujimori")
	g.play("give suharto")
	g.until(opSeal)
	g.want("us: hand tiananmen-square suharto farc mugabe; eu: hand cis mandela gaddafi fujimori")
}

func TestACardExchangedWithTheLeftoversIsDiscarded(t *testing.T) {
	g := setUp(t, "us: prestige -1; eu: vp 19; leftover cis suharto farc")
	g.openTurn(3)
	g.draws("gulf-war kyoto-protocol war-lords mubarak tiananmen-square mandela gaddafi fujimori")
	g.dealAny()
	g.asks(eu, "exchange")
	g.equal("the pile on show", ruletest.AsWords(g.View(g.seat(eu)).(*View).Offered), "[cis,farc,suharto]")
	g.offersOnly("discard mandela", "discard gaddafi", "discard fujimori", "pass")
	g.play("discard mandela", "take cis", "pass")

	g.asks(us, "exchange")
	g.play("discard mubarak")
	g.offersOnly("take suharto", "take farc")
	g.play("take farc")
	g.want(`round 1, leftover suharto, buried mandela mubarak
		eu: hand tiananmen-square cis gaddafi fujimori; us: hand gulf-war kyoto-protocol war-lords farc`)
}

func TestACrisisIsNeverGivenToABot(t *testing.T) {
	g := startScenario(t, "solo-us").bare()
	g.openTurn(2)
	g.draws("tiananmen-square cis farc mugabe")
	g.dealAny()
	g.offersOnly("gift cis", "gift farc", "gift mugabe")
	g.play("gift farc")
	g.equal("China's holding the gift", g.powers[china].hand.has(g.cardNamed("farc")), true)
}

func TestABotDrawsItsCardByLotButLeavesNoCrisisOver(t *testing.T) {
	g := startScenario(t, "three-eu-bot").bare("round 2; eu: hand tiananmen-square cis farc")
	g.choosing(only(eu))
	g.asks(nobody, "bot")
	g.offersOnly("play tiananmen-square", "play cis", "play farc")

	g.bare("round 3; eu: hand tiananmen-square cis").choosing(only(eu))
	g.offersOnly("play tiananmen-square")
}

func TestABotsSpareCardIsLeftOverExceptInSolitaire(t *testing.T) {
	for scenario, want := range map[string]string{"three-eu-bot": "leftover cis, no buried", "solo-us": "no leftover, buried cis"} {
		g := startScenario(t, scenario).bare("eu: hand cis")
		g.finishTurn()
		g.want(want, "eu: no hand")
	}
}

// 3.2
func TestANewDecadeShufflesInAllButTheRemovedCardsAndTheLastLeftovers(t *testing.T) {
	for _, turn := range []int{3, 6} {
		g := setUp(t, fmt.Sprint("turn ", turn), "played war-lords, buried farc, leftover suharto, removed cis; us: hand mugabe; china: hand mandela")
		before := g.deck
		g.finishTurn()
		g.want("no played, no buried, leftover mugabe mandela, removed cis")
		added := g.deck.without(before)
		g.equal("the new decade's being in the deck", g.board.decades[turn/3+1].without(added).any(), false)
		g.equal("the list of older cards that return", ruletest.AsWords(g.board.cardIDList(added.without(g.board.decades[turn/3+1]))), "[farc,suharto,war-lords]")
	}
}

func TestWithinADecadeThePilesOnlyGrow(t *testing.T) {
	g := setUp(t, "turn 4, played war-lords, leftover suharto; us: hand mugabe")
	g.finishTurn()
	g.want("played war-lords, leftover suharto mugabe")
	g.equal("a later decade's being dealt", slices.Contains(g.legal(), "draw macron"), false)
	g.offers("draw cis", "draw boko-haram")
}

func TestAnEmptyDeckIsRefilledFromTheDiscards(t *testing.T) {
	g := setUp(t, "played war-lords cis")
	g.removed, g.deck = g.deck, pile{}
	g.finishTurn()
	g.offersOnly("draw war-lords", "draw cis")
	g.draws("cis war-lords")
	for !g.facing(opReveal) {
		g.apply(g.legal()[0])
	}
	g.apply("reveal")
	g.load(g.snapshot())
}
