package table

import (
	"fmt"
	"slices"

	"brinkmanship/engine/rules"
	"brinkmanship/engine/seat"
	"brinkmanship/engine/ui"
)

func percent(chance int) string {
	if chance == 0 {
		return ""
	}
	return fmt.Sprint(chance, "%")
}

// optionTip gives a move's odds and details.
func optionTip(o seat.Option) *ui.Tip {
	tip := ui.NewTip(o.Label, o.Details...)
	tip.Aside = percent(o.Percent)
	return tip
}

// explain puts the moves on a target, or why there is none, above what the board says of it.
func (t *targets) explain(target rules.Target) *ui.Node {
	lines := t.moveLines(target)
	if face, ok := t.board.Face(target.ID); ok && target.Kind == rules.Card {
		if len(lines) == 0 {
			return face.Whole()
		}
		moves, card := (&ui.Tip{Title: face.Name, Lines: lines}).Node(), face.Whole()
		both, at := &ui.Node{}, ui.Pt(moves.Box.W+12, 0)
		if t.shape.compact && t.shape.narrow {
			at = ui.Pt(0, moves.Box.H+8)
		}
		both.Box = both.Place(card, at.X, at.Y).Box.Joined(both.Add(moves).Box)
		return both
	}
	tip := t.board.Explain(target)
	if tip == nil {
		return nil
	}
	if len(lines) > 0 && len(tip.Lines) > 0 {
		tip.Lines[0].Ruled = true
	}
	tip.Lines = append(lines, tip.Lines...)
	return tip.Node()
}

func (t *targets) moveLines(target rules.Target) []ui.TipLine {
	var lines []ui.TipLine
	if t.refused == target {
		lines = append(lines, ui.TipLine{Lead: t.refusal, Color: ui.Rust})
	}
	const mostLines = 12
	for _, o := range t.lit[target] {
		lines = append(lines, ui.TipLine{Lead: o.Label, Aside: percent(o.Percent), Color: ui.Rust})
		if o.Percent > 0 || len(lines)+len(o.Details) <= mostLines {
			lines = append(lines, optionTip(o).Lines...)
		}
	}
	return lines
}

func drawOdds(n *ui.Node, options []seat.Option) {
	best := slices.MaxFunc(options, func(a, b seat.Option) int { return a.Percent - b.Percent })
	if best.Percent == 0 {
		return
	}
	style, words := ui.Narrow.At(10, ui.Ink), percent(best.Percent)
	width := style.Width(words) + 6
	pill := ui.Box(n.Box.W-width+2.5, n.Box.H-2.5, width, 11)
	n.Fill(pill, 3, ui.Accent)
	n.Label(pill, ui.Centre, style, words)
}
