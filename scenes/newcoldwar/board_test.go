package newcoldwar

import (
	"os"
	"strings"
	"testing"

	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/board/boardtest"
)

func opening(t *testing.T, pack string) *Board {
	t.Helper()
	entry, err := game.Find("newcoldwar")
	if err == nil && pack != "" {
		var text []byte
		if text, err = os.ReadFile(pack); err == nil {
			entry, err = game.OpenPack(pack, text)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	b, err := newBoard(newcoldwar.GuideOf(entry.Game), entry.Pack)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(entry.Game, rules.Config{})
	if err != nil {
		t.Fatal(err)
	}
	m.Settle()
	b.Show(seat.ViewOf(m.State().View(0)))
	return b
}

func TestNoPlatesOverlap(t *testing.T) {
	const countries, regions = 83, 7
	boardtest.Plates(t, opening(t, "").world, countries+regions, stripHeight, 4)
}

func TestAPacksCountriesHavePlates(t *testing.T) {
	b := opening(t, "../../game/testdata/packs1/newcoldwar.toml")
	boardtest.Plates(t, b.world, len(b.guide.Countries)+len(b.guide.Regions), stripHeight, 2)
}

func TestEveryCardFits(t *testing.T) {
	// The smallest sidebar has this much room between the round's cards and the buttons for spending.
	boardtest.Cards(t, opening(t, "").faces, 270)
}

func TestEverythingExplainsItself(t *testing.T) {
	b := opening(t, "")
	for kind, ids := range map[rules.TargetKind]map[string]int{rules.Place: b.countries, newcoldwar.Region: b.regions, newcoldwar.Objective: b.objectives} {
		for id := range ids {
			tip := b.Explain(rules.Target{Kind: kind, ID: id})
			if tip == nil || len(tip.Lines) == 0 {
				t.Fatalf("%s %s has no explanation", kind, id)
			}
			boardtest.Legible(t, tip.Node())
		}
	}
}

// Nicaragua, in Russia's orbit, costs blue 2 and red 1 (4.3.2.1).
func TestAPlateGivesTheValueAndEachBlocsCost(t *testing.T) {
	b := opening(t, "")
	for id, want := range map[string]string{"nicaragua": "name 1 2 1", "brazil": "name 3 2"} {
		n := ui.NewNode(ui.Box(0, 0, 60, 28))
		drawPlate(n, "name", &b.view.Countries[b.countries[id]], false)
		if got := strings.Join(n.Words(), " "); got != want {
			t.Errorf("%s reads %q, want %q", id, got, want)
		}
	}
}

func TestAScoringAddsUpStepByStep(t *testing.T) {
	n, area := &ui.Node{}, ui.Box(0, 0, 284, 0)
	drawScoring(n, &area, &newcoldwar.ScoringView{Title: "Scoring", Before: [4]int{20, 20, 20, 1}, Steps: []newcoldwar.ScoringStep{
		{Title: "Europe", Gains: [4]int{2, 9, 0, 4}}, {Title: "Asia", Gains: [4]int{1, 0, 0, -8}},
	}}, "test")
	want := "Scoring 20 20 20 1 Before +2 +9 0 +4 Europe +1 0 0 −8 Asia 23 29 20 −3 After"
	if got := strings.Join(n.Words(), " "); got != want {
		t.Errorf("it reads %q, want %q", got, want)
	}
}

func TestThePanelShowsTheRoundAndThenTheScoring(t *testing.T) {
	b := opening(t, "")
	b.view.Turn, b.view.Table = 3, []newcoldwar.PlayView{{Power: "us", Status: "done", Card: "tiananmen-square", Mode: "event"}}
	for _, c := range []struct {
		round, scoredOn int
		want            string
	}{{3, 2, "ROUND 3, IN ORDER OF PLAY"}, {afterRounds, 3, "Scoring"}, {afterRounds, 2, "LAST ROUND"}} {
		b.view.Round, b.view.Scoring = c.round, &newcoldwar.ScoringView{Turn: c.scoredOn, Title: "Scoring"}
		n, area := &ui.Node{}, ui.Box(0, 0, 284, 600)
		if b.Panel(n, &area, nil); n.Words()[0] != c.want {
			t.Errorf("in round %d the panel starts %q, want %q", c.round, n.Words()[0], c.want)
		}
	}
}
