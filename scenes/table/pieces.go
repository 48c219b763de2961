package table

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/settings"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
)

// piece is a kind of thing that stands on the map, as its place's tip shows it.
type piece struct {
	name        string
	icon, badge ui.Icon
	ink         ui.Color
}

// holding is a number of one kind of piece in a place, or a change in that number.
type holding struct {
	place string
	piece
	count int
}

// census is all the pieces on the map, in the order of its spaces.
type census []holding

// movedPieces lists what has changed on the map since the last update. At instant speed nothing would show it, so nothing is counted.
func (n *news) movedPieces(changedHands bool) []holding {
	// What differs between two seats' views has not moved.
	before, sameView := n.pieces, n.counted && !changedHands
	if n.counted = n.app.Settings().Speed != settings.Instant; !n.counted {
		return nil
	}
	if n.pieces = n.takeCensus(); !sameView {
		return nil
	}
	return n.pieces.since(before)
}

func (n *news) takeCensus() (all census) {
	world := n.tabs.world
	if world == nil {
		return nil
	}
	for _, space := range world.Spaces() {
		if tip := n.board.Explain(rules.Target{Kind: rules.Place, ID: space.ID}); tip != nil {
			for _, l := range tip.Lines {
				if l.Pieces > 0 {
					name := strings.TrimRight(cmp.Or(l.Lead, l.Words), ".:")
					all = append(all, holding{space.ID, piece{name, l.Icon, l.Badge, l.IconColor}, l.Pieces})
				}
			}
		}
	}
	return all
}

// since lists what has changed from an earlier census, by place.
func (c census) since(before census) (changes []holding) {
	net := map[holding]int{}
	for _, h := range c {
		net[holding{h.place, h.piece, 0}] += h.count
	}
	for _, h := range before {
		net[holding{h.place, h.piece, 0}] -= h.count
	}
	for _, h := range slices.Concat(c, before) {
		kind := holding{h.place, h.piece, 0}
		if h.count = net[kind]; h.count != 0 {
			changes, net[kind] = append(changes, h), 0
		}
	}
	slices.SortStableFunc(changes, func(a, b holding) int { return cmp.Compare(a.place, b.place) })
	return changes
}

// flight is a piece on its way. One with no place to come from drops onto the map, and one with none to go to lifts off it.
type flight struct {
	piece
	from, to string
	ui.Tween
}

// flightsOf takes a piece that left one place and came to another to have moved between them.
func flightsOf(changes []holding, tween ui.Tween) (flights []flight) {
	changes = slices.Clone(changes)
	for _, gain := range changes {
		if gain.count <= 0 {
			continue
		}
		f := flight{piece: gain.piece, to: gain.place, Tween: tween}
		if i := slices.IndexFunc(changes, func(loss holding) bool { return loss.piece == gain.piece && loss.count < 0 }); i >= 0 {
			f.from, changes[i].count = changes[i].place, min(0, changes[i].count+gain.count)
		}
		flights = append(flights, f)
	}
	for _, loss := range changes {
		if loss.count < 0 {
			flights = append(flights, flight{piece: loss.piece, from: loss.place, Tween: tween})
		}
	}
	return flights
}

func (n *news) drawFlights(root *ui.Node, f *ui.Frame, area ui.Rect) {
	const drop, apart = 46, 24
	n.flights = slices.DeleteFunc(n.flights, func(fl flight) bool { return f.Now.Sub(fl.Start) >= fl.Length })
	if len(n.flights) == 0 {
		return
	}
	sky, abreast := &ui.Node{Box: area, Clip: true, Part: ui.Unread}, map[string]float64{}
	plate := func(id string) (ui.Point, bool) {
		box, ok := root.Where(board.TargetKey(rules.Target{Kind: rules.Place, ID: id}))
		return box.Centre().Sub(area.Origin()), ok && id != ""
	}
	for _, fl := range n.flights {
		from, leaves := plate(fl.from)
		to, lands := plate(fl.to)
		progress, place := fl.Progress(f), cmp.Or(fl.to, fl.from)
		opacity := min(1, 8*(1-progress))
		switch {
		case !leaves && !lands:
			continue
		case !leaves:
			from = to.Sub(ui.Pt(0, drop))
		case !lands:
			to, opacity = from.Sub(ui.Pt(0, drop)), math.Sqrt(1-progress)
		}
		along := to.Sub(from)
		at := from.Add(along.Mul(progress)).Add(ui.Pt(abreast[place], -math.Sin(progress*math.Pi)*math.Abs(along.X)/6))
		abreast[place] += apart
		fl.draw(sky, at, opacity, !lands)
	}
	root.Add(sky)
}

// draw sets the piece on a disc of paper, struck through if it is leaving the map.
func (p piece) draw(n *ui.Node, at ui.Point, opacity float64, struck bool) {
	const size = 26
	disc := ui.Around(at, size, size)
	n.Shadow(disc.Moved(0, 3), 4, ui.Fade(ui.Black, 0.6*opacity))
	n.Fill(disc, size/2, ui.Fade(ui.Paper, opacity))
	n.Icon(at, 18, cmp.Or(p.icon, assets.Circle), ui.Fade(cmp.Or(p.ink, ui.Ink), opacity))
	if p.badge != 0 {
		n.Icon(at, 11, p.badge, ui.Fade(ui.White, opacity))
	}
	if struck {
		n.Line(at.Add(ui.Pt(-10, 10)), at.Add(ui.Pt(10, -10)), 2.5, ui.Fade(ui.Ink, opacity))
	}
}
