package midnight

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"brinkmanship/engine/bitset"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
)

// fixture is a game under test, audited after every move. It has its own copy of
// the board, so a test may supply the designed values that it depends on.
//
// Positions are set and expected in the keys of a snapshot, as clauses that end
// at a semicolon or a new line:
//
//	iraq: authoritarian, usa 1, unrest 1     all the pieces in a country; or "empty"
//	ussr: unrest 2, techs icbm, pool icbm 2  some facts of a side and its homeland
//	turn 4, trade-items oil, no embargo      some facts of the tracks
type fixture struct {
	*state
	ruletest.Harness
}

// startScenario opens a scenario with options written "id=value".
func startScenario(t testing.TB, id string, options ...string) *fixture {
	t.Helper()
	g := new(fixture)
	g.Harness = ruletest.Harness{T: t, Position: func() rules.State { return g.state }}
	g.state = ruletest.Start(t, New(), &g.Record, id, options...).(*state)
	b := new(*g.board)
	g.board = b
	b.countries, b.techs, b.cards = slices.Clone(b.countries), slices.Clone(b.techs), slices.Clone(b.cards)
	b.Debt, b.Reform, b.Marker = slices.Clone(b.Debt), slices.Clone(b.Reform), slices.Clone(b.Marker)
	b.Nuclear, b.Conventional, b.Turn = slices.Clone(b.Nuclear), slices.Clone(b.Conventional), slices.Clone(b.Turn)
	return g
}

// setUp starts the campaign with an empty map, no technology, even balances and
// one victory marker each, and then sets the clauses.
func setUp(t testing.TB, clauses ...string) *fixture {
	t.Helper()
	g := startScenario(t, "1946")
	bare := sideSnapshot{Markers: 1, Intelligence: 1}
	g.load(&snapshot{
		Turn: 1, Debt: 1, Reforms: 1, OilPrice: 1, OilProduction: "0", Leader: "stalin",
		USA: bare, USSR: bare, Deck: g.openingDeck(1),
	})
	g.set(clauses...)
	return g
}

func (g *fixture) check(err error) {
	if g.T.Helper(); err != nil {
		g.T.Fatal(err)
	}
}

func (g *fixture) load(snap *snapshot) {
	g.T.Helper()
	s := &state{position: position{board: g.board, scenario: g.scenario, options: g.options}}
	g.check(s.restore(snap))
	g.state = s
	g.check(g.Audit())
}

// set changes the position without moving any track.
func (g *fixture) set(clauses ...string) {
	g.T.Helper()
	snap := g.snapshot()
	snap.USA.Locked, snap.USSR.Locked = nil, nil
	g.rewrite(snap, clauses, func(string, any, any) {})
	g.load(snap)
}

// want lets the dice just rolled stand, and checks the position.
func (g *fixture) want(clauses ...string) {
	g.T.Helper()
	g.passWhile(func() bool { return g.next(0).kind == opReroll })
	g.rewrite(g.snapshot(), clauses, func(words string, got, want any) {
		g.T.Helper()
		if found := ruletest.AsWords(got); found != ruletest.AsWords(want) {
			g.T.Errorf("want %q, but it is %s", words, found)
		}
	})
}

// rewrite writes clauses into a snapshot, and reports what each one replaces.
func (g *fixture) rewrite(snap *snapshot, clauses []string, replaced func(words string, before, after any)) {
	g.T.Helper()
	for clause := range strings.SplitSeq(strings.ReplaceAll(strings.Join(clauses, ";"), "\n", ";"), ";") {
		if clause = strings.TrimSpace(clause); clause == "" {
			continue
		}
		subject, facts, named := strings.Cut(clause, ":")
		if !named {
			for fact := range strings.SplitSeq(clause, ",") {
				before, after := g.write(fact, snap)
				replaced(fact, before, after)
			}
			continue
		}
		c, l := g.place(subject), snap.Countries[subject]
		if !g.isHomeland(c) {
			l = landSnapshot{Government: g.country(c).Government}
		}
		side := map[string]*sideSnapshot{"usa": &snap.USA, "ussr": &snap.USSR}[subject]
		for fact := range strings.SplitSeq(facts, ",") {
			switch fact = strings.TrimSpace(fact); {
			case side != nil:
				before, after := g.write(fact, &l, side)
				replaced(subject+": "+fact, before, after)
			case slices.Contains(regimeIDs, fact):
				l.Government = fact
			case fact != "empty":
				g.write(fact, &l)
			}
		}
		if side == nil {
			replaced(clause, snap.Countries[subject], l)
		}
		snap.Countries[subject] = l
	}
}

