package coldwar

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
)

// fixture is a game under test, with its log.
type fixture struct {
	*state
	ruletest.Harness
}

// The powers, for tests that name one outside a sentence.
const (
	na Power = iota
	su
	ch
	we
)

var (
	shortName = regexp.MustCompile(`\b(na|su|ch|we)\b`)
	longNames = map[string]string{"na": "north-america", "su": "soviet-union", "ch": "china", "we": "western-europe"}
)

func spellOut(text string) string {
	return shortName.ReplaceAllStringFunc(text, func(short string) string { return longNames[short] })
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// position starts at a phase, such as "na action", "su event" or "growth", on turn 1 with 40 SP each,
// no cards and a bare map. Its facts change that:
//
//	congo: su vital alliance, na agent    all the pieces in a place, a home or "deploy"
//	na has 12                             strategic points
//	na holds coup mole-su                 a hand
//	na links ch                           a diplomat in each other's home
//	na backs congo                        that alliance has political control on its back
//	turn 5
func position(t *testing.T, phase string, facts ...string) *fixture {
	t.Helper()
	g := fixtureOf(t, must(builtIn().blank(rules.Setup{})))
	g.turn = 1
	for _, p := range Powers {
		g.sides[p].points = 40
	}
	for _, fact := range facts {
		g.assume(spellOut(fact))
	}
	switch who, name, _ := strings.Cut(spellOut(phase), " "); who {
	case "between":
		g.betweenTurns()
	case "growth":
		g.played = everyone
		g.push(step{kind: stepGrowth})
	default:
		p := must(g.board.power(who))
		g.played.Add(p)
		g.push(step{kind: map[string]StepKind{"event": StepPurchase, "purchase": StepPurchase, "maneuver": StepManeuver, "action": StepAction}[name], who: p})
		if name == "event" {
			g.push(step{kind: stepEvent})
		}
	}
	g.log = &g.Record
	g.advance()
	g.log = nil
	if err := g.Audit(); err != nil {
		t.Fatalf("the position is impossible: %v", err)
	}
	return g
}

func (g *fixture) assume(fact string) {
	if id, listing, ok := strings.Cut(fact, ":"); ok {
		at := must(g.board.placeOrBox(id))
		for _, held := range piecesListed(listing) {
			owner, name, _ := strings.Cut(held, " ")
			g.sides[must(g.board.power(owner))].add(must(findPiece(name)), at)
		}
		return
	}
	words := strings.Fields(fact)
	if words[0] == "turn" {
		g.turn = int8(must(strconv.Atoi(words[1])))
		return
	}
	p := must(g.board.power(words[0]))
	for _, word := range words[2:] {
		switch d := &g.sides[p]; words[1] {
		case "has":
			d.points = must(strconv.Atoi(word))
		case "holds":
			g.deck.pass(must(g.board.card(word)), &d.hand)
		case "backs":
			d.backed |= Just(must(g.board.place(word)))
		case "links":
			partner := must(g.board.power(word))
			d.add(Diplomat, partner.Home())
			g.sides[partner].add(Diplomat, p.Home())
		default:
			panic("no such fact: " + fact)
		}
	}
}

// piecesListed gives "owner piece" for each piece of a listing, sorted.
func piecesListed(listing string) (pieces []string) {
	for held := range strings.SplitSeq(listing, ",") {
		for i, name := range strings.Fields(held) {
			if i > 0 {
				pieces = append(pieces, strings.Fields(held)[0]+" "+name)
			}
		}
	}
	slices.Sort(pieces)
	return pieces
}

// want checks pieces, points and hands, written as for a position.
func (g *fixture) want(facts ...string) {
	g.T.Helper()
	for _, fact := range facts {
		if id, listing, ok := strings.Cut(spellOut(fact), ":"); ok {
			g.Equal(id, g.piecesAt(must(g.board.placeOrBox(id))), piecesListed(listing))
			continue
		}
		words := strings.Fields(spellOut(fact))
		d := &g.sides[must(g.board.power(words[0]))]
		got := map[string][]string{"has": {strconv.Itoa(d.points)}, "holds": g.board.cardIDs(&d.hand)}[words[1]]
		g.Equal("what "+words[0]+" "+words[1], slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(words[2:])))
	}
}

func (g *fixture) piecesAt(at Place) (pieces []string) {
	for _, p := range Powers {
		for k := range pieceKinds {
			pieces = append(pieces, slices.Repeat([]string{g.board.powerID(p) + " " + k.id()}, g.sides[p].Count(k, at))...)
		}
	}
	slices.Sort(pieces)
	return pieces
}
