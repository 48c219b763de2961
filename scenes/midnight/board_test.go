package midnight

import (
	"maps"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/board/boardtest"
)

func opening(t *testing.T) *Board {
	t.Helper()
	b, err := NewBoard()
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(game.All()[0].Game, rules.Config{})
	if err != nil {
		t.Fatal(err)
	}
	b.Show(seat.ViewOf(m.State().View(0)))
	return b
}

func TestNoPlatesOverlap(t *testing.T) {
	boardtest.Plates(t, opening(t).world, 55, stripHeight, 4)
}

func TestTechnologiesFitTheChart(t *testing.T) {
	b := opening(t)
	for _, size := range boardtest.Sizes {
		boxes := b.layOutChart(ui.Sized(size)).boxes
		boardtest.Apart(t, boxes, ui.Sized(size), 2)
		for i, tech := range b.guide.Techs {
			_, _, room := techParts(boxes[i])
			if techSummary(tech.Summary, room, ui.Ink).Size.Y > room.H {
				t.Errorf("in %v, %q overflows its box", size, tech.Summary)
			}
		}
	}
}

func TestThePathToATechnologyIsAllThatItNeeds(t *testing.T) {
	b := opening(t)
	want := map[int]bool{b.techs["atomic-research"]: true, b.techs["atomic-bomb"]: true, b.techs["icbm"]: true}
	if got := b.pathTo("icbm"); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryCardFits(t *testing.T) {
	// The smallest sidebar has this much room above the dice, four answers and a little of the log.
	boardtest.Cards(t, opening(t).faces, 380)
}

func TestEverythingExplainsItself(t *testing.T) {
	b := opening(t)
	var targets []rules.Target
	for id := range b.countries {
		targets = append(targets, rules.Target{Kind: rules.Place, ID: id})
	}
	for id := range b.techs {
		targets = append(targets, rules.Target{Kind: midnight.Tech, ID: id})
	}
	for _, target := range targets {
		tip := b.Explain(target)
		if tip == nil || len(tip.Lines) == 0 {
			t.Fatalf("%v has no explanation", target)
		}
		boardtest.Legible(t, tip.Node())
	}
}

func TestCrowdedPlateCountsWhatItCannotShow(t *testing.T) {
	crowded := midnight.CountryView{
		Government: "communist", Worth: 1, FullWorth: 1, Influence: [2]int{0, 1}, Unrest: 1, Occupied: true,
		Armies: [2]int{0, 1}, Nukes: [2]int{0, 1}, Investment: [2]int{0, 1}, Spies: [2]int{1, 1},
	}
	for roomy, want := range map[bool]string{false: "Cuba 1 +4", true: "Cuba 1"} {
		n := ui.NewNode(ui.Box(0, 0, 70, 46))
		drawPlate(n, "Cuba", &midnight.CountryGuide{}, &crowded, roomy)
		if got := strings.Join(n.Words(), " "); got != want {
			t.Errorf("roomy %t: the plate reads %q, want %q", roomy, got, want)
		}
	}
}
