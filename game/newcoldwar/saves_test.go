package newcoldwar

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
)

// released holds saves taken in the middle of nested business, with the card of any event
// under way. They must never be edited or remade: every later version has to open them.
var released = map[string]struct{ seat, kind, card string }{
	"pick-in-a-rivals-event": {"eu", "pick", "schengen-area"},
	"pick-in-an-option":      {"russia", "pick", "yeltsin"},
	"ops-in-a-picked-region": {"china", "spend", "sumatra-andaman-earthquake"},
	"second-power-picked":    {"china", "pick-power", "raw-material-shortage"},
	"bot-in-an-event":        {"chance", "bot", "war-lords"},
	"veto-window":            {"china", "veto", ""},
	"half-sealed-round":      {"china", "play", ""},
	"promised-card":          {"eu", "give", ""},
	"leftover-exchange":      {"russia", "retrieve", ""},
	"bonus-in-a-check":       {"us", "spend", ""},
	"media-move":             {"eu", "media-move", ""},
}

// openReleased checks that a save opens where it stood. lost is a card that its steps no longer name.
func openReleased(t *testing.T, name string, g rules.Game, lost string) *state {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "format1", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	var file struct {
		Snapshot snapshot
		Log      []json.RawMessage
	}
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	m, err := match.Open(data, func(string, int, rules.Content) (rules.Game, error) { return g, nil })
	if err != nil {
		t.Fatal(err)
	}
	f := newFixture(t, m.State())
	now, want := f.snapshot(), released[name]
	f.Equal("the question", []string{m.Scenario().SeatID(f.Actor()), f.Prompt().Kind}, []string{want.seat, want.kind})
	f.Equal("the length of the log", len(m.FullLog()), len(file.Log))
	steps := strings.Join(file.Snapshot.Steps, "\n")
	if lost != "" {
		steps = strings.ReplaceAll(steps, " card="+lost, "")
	}
	f.Equal("the business", strings.Join(now.Steps, "\n"), steps)
	for p, was := range file.Snapshot.powers() {
		is := now.powers()[p]
		f.Equal("the position of "+Power(p).name(), []any{is.VP, ruletest.AsWords(is.Countries), len(is.Hand)}, []any{was.VP, ruletest.AsWords(was.Countries), len(was.Hand)})
	}
	return f.state
}

