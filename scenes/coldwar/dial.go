package coldwar

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/signs"
)

// dial is a grid of sums, for questions with too many answers for a button each.
// A click picks a sum, and a button above the grid then plays it.
type dial struct {
	// sum is the one picked, or zero until the dial is drawn with the least.
	sum int
}

// sumOf returns the number that a bid, a gift or a request names.
func sumOf(o seat.Option) (int, bool) {
	verb, number, _ := strings.Cut(o.Name, " ")
	sum, err := strconv.Atoi(number)
	return sum, err == nil && sum > 0 && (verb == "bid" || verb == "bid-up-to" || verb == "amount")
}

func sumKey(sum int) string { return "sum " + strconv.Itoa(sum) }

// Offers reports whether a move is played on the dial or among the deals.
func (b *Board) Offers(o seat.Option) bool {
	_, ok := sumOf(o)
	return ok || b.isDeal(o)
}

// Uncover returns the key of a move's sum or of its sort of deal, unless that is picked already.
func (b *Board) Uncover(o seat.Option) (key string, ok bool) {
	if verb, _, _ := strings.Cut(o.Name, " "); b.isDeal(o) {
		return dealKey(verb), verb != b.dealVerb
	}
	sum, ok := sumOf(o)
	return sumKey(sum), ok && sum != b.dial.sum
}

func (b *Board) buildDial(n *ui.Node, area *ui.Rect, s *board.Surface) {
	const gap = 2
	cell := ui.Reach(24)
	columns := min(10, int((area.W-2*signs.PanelPadding+gap)/(cell+gap)))
	moves := map[int][]seat.Option{}
	for _, o := range s.Options() {
		if sum, ok := sumOf(o); ok {
			moves[sum] = append(moves[sum], o)
		}
	}
	if len(moves) == 0 {
		return
	}
	sums := slices.Sorted(maps.Keys(moves))
	b.dial.sum = max(b.dial.sum, sums[0])
	picked := b.dial.sum
	signs.Panel(n, area, ui.Accent, func(n *ui.Node, room *ui.Rect) {
		var buttons []ui.Button
		height, boxes := 0.0, room.Columns(len(moves[picked]), 4)
		for i, o := range moves[picked] {
			button := s.MoveButton(o, ui.Offered)
			button.Size = 12.5
			buttons, height = append(buttons, button), max(height, button.Height(boxes[i].W))
		}
		for i, box := range room.CutTop(height).Columns(len(buttons), 4) {
			n.Button(box, buttons[i]).TipGap = box.X + signs.PanelPadding
		}
		if len(sums) == 1 {
			return
		}
		room.CutTop(4)
		n.Paragraph(room, panelNote, "Or pick another sum first:")
		room.CutTop(2)
		for row := range slices.Chunk(sums, columns) {
			boxes := room.CutTop(cell).Columns(columns, gap)
			room.CutTop(gap)
			for i, sum := range row {
				b.drawSum(n.Child(boxes[i]), sum, sum == picked, moves[sum][0])
			}
		}
	})
}

func (b *Board) drawSum(n *ui.Node, sum int, picked bool, o seat.Option) {
	n.Key, n.Glow, n.OnClick = sumKey(sum), 3, func() { b.dial.sum = sum }
	n.Selected = picked
	face, ink := ui.Raised, ui.Bright
	if picked {
		face, ink = ui.Paper, ui.Ink
	}
	n.Fill(n.Bounds(), 3, face)
	if a := b.view.Auction; a != nil && sum == a.Control && strings.HasPrefix(o.Name, "bid") {
		n.Outline(n.Bounds(), 3, 1.5, ui.Alarm)
	}
	n.Label(n.Bounds(), ui.Centre, ui.Bold.At(12, ink), strconv.Itoa(sum))
}
