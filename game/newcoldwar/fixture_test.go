package newcoldwar

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
)

// fixture is a game under test, audited after every move.
//
// Positions are set and expected in the keys of a snapshot, as clauses that end at a
// semicolon or a new line:
//
//	us: vp 22, reserve 1, no vetoes, countries mexico panama   some facts of a power
//	eu: holds poland                                           some of its countries
//	turn 4, media -2, red-tokens japan, empty iraq             some facts of the board
type fixture struct {
	*state
	ruletest.Harness
}

func newFixture(t testing.TB, s rules.State) *fixture {
	g := &fixture{state: s.(*state)}
	g.Harness = ruletest.Harness{T: t, Position: func() rules.State { return g.state }}
	return g
}

// startScenario opens a scenario with options written "id=value".
func startScenario(t testing.TB, id string, options ...string) *fixture {
	t.Helper()
	g := newFixture(t, new(state))
	g.state = ruletest.Start(t, New(), &g.Record, id, options...).(*state)
	return g
}

// setUp is the four-player game, bare.
func setUp(t testing.TB, clauses ...string) *fixture {
	t.Helper()
	return startScenario(t, "standard").bare(clauses...)
}

// bare rests the game in round 1 of turn 1, with 20 VP each and no country, prestige,
// lock, veto or hand, and then sets the clauses.
func (g *fixture) bare(clauses ...string) *fixture {
	g.T.Helper()
	each := powerSnapshot{VP: openingVP}
	g.load(&snapshot{Turn: 1, Round: 1, US: each, EU: each, China: each, Russia: each, Steps: atRest})
	g.Record = rules.Log{}
	g.set(clauses...)
	return g
}

// atRest are the steps of a round in which nobody has a card to turn over.
var atRest = []string{"reveal", "next-card", "round"}

func (g *fixture) check(err error) {
	if g.T.Helper(); err != nil {
		g.T.Fatal(err)
	}
}

func (g *fixture) load(snap *snapshot) {
	g.T.Helper()
	g.check(g.restore(snap))
}

func (g *fixture) set(clauses ...string) {
	g.T.Helper()
	snap := g.snapshot()
	g.rewrite(snap, clauses, func(string, any, any) {})
	g.load(snap)
}

func (g *fixture) want(clauses ...string) {
	g.T.Helper()
	g.rewrite(g.snapshot(), clauses, func(words string, got, want any) {
		g.T.Helper()
		if found := ruletest.AsWords(got); found != ruletest.AsWords(want) {
			g.T.Errorf("want %q, but it is %s", words, found)
		}
	})
}

// rewrite writes clauses into a snapshot, and reports what each fact replaces.
func (g *fixture) rewrite(snap *snapshot, clauses []string, replaced func(words string, before, after any)) {
	g.T.Helper()
	for clause := range strings.SplitSeq(strings.ReplaceAll(strings.Join(clauses, ";"), "\n", ";"), ";") {
		subject, facts, named := strings.Cut(strings.TrimSpace(clause), ":")
		p, owner := Nobody, any(snap)
		if named {
			p = g.powerNamed(subject)
			owner = snap.powers()[p]
		} else {
			subject, facts = "the board", subject
		}
		for fact := range strings.SplitSeq(facts, ",") {
			switch words := strings.Fields(fact); {
			case len(words) == 0:
			case words[0] == "holds" && named, words[0] == "empty" && !named:
				for _, id := range words[1:] {
					replaced(subject+": "+words[0]+" "+id, g.transfer(snap, id, p).ID(), p.ID())
				}
			default:
				before, after := g.store(owner, words)
				replaced(subject+": "+strings.TrimSpace(fact), before, after)
			}
		}
	}
}

// transfer gives a country to a power, or to nobody, and returns who had it.
func (g *fixture) transfer(snap *snapshot, id string, to Power) Power {
	g.T.Helper()
	g.placeNamed(id)
	from := Nobody
	for p, its := range snap.powers() {
		if i := slices.Index(its.Countries, id); i >= 0 {
			from, its.Countries = Power(p), slices.Delete(its.Countries, i, i+1)
		}
		if Power(p) == to {
			its.Countries = append(its.Countries, id)
		}
	}
	return from
}

