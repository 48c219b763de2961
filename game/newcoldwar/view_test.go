package newcoldwar

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
)

// sight is all that a seat is shown: who is to act, its view, its log, and any decision of its own.
func (g *fixture) sight(seat rules.Seat) string {
	g.T.Helper()
	seen := []any{g.Actor(), g.View(seat), slices.DeleteFunc(slices.Clone(g.Record.Entries), func(e rules.Entry) bool { return !e.Audience.Includes(seat) })}
	if g.Actor() == seat {
		m, routine := g.Routine(rules.Orders{})
		seen = append(seen, g.Prompt(), m, routine)
		for _, m := range g.Moves(nil) {
			seen = append(seen, g.Name(m), g.Describe(m))
		}
	}
	data, err := json.Marshal(seen)
	g.check(err)
	return string(data)
}

// Each story is told twice, with another secret in place of its first argument. Only those
// who share the secret may see a difference, and a bot's redeal must be the same for the rest.
func TestWhatASeatCannotSeeNeverChangesItsView(t *testing.T) {
	sealing := func(g *fixture, move string) {
		g.set("eu: reserve 1, hand schengen-area cis tiananmen-square; us: hand farc; china: hand mugabe")
		g.choosing(Only(EU) | Only(China))
		g.play(move)
	}
	swapping := func(g *fixture, id string) {
		g.openTurn(2)
		g.draws("cis farc mugabe suharto")
		g.draws("gulf-war mandela gaddafi fujimori kyoto-protocol war-lords mubarak peace-talks")
		g.draws("atlanta-1996 schengen-area balkan-wars chechen-war")
		g.play("give " + id)
	}
	exchanging := func(g *fixture, moves string) {
		g.set("russia: vp 10, known cis; eu: vp 15; us: known suharto; leftover cis suharto farc")
		g.openTurn(3)
		g.draws("gulf-war mandela gaddafi fujimori kyoto-protocol war-lords mubarak peace-talks")
		g.draws("atlanta-1996 schengen-area balkan-wars chechen-war mugabe pope-visits-cuba gulf-monarchies coup-attempt")
		g.play(strings.Split(moves, ", ")...)
	}
	for name, c := range map[string]struct {
		scenario string
		story    func(*fixture, string)
		secrets  [2]string
		sharedBy PowerSet
	}{
		"a hand":          {"standard", func(g *fixture, id string) { g.openTurn(2); g.draws("cis farc mugabe " + id) }, [2]string{"suharto", "tiananmen-square"}, Only(US)},
		"a bot's hand":    {"solo-us", func(g *fixture, id string) { g.set("china: hand " + id) }, [2]string{"suharto", "cis"}, 0},
		"a sealed card":   {"standard", sealing, [2]string{"ops cis", "event tiananmen-square"}, Only(EU)},
		"a sealed mode":   {"standard", sealing, [2]string{"ops schengen-area", "event schengen-area"}, Only(EU)},
		"a reserve":       {"standard", sealing, [2]string{"ops cis", "ops cis reserve"}, Only(EU)},
		"a promised card": {"standard", swapping, [2]string{"cis", "farc"}, Only(US)},
		"a swapped card": {"standard", func(g *fixture, id string) {
			swapping(g, id)
			g.play("give mandela", "give mubarak", "give balkan-wars")
		}, [2]string{"cis", "farc"}, Blue.members()},
		"a gift": {"three-china-bot", func(g *fixture, id string) {
			g.openTurn(2)
			g.draws("cis farc mugabe suharto mandela")
			g.dealAny()
			g.play("gift " + id)
		}, [2]string{"cis", "farc"}, Only(US)},
		"a leftover":       {"standard", func(g *fixture, id string) { g.set("china: hand " + id); g.finishTurn() }, [2]string{"cis", "farc"}, Only(China)},
		"a discard":        {"standard", exchanging, [2]string{"discard mugabe, take farc, pass", "discard coup-attempt, take farc, pass"}, Only(Russia)},
		"a card retrieved": {"standard", exchanging, [2]string{"discard mugabe, take suharto, pass", "discard mugabe, take farc, pass"}, Only(Russia) | Only(EU)},
		"an objective": {"standard", func(g *fixture, id string) {
			g.set("us: objectives "+id, "us: countries"+inAfrica)
			g.finishTurn()
		}, [2]string{"african-partnership", "pacific-rim"}, Only(US)},
		"an objective given up": {"standard", func(g *fixture, id string) {
			g.openTurn(1)
			for g.facing(stepDeal) {
				g.play(g.Legal()[0])
			}
			g.draws("arc-of-interests pacific-rim loyal-allies")
			g.play("drop " + id)
		}, [2]string{"arc-of-interests", "pacific-rim"}, Only(US)},
		"a hand at a veto": {"standard", func(g *fixture, id string) {
			g.set("russia: vetoes 2; us: hand " + id)
			g.event(US, "escape-crisis")
		}, [2]string{"tiananmen-square", "cis"}, Only(US)},
	} {
		t.Run(name, func(t *testing.T) {
			var games [2]*fixture
			for i := range games {
				games[i] = startScenario(t, c.scenario).bare()
				c.story(games[i], c.secrets[i])
			}
			g := games[0]
			for _, p := range append(slices.Collect(g.scenario.players.All()), Nobody) {
				seat := g.seat(p)
				g.Equal("the difference that "+p.name()+" sees", g.sight(seat) != games[1].sight(seat), c.sharedBy.Has(p))
				var guesses [2]string
				for i := range games {
					guess, rng := games[i].Clone(), rules.Stream(7, 0)
					guess.Redeal(seat, &rng)
					guesses[i] = string(guess.Snapshot())
				}
				g.Equal("the difference that a bot finds for "+p.name(), guesses[0] != guesses[1], c.sharedBy.Has(p))
			}
		})
	}
}

