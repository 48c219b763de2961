package midnight

import (
	"testing"

	"brinkmanship/engine/rules"
)

func TestAStandingSaysWhereTheTurnHasPartedFromHistory(t *testing.T) {
	v := startScenario(t, "1946").View(rules.Nobody).(*View)
	for _, l := range landmarks {
		if v.countryInPlay(l.country) == nil {
			t.Errorf("%s is about no country", l.id)
		}
	}
	if got := v.Standing().Departures; got != nil {
		t.Errorf("before the turn has ended: %v", got)
	}
	v.EndOfTurn, v.countryInPlay("china").Government, v.countryInPlay("yugoslavia").Influence = true, "democratic", [2]int{}
	if got := v.Standing().Departures; len(got) != 1 || got[0].Turn != 1 || got[0].Here != "China is democratic in 1951." {
		t.Errorf("with a democratic China and Tito cast out: %v", got)
	}
}
