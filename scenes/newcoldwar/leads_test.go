package newcoldwar

import (
	"testing"

	"brinkmanship/game/newcoldwar"
)

func TestARegionSaysWhoLeadsAndByHowMuch(t *testing.T) {
	for _, c := range []struct {
		points       [4]int
		holder, want string
	}{
		{[4]int{1, 8, 0, 4}, "eu", "EU controls, by 4"},
		{[4]int{1, 0, 0, 2}, "", "Russia leads by 1"},
		{[4]int{3, 1, 3, 0}, "", "Nobody leads"},
		{[4]int{}, "", "Nobody leads"},
	} {
		region := newcoldwar.RegionView{Holder: c.holder}
		for p, points := range c.points {
			region.Standings[p].VP = points
		}
		if got := leadIn(&region).String(); got != c.want {
			t.Errorf("%v reads %q, want %q", c.points, got, c.want)
		}
	}
}

// Two objectives win before turn 9 (5.1), and so do a printed bot's three regions (6.1).
func TestARivalThatIsAboutToWinIsAThreat(t *testing.T) {
	const us, eu, china, russia = 0, 1, 2, 3
	b := opening(t, "")
	b.view.Powers[us].Declared, b.view.Powers[china].Declared = []string{"one"}, []string{"one"}
	b.view.Powers[russia].Automatic, b.view.Powers[russia].Targets = true, []string{"europe", "asia", "africa"}
	b.view.Regions[b.regions["europe"]].Holder, b.view.Regions[b.regions["asia"]].Holder = "russia", "russia"
	for p, want := range map[int]string{us: "", eu: "", china: "China is one objective from winning", russia: "Russia is one region from winning"} {
		if got := b.threat(p); got != want {
			t.Errorf("of %s the US is told %q, want %q", powers[p].name, got, want)
		}
	}
	if b.view.Turn = 9; b.threat(china) != "" {
		t.Error("there is a warning in the last turn")
	}
}
