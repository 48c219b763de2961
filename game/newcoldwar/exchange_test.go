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
	g.T.Helper()
	g.openTurn(turn)
	var asked []string
	for g.dealAny(); g.round == 0; g.dealAny() {
		if g.facing(stepGive) || g.facing(stepGift) || g.facing(stepExchange) {
			asked = append(asked, g.next().side.ID()+" "+g.Prompt().Kind)
		}
		g.play(g.Legal()[0])
	}
	return strings.Join(asked, ", ")
}

func (g *fixture) handSizes() (sizes [4]int) {
	for _, p := range Powers {
		sizes[p] = g.powers[p].hand.Len()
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
			g.Equal(fmt.Sprint("the opening of turn ", turn, " in ", scenario), g.opening(turn), asked)
			g.Equal("the size of the hands", g.handSizes(), want.hands)
		}
	}
}

func TestInSolitaireEachBotInTurnIsGivenACard(t *testing.T) {
	for player, bots := range map[Power][3]Power{US: {EU, China, Russia}, China: {US, EU, Russia}} {
		for turn := 1; turn <= 9; turn++ {
			g := startScenario(t, "solo-"+player.ID()).bare(player.ID() + ": vp 0; leftover cis")
			g.Equal("the opening", g.opening(turn), player.ID()+" gift")
			want := [4]int{3, 3, 3, 3}
			want[bots[(turn-1)%3]] = 4
			g.Equal(fmt.Sprint("the size of the hands on turn ", turn), g.handSizes(), want)
		}
	}
}

func TestAlliesChooseTheirSwapsUnseen(t *testing.T) {
	g := setUp(t)
	g.openTurn(2)
	g.draws("tiananmen-square cis farc mugabe suharto mandela gaddafi fujimori")
	g.dealAny()
	g.OffersOnly("give cis", "give farc", "give mugabe")
	g.play("give cis")
	g.OffersOnly("give suharto", "give mandela", "give gaddafi", "give fujimori")
	g.play("give suharto")
	g.until(stepSeal)
	g.want("us: hand tiananmen-square suharto farc mugabe; eu: hand cis mandela gaddafi fujimori")
}

func TestACardExchangedWithTheLeftoversIsDiscarded(t *testing.T) {
	g := setUp(t, "us: prestige -1; eu: vp 19; leftover cis suharto farc")
	g.openTurn(3)
	g.draws("gulf-war kyoto-protocol war-lords mubarak tiananmen-square mandela gaddafi fujimori")
	g.dealAny()
	g.asks(EU, "exchange")
	g.Equal("the pile on show", ruletest.AsWords(g.View(g.seat(EU)).(*View).Offered), "[cis,farc,suharto]")
	g.OffersOnly("discard mandela", "discard gaddafi", "discard fujimori", "pass")
	g.play("discard mandela", "take cis", "pass")

	g.asks(US, "exchange")
	g.play("discard mubarak")
	g.OffersOnly("take suharto", "take farc")
	g.play("take farc")
	g.want(`round 1, leftover suharto, buried mandela mubarak
		eu: hand tiananmen-square cis gaddafi fujimori; us: hand gulf-war kyoto-protocol war-lords farc`)
}

func TestACrisisIsNeverGivenToABot(t *testing.T) {
	g := startScenario(t, "solo-us").bare()
	g.openTurn(2)
	g.draws("tiananmen-square cis farc mugabe")
	g.dealAny()
	g.OffersOnly("gift cis", "gift farc", "gift mugabe")
	g.play("gift farc")
	g.Equal("China's holding the gift", g.powers[China].hand.Has(g.cardNamed("farc")), true)
}

func TestABotDrawsItsCardByLotButLeavesNoCrisisOver(t *testing.T) {
	g := startScenario(t, "three-eu-bot").bare("round 2; eu: hand tiananmen-square cis farc")
	g.choosing(Only(EU))
	g.asks(Nobody, "bot")
	g.OffersOnly("play tiananmen-square", "play cis", "play farc")

	g.bare("round 3; eu: hand tiananmen-square cis").choosing(Only(EU))
	g.OffersOnly("play tiananmen-square")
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
		added := g.deck.Without(before)
		g.Equal("the new decade's being in the deck", g.board.decades[turn/3+1].Without(added).Any(), false)
		g.Equal("the list of older cards that return", ruletest.AsWords(g.board.cardIDList(added.Without(g.board.decades[turn/3+1]))), "[farc,suharto,war-lords]")
	}
}

func TestWithinADecadeThePilesOnlyGrow(t *testing.T) {
	g := setUp(t, "turn 4, played war-lords, leftover suharto; us: hand mugabe")
	g.finishTurn()
	g.want("played war-lords, leftover suharto mugabe")
	g.Equal("a later decade's being dealt", slices.Contains(g.Legal(), "draw macron"), false)
	g.Offers("draw cis", "draw boko-haram")
}

func TestAnEmptyDeckIsRefilledFromTheDiscards(t *testing.T) {
	g := setUp(t, "played war-lords cis")
	g.removed, g.deck = g.deck, Pile{}
	g.finishTurn()
	g.OffersOnly("draw war-lords", "draw cis")
	g.draws("cis war-lords")
	for !g.facing(stepReveal) {
		g.Make(g.Legal()[0])
	}
	g.Make("reveal")
	g.load(g.snapshot())
}
