package newcoldwar

import (
	"strconv"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
)

// Spaces of the sheet that are not countries have ids that start with these.
const regionPrefix, homePrefix = "region:", "home:"

// openLand has a shade for each region, so that neighbouring ones differ.
var openLand = [...]ui.Color{
	ui.RGB(0x4b5663), ui.RGB(0x6b6450), ui.RGB(0x5f5e4c), ui.RGB(0x46554b), ui.RGB(0x4e5549), ui.RGB(0x56505a), ui.RGB(0x55655c),
}

func (b *Board) buildMap(n *ui.Node, s *board.Surface) {
	area, focus := n.Bounds(), ""
	strip, shown := s.CutStrip(&area, stripHeight)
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
	*Board
	surface *board.Surface
}

func (p pieces) InPlay(id string) bool {
	_, country := p.countries[id]
	_, region := p.regions[strings.TrimPrefix(id, regionPrefix)]
	return country || region || strings.HasPrefix(id, homePrefix)
}

func (p pieces) Tint(space atlas.Space) ui.Color {
	i, isCountry := p.countries[space.ID]
	if !isCountry {
		owner, _ := powerOf(strings.TrimPrefix(space.ID, homePrefix))
		return ui.Mix(ui.Sea, owner.ink, 0.35)
	}
	if holder, ok := powerOf(p.view.Countries[i].Holder); ok {
		return ui.Mix(ui.Sea, holder.ink, 0.72)
	}
	return openLand[p.regions[p.guide.Countries[i].Region]%len(openLand)]
}

func (p pieces) Plate(n *ui.Node, space atlas.Space, roomy bool) {
	if id, ok := strings.CutPrefix(space.ID, regionPrefix); ok {
		p.drawCount(n, p.regions[id])
		return
	}
	i := p.countries[space.ID]
	drawPlate(n, space.Name, &p.view.Countries[i])
	if sub, ok := p.subregions[p.guide.Countries[i].Subregion]; ok && roomy {
		area := n.Bounds().Inset(2, 1)
		n.Label(area.CutBottom(14), ui.Centre, ui.Narrow.At(7, ui.FadedInk), p.guide.Subregions[sub].Name)
	}
	p.surface.Target(n, rules.Target{Kind: rules.Place, ID: space.ID})
	// The holder's shape lies over the ring of a lit plate.
	if holder, held := powerOf(p.view.Countries[i].Holder); held {
		over, badge := n.Child(n.Bounds()), ui.Box(n.Box.W-7.5, -7.5, 12, 12)
		over.Fill(badge, 6, ui.White)
		over.Icon(badge.Centre(), 10, holder.shape, holder.ink)
	}
}

const plateHeader, plateRow = 13.5, 14

// drawPlate has the name above, in its holder's colour, and below them the value, the cost, the orbit and any token.
func drawPlate(n *ui.Node, name string, c *newcoldwar.CountryView) {
	area, paper := n.Bounds(), ui.Paper
	holder, held := powerOf(c.Holder)
	if held {
		paper = ui.Mix(ui.White, holder.ink, 0.16)
	}
	n.Fill(area.Inset(0, 1).Moved(0, 1), 3, paper)
	header := area.CutTop(plateHeader)
	n.FillTop(header, 3, holder.ink)
	n.Label(header.Inset(1, 0), ui.Centre, ui.Narrow.At(10.5, ui.White), name)

	row := area.CutTop(plateRow).Inset(1.5, 0)
	value := ui.Around(row.CutLeft(12).Centre(), 11.5, 11.5)
	if c.Worth > 1 {
		n.Fill(value, 5.75, ui.Ink)
		n.Label(value, ui.Centre, ui.Narrow.At(10, ui.White), strconv.Itoa(c.Worth))
	} else {
		n.Outline(value, 5.75, 1, ui.Fade(ui.Ink, 0.5))
		n.Label(value, ui.Centre, ui.Narrow.At(10, ui.Ink), words.Figure(c.Worth))
	}
	drawCost(n, row.CutLeft(19), c)
	if owner, ok := powerOf(c.Orbit); ok {
		at := row.CutLeft(12).Centre()
		n.Outline(ui.Around(at, 12, 12), 6, 1, owner.ink)
		n.Icon(at, 8, owner.shape, owner.ink)
	}
	if c.Token != "" {
		n.Icon(row.CutRight(13).Centre(), 12, tokenIcon(c), blocInks[c.Token])
	}
}

// drawCost sets one figure if both blocs pay the same, and otherwise blue's before red's.
func drawCost(n *ui.Node, box ui.Rect, c *newcoldwar.CountryView) {
	if c.Blue == c.Red {
		n.Label(box, ui.Centre, ui.Narrow.At(11.5, ui.Ink), strconv.Itoa(c.Blue))
		return
	}
	halves := box.Inset(1, 0).Columns(2, 2)
	n.Label(halves[0], ui.Centre, ui.Narrow.At(11.5, blocInks["blue"]), strconv.Itoa(c.Blue))
	n.Line(box.Centre().Add(ui.Pt(-0.8, 4)), box.Centre().Add(ui.Pt(0.8, -4)), 0.7, ui.FadedInk)
	n.Label(halves[1], ui.Centre, ui.Narrow.At(11.5, blocInks["red"]), strconv.Itoa(c.Red))
}

// tokenIcon tells the blocs' tokens apart by shape: a shield or an anchor steadies, a drop or a flame unsettles.
func tokenIcon(c *newcoldwar.CountryView) assets.Icon {
	switch {
	case c.Stabilises && c.Token == "blue":
		return assets.Shield
	case c.Stabilises:
		return assets.Anchor
	case c.Token == "blue":
		return assets.Drop
	}
	return assets.Fire
}

// drawCount is a region's plate: its holder, and each power's VP there.
func (b *Board) drawCount(n *ui.Node, i int) {
	g, v := &b.guide.Regions[i], &b.view.Regions[i]
	n.Key, n.Name, n.Tip = "count "+g.ID, g.Name, func() *ui.Node { return b.explainRegion(i).Node() }
	area, edge := n.Bounds(), ui.Raised
	n.Fill(area, 5, ui.Panel)
	header := area.CutTop(17)
	if holder, ok := powerOf(v.Holder); ok {
		edge = holder.ink
		n.FillTop(header, 5, holder.ink)
		n.Icon(header.CutRight(16).Centre(), 11, holder.shape, ui.White)
	}
	n.Outline(n.Bounds(), 5, 1.25, edge)
	n.Label(header.Inset(4, 0), ui.Centre, ui.Narrow.At(11.5, ui.White), strings.ToUpper(g.Name))
	for p, box := range area.Inset(4, 1).Columns(len(powers), 0) {
		at := &v.Standings[p]
		n.Icon(box.CutLeft(11).Centre(), 9, powers[p].shape, ui.Lighten(powers[p].ink))
		if at.Access != "open" && at.Countries == 0 {
			n.Icon(box.CutLeft(12).Centre(), 10, assets.Lock, ui.Faint)
		} else {
			n.Label(box.Moved(1, 0), ui.Left, ui.Narrow.At(12, ui.Bright), words.Figure(at.VP))
		}
	}
}
