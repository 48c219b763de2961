package checkup

import (
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/health"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/rules/ruletest"
	"brinkmanship/game/midnight"
)

func TestLandmarksNameRealCountriesAndOptions(t *testing.T) {
	total := health.Sheet{}
	for seed := range uint64(60) {
		s := ruletest.Start(t, midnight.New(), nil, "1946")
		examination := Checkup.Examine(s)
		for rng := rules.Stream(seed, 0); s.Actor() != rules.Nobody; {
			moves := s.Moves(nil)
			m := rules.Sample(s, moves, &rng)
			examination.Note(s, moves, m)
			s.Apply(m, nil)
		}
		examination.Finish(s, total)
	}
	ruletest.Equal(t, "the number of landmarks", len(landmarks), 20)
	for _, l := range landmarks {
		// Random players do not reach the Moon.
		if r := total[landmarkPrefix+l.id]; r.Whole == 0 || r.Part == 0 && l.id != "moon" {
			t.Errorf("in random play, %q holds in %d games of %d", l.title, r.Part, r.Whole)
		}
	}
}

func TestAnOptionIsLiveAtFifteenPercent(t *testing.T) {
	report := figures(health.Sheet{optionPrefix + "a yes": {Part: 3, Whole: 20}, optionPrefix + "b no": {Part: 2, Whole: 20}})
	live := report[slices.IndexFunc(report, func(f health.Figure) bool { return f.ID == "live-options" })]
	ruletest.Equal(t, "the live options", live.Ratio, health.Ratio{Part: 1, Whole: 2})
	if last := report[len(report)-1]; !strings.HasSuffix(last.Title, "option b no") {
		t.Errorf("the report ends with %q", last.Title)
	}
}
