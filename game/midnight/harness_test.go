package midnight

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
)

// passWhile closes windows and lets dice stand for as long as a condition holds.
func (g *fixture) passWhile(holds func() bool) {
	g.T.Helper()
	passes := map[StepKind]string{opConfirm: "done", opBeforeCard: "resolve", opAfterCard: "done", opLastCall: "continue", opReroll: "keep"}
	for g.ending == unfinished && passes[g.next(0).kind] != "" && (g.next(0).kind == opConfirm || holds()) {
		g.Make(passes[g.next(0).kind])
	}
}

// play makes moves by name. It passes any windows that stand before each, and
// confirms each.
func (g *fixture) play(names ...string) {
	g.T.Helper()
	for _, name := range names {
		g.passWhile(func() bool { return !slices.Contains(g.Legal(), name) })
		g.Make(name)
		g.passWhile(func() bool { return false })
	}
}

// roll forces the next dice.
func (g *fixture) roll(faces ...int) {
	g.T.Helper()
	for _, f := range faces {
		g.play("roll " + strconv.Itoa(f))
	}
}

// draw finishes with the current card and turns over a named one, wherever it is.
func (g *fixture) draw(id string) {
	g.T.Helper()
	g.passWhile(func() bool { return true })
	c, err := g.board.card(id)
	g.check(err)
	if piles := &g.piles; piles.deck[c] == 0 {
		if piles.cycled[c] > 0 {
			piles.cycled[c]--
		} else if piles.removed[c] > 0 {
			piles.removed[c]--
		}
		g.stock(c, 1)
	}
	g.play("draw " + id)
}

// drawEvent turns over a card of some colour that has the test's own script.
func (g *fixture) drawEvent(colour Power, effects string) {
	g.T.Helper()
	id := fmt.Sprint("event-", len(g.board.cards))
	g.board.cards = append(g.board.cards, card{
		ID: id, Name: "Event", Copies: 1, Side: colour.ID(), side: colour, effects: g.script(effects, scope{}),
	})
	g.draw(id)
}

// spend turns over a side's ordinary money, and plays moves on it.
func (g *fixture) spend(p Power, moves ...string) {
	g.T.Helper()
	g.draw([...]string{"us-money", "soviet-money"}[p])
	g.play(moves...)
}

// run finishes with the current card, and resolves a script without a card or its windows.
func (g *fixture) run(lines ...string) {
	g.T.Helper()
	g.passWhile(func() bool { return true })
	g.then(do(opCoups, Neither).with(6), do(opWrapUp, Neither))
	g.then(g.script(strings.Join(lines, "\n"), scope{anyStep: true})...)
	g.resume()
}

// runOut cycles what is left of the deck, so that the turn ends.
func (g *fixture) runOut() {
	g.T.Helper()
	g.passWhile(func() bool { return true })
	for c, n := range g.piles.deck[:len(g.board.cards)] {
		g.piles.cycled[c] += n
		g.stock(cardID(c), -int(n))
	}
	g.resume()
}

func (g *fixture) resume() {
	g.T.Helper()
	g.log = &g.Record
	g.advance()
	g.log = nil
	g.check(g.Audit())
}

// asks checks whose decision it is and of what kind; chance is neither side.
func (g *fixture) asks(p Power, kind string) {
	g.T.Helper()
	if prompt := g.Prompt(); prompt.Kind != kind || max(g.Actor(), rules.Chance) != max(p.seat(), rules.Chance) {
		g.T.Fatalf("want %s at %q, but it is %q (%s)", cmp.Or(p.ID(), "chance"), kind, prompt.Text, prompt.Kind)
	}
}

// copies counts a card in the deck, among the cycled cards and out of the game.
func (g *fixture) copies(id string) (deck, cycled, removed int) {
	g.T.Helper()
	c, err := g.board.card(id)
	g.check(err)
	return int(g.piles.deck[c]), int(g.piles.cycled[c]), int(g.piles.removed[c])
}

func (g *fixture) inDeck(id string, want int) {
	g.T.Helper()
	deck, _, _ := g.copies(id)
	g.Equal("the number of "+id+" in the deck", deck, want)
}

func (g *fixture) target(id string) rules.Target { return rules.Target{Kind: rules.Place, ID: id} }
