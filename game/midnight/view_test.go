package midnight

import (
	"slices"
	"testing"

	"brinkmanship/engine/rules"
)

func (g *fixture) view() *View { return g.View(rules.Nobody).(*View) }

func TestTheViewShowsTheOpeningPosition(t *testing.T) {
	g := startScenario(t, "1946")
	v := g.view()
	g.equal("the turn and the deck", []int{v.Turn, v.LastTurn, len(v.Deck)}, []int{1, 9, 32})
	for p, want := range [2][]int{{1, 3, 6, 0, 5, 5}, {1, 3, 4, 1, 5, 6}} {
		side := v.Sides[p]
		g.equal("the "+side.ID+" mat", []int{side.Markers, side.Progress, side.Lap, side.Unrest, side.Money, side.Spies}, want)
	}
	uk, germany := v.Countries[g.place("uk")], v.Countries[g.place("west-germany")]
	g.equal("the UK", []any{uk.Controller, uk.Worth, uk.FullWorth, uk.Secrets, uk.Factories[1].Cover}, []any{"usa", 2, 4, 1, "trade"})
	g.equal("West Germany", []any{germany.Worth, germany.Occupied, germany.Unrest, germany.CoupLimit}, []any{0, true, 0, 4})
	g.equal("the bomb", v.Techs[g.tech("atomic-bomb")].Done, [2]bool{true, false})
	var leaders []string
	for _, track := range v.Outlook {
		leaders = append(leaders, track.Leader)
	}
	g.equal("the outlook", leaders, []string{"usa", "ussr", "usa", ""})
}

func TestTheViewMarksEachTrackWhereItStands(t *testing.T) {
	g := startScenario(t, "1986")
	v := g.view()
	marked := map[string]int{}
	for _, track := range slices.Concat(v.Sides[usa].Tracks, v.Sides[ussr].Tracks) {
		marked[track.ID] = 1 + slices.IndexFunc(track.Boxes, func(b BoxView) bool { return b.Marks > 0 })
	}
	for id, box := range map[string]int{"debt": 7, "theft": 2, "leader": 4, "reforms": 4, "oil": 4, "oil-price": 1, "western-trade": 1} {
		g.equal("the box marked on "+id, marked[id], box)
	}
}

func TestTheViewShowsTheDiceAsTheyFall(t *testing.T) {
	g := setUp(t, "iran: usa 1")
	g.run("coup iran")
	g.roll(4)
	g.equal("the roll", []any{g.view().Dice, g.view().DiceFor}, []any{[]int{4}, "the coup in Iran"})
	g.roll(2)
	g.equal("the last roll", g.view().Dice, []int{4, 2})
}
