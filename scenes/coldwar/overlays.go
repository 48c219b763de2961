package coldwar

import (
	"fmt"
	"strconv"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes/board"
)

var (
	valueInk  = ui.RGB(0x7a6212)
	dangerInk = ui.RGB(0xb5500a)
)

// Overlays show control, penalties, value, strength and a power's income. A spectator sees the first seat's.
func (b *Board) Overlays(viewer rules.Seat) []board.Overlay {
	over := func(shade func(i int) board.Shade) func(string) board.Shade {
		return func(id string) board.Shade {
			if i := b.places[id]; b.guide.Places[i].Kind == "region" {
				return shade(i)
			}
			return board.Shade{}
		}
	}
	me := int(max(0, viewer))
	return []board.Overlay{
		{Title: "Control", Help: "Who has political or military control of each region.", Shade: over(b.control)},
		{Title: "Vital", Help: "Who pays a penalty if a rival takes control.", Shade: over(b.exposure)},
		{Title: "Value", Help: "What a factory earns in each region.", Shade: over(b.value)},
		{Title: "Strength", Help: "Who would start ahead in a power vacuum, and at what total.", Shade: over(b.strength)},
		{Title: "Income", Help: "What each region will pay " + b.inSentence(b.powers[me].id) + " in the growth turn.",
			Shade: over(func(i int) board.Shade { return b.income(i, me) })},
	}
}

func (b *Board) control(i int) board.Shade {
	if ruler, ok := b.powerOf(b.view.Places[i].Controller); ok {
		return board.Shade{Ink: ruler.ink, Mark: ruler.initial}
	}
	return board.Shade{}
}

func (b *Board) exposure(i int) board.Shade {
	if b.guide.Places[i].Volatile {
		return board.Shade{Ink: dangerInk, Mark: "All"}
	}
	if owner, ok := b.powerOf(b.view.Places[i].Vital); ok {
		return board.Shade{Ink: owner.ink, Mark: owner.initial}
	}
	return board.Shade{}
}

func (b *Board) value(i int) board.Shade {
	const richest = 6
	value := b.view.Places[i].Value
	return board.Shade{Ink: valueInk, Depth: float64(value) / richest, Mark: strconv.Itoa(value)}
}

func (b *Board) strength(i int) (shade board.Shade) {
	const strong = 12
	best := 0
	for seat, pieces := range b.view.Places[i].Pieces {
		switch p := b.powers[seat]; {
		case pieces.Strength > best:
			best = pieces.Strength
			shade = board.Shade{Ink: p.ink, Depth: float64(best) / strong, Mark: fmt.Sprint(p.initial, " ", best)}
		case pieces.Strength == best && best > 0:
			shade.Ink, shade.Mark = ui.Grey, fmt.Sprint("Tie ", best)
		}
	}
	return shade
}

func (b *Board) income(i, seat int) board.Shade {
	const richest = 8
	if pieces := b.view.Places[i].Pieces[seat]; pieces.Industry != "" {
		return board.Shade{Ink: b.powers[seat].ink, Depth: float64(1+pieces.Yield) / richest, Mark: words.Change(pieces.Yield)}
	}
	return board.Shade{}
}
