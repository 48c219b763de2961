package newcoldwar

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
	"brinkmanship/scenes/parts/signs"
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
	// Warnings lie in the map's corner, which is empty when it is zoomed out. A narrow map is seldom that, and makes room for them.
	const narrowMap = 700
	threats, corner := b.threats(), area
	if area.W < narrowMap && area.H > 8*bannerHeight {
		area.CutTop(bannerHeight * float64(len(threats)))
	}
	b.world.Build(n.Child(area), s.Frame, pieces{b, s}, focus)
	drawThreats(n, corner, threats)
	if shown {
		b.buildStrip(s.Strip(n, strip, stripWidth))
	}
}

// outlineRegions encloses each region's plates, and finds those that are cut off from the rest.
func (b *Board) outlineRegions() {
	// apart is in sheet units.
	const apart = 200
	members, places := map[string][]string{}, map[string][2]float64{}
	for _, c := range b.guide.Countries {
		members[regionPrefix+c.Region] = append(members[regionPrefix+c.Region], c.ID)
	}
	b.world.Enclose(members)
	for _, space := range b.world.Spaces() {
		places[space.ID] = space.At
	}
	b.outlying = map[string]bool{}
	for _, c := range b.guide.Countries {
		b.outlying[c.ID] = !slices.ContainsFunc(members[regionPrefix+c.Region], func(other string) bool {
			return other != c.ID && math.Hypot(places[other][0]-places[c.ID][0], places[other][1]-places[c.ID][1]) < apart
		})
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
	if id, ok := strings.CutPrefix(space.ID, regionPrefix); ok {
		return leadIn(&p.view.Regions[p.regions[id]]).outline()
	}
	i, isCountry := p.countries[space.ID]
	if !isCountry {
		owner, _ := powerOf(strings.TrimPrefix(space.ID, homePrefix))
		return ui.Mix(ui.Sea, owner.ink, 0.3)
	}
	if holder, ok := powerOf(p.view.Countries[i].Holder); ok {
		return ui.Mix(ui.Sea, holder.ink, 0.72)
	}
	return openLand[p.regions[p.guide.Countries[i].Region]%len(openLand)]
}

// Plate gives a country's small print only when the map is zoomed in. From afar a key country has a
// plate with its worth, and any other a slim label.
func (p pieces) Plate(n *ui.Node, space atlas.Space, roomy bool) {
	if id, ok := strings.CutPrefix(space.ID, regionPrefix); ok {
		p.drawCount(n, p.regions[id], roomy)
		return
	}
	i, target := p.countries[space.ID], rules.Target{Kind: rules.Place, ID: space.ID}
	c, key, lit := &p.view.Countries[i], p.guide.Countries[i].Value > 1, len(p.surface.Moves(target)) > 0
	if p.outlying[space.ID] {
		caption := n.Add(&ui.Node{Box: ui.Box(0, -14, n.Bounds().W, 12), Part: ui.Unread})
		caption.Label(caption.Bounds(), ui.Centre, ui.Narrow.At(10, ui.Bright), strings.ToUpper(p.guide.Regions[p.regions[p.guide.Countries[i].Region]].Name))
	}
	switch {
	case roomy:
		drawPlate(n, space.Name, c, key)
		if sub, ok := p.subregions[p.guide.Countries[i].Subregion]; ok {
			area := n.Bounds().Inset(2, 1)
			n.Label(area.CutBottom(14), ui.Centre, ui.Narrow.At(7, ui.FadedInk), p.guide.Subregions[sub].Name)
		}
	// A finger needs the whole plate to aim at.
	case lit && p.surface.Touch:
		drawPlate(n, space.Name, c, key)
	case key:
		drawKeyPlate(n, space.Name, c)
	default:
		label := drawLabel(n, space.Name, c)
		p.surface.Target(label, target)
		p.drawPrice(label, target, c)
		pinToken(label, c)
		return
	}
	if p.surface.Target(n, target); !roomy && !p.surface.Touch {
		p.drawPrice(n, target, c)
	}
	if holder, held := powerOf(c.Holder); held {
		signs.Badge(n, holder.shape, holder.ink)
	}
}

// drawPrice tags a finished plate with its cost, if the viewer can now pay that to take it or to remove its holder.
func (p pieces) drawPrice(n *ui.Node, target rules.Target, c *newcoldwar.CountryView) {
	paysCost := func(o seat.Option) bool {
		return strings.HasPrefix(o.Name, "control ") || strings.HasPrefix(o.Name, "oust ")
	}
	if me := indexOf(p.view.Viewer); me >= 0 && slices.ContainsFunc(p.surface.Moves(target), paysCost) {
		size := n.Bounds()
		tag := n.Add(&ui.Node{Box: ui.Box(size.W-7, size.H-4, 12, 12), Part: ui.Unread})
		tag.Fill(tag.Bounds(), 6, ui.Accent)
		tag.Label(tag.Bounds(), ui.Centre, ui.Narrow.At(11, ui.Ink), strconv.Itoa(p.costTo(me, c)))
	}
}

// costTo is the OPs that a power pays for one step in a country.
func (b *Board) costTo(power int, c *newcoldwar.CountryView) int {
	if b.view.Powers[power].Bloc == "blue" {
		return c.Blue
	}
	return c.Red
}

const plateHeader, plateRow = 13.5, 14

// unheldLabel is the face of the label of a country that nobody holds.
var unheldLabel = ui.RGB(0x222e37)

// drawLabel adds a label as wide as the name, with the holder's shape, in the middle of a plate's room.
func drawLabel(n *ui.Node, name string, c *newcoldwar.CountryView) *ui.Node {
	const height, padding, shapeWidth = 16, 3, 9
	style, face := ui.Narrow.At(10.5, ui.RGB(0xc9d2d8)), unheldLabel
	width := style.Width(name) + 2*padding
	holder, held := powerOf(c.Holder)
	if held {
		style.Color, face, width = ui.White, holder.ink, width+shapeWidth
	}
	// It may lean into the gap between plates, which it has room for as it is shallow.
	label := n.Child(ui.Around(n.Bounds().Centre(), 2*math.Ceil(min(width, n.Bounds().W+2)/2), height))
	area := label.Bounds()
	label.Fill(area.Inset(-1, -1), 5, ui.Panel)
	label.Fill(area, 4, face)
	if area = area.Inset(padding-1, 0); held {
		label.Icon(area.CutLeft(shapeWidth).Centre(), 9, holder.shape, ui.White)
	}
	label.Label(area, ui.Centre, style, name)
	return label
}

// pinToken hangs any token from a finished label, over the ring of a lit one.
func pinToken(label *ui.Node, c *newcoldwar.CountryView) {
	if c.Token != "" {
		over, disc := label.Child(label.Bounds()), ui.Box(-3, label.Box.H-3, 12, 12)
		over.Fill(disc, 6, ui.Paper)
		over.Icon(disc.Centre(), 10, tokenIcon(c), blocInks[c.Token])
	}
}

// drawHeader fills a plate, sets its name in its holder's colour, and returns the room below.
func drawHeader(n *ui.Node, name string, c *newcoldwar.CountryView, key bool) ui.Rect {
	area, edge := n.Bounds(), ui.Panel
	if key {
		edge = ui.Paper
	}
	holder, _ := powerOf(c.Holder)
	n.Fill(area.Inset(-1.25, -1.25), 4, edge)
	n.Fill(area.Inset(0, 1).Moved(0, 1), 3, ui.Paper)
	header := area.CutTop(plateHeader)
	n.FillTop(header, 3, holder.ink)
	n.Label(header.Inset(1, 0), ui.Centre, ui.Narrow.At(10.5, ui.White), name)
	return area
}

// drawKeyPlate has only the name, the worth and any token.
func drawKeyPlate(n *ui.Node, name string, c *newcoldwar.CountryView) {
	row := drawHeader(n, name, c, true)
	n.Label(row, ui.Centre, ui.Narrow.At(12.5, ui.Ink), words.Figure(c.Worth)+" VP")
	if c.Token != "" {
		n.Icon(row.CutLeft(15).Centre(), 12, tokenIcon(c), blocInks[c.Token])
	}
}

// drawPlate has the name above, and below it the value, the cost, the orbit and any token.
func drawPlate(n *ui.Node, name string, c *newcoldwar.CountryView, key bool) {
	area := drawHeader(n, name, c, key)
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
func tokenIcon(c *newcoldwar.CountryView) ui.Icon {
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