// playOn makes up to so many random moves, and asks of each position what a table would.
func playOn(t *testing.T, s *state, moves int) {
	t.Helper()
	var log rules.Log
	for rng := rules.Stream(1, 0); moves > 0 && s.Actor() != rules.Nobody; moves-- {
		m := rules.Sample(s, s.Moves(nil), &rng)
		if seat := s.Actor(); seat >= 0 && len(log.Entries) < 30 {
			s.Prompt()
			s.View(seat)
			s.Describe(m)
			s.Routine(rules.Orders{})
			s.Clone().Redeal(seat, &rng)
		}
		s.Apply(m, &log)
		if err := s.Audit(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestReleasedSavesOpenAndPlayOn(t *testing.T) {
	for name := range released {
		t.Run(name, func(t *testing.T) { playOn(t, openReleased(t, name, New(), ""), rules.MoveLimit) })
	}
}

func TestASaveOutlivesTheCardThatItIsResolving(t *testing.T) {
	for name, save := range released {
		if save.card == "" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			for pack, lost := range map[string]string{
				amended("card", save.card, "effects = 'vp -30'\nops = 4\ndecade = 3"): "",
				"[[card]]\nid = '" + save.card + "'\nremove = true":                   save.card,
			} {
				b, err := loadPack(pack)
				if err != nil {
					t.Fatal(err)
				}
				playOn(t, openReleased(t, name, newGame(b), lost), rules.MoveLimit)
			}
		})
	}
}

func TestAHalfResolvedCardEndsAsItWasWritten(t *testing.T) {
	g := setUp(t)
	g.event(US, "pick 2 africa\n  take it\nvp +3", "pick chad")
	g.board.cards[g.atStake()].script = nil
	g.load(g.snapshot())
	g.play("pick niger")
	g.want("us: countries chad niger, vp 23")
}

func TestALostCardIsReplacedInAHandAndForgottenInAPile(t *testing.T) {
	g := setUp(t, "played war-lords")
	g.give(US, "cis", g.invent(card{}))
	g.give(EU, g.invent(card{ID: "sealed", Owner: "eu"}))
	g.invent(card{ID: "spent"})
	g.set("played war-lords spent")
	g.choosing(Only(EU) | Only(US))
	g.play("ops cis")
	g.Make("event sealed")
	snap := g.snapshot()

	g = setUp(t)
	g.load(snap)
	g.want("played war-lords")
	g.Equal("the size of the hands", g.handSizes(), [4]int{2, 1, 0, 0})
	g.Equal("the mode of the stand-in, which is a rival's card,", g.table[EU].Mode, ForOps)
	playOn(t, g.state, 100)
}

// Every card is changed at once: each either takes another's id, or has a new one.
func TestAnyPositionOpensAfterItsCardsAreEditedOrRemoved(t *testing.T) {
	old := builtIn().board
	changed := map[string]*game{}
	for change, idAt := range map[string]func(int) string{
		"edited":  func(i int) string { return old.cards[(i+40)%len(old.cards)].ID },
		"removed": func(i int) string { return fmt.Sprint("new-", i) },
	} {
		b := *old
		b.cards, b.cardIDs = slices.Clone(b.cards), map[string]CardID{}
		for i := range b.cards {
			b.cards[i].ID, b.cardIDs[idAt(i)] = idAt(i), CardID(i)
		}
		changed[change] = newGame(&b)
	}
	for i, scenario := range []string{"standard", "three-eu-bot", "solo-china"} {
		g := startScenario(t, scenario)
		for rng, n := rules.Stream(uint64(i), 0), 0; g.ending == unfinished; n++ {
			if g.Apply(rules.Sample(g.state, g.Moves(nil), &rng), nil); n%17 != 0 {
				continue
			}
			for change, game := range changed {
				s, err := game.Restore(rules.Setup{Scenario: scenario}, g.Snapshot())
				if err != nil {
					t.Fatalf("%s, with its cards %s: %v\n%s", scenario, change, err, g.Snapshot())
				}
				playOn(t, s.(*state), 40)
			}
		}
	}
}

func TestImpossiblePositionsAreRefusedWithTheirCause(t *testing.T) {
	opening := string(setUp(t, "us: countries iraq, hand cis, objectives two-canals; eu: countries poland; red-tokens cuba").Snapshot())
	for _, c := range []struct{ old, replacement, want string }{
		{`"turn":1`, `"turn":12`, "turn is 12, but must be from 1 to 9"},
		{`"turn":1`, `"turn":1,"media":6`, "media is 6, but must be from -5 to 5"},
		{`"turn":1`, `"turn":1,"colour":2`, `unknown field "colour"`},
		{`"poland"`, `"polland"`, `eu: no country "polland"; did you mean "poland"?`},
		{`"poland"`, `"iraq"`, "eu: iraq is held by us too"},
		{`"china":{`, `"china":{"countries":["turkey"],`, "china: it can never hold a country in europe"},
		{`"turn":1`, `"turn":1,"blueTokens":["cuba"]`, "cuba has two stability tokens"},
		{`"turn":1`, `"turn":1,"removed":["cis"]`, "the card cis is in two places"},
		{`"two-canals"`, `"soft-power"`, "us: it has an objective that is not in its deck"},
		{`"turn":1`, `"turn":1,"winners":["us"]`, "a game has winners exactly when it has an ending"},
		{`"turn":1`, `"turn":1,"lasting":["us: vp 1"]`, `"vp" is not a lasting effect`},
		{`,"round"]`, `]`, "the steps must end with"},
		{`"reveal"`, `"take iraq"`, `the step "take" does not fit this position`},
	} {
		if !strings.Contains(opening, c.old) {
			t.Fatalf("the snapshot lacks %s", c.old)
		}
		_, err := New().Restore(rules.Setup{}, []byte(strings.Replace(opening, c.old, c.replacement, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, want %s", c.replacement, err, c.want)
		}
	}
}