// write stores "key values" or "no key" in the first of some structs that has the key.
func (g *fixture) write(fact string, structs ...any) (before, after any) {
	g.T.Helper()
	rest, cleared := strings.CutPrefix(strings.TrimSpace(fact), "no ")
	key, rest, _ := strings.Cut(rest, " ")
	for _, owner := range structs {
		f := reflect.ValueOf(owner).Elem().FieldByNameFunc(func(name string) bool {
			return strings.EqualFold(name, strings.ReplaceAll(key, "-", ""))
		})
		if !f.IsValid() {
			continue
		}
		before = f.Interface()
		if f.SetZero(); key == "techs" {
			f.Set(reflect.ValueOf(g.withPrerequisites(strings.Fields(rest))))
		} else if !cleared {
			g.fill(f.Addr().Interface(), strings.Fields(rest))
		}
		return before, f.Interface()
	}
	g.T.Fatalf("%q names nothing in a snapshot", fact)
	return nil, nil
}

func (g *fixture) fill(value any, words []string) {
	g.T.Helper()
	number := func(word string) int {
		n, err := strconv.Atoi(word)
		g.check(err)
		return n
	}
	switch v := value.(type) {
	case *bool:
		*v = true
	case *int8:
		*v = int8(number(strings.Join(words, " ")))
	case *string:
		*v = strings.Join(words, " ")
	case *[]string:
		*v = words
	case *[]int:
		for _, word := range words {
			*v = append(*v, number(word))
		}
	case *map[string]int8:
		*v = map[string]int8{}
		for pair := range slices.Chunk(words, 2) {
			(*v)[pair[0]] = int8(number(pair[len(pair)-1]))
		}
	default:
		g.T.Fatalf("no words can set a %T", value)
	}
}

func (g *fixture) withPrerequisites(ids []string) []string {
	g.T.Helper()
	var all bitset.Of64[TechID]
	for _, id := range ids {
		for t := g.tech(id); t != NoTech; t = g.board.techs[t].needs {
			all.Add(t)
		}
	}
	return idsOf(all, func(t TechID) string { return g.board.techs[t].ID })
}

func (g *fixture) place(id string) Place {
	g.T.Helper()
	c, err := g.board.place(id)
	g.check(err)
	return c
}

func (g *fixture) tech(id string) TechID {
	g.T.Helper()
	t, err := g.board.tech(id)
	g.check(err)
	return t
}

func (g *fixture) script(text string, sc scope) []step {
	g.T.Helper()
	steps, err := g.board.parse(text, sc)
	g.check(err)
	return steps
}

// factories gives a country factories of the test's own, with no trade modifier or special coup limit.
func (g *fixture) factories(id string, worths ...int8) {
	c := g.country(g.place(id))
	c.Factories, c.Trade, c.CoupLimit, c.worth = worths, nil, 0, make([]int8, 1<<len(worths))
	for covered := range c.worth {
		for i, worth := range worths {
			c.worth[covered] += worth * oneIf(covered&(1<<i) == 0)
		}
	}
	g.openLedger()
}

// borders replaces a country's links with the test's own, each list joined by commas.
func (g *fixture) borders(id, byLand, bySea string) {
	g.T.Helper()
	var links [2]Places
	for i, names := range []string{byLand, bySea} {
		if names != "" {
			var err error
			links[i], err = g.board.placesNamed(names)
			g.check(err)
		}
	}
	at := g.place(id)
	for c := range g.board.countries {
		g.country(Place(c)).adjacent.Put(at, (links[0] | links[1]).Has(Place(c)))
		g.country(Place(c)).bySea.Put(at, links[1].Has(Place(c)))
	}
	g.country(at).adjacent, g.country(at).bySea = links[0]|links[1], links[1]
}

// plainTech takes the failure die and the rewards off technologies, and returns the last.
func (g *fixture) plainTech(ids ...string) (t *tech) {
	for _, id := range ids {
		t = &g.board.techs[g.tech(id)]
		t.Fails, t.first, t.reward = 0, nil, nil
	}
	return t
}

// debtTrack replaces the debt track, deepest box first.
func (g *fixture) debtTrack(boxes ...debtBox) {
	g.board.Debt = boxes
	g.openLedger()
}

// placeMarker puts a lasting marker of the test's own on a country.
func (g *fixture) placeMarker(id string, m marker) {
	m.ID, m.Name, m.Place = "test-marker", "Test Marker", id
	own := bitset.Just64(markerID(len(g.board.Marker)))
	g.board.Marker = append(g.board.Marker, m)
	g.country(g.place(id)).markers |= own
	g.markers |= own
	g.board.hindered[USA], g.board.hindered[USSR] = g.board.world, g.board.world
	g.openLedger()
}
