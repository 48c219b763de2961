package coldwar

import (
	"slices"
	"strconv"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes"
	"brinkmanship/scenes/atlas"
)

var (
	// openLand has several shades, so that neighbouring regions differ.
	openLand    = [...]ui.Color{ui.RGB(0x5f5f4e), ui.RGB(0x454e4a), ui.RGB(0x726853), ui.RGB(0x55625f), ui.RGB(0x574e42)}
	pieceGround = ui.RGB(0xdcd3bc)
	seaPlate    = ui.RGB(0x223c4f)
	seaName     = ui.RGB(0xa6c9e4)
	neighbour   = ui.RGB(0x8ff0e6)
)

func (b *Board) buildMap(n *ui.Node, s *scenes.Surface) {
	area := n.Bounds()
	desk := area.CutBottom(deskHeight)
	world := n.Child(area)
	b.world.Build(world, s.Frame, pieces{b, s}, "")
	b.drawPhases(world.Child(phasesBox))
	b.buildDesk(n.Child(desk), s)
}

// pieces puts the position on the map.
type pieces struct {
	board   *Board
	surface *scenes.Surface
}

func (pieces) InPlay(string) bool { return true }

func (p pieces) Tint(space atlas.Space) ui.Color {
	i := p.board.places[space.ID]
	if home, ok := powerOf(space.ID); ok {
		return ui.Mix(ui.Sea, home.ink, 0.52)
	}
	if controller, ok := powerOf(p.board.view.Places[i].Controller); ok {
		return ui.Mix(openLand[1], controller.ink, 0.66)
	}
	return openLand[i%len(openLand)]
}

func (p pieces) Plate(n *ui.Node, space atlas.Space, _ bool) {
	b, i := p.board, p.board.places[space.ID]
	plate, held := drawPlate(n.Bounds(), space.Name, &b.guide.Places[i], &b.view.Places[i], b.pillsOf(i))
	plate.TipGap = 24
	switch focus := p.surface.Focus(); {
	case b.contested() == space.ID:
		n.Shadow(plate.Box.Inset(-7, -7), 7, ui.Alarm)
	case focus.Kind == rules.Place && slices.Contains(b.guide.Places[i].Adjacent, focus.ID),
		focus.Kind == rules.Place && slices.Contains(b.guide.Places[b.places[focus.ID]].Adjacent, space.ID):
		n.Shadow(plate.Box.Inset(-4, -4), 4, ui.Fade(neighbour, 0.85))
	default:
		n.Shadow(plate.Box.Moved(0, 1.5), 3, ui.Fade(ui.Black, 0.55))
	}
	p.surface.Target(n.Add(plate), rules.Target{Kind: rules.Place, ID: space.ID})
	// Pieces lie above the shade on an unlit plate, so that they can always be read.
	plate.Add(held)
}

// contested is the place that an action, an auction or a move is about.
func (b *Board) contested() string {
	switch v := b.view; {
	case v.Chain != nil:
		return v.Chain.Place
	case v.Auction != nil:
		return v.Auction.Place
	case v.Moving != nil:
		return v.Moving.From
	}
	return ""
}

// pillsOf lists each power's pieces in a place. In a home country a chain marks the host's partners.
func (b *Board) pillsOf(i int) []pill {
	var pills []pill
	place := &b.view.Places[i]
	for seat, p := range powers {
		stacks := stacksOf(place, seat)
		if slices.Contains(b.view.Powers[seat].Links, place.ID) {
			stacks = append(stacks, stack{"link", 1})
		}
		if len(stacks) > 0 {
			pills = append(pills, pill{p, stacks})
		}
	}
	return pills
}

const (
	plateHeader = 15
	plateMargin = 1.5
	tallestPill = 15
)

// drawPlate returns a plate at the top of its room, as deep as its pieces need, and those pieces.
func drawPlate(room ui.Rect, name string, g *coldwar.PlaceGuide, place *coldwar.PlaceView, pills []pill) (n, held *ui.Node) {
	n, held = ui.NewNode(ui.Box(0, 0, room.W, plateHeader+1)), &ui.Node{}
	face, ink := ui.Paper, ui.Ink
	if owner, ok := powerOf(g.ID); ok {
		face, ink = owner.ink, ui.White
	} else if owner, ok := powerOf(place.Controller); ok {
		face, ink = owner.ink, ui.White
	} else if g.Kind == "sea" {
		face, ink = seaPlate, seaName
	}
	header := room.CutTop(plateHeader)
	if len(pills) == 0 {
		header = n.Bounds()
		n.Fill(header, 3, face)
	} else {
		boxes, depth := arrangePills(pills, room.Inset(plateMargin, plateMargin), tallestPill)
		n.Box.H = plateHeader + depth + 2*plateMargin
		n.Fill(n.Bounds(), 3, pieceGround)
		n.FillTop(header, 3, face)
		for i, p := range pills {
			p.draw(held, boxes[i])
		}
	}
	if ink == ui.White {
		n.Outline(n.Bounds(), 3, 1, pieceGround)
	}
	header = header.Inset(1.5, 0)
	switch g.Kind {
	case "home":
		n.Icon(header.CutLeft(12).Centre(), 11, assets.Home, ink)
	case "sea":
		n.Icon(header.CutLeft(12).Centre(), 10, assets.Waves, ink)
	default:
		drawValue(n, ui.Around(header.CutLeft(12).Centre(), 12, 12), place)
	}
	if g.Volatile {
		n.Icon(header.CutRight(11).Centre(), 12, assets.Fire, ui.RGB(0xe0641e))
	}
	n.Label(header.Inset(1, 0), ui.Centre, ui.Narrow.At(11, ink), name)
	drawFlags(held, n.Box.W, place)
	return n, held
}

func drawValue(n *ui.Node, box ui.Rect, place *coldwar.PlaceView) {
	face := ui.Ink
	if owner, ok := powerOf(place.Vital); ok && place.Controller == "" {
		face = owner.ink
	}
	n.Fill(box, 6, face)
	n.Label(box, ui.Centre, ui.Narrow.At(10.5, ui.White), strconv.Itoa(place.Value))
}

// drawFlags sets what lasts only a phase or a turn on the plate's top edge.
func drawFlags(n *ui.Node, width float64, place *coldwar.PlaceView) {
	if place.NoIncome {
		tag := ui.Box(2, -7, 46, 9)
		n.Fill(tag, 3, ui.Alarm)
		n.Label(tag, ui.Centre, ui.Narrow.At(8, ui.Ink), "NO INCOME")
	}
	for i := range place.Actions {
		dot := ui.Box(width-11-float64(i)*9, -5, 8, 8)
		n.Fill(dot, 4, ui.Ink)
		n.Fill(dot.Inset(1.5, 1.5), 3, ui.White)
	}
}