func TestTheFourCardsAreShownTogetherInOrderOfPlay(t *testing.T) {
	g := setUp(t, "eu: vetoes 3")
	g.reveals("us ops cis", "eu event schengen-area", "china ops asian-financial-crisis", "russia event war-lords")
	var shown []string
	for _, pl := range g.View(rules.Nobody).(*View).Table {
		shown = append(shown, strings.Join([]string{pl.Card, pl.Mode, pl.Status}, " "))
	}
	g.Equal("the table", strings.Join(shown, ", "), "war-lords event resolving, schengen-area event waiting, asian-financial-crisis ops waiting, cis ops waiting")
}

func TestTheViewCountsWhatAScoringOrACheckWouldGive(t *testing.T) {
	g := setUp(t, "media 1; eu: prestige 1, countries poland czech-republic slovakia romania bulgaria; russia: countries turkey")
	v := g.View(rules.Nobody).(*View)
	g.Equal("a scoring's VP", []int{v.Powers[EU].ScoringNow, v.Powers[Russia].ScoringNow}, []int{5 + 4, 3})
	g.Equal("a check's VP", v.Powers[EU].CheckNow, 4+3)
	g.Equal("Europe", []string{v.Regions[0].Holder, v.Regions[0].Standings[China].Missing}, []string{"eu", "Closed for good"})
}

func TestEachCardIsInOneOfTheViewsLists(t *testing.T) {
	g := setUp(t, "played war-lords, removed cis, leftover farc suharto; us: hand mugabe, known farc; eu: hand mandela")
	v := g.View(g.seat(US)).(*View)
	g.Equal("the cards that the US can place", []any{v.Hand, v.Played, v.Removed, v.Known}, "[[mugabe] [war-lords] [cis] [{farc leftover}]]")
	g.Equal("the number of the rest", len(v.Unseen)+len(v.Coming), len(g.board.cards)-4)
	g.Equal("the unseen cards' having these", []bool{slices.Contains(v.Unseen, "mandela"), slices.Contains(v.Unseen, "suharto"), slices.Contains(v.Unseen, "macron")}, "[true true false]")
}
