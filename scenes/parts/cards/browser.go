package cards

import (
	"fmt"
	"math"
	"strconv"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
)

// Pile is a heap of cards that players may look through. Copies of a card lie together.
type Pile struct {
	Title, Help string
	Cards       []Face
}

// Browser shows one of several piles at a time. The zero value shows the first.
type Browser struct {
	pile   int
	scroll ui.Scroll
}

// CheckedInk marks what has been checked against the box.
var CheckedInk = ui.RGB(0x2f7d4f)

var tileSize = ui.Pt(148, 118)

// Build draws the browser to fill a node.
func (b *Browser) Build(n *ui.Node, piles []Pile) {
	area := n.Bounds().Inset(16, 0)
	area.CutTop(14)
	var buttons []ui.Button
	for i, pile := range piles {
		button := ui.Button{Key: "pile " + pile.Title, Label: pile.Title, Aside: strconv.Itoa(len(pile.Cards)), OnClick: func() {
			b.pile = i
			b.scroll.Reset()
		}}
		if i == b.pile {
			button.Tone = ui.Selected
		}
		buttons = append(buttons, button)
	}
	n.Row(&area, 34, buttons...)
	pile := piles[b.pile]
	help := pile.Help + " Point at a card, or tap it, to read it."
	if len(pile.Cards) == 0 {
		help = pile.Help + " There are none now."
	}
	area.CutTop(9)
	n.Paragraph(&area, ui.Regular.At(13, ui.Muted), help)
	area.CutTop(10)

	b.Tiles(n, area, pile.Cards, nil)
}

// Rewind scrolls back to the first tile.
func (b *Browser) Rewind() { b.scroll.Reset() }

// Tiles fills an area with a tile for each card. Pointing at one shows it whole, unless adapt gives it another use.
func (b *Browser) Tiles(n *ui.Node, area ui.Rect, all []Face, adapt func(tile *ui.Node, face Face)) {
	const gap = 10
	faces, copies := distinct(all)
	columns := max(1, int((area.W+gap)/(tileSize.X+gap)))
	rows := (len(faces) + columns - 1) / columns
	step := ui.Pt(math.Floor((area.W+gap)/float64(columns)), tileSize.Y+gap)
	area.W += 14
	contents, visible := b.scroll.View(n, area, float64(rows)*step.Y)
	for i, face := range faces {
		box := ui.Box(float64(i%columns)*step.X, float64(i/columns)*step.Y, step.X-gap, tileSize.Y)
		// Tiles out of sight are bare, but the keyboard and screen readers still reach them.
		tile := contents.Add(&ui.Node{Key: "tile " + face.ID, Box: box, Glow: 6, Name: face.Name, Tip: face.Whole})
		if box.Overlaps(visible) {
			face.drawTile(tile, copies[face.ID])
		}
		if adapt != nil {
			adapt(tile, face)
		}
	}
}

func distinct(all []Face) (faces []Face, copies map[string]int) {
	copies = map[string]int{}
	for _, face := range all {
		if copies[face.ID]++; copies[face.ID] == 1 {
			faces = append(faces, face)
		}
	}
	return faces, copies
}

func (f Face) drawTile(n *ui.Node, copies int) {
	area := n.Bounds()
	n.Fill(area, 6, ui.Paper)
	header := area.CutTop(36)
	n.FillTop(header, 6, f.Ink)
	if f.Value == "" {
		n.Centred(header, ui.Flow([]ui.Run{{Words: f.Name, Style: ui.Title.At(12.5, ui.White)}}, header.W-10, 15))
	} else {
		f.drawName(n, header.Inset(6, 0), 14)
	}
	Poster(n, area.CutTop(54), f.Theme, f.Ink)
	area = area.Inset(8, 0)
	if f.Checked() {
		badge := ui.Around(area.CutRight(18).Centre(), 18, 18)
		n.Fill(badge, 9, CheckedInk)
		n.Icon(badge.Centre(), 13, assets.Check, ui.White)
	}
	if copies > 1 {
		area.CutRight(n.Label(area, ui.Right, ui.Bold.At(13, ui.Ink), fmt.Sprint("×", copies)) + 4)
	}
	when := ui.Flow([]ui.Run{{Words: f.When, Style: ui.Regular.At(10.5, ui.FadedInk)}}, area.W, 12)
	n.Text(area.X, area.Centre().Y-when.Size.Y/2, when)
}
