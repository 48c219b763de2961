package coldwar

import (
	"slices"
	"strconv"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/atlas"
)

var (
	// openLand has several shades, so that neighbouring regions differ.
	openLand    = [...]ui.Color{ui.RGB(0x5f5f4e), ui.RGB(0x454e4a), ui.RGB(0x726853), ui.RGB(0x55625f), ui.RGB(0x574e42)}
	pieceGround = ui.RGB(0xdcd3bc)
	seaPlate    = ui.RGB(0x223c4f)
	seaName     = ui.RGB(0xa6c9e4)
	neighbour   = ui.RGB(0x8ff0e6)
)

func (b *Board) buildMap(n *ui.Node, s *board.Surface) {
	area := n.Bounds()
	desk, shown := s.CutStrip(&area, deskHeight)
	world := n.Child(area)
	b.world.Build(world, s.Frame, pieces{b, s}, "")
	if area.W >= leastForPhases {
		b.drawPhases(world.Child(phasesBox))
		drawOrdersButton(world, s)
	}
	if shown {
		b.buildDesk(s.Strip(n, desk, deskWidth), s)
	}
}

// pieces puts the position on the map.
type pieces struct {
	board   *Board
	surface *board.Surface
}

func (pieces) InPlay(string) bool { return true }

func (p pieces) Tint(space atlas.Space) ui.Color {
	b, i := p.board, p.board.places[space.ID]
	if home, ok := b.powerOf(space.ID); ok {
		return ui.Mix(ui.Sea, home.ink, 0.52)
	}
	if controller, ok := b.powerOf(b.view.Places[i].Controller); ok {
		return ui.Mix(openLand[1], controller.ink, 0.66)
	}
	return openLand[i%len(openLand)]
}

func (p pieces) Plate(n *ui.Node, space atlas.Space, roomy bool) {
	b, i := p.board, p.board.places[space.ID]
	plate, held := b.drawPlate(n.Bounds(), i, roomy)
	plate.TipGap = 24
	switch focus := p.surface.Focus(); {
	case b.contested() == space.ID:
		n.Shadow(plate.Box.Inset(-7, -7), 7, ui.Alarm)
	case focus.Kind == rules.Place && (slices.Contains(b.guide.Places[i].Adjacent, focus.ID) ||
		slices.Contains(b.guide.Places[b.places[focus.ID]].Adjacent, space.ID)):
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
	case v.Entry != nil:
		return v.Entry.Place
	case v.Moving != nil:
		return v.Moving.From
	}
	return ""
}

// pillsOf lists each power's pieces in a place. In a home country a chain marks the host's partners.
func (b *Board) pillsOf(i int) []pill {
	var pills []pill
	place := &b.view.Places[i]
	for seat, p := range b.powers {
		stacks := b.stacksOf(place, seat)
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
	tallestPill = 17
	// tallestRoomyPill is for a map that is zoomed in, where even an empty plate is deep enough for a finger.
	tallestRoomyPill = 20
)

// drawPlate returns a plate at the top of its room, as deep as its pieces need, and those pieces.
func (b *Board) drawPlate(room ui.Rect, i int, roomy bool) (n, held *ui.Node) {
	g, place, pills := &b.guide.Places[i], &b.view.Places[i], b.pillsOf(i)
	n, held = ui.NewNode(ui.Box(0, 0, room.W, plateHeader+3)), &ui.Node{}
	tallest := float64(tallestPill)
	if roomy {
		tallest, n.Box.H = tallestRoomyPill, 2*plateHeader
	}
	face, ink := ui.Paper, ui.Ink
	if owner, ok := b.powerOf(g.ID); ok {
		face, ink = owner.ink, ui.White
	} else if owner, ok := b.powerOf(place.Controller); ok {
		face, ink = owner.ink, ui.White
	} else if g.Kind == "sea" {
		face, ink = seaPlate, seaName
	}
	header := room.CutTop(plateHeader)
	if len(pills) == 0 {
		header = n.Bounds()
		n.Fill(header, 3, face)
	} else {
		boxes, depth := arrangePills(pills, room.Inset(plateMargin, plateMargin), tallest)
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
		b.drawValue(n, ui.Around(header.CutLeft(12).Centre(), 12, 12), place)
	}
	if g.Volatile {
		n.Icon(header.CutRight(11).Centre(), 12, assets.Fire, ui.RGB(0xe0641e))
	}
	n.Label(header.Inset(1, 0), ui.Centre, ui.Narrow.At(12, ink), b.names[g.ID])
	b.drawFlags(held, n.Box.W, i)
	return n, held
}

func (b *Board) drawValue(n *ui.Node, box ui.Rect, place *coldwar.PlaceView) {
	face := ui.Ink
	if owner, ok := b.powerOf(place.Vital); ok && place.Controller == "" {
		face = owner.ink
	}
	n.Fill(box, 6, face)
	n.Label(box, ui.Centre, ui.Narrow.At(10.5, ui.White), strconv.Itoa(place.Value))
}

// drawFlags sets what lasts only a phase or a turn on the plate's top edge.
func (b *Board) drawFlags(n *ui.Node, width float64, i int) {
	place := &b.view.Places[i]
	if owner, ok := b.candidate(i); ok {
		pill := pill{owner, []stack{{"vital", 1}}}
		pill.draw(n, ui.Box(width-pill.width(13)+2, -11, pill.width(13), 13))
	}
	if place.NoIncome {
		tag := ui.Box(15, -9, 54, 11)
		n.Fill(tag, 3, ui.Panel)
		n.Outline(tag, 3, 1, ui.Alarm)
		n.Label(tag, ui.Centre, ui.Narrow.At(9.5, ui.Paper), "NO INCOME")
	}
	for action := range place.Actions {
		dot := ui.Box(width-11-float64(action)*9, -5, 8, 8)
		n.Fill(dot, 4, ui.Ink)
		n.Fill(dot.Inset(1.5, 1.5), 3, ui.White)
	}
}

// candidate is the power to which a region could still be made vital.
func (b *Board) candidate(i int) (power, bool) {
	owner, listed := b.powerOf(b.guide.Places[i].VitalFor)
	return owner, listed && b.view.Draft == "vital" && b.view.Places[i].Vital == ""
}
