package midnight

import (
	"fmt"
	"strconv"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game/midnight"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
	"brinkmanship/scenes/parts/signs"
)

// government is how a form of government looks: by shape as well as by colour.
type government struct {
	name  string
	ink   ui.Color
	shape ui.Icon
}

var governments = map[string]government{
	"democratic":    {"Democratic", ui.Blue, assets.Circle},
	"communist":     {"Communist", ui.Red, assets.Diamond},
	"authoritarian": {"Authoritarian", ui.Grey, assets.Triangle},
}

var (
	neutralLand    = ui.RGB(0x46514f)
	controlledLand = map[string]ui.Color{"usa": ui.RGB(0x2b5a92), "ussr": ui.RGB(0x87352e)}
	// controlledPaper tints a plate, which in a crowded region hides most of its land.
	controlledPaper = map[string]ui.Color{"": ui.Paper, "usa": ui.RGB(0xcfe2f7), "ussr": ui.RGB(0xf8d3c8)}
	// neutralHeader is pale, so that only the countries that a side controls are loud.
	neutralHeader = ui.RGB(0xcfc6ae)
)

// holder is the side whose homeland a country is, or that controls it, or "".
func holder(c *midnight.CountryView) string {
	if _, homeland := sideOf(c.ID); homeland {
		return c.ID
	}
	return c.Controller
}

func (b *Board) buildMap(n *ui.Node, s *board.Surface) {
	area := n.Bounds()
	strip, shown := s.CutStrip(&area, stripHeight)
	focus := ""
	if target := s.Focus(); target.Kind == rules.Place {
		focus = target.ID
	}
	b.world.Build(n.Child(area), s.Frame, pieces{b, s}, focus)
	if shown {
		b.buildStrip(s.Strip(n, strip, stripWidth))
	}
}

// pieces puts the position on the map.
type pieces struct {
	board   *Board
	surface *board.Surface
}

func (p pieces) InPlay(id string) bool { return p.board.view.Countries[p.board.countries[id]].InPlay }

func (p pieces) Tint(space atlas.Space) ui.Color {
	if tint, ok := controlledLand[holder(&p.board.view.Countries[p.board.countries[space.ID]])]; ok {
		return tint
	}
	return neutralLand
}

func (p pieces) Plate(n *ui.Node, space atlas.Space, roomy bool) {
	i := p.board.countries[space.ID]
	drawPlate(n, space.Name, &p.board.guide.Countries[i], &p.board.view.Countries[i], roomy)
	p.surface.Target(n, rules.Target{Kind: rules.Place, ID: space.ID})
	if s, controlled := sideOf(holder(&p.board.view.Countries[i])); controlled {
		signs.Badge(n, s.marker, s.ink)
	}
}

const (
	plateHeader = 14.5
	plateRow    = 15
)

// drawPlate takes the colour of the side in control. The government is a small sign before the name.
func drawPlate(n *ui.Node, name string, g *midnight.CountryGuide, c *midnight.CountryView, roomy bool) {
	area, gov := n.Bounds(), governments[c.Government]
	n.Fill(area.Inset(0, 1).Moved(0, 1), 3, controlledPaper[holder(c)])
	header := area.CutTop(plateHeader)
	face, lettering, sign := neutralHeader, ui.Ink, gov.ink
	if s, controlled := sideOf(holder(c)); controlled {
		face, lettering, sign = s.ink, ui.White, ui.White
	}
	n.FillTop(header, 3, face)
	header = header.Inset(2, 0)
	n.Icon(header.CutLeft(9).Centre(), 9, gov.shape, sign)
	n.Label(header, ui.Centre, ui.Narrow.At(11, lettering), name)

	area = area.Inset(2, 0.75)
	rows := []ui.Rect{area.CutTop(plateRow)}
	if roomy {
		rows = append(rows, area.CutTop(plateRow))
	}
	if !g.Homeland {
		drawWorth(n, &rows[0], c)
	}
	signs.DrawTokens(n, rows, tokens(c), features(g))
}

func drawWorth(n *ui.Node, row *ui.Rect, c *midnight.CountryView) {
	row.CutLeft(1)
	row.CutLeft(n.Label(*row, ui.Left, ui.Narrow.At(12, ui.Ink), strconv.Itoa(c.Worth)))
	if c.FullWorth > c.Worth {
		row.CutLeft(n.Label(*row, ui.Left, ui.Narrow.At(9, ui.FadedInk), fmt.Sprint("/", c.FullWorth)))
	}
	row.CutLeft(2.5)
}
