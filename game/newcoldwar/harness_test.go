package newcoldwar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/rules"
)

func (g *fixture) facing(kind stepKind) bool { return g.ending == unfinished && g.next().kind == kind }
func (g *fixture) resting() bool             { return g.facing(stepReveal) && g.withStatus(sealed) == 0 }

// settle makes the moves that nobody chooses: Done, the turning of cards, and the printed bots'.
func (g *fixture) settle() {
	g.T.Helper()
	for !g.resting() && !g.facing(stepDeal) && (g.facing(stepConfirm) || g.Actor() == rules.Chance) && len(g.Legal()) == 1 {
		g.Make(g.Legal()[0])
	}
}

// play makes moves by name, and settles after each. It passes any veto windows in its way.
func (g *fixture) play(names ...string) {
	g.T.Helper()
	for _, name := range names {
		for g.facing(stepVeto) && !slices.Contains(g.Legal(), name) {
			g.play("pass")
		}
		g.Make(name)
		g.settle()
	}
}

// restart abandons the business at hand for other steps.
func (g *fixture) restart(steps ...step) {
	g.T.Helper()
	g.played = g.played.Or(g.onTable())
	g.depth, g.table, g.spent, g.unconfirmed = 0, emptyTable, spending{by: Nobody}, Nobody
	g.then(steps...)
	g.log = &g.Record
	g.advance()
	g.log = nil
	g.check(g.Audit())
}

// choosing starts a round in which only some powers have a card to choose. The game rests after it.
func (g *fixture) choosing(among PowerSet) {
	g.T.Helper()
	g.restart(do(stepReveal, Nobody), do(stepNextCard, Nobody), do(stepReveal, Nobody), do(stepNextCard, Nobody), do(stepRound, Nobody))
	for p := range among.All() {
		g.table[p].status = choosing
	}
	g.inSeatOrder(among, do(stepSeal, Nobody))
}

// reveals plays a round of cards from anywhere. Each is a power and its move, such as
// "us event gulf-war" or "eu ops cis reserve"; a printed bot's is "china play cis".
func (g *fixture) reveals(plays ...string) {
	g.T.Helper()
	var among PowerSet
	var moves [4]string
	for _, text := range plays {
		id, move, _ := strings.Cut(text, " ")
		p := g.powerNamed(id)
		among, moves[p] = among|Only(p), move
	}
	g.choosing(among)
	for p := range among.All() {
		g.give(p, strings.Fields(moves[p])[1])
	}
	for p := range among.All() {
		if g.Make(moves[p]); g.facing(stepConfirm) {
			g.Make("done")
		}
	}
	g.settle()
}

// spend has a power play a neutral card for so many OPs, and then makes moves.
func (g *fixture) spend(p Power, ops int8, moves ...string) {
	g.T.Helper()
	g.reveals(p.ID() + [...]string{" ops ", " play "}[oneIf(g.automatic(p))] + g.invent(card{Ops: ops}))
	g.play(moves...)
}

// event has a power play an event with the test's own effects, and then makes moves.
func (g *fixture) event(p Power, effects string, moves ...string) {
	g.T.Helper()
	g.reveals(p.ID() + [...]string{" event ", " play "}[oneIf(g.automatic(p))] + g.invent(card{Owner: p.ID(), Effects: effects}))
	g.play(moves...)
}

// endRounds skips to the end of the turn.
func (g *fixture) endRounds() {
	g.T.Helper()
	g.round = Rounds
	g.restart(do(stepRound, Nobody))
}

// finishTurn ends the turn, and stops at a player's first question or at the next deal.
func (g *fixture) finishTurn() {
	g.T.Helper()
	g.endRounds()
	g.settle()
}

// openTurn begins a turn afresh, up to its deal.
func (g *fixture) openTurn(turn int) {
	g.T.Helper()
	g.set(fmt.Sprint("turn ", turn, ", round 0"))
	g.restart(do(stepBeginTurn, Nobody))
	g.settle()
}

// draws forces the next cards or objectives that are dealt.
func (g *fixture) draws(ids string) {
	g.T.Helper()
	for _, id := range strings.Fields(ids) {
		g.play("draw " + id)
	}
}

// dealAny deals cards and objectives for as long as they are due: the first that come, but no crisis.
func (g *fixture) dealAny() {
	g.T.Helper()
	for g.facing(stepDeal) || g.facing(stepDealObjective) {
		g.play(g.Name(g.Moves(nil)[slices.IndexFunc(g.Moves(nil), func(m rules.Move) bool {
			return !g.facing(stepDeal) || !g.board.crises.Has(Unpack(m).Card())
		})]))
	}
}

// asks checks whose decision it is and of what kind; chance is nobody.
func (g *fixture) asks(p Power, kind string) {
	g.T.Helper()
	if prompt := g.Prompt(); prompt.Kind != kind || g.powerAt(g.Actor()) != p {
		g.T.Fatalf("want %s at %q, but it is %q (%s)", cmp.Or(p.ID(), "chance"), kind, prompt.Text, prompt.Kind)
	}
}

// rests checks that the round's cards are done with.
func (g *fixture) rests() {
	if g.T.Helper(); !g.resting() {
		g.T.Fatalf("the round goes on, at %q", g.Prompt().Text)
	}
}

// hasLeft checks who is spending OPs, and how many.
func (g *fixture) hasLeft(p Power, ops int) {
	g.T.Helper()
	g.asks(p, "spend")
	g.Equal("the number of OPs left", g.next().opsLeft(), ops)
}
