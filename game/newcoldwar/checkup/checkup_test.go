package checkup

import (
	"testing"

	"brinkmanship/engine/health"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
	ncw "brinkmanship/game/newcoldwar"
)

// In a round of turn 4 the US chooses one of its two events, and China vetoes it.
func TestASheetCountsChancesVetoesAndWins(t *testing.T) {
	s, err := ncw.New().Restore(rules.Setup{Scenario: "standard"}, []byte(`{"turn": 4, "round": 1, "china": {"vetoes": ["2"]},
		"us": {"hand": ["suharto", "atlanta-1996", "cis", "september-11"], "play": {"status": "choosing", "mode": "ops"}},
		"steps": ["us: play", "reveal", "next-card", "round"]}`))
	if err != nil {
		t.Fatal(err)
	}
	w, sheet := watch(s), health.Sheet{}
	for _, name := range []string{"event suharto", "done", "reveal", "next-card", "veto 2"} {
		w.Note(s, s.Moves(nil), ruletest.Move(t, s, name))
		ruletest.Apply(t, s, nil, name)
	}
	w.Finish(s, sheet)
	got := map[string]health.Ratio{}
	for _, f := range figures(sheet) {
		got[f.ID] = f.Ratio
	}
	for id, want := range map[string][2]int{
		earlyVetoes: {1, 1}, "events-chosen": {1, 2}, "neglected-events": {1, 2}, "event-atlanta-1996": {0, 1}, "wins-us": {0, 1}, "duel-wins-us": {0, 0},
	} {
		ruletest.Equal(t, id, [2]int{got[id].Part, got[id].Whole}, want)
	}
}

func TestTheLeaderIsWhoWouldWinAfterAScoring(t *testing.T) {
	for vp, want := range map[string]rules.Seat{"22": 2, "23": rules.Nobody, "24": 0} {
		s, err := ncw.New().Restore(rules.Setup{Scenario: "standard"}, []byte(`{"turn": 2, "us": {"vp": `+vp+`}, "china": {"vp": 20, "countries": ["india"]}}`))
		if err != nil {
			t.Fatal(err)
		}
		ruletest.Equal(t, "the leader with the US on "+vp, watch(s).Leader(s), want)
	}
}