// store writes "key values" or "no key" into a struct.
func (g *fixture) store(owner any, words []string) (before, after any) {
	g.T.Helper()
	cleared := words[0] == "no"
	key, values := words[oneIf(cleared)], words[1+oneIf(cleared):]
	f := reflect.ValueOf(owner).Elem().FieldByNameFunc(func(name string) bool {
		return strings.EqualFold(name, strings.ReplaceAll(key, "-", ""))
	})
	if !f.IsValid() {
		g.T.Fatalf("%q names nothing in a snapshot", key)
	}
	before = f.Interface()
	if f.SetZero(); !cleared {
		g.fill(f, values)
	}
	return before, f.Interface()
}

func (g *fixture) fill(f reflect.Value, words []string) {
	g.T.Helper()
	switch f.Kind() {
	case reflect.Bool:
		f.SetBool(true)
	case reflect.Int8, reflect.Int16:
		n, err := strconv.Atoi(strings.Join(words, " "))
		g.check(err)
		f.SetInt(int64(n))
	case reflect.String:
		f.SetString(strings.Join(words, " "))
	case reflect.Slice:
		f.Set(reflect.ValueOf(words))
	case reflect.Map:
		f.Set(reflect.MakeMap(f.Type()))
		for pair := range slices.Chunk(words, 2) {
			value := reflect.New(f.Type().Elem()).Elem()
			g.fill(value, pair[1:])
			f.SetMapIndex(reflect.ValueOf(pair[0]), value)
		}
	default:
		g.T.Fatalf("no words can set a %s", f.Type())
	}
}

func (g *fixture) powerNamed(id string) Power {
	g.T.Helper()
	p, err := findPower(id)
	g.check(err)
	return p
}

func (g *fixture) placeNamed(id string) Place {
	g.T.Helper()
	c, err := g.board.place(id)
	g.check(err)
	return c
}

func (g *fixture) regionNamed(id string) RegionID {
	g.T.Helper()
	r, err := g.board.region(id)
	g.check(err)
	return r
}

func (g *fixture) cardNamed(id string) CardID {
	g.T.Helper()
	c, err := g.board.card(id)
	g.check(err)
	return c
}

// invent adds a card of the test's own to the deck, on a copy of the board, and returns
// its id. Unless it says otherwise it is worth 2 OPs, and its event gives 1 VP.
func (g *fixture) invent(c card) string {
	g.T.Helper()
	l := &loader{board: *g.board}
	id := CardID(len(l.cards))
	c.ID = cmp.Or(c.ID, fmt.Sprint("card-", id))
	c.Name, c.Source, c.Decade, c.Effects = cmp.Or(c.Name, c.ID), "designed", cmp.Or(c.Decade, 1), cmp.Or(c.Effects, "vp +1")
	if c.Kind != "crisis" {
		c.Ops = cmp.Or(c.Ops, 2)
	}
	l.cards, l.cardIDs = append(slices.Clip(l.cards), c), maps.Clone(l.cardIDs)
	l.cardIDs[c.ID] = id
	g.check(l.linkCard(id))
	g.board = &l.board
	g.deck.Add(id)
	return c.ID
}

// give moves cards into a power's hand, from wherever they are.
func (g *fixture) give(p Power, ids ...string) {
	g.T.Helper()
	for _, id := range ids {
		c := g.cardNamed(id)
		for _, from := range []*Pile{&g.deck, &g.played, &g.buried, &g.leftover, &g.removed} {
			from.Remove(c)
		}
		for _, q := range Powers {
			g.powers[q].hand.Remove(c)
			g.powers[q].known.Remove(c)
		}
		g.powers[p].hand.Add(c)
	}
}

// topLevel counts the outermost steps of a script.
func topLevel(script []step) (n int) {
	for ; len(script) > 0; n++ {
		_, _, script = split(script)
	}
	return n
}
