package coldwar

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/content"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
)

// released holds saves taken in the middle of nested effects. They must never be
// edited or remade: every later version has to open them.
var released = map[string]struct {
	seat Power
	kind string
}{
	"card-chain":         {su, "reply"},
	"loan-in-an-auction": {we, "lend"},
	"seizure":            {na, "seize"},
	"permission":         {na, "permit"},
	"growth-draw":        {su, "draw"},
	"half-read-event":    {we, "draw"},
}

func openReleased(t *testing.T, name string, g rules.Game) *fixture {
	t.Helper()
	data := must(os.ReadFile(filepath.Join("testdata", "format1", name+".json")))
	m, err := match.Open(data, func(string, int, rules.Content) (rules.Game, error) { return g, nil })
	if err != nil {
		t.Fatal(err)
	}
	opened := fixtureOf(t, m.State().(*state))
	opened.asks(released[name].seat, released[name].kind)
	return opened
}

// playOn saves and reopens a position, and plays that at random to the end of the next turn.
func (g *fixture) playOn() {
	g.T.Helper()
	s, err := newGame(g.board).Restore(rules.Setup{}, g.Snapshot())
	if err != nil {
		g.T.Fatal(err)
	}
	for rng := rules.Rand(1); s.Actor() != rules.Nobody && s.Turn() < g.Turn()+2; {
		s.Prompt()
		s.Apply(rules.Sample(s, s.Moves(nil), &rng), nil)
	}
	if err := s.Audit(); err != nil {
		g.T.Fatal(err)
	}
}

func TestReleasedSavesOpenAndPlayOn(t *testing.T) {
	for name := range released {
		t.Run(name, func(t *testing.T) { openReleased(t, name, New()).playOn() })
	}
}

// edited is the game with one entry of its content changed by a pack's keys.
func edited(t *testing.T, kind, id, keys string) rules.Game {
	t.Helper()
	text := fmt.Sprintf("pack.game = 'coldwar'\n[[%s]]\nid = '%s'\n%s\n", kind, id, keys)
	g, err := Load(must(content.OpenPack("edit.toml", []byte(text), func(string) (fs.FS, error) { return Content(), nil })))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// withCards is the game after a change to its list of action cards, which is linked again.
func withCards(t *testing.T, change func([]card) []card) rules.Game {
	t.Helper()
	l := &loader{board: *builtIn().board}
	l.cards, l.starters = change(slices.Clone(l.cards)), [ActionKinds][]CardID{}
	for i := range l.cards {
		c := &l.cards[i]
		c.beatsCards, c.beatsActions = 0, 0
		c.AnswersCards = slices.DeleteFunc(slices.Clone(c.AnswersCards), func(family string) bool {
			return !slices.ContainsFunc(l.cards, func(c card) bool { return c.Family == family })
		})
		c.AnswersAll = c.AnswersAll || c.Starts == "" && c.AnswersPower == "" && len(c.AnswersCards)+len(c.AnswersActions) == 0
	}
	if err := l.linkCards(); err != nil {
		t.Fatal(err)
	}
	return newGame(&l.board)
}

func TestASaveOutlivesAnyChangeToAnyActionCard(t *testing.T) {
	before := map[string]*fixture{}
	for name := range released {
		before[name] = openReleased(t, name, New())
	}
	for i, c := range builtIn().board.cards {
		for change, apply := range map[string]func([]card) []card{
			"removed":  func(cards []card) []card { return slices.Delete(cards, i, i+1) },
			"one copy": func(cards []card) []card { cards[i].Copies = 1; return cards },
			"rewritten": func(cards []card) []card {
				cards[i].Starts, cards[i].Final, cards[i].Copies = "coup", true, 9
				return cards
			},
		} {
			changed := withCards(t, apply)
			for name, was := range before {
				t.Run(c.ID+"/"+change+"/"+name, func(t *testing.T) {
					g := openReleased(t, name, changed)
					g.Equal("the map", g.view(Nobody).Places, was.view(Nobody).Places)
					g.Equal("the points and the steps", []any{g.points(), g.stack}, []any{was.points(), was.stack})
					g.playOn()
				})
			}
		}
	}
}

func TestAChainIsFinishedWithoutTheCardsThatWereWithdrawn(t *testing.T) {
	g := openReleased(t, "card-chain", withCards(t, func(cards []card) []card {
		return slices.DeleteFunc(cards, func(c card) bool { return c.ID == "economic-warfare-b" || c.ID == "mole-china" })
	}))
	chain := g.view(su).Chain
	g.Equal("the piles", []any{chain.Success, chain.Failure}, spellOut("[[{ na} { na}] [{economic-warfare-a ch}]]"))
	g.Equal("the prompt", g.Prompt().Text, "Soviet Union: North America plays a withdrawn card. Answer it, or pass.")
	g.Equal("China's industry before", g.place("egypt").Pieces[ch].Industry, "factory")
	g.passWhile(StepReply)
	g.Equal("China's industry after", g.place("egypt").Pieces[ch].Industry, "")
}

func TestASaveOutlivesTheEventThatItIsResolving(t *testing.T) {
	for _, keys := range []string{"remove = true", "amend = true\nincome = ['japan']\ndraw = []"} {
		was, g := openReleased(t, "half-read-event", New()), openReleased(t, "half-read-event", edited(t, "event", "ore-and-timber", keys))
		was.passWhile(StepDraw)
		g.passWhile(StepDraw)
		g.Equal("the points and the steps", []any{g.points(), g.stack}, []any{was.points(), was.stack})
		g.playOn()
	}
}

func TestImpossiblePositionsAreRefusedWithTheirCause(t *testing.T) {
	sound := string(position(t, "na action", "congo: na faction, su political-control").Snapshot())
	for _, c := range []struct{ old, replacement, want string }{
		{`"turn":1`, `"turn":13`, "turn is 13, but must be from 0 to 12"},
		{`"congo"`, `"kongo"`, `no place "kongo"; did you mean "congo"?`},
		{`"congo"`, `"china"`, "china: markers belong in regions"},
		{`["faction"]`, `["military-control"]`, "only one power can have political or military control"},
		{`"points":40`, `"points":-1`, "points is -1"},
		{`"step":"action"`, `"step":"bid"`, "the last step must be a phase"},
		{`"turn":1`, `"turn":1,"colour":2`, `unknown field "colour"`},
	} {
		_, err := New().Restore(rules.Setup{}, []byte(strings.Replace(sound, c.old, c.replacement, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, want %s", c.replacement, err, c.want)
		}
	}
}
