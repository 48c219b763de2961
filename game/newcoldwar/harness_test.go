package newcoldwar

import (
	"cmp"
	"fmt"
	"slices"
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

func (g *fixture) facing(o op) bool { return g.ending == unfinished && g.next().op == o }
func (g *fixture) resting() bool    { return g.facing(opReveal) && g.withStatus(sealed) == 0 }

// settle makes the moves that nobody chooses: Done, the turning of cards, and the printed bots'.
func (g *fixture) settle() {
	g.t.Helper()
	for !g.resting() && !g.facing(opDeal) && (g.facing(opConfirm) || g.Actor() == rules.Chance) && len(g.legal()) == 1 {
		g.apply(g.legal()[0])
	}
}

// play makes moves by name, and settles after each. It passes any veto windows in its way.
func (g *fixture) play(names ...string) {
	g.t.Helper()
	for _, name := range names {
		for g.facing(opVeto) && !slices.Contains(g.legal(), name) {
			g.play("pass")
		}
		g.apply(name)
		g.settle()
	}
}

// restart abandons the business at hand for other steps.
func (g *fixture) restart(steps ...step) {
	g.t.Helper()
	g.played = g.played.or(g.onTable())
	g.top, g.table, g.spent, g.unconfirmed = maxDepth, emptyTable, spending{by: nobody}, nobody
	g.then(steps...)
	g.log = &g.record
	g.advance()
	g.log = nil
	g.check(g.Audit())
}

// choosing starts a round in which only some powers have a card to choose. The game rests after it.
func (g *fixture) choosing(among coterie) {
	g.t.Helper()
	g.restart(do(opReveal, nobody), do(opNextCard, nobody), do(opReveal, nobody), do(opNextCard, nobody), do(opRound, nobody))
	for p := range among.all() {
		g.table[p].status = choosing
	}
	g.inSeatOrder(among, do(opSeal, nobody))
}

// reveals plays a round of cards from anywhere. Each is a power and its move, such as
// "us event gulf-war" or "eu ops cis reserve"; a printed bot's is "china play cis".
func (g *fixture) reveals(plays ...string) {
	g.t.Helper()
	var among coterie
	var moves [4]string
	for _, text := range plays {
		id, move, _ := strings.Cut(text, " ")
		p := g.powerNamed(id)
		among, moves[p] = among|only(p), move
	}
	g.choosing(among)
	for p := range among.all() {
		g.give(p, strings.Fields(moves[p])[1])
	}
	for p := range among.all() {
		if g.apply(moves[p]); g.facing(opConfirm) {
			g.apply("done")
		}
	}
	g.settle()
}

// spend has a power play a neutral card for so many OPs, and then makes moves.
func (g *fixture) spend(p power, ops int8, moves ...string) {
	g.t.Helper()
	g.reveals(p.id() + [...]string{" ops ", " play "}[oneIf(g.automatic(p))] + g.invent(card{Ops: ops}))
	g.play(moves...)
}

// event has a power play an event with the test's own effects, and then makes moves.
func (g *fixture) event(p power, effects string, moves ...string) {
	g.t.Helper()
	g.reveals(p.id() + [...]string{" event ", " play "}[oneIf(g.automatic(p))] + g.invent(card{Owner: p.id(), Effects: effects}))
	g.play(moves...)
}

// endRounds skips to the end of the turn.
func (g *fixture) endRounds() {
	g.t.Helper()
	g.round = rounds
	g.restart(do(opRound, nobody))
}

// finishTurn ends the turn, and stops at a player's first question or at the next deal.
func (g *fixture) finishTurn() {
	g.t.Helper()
	g.endRounds()
	g.settle()
}

// openTurn begins a turn afresh, up to its deal.
func (g *fixture) openTurn(turn int) {
	g.t.Helper()
	g.set(fmt.Sprint("turn ", turn, ", round 0"))
	g.restart(do(opBeginTurn, nobody))
	g.settle()
}

// draws forces the next cards or objectives that are dealt.
func (g *fixture) draws(ids string) {
	g.t.Helper()
	for _, id := range strings.Fields(ids) {
		g.play("draw " + id)
	}
}

// dealAny deals cards and objectives for as long as they are due: the first that come, but no crisis.
func (g *fixture) dealAny() {
	g.t.Helper()
	for g.facing(opDeal) || g.facing(opDealObjective) {
		g.play(g.Name(g.Moves(nil)[slices.IndexFunc(g.Moves(nil), func(m rules.Move) bool {
			return !g.facing(opDeal) || !g.board.crises.has(unpack(m).card())
		})]))
	}
}

// asks checks whose decision it is and of what kind; chance is nobody.
func (g *fixture) asks(p power, kind string) {
	g.t.Helper()
	if prompt := g.Prompt(); prompt.Kind != kind || g.powerAt(g.Actor()) != p {
		g.t.Fatalf("want %s at %q, but it is %q (%s)", cmp.Or(p.id(), "chance"), kind, prompt.Text, prompt.Kind)
	}
}

// rests checks that the round's cards are done with.
func (g *fixture) rests() {
	if g.t.Helper(); !g.resting() {
		g.t.Fatalf("the round goes on, at %q", g.Prompt().Text)
	}
}

// hasLeft checks who is spending OPs, and how many.
func (g *fixture) hasLeft(p power, ops int) {
	g.t.Helper()
	g.asks(p, "spend")
	g.equal("the number of OPs left", g.next().n, ops)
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

// shows checks that a move's label or details have each of some words.
func (g *fixture) shows(name string, words ...string) {
	g.t.Helper()
	choice := g.Describe(g.move(name))
	all := strings.Join(append(choice.Details, choice.Label), "\n")
	for _, w := range words {
		if !strings.Contains(all, w) {
			g.t.Errorf("%q lacks %q in:\n%s", name, w, all)
		}
	}
}

func (g *fixture) explains(verb, id, words string) {
	g.t.Helper()
	ruletest.Explains(g.t, g.state, verb, id, words)
}

func (g *fixture) logged(words ...string) {
	g.t.Helper()
	ruletest.Logged(g.t, &g.record, words...)
}

func (g *fixture) equal(what string, got, want any) {
	g.t.Helper()
	ruletest.Equal(g.t, what, got, want)
}
