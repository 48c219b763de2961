package newcoldwar

import (
	"fmt"
	"slices"

	"brinkmanship/assets"
	"brinkmanship/engine/rules"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
	"brinkmanship/scenes/board"
	"brinkmanship/scenes/parts/signs"
)

const pageMargin, pageGap = 14, 12

// page builds a tab that scrolls.
func page(n *ui.Node, scroll *ui.Scroll, fill func(n *ui.Node, area *ui.Rect)) {
	n.Fill(n.Bounds(), 0, ui.Sea)
	sheet, area := &ui.Node{}, ui.Box(pageMargin, 4, n.Box.W-2*pageMargin, 0)
	fill(sheet, &area)
	contents, _ := scroll.View(n, n.Bounds(), area.Y+4)
	contents.Add(sheet)
}

// grid sets tiles in as many columns as fit. Each draws itself from the top of its area, and cuts off what it takes.
func grid(area *ui.Rect, narrowest float64, tiles ...func(area *ui.Rect)) {
	abreast := max(1, int((area.W+pageGap)/(narrowest+pageGap)))
	for row := range slices.Chunk(tiles, abreast) {
		columns, bottom := area.Columns(abreast, pageGap), area.Y
		for i, tile := range row {
			tile(&columns[i])
			bottom = max(bottom, columns[i].Y)
		}
		area.CutTop(bottom - area.Y + pageGap)
	}
}

// buildRegions counts each region and subregion, and shows the last scoring.
func (b *Board) buildRegions(n *ui.Node, s *board.Surface) {
	page(n, &b.regionsPage, func(n *ui.Node, area *ui.Rect) {
		signs.Caption(n, area.CutTop(26), ui.Left, "Regions: what each would score now")
		var tiles []func(*ui.Rect)
		for i, region := range b.guide.Regions {
			tiles = append(tiles, func(area *ui.Rect) {
				tile := n.Child(area.CutTop(112))
				b.drawRegion(tile, i)
				s.Target(tile, rules.Target{Kind: newcoldwar.Region, ID: region.ID})
			})
		}
		grid(area, 228, append(tiles, func(area *ui.Rect) { b.drawTotals(n.Child(area.CutTop(112))) })...)
		grid(area, 400, func(area *ui.Rect) { b.drawSubregions(n, area) }, func(area *ui.Rect) {
			if b.view.Scoring != nil {
				drawScoring(n, area, b.view.Scoring, "last")
			}
		})
	})
}

// tileHeader fills a tile, and returns the box of each power's line under its title.
func tileHeader(n *ui.Node, ink ui.Color, title, aside string) (lines [4]ui.Rect) {
	area := n.Bounds()
	n.Fill(area, 5, ui.Panel)
	header := area.CutTop(26)
	n.FillTop(header, 5, ink)
	header = header.Inset(8, 0)
	header.CutRight(n.Label(header, ui.Right, ui.Narrow.At(11.5, ui.White), aside) + 4)
	n.Label(header, ui.Left, ui.Title.At(14, ui.White), title)
	area = area.Inset(6, 3)
	for p := range lines {
		lines[p] = area.CutTop(20)
		powers[p].drawName(n, lines[p].CutLeft(60), 12)
	}
	return lines
}

func (b *Board) drawRegion(n *ui.Node, i int) {
	g, v, ink := &b.guide.Regions[i], &b.view.Regions[i], ui.Raised
	if holder, ok := powerOf(v.Holder); ok {
		ink = holder.ink
	}
	for p, line := range tileHeader(n, ink, g.Name, fmt.Sprint("needs ", g.Minimum)) {
		at, gain, note := &v.Standings[p], v.Standings[p].VP, ""
		switch {
		case v.Holder == powers[p].id:
			gain, note = gain+at.Reward, fmt.Sprintf("in control: %d + %d", at.VP, at.Reward)
		case at.Access != "open":
			n.Icon(line.CutLeft(14).Centre(), 11, assets.Lock, ui.Faint)
			note = map[string]string{"locked": "no access yet", "never": "never"}[at.Access]
		case at.NeedCountries > 0:
			note = words.Count(at.NeedCountries, "country") + " short"
			if at.NeedVP > at.NeedCountries {
				note = fmt.Sprintf("lacks %s, %d VP", words.Count(at.NeedCountries, "country"), at.NeedVP)
			}
		default:
			note = fmt.Sprint(at.NeedVP, " VP short")
		}
		n.Label(line.CutRight(24), ui.Right, ui.Bold.At(13, ui.Bright), words.Figure(gain))
		n.Label(line, ui.Left, ui.Narrow.At(12, ui.Muted), note)
	}
}

func (b *Board) drawTotals(n *ui.Node) {
	for p, line := range tileHeader(n, ui.Raised, "All regions", "") {
		v := &b.view.Powers[p]
		n.Label(line.CutRight(36), ui.Right, ui.Bold.At(13, ui.Bright), words.Change(v.ScoringNow))
		n.Label(line, ui.Left, ui.Narrow.At(12, ui.Muted), fmt.Sprintf("%s VP would be %s", words.Figure(v.VP), words.Figure(v.VP+v.ScoringNow)))
	}
}

func (b *Board) drawSubregions(n *ui.Node, area *ui.Rect) {
	l := ledger{n, area, "subregion", min(80, area.W/6.6), 19}
	l.heading("Subregions: held · VP")
	for i, g := range b.guide.Subregions {
		v := &b.view.Subregions[i]
		l.line(g.Name, ui.NewTip(g.Name, b.subregionStanding(i)), v.Claimed, func(p int) string {
			switch {
			case v.Claimed == powers[p].id:
				return words.Change(g.Rewards[p])
			case v.Claimed != "" || g.Rewards[p] == 0:
				return "–"
			}
			return fmt.Sprintf("%d/%d · +%d", v.Held[p], len(g.Countries), g.Rewards[p])
		})
	}
}
