// Package newcoldwar shows what only New Cold War has: countries with one holder each,
// the count of the regions, four sealed cards a round, and secret objectives.
package newcoldwar

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"brinkmanship/engine/content"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
	"brinkmanship/scenes/parts/cards"
)

//go:embed map.toml
var sheetFile string

// Board is the game's part of the table.
type Board struct {
	guide *newcoldwar.Guide
	view  *newcoldwar.View
	// These give an id's index in the guide, and in the view where that lists them all.
	countries, regions, subregions, objectives map[string]int

	// outlying countries lie so far from the rest of their region that the map names it beside them.
	outlying map[string]bool

	faces                  map[string]cards.Face
	world                  *atlas.Map
	browser                cards.Browser
	regionsPage, goalsPage ui.Scroll
}

// NewBoard reads the game's content and its map sheet.
func NewBoard() (*Board, error) { return newBoard(newcoldwar.NewGuide(), nil) }

// With returns a board for a pack's content.
func (b *Board) With(entry game.Entry) (board.Board, error) {
	other, err := newBoard(newcoldwar.GuideOf(entry.Game), entry.Pack)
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

func newBoard(guide *newcoldwar.Guide, pack *content.Pack) (*Board, error) {
	b := &Board{
		guide: guide, faces: map[string]cards.Face{},
		countries: map[string]int{}, regions: map[string]int{}, subregions: map[string]int{}, objectives: map[string]int{},
	}
	var ids []string
	for i, c := range guide.Countries {
		ids, b.countries[c.ID] = append(ids, c.ID), i
	}
	for i, r := range guide.Regions {
		b.regions[r.ID] = i
	}
	var links []atlas.Link
	for i, sub := range guide.Subregions {
		b.subregions[sub.ID] = i
		for j := 1; j < len(sub.Countries); j++ {
			links = append(links, atlas.Link{A: sub.Countries[j-1], B: sub.Countries[j]})
		}
	}
	for i, o := range guide.Objectives {
		b.objectives[o.ID] = i
	}
	for _, c := range guide.Cards {
		b.faces[c.ID] = faceOf(c)
	}
	sheet, err := atlas.ReadSheetFor(sheetFile, pack, ids, links)
	if err != nil {
		return nil, fmt.Errorf("map.toml: %w", err)
	}
	b.world = atlas.NewMap(sheet, links)
	b.outlineRegions()
	return b, nil
}

// Reset shows the whole map, and the top of everything else.
func (b *Board) Reset() {
	b.world.ShowAll()
	b.browser, b.regionsPage, b.goalsPage = cards.Browser{}, ui.Scroll{}, ui.Scroll{}
}

// Show takes up a *newcoldwar.View.
func (b *Board) Show(view seat.View) { b.view = seat.Open[newcoldwar.View](view) }

// A turn's rounds are numbered from 1; the view counts what comes before and after them too.
const beforeRounds, afterRounds = 0, 4

var shortYears = strings.NewReplacer("–19", "–", "–20", "–")

// Subtitle gives the turn and the round.
func (b *Board) Subtitle() string {
	v, stage := b.view, fmt.Sprint("round ", b.view.Round)
	switch v.Round {
	case beforeRounds:
		stage = "start"
	case afterRounds:
		stage = "end"
	}
	return fmt.Sprintf("Turn %d of %d · %s · %s", v.Turn, len(b.guide.Turns), stage, shortYears.Replace(v.Years))
}

// powerAt is the index of the power in a seat. Seats are ordered by scenario.
func (b *Board) powerAt(seat rules.Seat) int {
	return max(0, slices.IndexFunc(b.view.Powers[:], func(p newcoldwar.PowerView) bool { return p.Seat == seat }))
}

// Ink is a power's colour.
func (b *Board) Ink(seat rules.Seat) ui.Color { return powers[b.powerAt(seat)].ink }

// Score draws a power's shape and its victory points.
func (b *Board) Score(n *ui.Node, seat rules.Seat) {
	i := b.powerAt(seat)
	p, area := powers[i], n.Bounds()
	n.Key, n.Name, n.Tip = "score "+p.id, p.name, func() *ui.Node { return b.explainPower(i).Node() }
	foot := area.CutBottom(11)
	foot.CutRight(n.Label(foot, ui.Right, ui.Regular.At(10, ui.Muted), "VP"))
	n.Icon(foot.CutRight(16).Centre(), 11, p.shape, ui.Lighten(p.ink))
	n.Figure(area, ui.Right, ui.Bold.At(19, ui.Bright), "points "+p.id, b.view.Powers[i].VP)
	if threat := b.threat(i); threat != "" {
		// A warning triangle would pass for Russia's shape.
		mark := n.Add(&ui.Node{Box: ui.Around(foot.CutRight(15).Centre(), 13, 13), Part: ui.Unread})
		mark.Fill(mark.Bounds(), 3, ui.Alarm)
		mark.Label(mark.Bounds(), ui.Centre, ui.Bold.At(11, ui.Ink), "!")
		n.Say(threat)
	}
}

func (b *Board) explainPower(i int) *ui.Tip {
	v := &b.view.Powers[i]
	tip := &ui.Tip{Title: powers[i].name, Aside: words.Figure(v.VP) + " VP"}
	for _, f := range figures {
		tip.Lines = append(tip.Lines, ui.TipLine{Words: f.name, Aside: f.value(v)})
	}
	tip.Lines = append(tip.Lines, ui.TipLine{Words: b.wayToWin(v), Ruled: true})
	return tip
}

// Tabs are the map, the count of the regions, the objectives and the cards.
func (b *Board) Tabs() []board.Tab {
	return []board.Tab{
		{Title: "Map", Holds: rules.Place, Build: b.buildMap, Map: b.world},
		{Title: "Regions", Holds: newcoldwar.Region, Build: b.buildRegions, Fluid: true},
		{Title: "Goals", Holds: newcoldwar.Objective, Build: b.buildGoals, Fluid: true, Reveal: func([]string) { b.goalsPage.Reset() }},
		{Title: "Cards", Build: b.buildCards, Fluid: true},
	}
}

// Dice returns no roll: the game has no dice.
func (b *Board) Dice(string) board.Roll { return board.Roll{} }

// Explain describes a country, a region or an objective.
func (b *Board) Explain(target rules.Target) *ui.Tip {
	if i, ok := b.countries[target.ID]; ok && target.Kind == rules.Place {
		return b.explainCountry(i)
	}
	if i, ok := b.regions[target.ID]; ok && target.Kind == newcoldwar.Region {
		return b.explainRegion(i)
	}
	if i, ok := b.objectives[target.ID]; ok && target.Kind == newcoldwar.Objective {
		return b.explainObjective(&b.guide.Objectives[i])
	}
	return nil
}

// Backdrop draws the bare map, with the powers' own land faintly tinted.
func (b *Board) Backdrop(n *ui.Node) {
	plain, tints := ui.RGB(0x1f2f3a), map[string]ui.Color{}
	for _, p := range powers {
		tints[homePrefix+p.id] = ui.Mix(plain, p.ink, 0.25)
	}
	b.world.Backdrop(n, plain, tints)
}
