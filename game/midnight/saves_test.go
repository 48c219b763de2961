package midnight

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
)

// released holds saves taken in the middle of nested effects. They must never be
// edited or remade: every later version has to open them.
var released = map[string]struct{ seat, kind string }{
	"event-reroll":        {"usa", "reroll"},
	"pick-for-each-side":  {"ussr", "pick"},
	"coup-on-a-card":      {"ussr", "crackdown"},
	"between-civil-wars":  {"usa", "withdrawal"},
	"half-rolled-dice":    {"chance", "dice"},
	"navy-against-attack": {"usa", "navy"},
	"stolen-research":     {"ussr", "research"},
	"reform-unrest":       {"usa", "reform-unrest"},
}

func openReleased(t *testing.T, name string, g rules.Game) (m *match.Match, saved snapshot) {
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
	if m, err = match.Open(data, func(string, int, rules.Content) (rules.Game, error) { return g, nil }); err != nil {
		t.Fatal(err)
	}
	now, want := m.State().(*state).snapshot(), released[name]
	if seat, kind := m.Scenario().SeatID(m.State().Actor()), m.State().Prompt().Kind; seat != want.seat || kind != want.kind {
		t.Errorf("it opens with %s at %q, want %s at %q", seat, kind, want.seat, want.kind)
	}
	if got, want := ruletest.AsWords(now.Countries), ruletest.AsWords(file.Snapshot.Countries); got != want {
		t.Errorf("the map is\n%s, want\n%s", got, want)
	}
	if !slices.Equal(now.Steps, file.Snapshot.Steps) || len(m.FullLog()) != len(file.Log) {
		t.Errorf("it has steps %q and %d log entries, want %q and %d", now.Steps, len(m.FullLog()), file.Snapshot.Steps, len(file.Log))
	}
	return m, file.Snapshot
}

func playToTheEnd(t *testing.T, m *match.Match) {
	t.Helper()
	for rng := rules.Stream(1, 0); !m.Over(); {
		s := m.State()
		if err := m.Play(s.Name(rules.Sample(s, s.Moves(nil), &rng))); err != nil {
			t.Fatal(err)
		}
		if err := m.State().Audit(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestReleasedSavesOpenAndPlayOn(t *testing.T) {
	for name := range released {
		t.Run(name, func(t *testing.T) {
			m, _ := openReleased(t, name, New())
			playToTheEnd(t, m)
		})
	}
}

func TestASaveOutlivesTheCardThatItIsResolving(t *testing.T) {
	for _, name := range []string{"event-reroll", "pick-for-each-side", "coup-on-a-card"} {
		_, saved := openReleased(t, name, New())
		for change, apply := range map[string]func(*card){
			"edited":  func(c *card) { c.effects = nil },
			"removed": func(c *card) { c.ID = "another-card" },
		} {
			t.Run(name+"/"+change, func(t *testing.T) {
				b := *builtIn().board
				b.cards = slices.Clone(b.cards)
				if c, err := b.card(saved.Card.ID); err == nil {
					apply(&b.cards[c])
				}
				m, _ := openReleased(t, name, newGame(&b))
				playToTheEnd(t, m)
			})
		}
	}
}

func TestImpossiblePositionsAreRefusedWithTheirCause(t *testing.T) {
	opening := string(startScenario(t, "1946").Snapshot())
	for _, c := range []struct{ old, replacement, want string }{
		{`"turn":1`, `"turn":12`, "turn is 12, but must be from 1 to 9"},
		{`"iraq":`, `"irak":`, `no country "irak"; did you mean "iraq"?`},
		{`"iraq":{`, `"iraq":{"ussr":1,`, "iraq: only one side can have influence"},
		{`"iraq":{`, `"iraq":{"usaSpies":6,`, "usa: the number of spies on the map is 7"},
		{`"iraq":{`, `"iraq":{"trade":[4],`, "iraq: there is no factory number 4"},
		{`"bomber":7`, `"bomber":9`, "usa: bomber is 9"},
		{`"turn":1`, `"turn":1,"colour":2`, `unknown field "colour"`},
		{`"steps":["draw"`, `"steps":["dice 1 0"`, "no step reads the dice"},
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
