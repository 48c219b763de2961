// Package midnight shows what only 2 Minutes to Midnight has: its plates, its
// technology chart, its homeland mats and its strategic tracks.
package midnight

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/art"
	"brinkmanship/scenes/parts/atlas"
	"brinkmanship/scenes/parts/cards"
	"brinkmanship/scenes/parts/signs"
)

//go:embed map.toml
var sheetFile string

// side is how a superpower looks. Views list the two in this order.
type side struct {
	id, name, adjective string
	ink                 ui.Color
	// marker is its victory marker, and badge the sign on its influence cubes.
	marker, badge ui.Icon
	markerName    string
	// capital is the theme of the picture on its mat.
	capital string
}

var sides = [2]side{
	{"usa", "USA", "US", ui.Blue, assets.Star, assets.Star, "star", "capitol"},
	{"ussr", "USSR", "Soviet", ui.Red, assets.Hammer, assets.Diamond, "hammer", "kremlin"},
}

func sideOf(id string) (side, bool) {
	i := slices.IndexFunc(sides[:], func(s side) bool { return s.id == id })
	if i < 0 {
		return side{ink: ui.Grey}, false
	}
	return sides[i], true
}

// Board is the game's part of the table.
type Board struct {
	guide *midnight.Guide
	view  *midnight.View
	// countries and techs give an id's index in the guide and in the view.
	countries, techs map[string]int
	faces            map[string]cards.Face
	links            map[string][]ui.TipLine
	world            *atlas.Map
	deck             cards.Browser
	mats             ui.Scroll
}

// NewBoard reads the game's content and its map sheet.
func NewBoard() (*Board, error) { return newBoard(midnight.NewGuide(), nil) }

// With returns a board for a pack's content.
func (b *Board) With(entry game.Entry) (board.Board, error) {
	other, err := newBoard(midnight.GuideOf(entry.Game), entry.Pack)
	if err == nil && entry.Pack != nil {
		cards.KeepThemes(other.faces, b.themes(), other.themes())
	}
	return other, err
}

func (b *Board) themes() map[string]string {
	themes := map[string]string{}
	for _, c := range b.guide.Cards {
		themes[c.ID] = c.Theme
	}
	return themes
}

func newBoard(guide *midnight.Guide, pack *content.Pack) (*Board, error) {
	b := &Board{guide: guide, countries: map[string]int{}, techs: map[string]int{}, faces: map[string]cards.Face{}, links: map[string][]ui.TipLine{}}
	var ids []string
	for _, c := range guide.Countries {
		ids = append(ids, c.ID)
	}
	var links []atlas.Link
	for _, l := range guide.Links {
		links = append(links, atlas.Link(l))
	}
	sheet, err := atlas.ReadSheetFor(sheetFile, pack, ids, links)
	if err != nil {
		return nil, fmt.Errorf("map.toml: %w", err)
	}
	for i, c := range b.guide.Countries {
		b.countries[c.ID] = i
	}
	for i, t := range b.guide.Techs {
		b.techs[t.ID] = i
	}
	for _, c := range b.guide.Cards {
		b.faces[c.ID] = faceOf(c)
	}
	b.world = atlas.NewMap(sheet, links)
	return b, nil
}

func faceOf(c midnight.CardGuide) cards.Face {
	owner, _ := sideOf(c.Side)
	face := cards.Face{
		ID: c.ID, Name: c.Name, Ink: owner.ink, Theme: art.Subject("midnight", c.ID, c.Theme),
		History: c.History, When: c.Enters, Fate: c.Fate, Source: cards.Provenance(c.Source),
	}
	for _, line := range c.Text {
		face.Lines = append(face.Lines, cards.Line(line))
	}
	return face
}

// Reset shows the whole map, the deck and the top of the mats.
func (b *Board) Reset() {
	b.world.ShowAll()
	b.deck, b.mats = cards.Browser{}, ui.Scroll{}
}

// Show takes up a *midnight.View.
func (b *Board) Show(view seat.View) { b.view = seat.Open[midnight.View](view) }

// Subtitle gives the turn and how much of it is left.
func (b *Board) Subtitle() string {
	v := b.view
	left := words.Count(len(v.Deck), "card") + " left"
	if v.EndOfTurn {
		left = "end of turn"
	}
	return fmt.Sprintf("Turn %d of %d · %s · %s", v.Turn, v.LastTurn, v.Years, left)
}

// Ink is a side's colour.
func (b *Board) Ink(seat rules.Seat) ui.Color { return sides[seat].ink }

