package midnight

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
)

func (g *fixture) legal() []string { return ruletest.Legal(g.state) }

func (g *fixture) move(name string) rules.Move {
	g.t.Helper()
	return ruletest.Move(g.t, g.state, name)
}

func (g *fixture) apply(names ...string) {
	g.t.Helper()
	ruletest.Apply(g.t, g.state, &g.record, names...)
}

// passWhile closes windows and lets dice stand for as long as a condition holds.
func (g *fixture) passWhile(holds func() bool) {
	g.t.Helper()
	passes := map[op]string{opConfirm: "done", opBeforeCard: "resolve", opAfterCard: "done", opLastCall: "continue", opReroll: "keep"}
	for g.ending == unfinished && passes[g.next(0).op] != "" && (g.next(0).op == opConfirm || holds()) {
		g.apply(passes[g.next(0).op])
	}
}

// play makes moves by name. It passes any windows that stand before each, and
// confirms each.
func (g *fixture) play(names ...string) {
	g.t.Helper()
	for _, name := range names {
		g.passWhile(func() bool { return !slices.Contains(g.legal(), name) })
		g.apply(name)
		g.passWhile(func() bool { return false })
	}
}

// roll forces the next dice.
func (g *fixture) roll(faces ...int) {
	g.t.Helper()
	for _, f := range faces {
		g.play("roll " + strconv.Itoa(f))
	}
}

// draw finishes with the current card and turns over a named one, wherever it is.
func (g *fixture) draw(id string) {
	g.t.Helper()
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
func (g *fixture) drawEvent(colour power, effects string) {
	g.t.Helper()
	id := fmt.Sprint("event-", len(g.board.cards))
	g.board.cards = append(g.board.cards, card{
		ID: id, Name: "Event", Copies: 1, Side: colour.id(), side: colour, effects: g.script(effects, scope{}),
	})
	g.draw(id)
}

// spend turns over a side's ordinary money, and plays moves on it.
func (g *fixture) spend(p power, moves ...string) {
	g.t.Helper()
	g.draw([...]string{"us-money", "soviet-money"}[p])
	g.play(moves...)
}

// run finishes with the current card, and resolves a script without a card or its windows.
func (g *fixture) run(lines ...string) {
	g.t.Helper()
	g.passWhile(func() bool { return true })
	g.then(do(opCoups, neither).with(6), do(opWrapUp, neither))
	g.then(g.script(strings.Join(lines, "\n"), scope{anyStep: true})...)
	g.resume()
}

// runOut cycles what is left of the deck, so that the turn ends.
func (g *fixture) runOut() {
	g.t.Helper()
	g.passWhile(func() bool { return true })
	for c, n := range g.piles.deck[:len(g.board.cards)] {
		g.piles.cycled[c] += n
		g.stock(cardID(c), -int(n))
	}
	g.resume()
}

func (g *fixture) resume() {
	g.t.Helper()
	g.log = &g.record
	g.advance()
	g.log = nil
	g.check(g.Audit())
}

// asks checks whose decision it is and of what kind; chance is neither side.
func (g *fixture) asks(p power, kind string) {
	g.t.Helper()
	if prompt := g.Prompt(); prompt.Kind != kind || max(g.Actor(), rules.Chance) != max(p.seat(), rules.Chance) {
		g.t.Fatalf("want %s at %q, but it is %q (%s)", cmp.Or(p.id(), "chance"), kind, prompt.Text, prompt.Kind)
	}
}

func (g *fixture) offers(names ...string) {
	g.t.Helper()
	ruletest.Offers(g.t, g.state, names...)
}

func (g *fixture) offersOnly(names ...string) {
	g.t.Helper()
	ruletest.OffersOnly(g.t, g.state, names...)
}

func (g *fixture) refuses(names ...string) {
	g.t.Helper()
	ruletest.Refuses(g.t, g.state, names...)
}

// shows checks the odds that a player sees for a move, and some of its details.
func (g *fixture) shows(name string, percent int, details ...string) {
	g.t.Helper()
	choice := g.Describe(g.move(name))
	g.equal("the chance of "+name, choice.Percent, percent)
	for _, line := range details {
		if !slices.Contains(choice.Details, line) {
			g.t.Errorf("%q lacks %q among %q", name, line, choice.Details)
		}
	}
}

func (g *fixture) logged(words ...string) {
	g.t.Helper()
	ruletest.Logged(g.t, &g.record, words...)
}

func (g *fixture) equal(what string, got, want any) {
	g.t.Helper()
	ruletest.Equal(g.t, what, got, want)
}

// copies counts a card in the deck, among the cycled cards and out of the game.
func (g *fixture) copies(id string) (deck, cycled, removed int) {
	g.t.Helper()
	c, err := g.board.card(id)
	g.check(err)
	return int(g.piles.deck[c]), int(g.piles.cycled[c]), int(g.piles.removed[c])
}

func (g *fixture) inDeck(id string, want int) {
	g.t.Helper()
	deck, _, _ := g.copies(id)
	g.equal("the number of "+id+" in the deck", deck, want)
}

func (g *fixture) target(id string) rules.Target { return rules.Target{Kind: rules.Place, ID: id} }
