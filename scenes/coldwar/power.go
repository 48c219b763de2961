package coldwar

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"brinkmanship/engine/ui"
	"brinkmanship/game/coldwar"
)

// power is how a player looks. Its initial tells it apart where colour would not.
type power struct {
	id, name, initial string
	ink               ui.Color
}

var seatInks = [...]ui.Color{ui.Blue, ui.Red, ui.RGB(0x7d489c), ui.RGB(0x27764e)}

// powersOf numbers any power whose initial is taken.
func powersOf(guide *coldwar.Guide) (powers []power) {
	for seat, g := range guide.Powers {
		first, _ := utf8.DecodeRuneInString(g.Name)
		letter := string(first)
		if slices.ContainsFunc(powers, func(p power) bool { return p.initial == letter }) {
			letter = strconv.Itoa(seat + 1)
		}
		powers = append(powers, power{g.ID, g.Name, letter, seatInks[seat]})
	}
	return powers
}

// seatOf is a power's index, or -1.
func (b *Board) seatOf(id string) int {
	return slices.IndexFunc(b.powers, func(p power) bool { return p.id == id })
}

func (b *Board) powerOf(id string) (power, bool) {
	if seat := b.seatOf(id); seat >= 0 {
		return b.powers[seat], true
	}
	return power{ink: ui.Grey}, false
}

// drawInitial draws the badge that stands for a power.
func (p power) drawInitial(n *ui.Node, box ui.Rect) {
	badge := n.Add(&ui.Node{Part: ui.Unread})
	badge.Fill(box, box.H/5, p.ink)
	badge.Label(box, ui.Centre, ui.Narrow.At(box.H*0.75, ui.White), p.initial)
}
