package coldwar

import (
	"fmt"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/coldwar"
)

var ranks = [...]string{"1st", "2nd", "3rd", "4th"}

// rank counts the powers whose score is higher than a seat's. It reports false while all are level.
func (b *Board) rank(seat rules.Seat) (ahead int, ranked bool) {
	own := b.view.Powers[seat].Score.Total
	for _, other := range b.view.Powers {
		if other.Score.Total > own {
			ahead++
		}
		ranked = ranked || other.Score.Total != own
	}
	return ahead, ranked
}

// Score draws what a power would score if this turn were the last, with a crown for the leader, over its rank and its strategic points.
func (b *Board) Score(n *ui.Node, seat rules.Seat) {
	v := &b.view.Powers[seat]
	n.Key, n.Name, n.Tip = "score "+v.ID, b.powers[seat].name, func() *ui.Node { return explainPoints(b.powers[seat], v).Node() }
	area := n.Bounds()
	foot := area.CutBottom(12)
	n.Say("Score")
	area.CutRight(n.Figure(area, ui.Right, ui.Bold.At(18, ui.Bright), "total "+v.ID, v.Score.Total))
	ahead, ranked := b.rank(seat)
	if ranked && ahead == 0 {
		n.Icon(area.CutRight(17).Centre(), 15, assets.Crown, ui.Bright)
	}
	if ranked {
		n.Label(ui.Box(foot.Right()-min(foot.W, 58), foot.Y, 17, foot.H), ui.Left, ui.Narrow.At(11, ui.Muted), ranks[ahead])
	}
	if b.view.Phase == "over" {
		return
	}
	cash, unit := ui.Narrow.At(12, ui.Bright), ui.Narrow.At(10, ui.Muted)
	unitBox := foot.CutRight(unit.Width("SP") + 2)
	n.Figure(foot, ui.Right, cash, "points "+v.ID, v.Points)
	n.Label(unitBox, ui.Right, unit, "SP")
}

func explainPoints(p power, v *coldwar.PowerView) *ui.Tip {
	tip := ui.NewTip(p.name, "Strategic points (SP) pay for everything, and whatever is left counts in the final score.")
	tip.Aside = fmt.Sprint(v.Points, " SP")
	tip.Lines = append(tip.Lines, ui.TipLine{Lead: "Score if this turn were the last", Aside: words.Figure(v.Score.Total), Ruled: true})
	tip.Lines = append(tip.Lines, partLines(v.Score)...)
	return tip
}

func partLines(sum coldwar.Sum) []ui.TipLine {
	var lines []ui.TipLine
	for _, part := range sum.Parts {
		lines = append(lines, ui.TipLine{Words: part.Label, Aside: words.Change(part.Points)})
	}
	return lines
}
