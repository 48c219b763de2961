package bots

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"

	"brinkmanship/engine/bot"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
	"brinkmanship/game/midnight"
)

// bare is the first turn with an empty map, no technology and one victory marker each.
const bare = `{"turn": 1, "debt": 1, "reforms": 1, "oilPrice": 1, "oilProduction": "0", "leader": "stalin",
	"usa": {"markers": 1, "intelligence": 1}, "ussr": {"markers": 1, "intelligence": 1},
	"deck": ["us-money", "us-money", "us-money", "us-money", "us-money", "soviet-money", "soviet-money", "soviet-money", "soviet-money", "soviet-money"]}`

// fixture is a position for a bot to play.
type fixture struct {
	ruletest.Harness
	state rules.State
}

// setUp changes the bare campaign by some keys of a snapshot, written in TOML.
func setUp(t *testing.T, changes string) *fixture { return restore(t, "1946", []byte(bare), changes) }

// opening changes the start of a scenario in the same way.
func opening(t *testing.T, scenario, changes string) *fixture {
	return restore(t, scenario, ruletest.Start(t, midnight.New(), nil, scenario).Snapshot(), changes)
}

func restore(t *testing.T, scenario string, base []byte, changes string) *fixture {
	t.Helper()
	check := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	var snapshot, changed map[string]any
	check(json.Unmarshal(base, &snapshot))
	check(toml.Unmarshal([]byte(changes), &changed))
	merge(snapshot, changed)
	data, err := json.Marshal(snapshot)
	check(err)
	g := new(fixture)
	g.Harness = ruletest.Harness{T: t, Position: func() rules.State { return g.state }}
	g.state, err = midnight.New().Restore(rules.Setup{Scenario: scenario}, data)
	check(err)
	return g
}

func merge(into, from map[string]any) {
	for key, value := range from {
		inner, nested := value.(map[string]any)
		if existing, ok := into[key].(map[string]any); ok && nested {
			merge(existing, inner)
		} else {
			into[key] = value
		}
	}
}

func profile(id string) bot.Profile {
	return All()[slices.IndexFunc(All(), func(p bot.Profile) bool { return p.ID == id })]
}

// advice is the move that a bot would make.
func (g *fixture) advice(id string) string {
	rng := rules.Stream(1, 0)
	return g.state.Name(bot.Decide(profile(id).Play, g.state, &rng, 0))
}
