package newcoldwar

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
	"brinkmanship/game/newcoldwar"
)

// power is how a player looks: by shape as well as by colour.
type power struct {
	id, name string
	ink      ui.Color
	shape    ui.Icon
}

// powers are in the order of the view's arrays.
var powers = [4]power{
	{"us", "US", ui.Blue, assets.Star},
	{"eu", "EU", ui.RGB(0x117069), assets.Circle},
	{"china", "China", ui.RGB(0x925606), assets.Diamond},
	{"russia", "Russia", ui.Red, assets.Triangle},
}

var blocInks = map[string]ui.Color{"blue": ui.RGB(0x1f5294), "red": ui.RGB(0xa02b23)}

// indexOf is a power's place in the view's arrays, or -1.
func indexOf(id string) int {
	return slices.IndexFunc(powers[:], func(p power) bool { return p.id == id })
}

func powerOf(id string) (power, bool) {
	if i := indexOf(id); i >= 0 {
		return powers[i], true
	}
	return power{ink: ui.Grey}, false
}

// drawName sets a power's shape and name on a dark ground.
func (p power) drawName(n *ui.Node, box ui.Rect, size float64) {
	n.Icon(box.CutLeft(size+3).Centre(), size, p.shape, ui.Lighten(p.ink))
	box.CutLeft(2)
	n.Label(box, ui.Left, ui.Bold.At(size, ui.Lighten(p.ink)), p.name)
}

// figure is one of the public facts about a power. One with a caption is also under the map.
type figure struct {
	name, caption, help string
	value               func(*newcoldwar.PowerView) string
}

var figures = []figure{
	{"Prestige", "", "Each prestige check pays or costs VP for the box that a power is in.",
		func(p *newcoldwar.PowerView) string { return words.Change(p.Prestige) }},
	{"OP reserve", "OP res.", "A reserve adds 1 OP to a later card of this decade. A negative one must be cleared before another is bought.",
		func(p *newcoldwar.PowerView) string { return words.Change(p.Reserve) }},
	{"Media reserve", "Media res.", "When both allies have one, the media marker moves a step their way. Two negative ones move it the other way.",
		func(p *newcoldwar.PowerView) string { return words.Change(p.MediaReserve) }},
	{"Coups left", "Coups", "A power may stage three coups in a turn. The third brings a negative media marker.",
		func(p *newcoldwar.PowerView) string { return strconv.Itoa(p.CoupsLeft) }},
	{"Vetoes left", "Vetoes left", "A power has one veto in a turn, besides any free one. Each spends a marker. Point at a power's score to see which it holds.",
		vetoesLeft},
	{"Veto markers", "", "A marker stops the event of a card of up to that many OPs. E is the extra veto, which costs VP, and P the free one of the presidency.",
		vetoMarkers},
	{"Cards in hand", "", "Four are dealt each turn, and three of them are played.",
		func(p *newcoldwar.PowerView) string { return strconv.Itoa(p.Cards) }},
	{"Secret objectives", "", "Objectives that it has not declared.",
		func(p *newcoldwar.PowerView) string { return strconv.Itoa(p.Secret) }},
	{"A prestige check now", "", "The VP that it would get from a prestige check, with the media as they stand.",
		func(p *newcoldwar.PowerView) string { return words.Change(p.CheckNow) }},
	{"A global scoring now", "", "The VP that it would get from all the regions, before any media moves.",
		func(p *newcoldwar.PowerView) string { return words.Change(p.ScoringNow) }},
}

func vetoesLeft(p *newcoldwar.PowerView) string {
	if p.Vetoed && len(p.Vetoes) > 0 && !slices.Contains(p.Vetoes, "presidency") {
		return fmt.Sprint(len(p.Vetoes), " next turn")
	}
	return strconv.Itoa(len(p.Vetoes))
}

func vetoMarkers(p *newcoldwar.PowerView) string {
	if len(p.Vetoes) == 0 {
		return "none"
	}
	var marks []string
	for _, veto := range p.Vetoes {
		marks = append(marks, strings.ToUpper(veto[:1]))
	}
	return strings.Join(marks, ", ")
}

// wayToWin says how a power can end the game early.
func (b *Board) wayToWin(p *newcoldwar.PowerView) string {
	if !p.Automatic {
		return fmt.Sprintf("Has declared %d of the %d objectives that win the game.", len(p.Declared), p.ToWin)
	}
	var names []string
	for _, id := range p.Targets {
		i := b.regions[id]
		name := b.guide.Regions[i].Name
		if b.view.Regions[i].Holder == p.ID {
			name += " (held)"
		}
		names = append(names, name)
	}
	return "A printed bot, which wins by controlling " + words.List(names, "and") + "."
}
