package midnight

import (
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/cards"
)

// boardSizes are what the table leaves for a tab in windows from 1280×720 up.
var boardSizes = []ui.Point{{X: 980, Y: 604}, {X: 1140, Y: 784}, {X: 1300, Y: 784}, {X: 980, Y: 908}, {X: 1800, Y: 784}}

func opening(t *testing.T) *Board {
	t.Helper()
	b, err := NewBoard()
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(game.All()[0].Game, match.Config{})
	if err != nil {
		t.Fatal(err)
	}
	b.Show(m.State().View(0))
	return b
}

func checkApart(t *testing.T, boxes []ui.Rect, within ui.Rect, margin float64) {
	t.Helper()
	for i, box := range boxes {
		if box.Within(within) != box {
			t.Errorf("%v sticks out of %v", box, within)
		}
		for _, other := range boxes[:i] {
			if box.Inset(-margin, -margin).Overlaps(other) {
				t.Errorf("in %v, %v touches %v", within, box, other)
			}
		}
	}
}

func TestNoPlatesOverlap(t *testing.T) {
	b := opening(t)
	for _, size := range boardSizes {
		size.Y -= stripHeight
		plates, _, _ := b.world.Plates(size)
		if len(plates) != len(b.guide.Countries) {
			t.Fatalf("%d plates for %d countries", len(plates), len(b.guide.Countries))
		}
		checkApart(t, plates, ui.Sized(size), 4)
	}
}

func TestTechnologiesFitTheChart(t *testing.T) {
	b := opening(t)
	for _, size := range boardSizes {
		boxes := b.layOutChart(ui.Sized(size)).boxes
		checkApart(t, boxes, ui.Sized(size), 2)
		for i, tech := range b.guide.Techs {
			room := boxes[i].Inset(gaugeWidth+3, 0)
			if techSummary(tech.Summary, room, ui.Ink).Size.Y > room.H-14 {
				t.Errorf("in %v, %q overflows its box", size, tech.Summary)
			}
		}
	}
}

func checkLegible(t *testing.T, n *ui.Node) {
	t.Helper()
	for _, words := range n.Words() {
		if strings.HasSuffix(words, "…") || strings.ContainsFunc(words, func(letter rune) bool { return !ui.Regular.Has(letter) }) {
			t.Errorf("%q is cut short or lacks a glyph", words)
		}
	}
}

func TestEveryCardFits(t *testing.T) {
	// The smallest sidebar has this much room above the dice, four answers and a little of the log.
	const room, window = 380, 638
	for _, face := range opening(t).faces {
		fitted, whole := face.Fitted(ui.Pt(cards.Width, room), room), face.Whole()
		if fitted.Box.H > room || whole.Box.H > window {
			t.Errorf("%s is %.0f high at its smallest and %.0f whole", face.Name, fitted.Box.H, whole.Box.H)
		}
		checkLegible(t, whole)
		shown := strings.Join(strings.Fields(strings.Join(fitted.Words(), " ")), "")
		for _, line := range face.Lines {
			if !strings.Contains(shown, strings.Join(strings.Fields(line.Text), "")) {
				t.Errorf("%s leaves out %q", face.Name, line.Text)
			}
		}
	}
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
		checkLegible(t, tip.Node())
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
