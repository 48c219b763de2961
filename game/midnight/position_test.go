package midnight

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"brinkmanship/engine/rules"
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
	t      testing.TB
	record rules.Log
}

// startScenario opens a scenario with options written "id=value".
func startScenario(t testing.TB, id string, options ...string) *fixture {
	t.Helper()
	setup := rules.Setup{Scenario: id, Options: map[string]string{}}
	for _, option := range options {
		key, value, _ := strings.Cut(option, "=")
		setup.Options[key] = value
	}
	g := &fixture{t: t}
	s, err := New().New(setup, &g.record)
	g.check(err)
	g.state = s.(*state)
	b := g.board
	b.countries, b.techs, b.cards = slices.Clone(b.countries), slices.Clone(b.techs), slices.Clone(b.cards)
	b.Debt, b.Reform, b.Marker = slices.Clone(b.Debt), slices.Clone(b.Reform), slices.Clone(b.Marker)
	b.Nuclear, b.Conventional, b.Turn = slices.Clone(b.Nuclear), slices.Clone(b.Conventional), slices.Clone(b.Turn)
	g.check(g.Audit())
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
	if g.t.Helper(); err != nil {
		g.t.Fatal(err)
	}
}

func (g *fixture) load(snap *snapshot) {
	g.t.Helper()
	s := &state{position: position{board: g.board, scenario: g.scenario, options: g.options}}
	g.check(s.restore(snap))
	g.state = s
	g.check(g.Audit())
}

// set changes the position without moving any track.
func (g *fixture) set(clauses ...string) {
	g.t.Helper()
	snap := g.snapshot()
	snap.USA.Locked, snap.USSR.Locked = nil, nil
	g.rewrite(snap, clauses, func(string, any, any) {})
	g.load(snap)
}

// want lets the dice just rolled stand, and checks the position.
func (g *fixture) want(clauses ...string) {
	g.t.Helper()
	g.passWhile(func() bool { return g.next(0).op == opReroll })
	g.rewrite(g.snapshot(), clauses, func(words string, got, want any) {
		g.t.Helper()
		if found := asWords(got); found != asWords(want) {
			g.t.Errorf("want %q, but it is %s", words, found)
		}
	})
}

// asWords shows a value of a snapshot, in which no list has an order.
func asWords(v any) string {
	if list, ok := v.([]string); ok {
		v = slices.Sorted(slices.Values(list))
	}
	data, _ := json.Marshal(v)
	return strings.NewReplacer(`"`, "", "null", "none", "[]", "none", "{}", "none").Replace(string(data))
}

// rewrite writes clauses into a snapshot, and reports what each one replaces.
func (g *fixture) rewrite(snap *snapshot, clauses []string, replaced func(words string, before, after any)) {
	g.t.Helper()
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
	g.t.Helper()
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
	g.t.Fatalf("%q names nothing in a snapshot", fact)
	return nil, nil
}

func (g *fixture) fill(value any, words []string) {
	g.t.Helper()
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
		g.t.Fatalf("no words can set a %T", value)
	}
}

func (g *fixture) withPrerequisites(ids []string) []string {
	g.t.Helper()
	var all set[techID]
	for _, id := range ids {
		for t := g.tech(id); t != noTech; t = g.board.techs[t].needs {
			all |= just(t)
		}
	}
	return idsOf(all, func(t techID) string { return g.board.techs[t].ID })
}

func (g *fixture) place(id string) place {
	g.t.Helper()
	c, err := g.board.place(id)
	g.check(err)
	return c
}

func (g *fixture) tech(id string) techID {
	g.t.Helper()
	t, err := g.board.tech(id)
	g.check(err)
	return t
}

func (g *fixture) script(text string, sc scope) []step {
	g.t.Helper()
	steps, err := g.board.parse(text, sc)
	g.check(err)
	return steps
}

// legal lists the names of the legal moves.
func (g *fixture) legal() []string {
	var names []string
	for _, m := range g.Moves(nil) {
		names = append(names, g.Name(m))
	}
	return names
}

func (g *fixture) move(name string) rules.Move {
	g.t.Helper()
	m, ok := rules.Find(g.state, name)
	if !ok {
		g.t.Fatalf("%q is not legal at %q; the moves are %q", name, g.Prompt().Text, g.legal())
	}
	return m
}

// apply makes exactly one move.
func (g *fixture) apply(name string) {
	g.t.Helper()
	g.Apply(g.move(name), &g.record)
	if err := g.Audit(); err != nil {
		g.t.Fatalf("after %q: %v", name, err)
	}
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
	for _, name := range names {
		g.move(name)
	}
}

func (g *fixture) offersOnly(names ...string) {
	g.t.Helper()
	g.equal("the list of moves", asWords(g.legal()), asWords(names))
}

func (g *fixture) refuses(names ...string) {
	g.t.Helper()
	for _, name := range names {
		if slices.Contains(g.legal(), name) {
			g.t.Errorf("%q is legal at %q", name, g.Prompt().Text)
		}
	}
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

// logged checks that the log has these words, in this order.
func (g *fixture) logged(words ...string) {
	g.t.Helper()
	var all strings.Builder
	for _, e := range g.record.Entries {
		all.WriteString(e.Text.Plain() + "\n")
	}
	rest := all.String()
	for _, w := range words {
		var found bool
		if _, rest, found = strings.Cut(rest, w); !found {
			g.t.Fatalf("the log lacks %q in its place:\n%s", w, all.String())
		}
	}
}

// equal compares values as they print, so that a constant matches any type of number.
func (g *fixture) equal(what string, got, want any) {
	if g.t.Helper(); fmt.Sprint(got) != fmt.Sprint(want) {
		g.t.Errorf("%s is %v, want %v", what, got, want)
	}
}
