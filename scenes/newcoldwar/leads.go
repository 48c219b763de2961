package newcoldwar

import (
	"fmt"
	"slices"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/parts/signs"
)

// lead is who has the most VP in a region, and how many more than the next. Its margin is 0 if nobody is ahead.
type lead struct {
	power
	margin   int
	controls bool
}

func leadIn(region *newcoldwar.RegionView) lead {
	order := []int{0, 1, 2, 3}
	slices.SortStableFunc(order, func(a, b int) int { return region.Standings[b].VP - region.Standings[a].VP })
	first, second := order[0], order[1]
	return lead{powers[first], region.Standings[first].VP - region.Standings[second].VP, region.Holder == powers[first].id}
}

func (l lead) String() string {
	switch {
	case l.controls:
		return fmt.Sprintf("%s controls, by %d", l.name, l.margin)
	case l.margin > 0:
		return fmt.Sprintf("%s leads by %d", l.name, l.margin)
	}
	return "Nobody leads"
}

// outline is the colour of the line around the region.
func (l lead) outline() ui.Color {
	neutral := ui.RGB(0x9aa7b1)
	if l.controls {
		// Greyed a little, so that China's is not taken for the amber of a lit plate.
		return ui.Mix(ui.Lighten(l.ink), neutral, 0.3)
	}
	return neutral
}

// drawCount is a region's plate: who leads there and by how much, over a bar of the powers' shares. A roomy one adds their VP.
func (b *Board) drawCount(n *ui.Node, i int, roomy bool) {
	const figuresRow = 14
	g, v := &b.guide.Regions[i], &b.view.Regions[i]
	n.Key, n.Name, n.Tip = "count "+g.ID, g.Name, func() *ui.Node { return b.explainRegion(i).Node() }
	area, lead := n.Bounds(), leadIn(v)
	if roomy {
		area = area.Inset(0, -figuresRow/2)
	}
	n.Fill(area, 5, ui.Panel)
	n.Outline(area, 5, 1.25, lead.outline())
	header := area.CutTop(15)
	if lead.controls {
		n.FillTop(header, 5, lead.ink)
	}
	header = header.Inset(4, 0)
	if me := indexOf(b.view.Viewer); me >= 0 && v.Standings[me].Access != "open" {
		n.Icon(header.CutRight(10).Centre(), 10, assets.Lock, ui.Bright)
	}
	n.Label(header, ui.Centre, ui.Narrow.At(11.5, ui.White), strings.ToUpper(g.Name))

	area = area.Inset(4, 0)
	line, style := area.CutTop(14), ui.Narrow.At(11.5, ui.Muted)
	if lead.margin > 0 {
		style.Color = ui.Bright
		line = line.Inset(max(0, line.W-style.Width(lead.String())-12)/2, 0)
		n.Icon(line.CutLeft(12).Centre().Add(ui.Pt(-1, 0)), 10, lead.shape, ui.Lighten(lead.ink))
	}
	n.Label(line, ui.Centre, style, lead.String())
	drawShares(n, area.CutTop(2.5), v)
	if roomy {
		drawStandings(n, area, v)
	}
}

func drawShares(n *ui.Node, bar ui.Rect, region *newcoldwar.RegionView) {
	total := 0
	for _, at := range region.Standings {
		total += max(0, at.VP)
	}
	if total == 0 {
		n.Fill(bar, 0, signs.EmptyBox)
		return
	}
	perPoint := bar.W / float64(total)
	for p, at := range region.Standings {
		if at.VP > 0 {
			n.Fill(bar.CutLeft(perPoint*float64(at.VP)).Inset(0.5, 0), 0, ui.Lighten(powers[p].ink))
		}
	}
}

func drawStandings(n *ui.Node, row ui.Rect, region *newcoldwar.RegionView) {
	for p, box := range row.Columns(len(powers), 0) {
		at := &region.Standings[p]
		n.Icon(box.CutLeft(11).Centre(), 9, powers[p].shape, ui.Lighten(powers[p].ink))
		if at.Access != "open" && at.Countries == 0 {
			n.Icon(box.CutLeft(12).Centre(), 10, assets.Lock, ui.Faint)
		} else {
			n.Label(box.Moved(1, 0), ui.Left, ui.Narrow.At(12, ui.Bright), words.Figure(at.VP))
		}
	}
}

// threat says how a rival is about to win early, if it is. In the last turn only VP count (5).
func (b *Board) threat(p int) string {
	v, name := &b.view.Powers[p], powers[p].name
	if v.ID == b.view.Viewer || b.view.Turn >= len(b.guide.Turns) {
		return ""
	}
	if !v.Automatic {
		if v.ToWin-len(v.Declared) == 1 {
			return name + " is one objective from winning"
		}
		return ""
	}
	lacking := 0
	for _, id := range v.Targets {
		if b.view.Regions[b.regions[id]].Holder != v.ID {
			lacking++
		}
	}
	switch lacking {
	case 0:
		return name + " has the regions to win this turn"
	case 1:
		return name + " is one region from winning"
	}
	return ""
}

func (b *Board) threats() (all []string) {
	for p := range powers {
		if threat := b.threat(p); threat != "" {
			all = append(all, threat)
		}
	}
	return all
}

const bannerHeight = 26

// drawThreats sets a banner for each from the top of area.
func drawThreats(n *ui.Node, area ui.Rect, threats []string) {
	style := ui.Bold.At(12, ui.Ink)
	for _, threat := range threats {
		row := area.CutTop(bannerHeight).Inset(4, 2)
		banner := n.Child(row.CutLeft(min(row.W, style.Width(threat)+34)))
		line := banner.Bounds()
		banner.Fill(line, 4, ui.Alarm)
		banner.Icon(line.CutLeft(26).Centre(), 15, assets.Warning, ui.Ink)
		banner.Label(line, ui.Left, style, threat)
	}
}
