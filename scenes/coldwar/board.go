// Package coldwar shows what only Cold War has: regions with four powers' pieces,
// holding boxes, card chains, auctions and the uncertain end.
package coldwar

import (
	_ "embed"
	"fmt"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/game"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
	"brinkmanship/scenes/parts/cards"
)

//go:embed map.toml
var sheetFile string

// Board is the game's part of the table.
type Board struct {
	guide *coldwar.Guide
	view  *coldwar.View
	// powers are in seat order.
	powers []power
	// places gives an id's index in the guide and in the view, and names its name on the map.
	places map[string]int
	names  map[string]string
	// members are the countries that each place stands for.
	members map[string][]string
	faces   map[string]cards.Face
	world   *atlas.Map
	browser cards.Browser
	dial    dial
	// dealVerb is the one whose rivals are listed, if any is.
	dealVerb string
	// page is how far the tab of powers has scrolled, and reference that of the rules.
	page, reference ui.Scroll
}

// NewBoard reads the game's content and its map sheet.
func NewBoard() (*Board, error) { return newBoard(coldwar.NewGuide(), nil) }

// With returns a board for a pack's content.
func (b *Board) With(entry game.Entry) (board.Board, error) {
	return newBoard(coldwar.GuideOf(entry.Game), entry.Pack)
}

func newBoard(guide *coldwar.Guide, pack *content.Pack) (*Board, error) {
	b := &Board{guide: guide, powers: powersOf(guide), places: map[string]int{}, names: map[string]string{}, members: map[string][]string{}}
	var ids []string
	var borders []atlas.Link
	for _, place := range guide.Places {
		ids = append(ids, place.ID)
		for _, other := range place.Adjacent {
			borders = append(borders, atlas.Link{A: place.ID, B: other})
		}
	}
	sheet, err := atlas.ReadSheetFor(sheetFile, pack, ids, borders)
	if err != nil {
		return nil, fmt.Errorf("map.toml: %w", err)
	}
	for _, space := range sheet.Spaces {
		b.names[space.ID], b.members[space.ID] = space.Name, space.Territories
	}
	for i, place := range guide.Places {
		b.places[place.ID] = i
	}
	b.faces, b.world = b.allFaces(), atlas.NewMap(sheet, nil)
	return b, nil
}

// Reset shows the whole map, and the top of everything else.
func (b *Board) Reset() {
	b.world.ShowAll()
	b.browser, b.dial, b.page, b.reference = cards.Browser{}, dial{}, ui.Scroll{}, ui.Scroll{}
}

// Show takes up a *coldwar.View.
func (b *Board) Show(view seat.View) {
	b.view, b.dial, b.dealVerb = seat.Open[coldwar.View](view), dial{}, ""
}

// Subtitle gives the turn, and the last turn if a card has named one.
func (b *Board) Subtitle() string {
	switch v := b.view; {
	case v.Turn == 0:
		return "Setup"
	case v.Phase == "over":
		return fmt.Sprint("Ended after turn ", v.Turn)
	case len(v.End.Odds) == 1 && v.End.Odds[0].Turn == v.Turn:
		return fmt.Sprintf("Turn %d · the last", v.Turn)
	case v.End.Turn > 0:
		return fmt.Sprintf("Turn %d · set to end on turn %d", v.Turn, v.End.Turn)
	}
	return fmt.Sprintf("Turn %d · no end set yet", b.view.Turn)
}

// Ink is a power's colour.
func (b *Board) Ink(seat rules.Seat) ui.Color { return b.powers[seat].ink }

// Tabs are the map, the powers' accounts, the cards and a reference.
func (b *Board) Tabs() []board.Tab {
	return []board.Tab{
		{Title: "Map", Holds: rules.Place, Build: b.buildMap, Map: b.world},
		{Title: "Powers", Build: b.buildPowers, Fluid: true},
		{Title: "Cards", Build: b.buildCards, Fluid: true},
		{Title: "Help", Build: b.buildReference, Fluid: true},
	}
}

// Verbs lists every action in a place's menu, where the question offers a choice of them.
func (b *Board) Verbs(_ string, target rules.Target) []string {
	if target.Kind != rules.Place || len(b.view.Verbs) < 2 {
		return nil
	}
	return b.view.Verbs
}

// Lifts reports whether a move picks a piece up.
func (b *Board) Lifts(o seat.Option) bool { return strings.HasPrefix(o.Name, "move ") }

// Dice returns no roll: the game has no dice.
func (b *Board) Dice(string) board.Roll { return board.Roll{} }

// Explain describes a place or an event.
func (b *Board) Explain(target rules.Target) *ui.Tip {
	if i, ok := b.places[target.ID]; ok && target.Kind == rules.Place {
		return b.explainPlace(i)
	}
	if face, ok := b.faces[target.ID]; ok && target.Kind == coldwar.Event {
		return explainEvent(face)
	}
	return nil
}

// Backdrop draws the bare map, with the home countries faintly tinted.
func (b *Board) Backdrop(n *ui.Node) {
	plain, tints := ui.RGB(0x1f2f3a), map[string]ui.Color{}
	for _, p := range b.powers {
		tints[p.id] = ui.Mix(plain, p.ink, 0.25)
	}
	b.world.Backdrop(n, plain, tints)
}