// Score draws a side's victory markers and its progress towards the next.
func (b *Board) Score(n *ui.Node, seat rules.Seat) {
	s, v := sides[seat], b.view.Sides[seat]
	colour, area := ui.Lighten(s.ink), n.Bounds()
	n.Key, n.Name = "score "+s.id, s.name
	n.Tip = func() *ui.Node {
		return ui.NewTip(s.name+": "+words.Count(v.Markers, s.markerName),
			fmt.Sprintf("Progress is at %d. Reaching %d earns another %s, and falling below 0 loses one.", v.Progress, v.Lap, s.markerName),
			cmp.Or(b.view.Victory, "These victory markers decide the game.")).Node()
	}
	n.Icon(area.CutLeft(20).Centre(), 20, s.marker, colour)
	n.Figure(area.CutLeft(26), ui.Centre, ui.Bold.At(20, ui.Bright), "markers "+s.id, v.Markers)
	area.CutLeft(4)
	line, small := area.CutTop(18), ui.Regular.At(10.5, ui.Muted)
	if line.W >= small.Width("Progress 0/0") {
		line.CutLeft(n.Label(line, ui.Left, small, "Progress "))
	}
	line.CutLeft(n.Figure(line, ui.Left, small, "progress "+s.id, v.Progress))
	n.Label(line, ui.Left, small, fmt.Sprint("/", v.Lap))
	for i, box := range area.CutTop(9).Columns(v.Lap, 2) {
		if i < v.Progress {
			n.Fill(box, 2, colour)
		} else {
			n.Fill(box, 2, ui.RGB(0x364855))
		}
	}
}

// Tabs are the map, the technology chart, the mats and the deck.
func (b *Board) Tabs() []board.Tab {
	return []board.Tab{
		{Title: "Map", Holds: rules.Place, Build: b.buildMap, Map: b.world},
		{Title: "Technology", Holds: midnight.Tech, Build: b.buildChart},
		{Title: "Homelands", Build: b.buildMats, Fluid: true},
		{Title: "Deck", Build: b.buildDeck, Fluid: true},
	}
}

// Card is the card being resolved.
func (b *Board) Card() (cards.Face, bool) { return b.Face(b.view.Card) }

// Face returns a card by its id.
func (b *Board) Face(id string) (cards.Face, bool) {
	face, ok := b.faces[id]
	return face, ok
}

// Dice is the last roll for this card.
func (b *Board) Dice(promptKind string) board.Roll {
	roll := board.Roll{Faces: b.view.Dice, AtStake: promptKind == "reroll"}
	if b.view.DiceFor != "" {
		roll.Caption = "Rolled for " + b.view.DiceFor
	}
	return roll
}

// Explain describes a country or a technology.
func (b *Board) Explain(target rules.Target) *ui.Tip {
	if i, ok := b.countries[target.ID]; ok && target.Kind == rules.Place {
		return b.explainCountry(i)
	}
	if i, ok := b.techs[target.ID]; ok && target.Kind == midnight.Tech {
		return b.explainTech(i)
	}
	return nil
}

func (b *Board) buildDeck(n *ui.Node, _ *board.Surface) {
	n.Fill(n.Bounds(), 0, ui.Sea)
	pile := func(title, help string, ids []string, sorted bool) cards.Pile {
		p := cards.Pile{Title: title, Help: help}
		for _, id := range ids {
			p.Cards = append(p.Cards, b.faces[id])
		}
		if sorted {
			slices.SortStableFunc(p.Cards, func(a, b cards.Face) int { return strings.Compare(a.Name, b.Name) })
		}
		return p
	}
	v := b.view
	b.deck.Build(n, []cards.Pile{
		pile("In the deck", "These will all come up this turn, in an order that nobody knows.", v.Deck, true),
		pile("Next turn", "These have been set aside, and return in the next turn's deck.", v.Cycled, true),
		pile("Still to come", "These join the deck in later turns, or when something brings them in.", v.Coming, false),
		pile("Removed", "These are out of the game.", v.Removed, true),
	})
}

// heading turns a name as it reads in a sentence into one that stands alone.
func heading(name string) string { return strings.TrimPrefix(name, "the ") }

// Panel says how a scenario with a victory rule of its own is won.
func (b *Board) Panel(n *ui.Node, area *ui.Rect, _ *board.Surface) {
	if b.view.Victory != "" {
		signs.Panel(n, area, ui.Raised, func(n *ui.Node, room *ui.Rect) { signs.Note(n, room, "To win", b.view.Victory) })
	}
}
