package midnight

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"brinkmanship/engine/content"
	"brinkmanship/engine/match"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/scenes/board/boardtest"
)

func TestAPacksCountriesAndCardsAreShown(t *testing.T) {
	pack := "pack.game = 'midnight'\n[[card]]\nid = 'nasa'\namend = true\nname = 'Space Agency'\n" +
		"[[plate]]\nid = 'diego-garcia'\nlatitude = -7\nlongitude = 72\n"
	added := []string{"Ethiopia", "Portugal", "Denmark", "New Zealand", "Diego Garcia", "Atlantis"}
	for _, name := range added {
		pack += fmt.Sprintf("[[country]]\nid = %q\nname = %[1]q\nregion = 'africa'\ngovernment = 'democratic'\nsea = ['brazil']\nsource = 'designed'\n", name)
	}
	entry, err := game.OpenPack("my.toml", []byte(pack))
	if err != nil {
		t.Fatal(err)
	}
	board, err := opening(t).With(entry)
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(entry.Game, rules.Config{})
	if err != nil {
		t.Fatal(err)
	}
	b := board.(*Board)
	b.Show(seat.ViewOf(m.State().View(0)))
	if face, _ := b.Face("nasa"); face.Name != "Space Agency" {
		t.Errorf("the card is called %q", face.Name)
	}
	for _, size := range boardtest.Sizes {
		size.Y -= stripHeight
		plates, _, _ := b.world.Plates(size)
		boardtest.Apart(t, plates, ui.Sized(size), 2)
	}
	plates, _, _ := b.world.Plates(ui.Pt(1120, 680))
	plates = plates[len(plates)-len(added):]
	// Roughly where each lies on the sheet, by its latitudes and longitudes. Atlantis has only its region to go by, far from its one neighbour.
	for name, want := range map[string]ui.Point{"Ethiopia": {X: 650, Y: 490}, "Portugal": {X: 300, Y: 305}, "Diego Garcia": {X: 800, Y: 550}, "Atlantis": {X: 540, Y: 520}} {
		if at := plates[slices.Index(added, name)].Centre(); !ui.Around(want, 200, 160).Contains(at) {
			t.Errorf("%s is at %v, far from %v", name, at, want)
		}
		if tip := b.Explain(rules.Target{Kind: rules.Place, ID: content.Slug(name)}); tip == nil || !strings.Contains(tip.Title, name) {
			t.Errorf("%s is explained as %+v", name, tip)
		}
	}
}
