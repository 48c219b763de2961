package coldwar

import (
	"fmt"
	"strconv"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/scenes"
)

var (
	valueInk  = ui.RGB(0x7a6212)
	dangerInk = ui.RGB(0xb5500a)
)

// Overlays show control, penalties, value, strength and a power's income. A spectator sees the first seat's.
func (b *Board) Overlays(viewer rules.Seat) []scenes.Overlay {
	over := func(shade func(i int) scenes.Shade) func(string) scenes.Shade {
		return func(id string) scenes.Shade {
			if i := b.places[id]; b.guide.Places[i].Kind == "region" {
				return shade(i)
			}
			return scenes.Shade{}
		}
	}
	me := int(max(0, viewer))
	return []scenes.Overlay{
		{Title: "Control", Help: "Who has political or military control of each region.", Shade: over(b.control)},
		{Title: "Vital", Help: "Who pays a penalty if a rival takes control.", Shade: over(b.exposure)},
		{Title: "Value", Help: "What a factory earns in each region.", Shade: over(b.value)},
		{Title: "Strength", Help: "Who would start ahead in a power vacuum, and at what total.", Shade: over(b.strength)},
		{Title: "Income", Help: "What each region will pay " + b.inSentence(b.powers[me].id) + " in the growth turn.",
			Shade: over(func(i int) scenes.Shade { return b.income(i, me) })},
	}
}

func (b *Board) control(i int) scenes.Shade {
	if ruler, ok := b.powerOf(b.view.Places[i].Controller); ok {
		return scenes.Shade{Ink: ruler.ink, Mark: ruler.initial}
	}
	return scenes.Shade{}
}

func (b *Board) exposure(i int) scenes.Shade {
	if b.guide.Places[i].Volatile {
		return scenes.Shade{Ink: dangerInk, Mark: "All"}
	}
	if owner, ok := b.powerOf(b.view.Places[i].Vital); ok {
		return scenes.Shade{Ink: owner.ink, Mark: owner.initial}
	}
	return scenes.Shade{}
}

func (b *Board) value(i int) scenes.Shade {
	const richest = 6
	value := b.view.Places[i].Value
	return scenes.Shade{Ink: valueInk, Depth: float64(value) / richest, Mark: strconv.Itoa(value)}
}

func (b *Board) strength(i int) (shade scenes.Shade) {
	const strong = 12
	best := 0
	for seat, pieces := range b.view.Places[i].Pieces {
		switch p := b.powers[seat]; {
		case pieces.Strength > best:
			best = pieces.Strength
			shade = scenes.Shade{Ink: p.ink, Depth: float64(best) / strong, Mark: fmt.Sprint(p.initial, " ", best)}
		case pieces.Strength == best && best > 0:
			shade.Ink, shade.Mark = ui.Grey, fmt.Sprint("Tie ", best)
		}
	}
	return shade
}

func (b *Board) income(i, seat int) scenes.Shade {
	const richest = 8
	if pieces := b.view.Places[i].Pieces[seat]; pieces.Industry != "" {
		return scenes.Shade{Ink: b.powers[seat].ink, Depth: float64(1+pieces.Yield) / richest, Mark: words.Change(pieces.Yield)}
	}
	return scenes.Shade{}
}
