package checkup

import (
	"testing"

	"brinkmanship/engine/health"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
	"brinkmanship/game/coldwar"
)

// In the last player turn of a game, North America outbids the ruler of the Middle East, and China has nothing.
const lastTurn = `{
	"turn": 12, "played": ["north-america", "soviet-union", "china", "western-europe"],
	"powers": {
		"north-america": {"points": 90, "pieces": {"middle-east": ["agent"]}},
		"soviet-union": {"points": 5, "pieces": {"middle-east": ["military-control"]}},
		"china": {"points": 0}, "western-europe": {"points": 30}
	},
	"steps": [{"step": "vacuum", "place": "middle-east"}, {"step": "purchase", "power": "north-america"}]
}`

func TestAScriptedEndingIsMeasured(t *testing.T) {
	s, err := coldwar.New().Restore(rules.Setup{}, []byte(lastTurn))
	if err != nil {
		t.Fatal(err)
	}
	watcher, sheet := Checkup.Watch(s), health.Sheet{}
	for _, name := range []string{"bid 11", "bid 12", "bid 20", "pass", "seize-all", "done", "done", "done", "done", "pass", "pass", "pass", "pass"} {
		m := ruletest.Move(t, s, name)
		watcher.Note(s, s.Moves(nil), m)
		s.Apply(m, nil)
	}
	watcher.Finish(s, sheet)
	for id, want := range map[string]string{
		"ends-on-zero": "{1 1}", "first-ruler-wins": "{0 1}", "auctions-with-a-bid": "{1 1}",
		"military-control": "{1 1}", "political-control": "{1 1}", "coup": "{0 1}",
	} {
		ruletest.Equal(t, id, sheet[id], want)
	}
}
