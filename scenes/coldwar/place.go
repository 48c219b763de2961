package coldwar

import (
	"fmt"
	"strings"

	"brinkmanship/assets"
	"brinkmanship/engine/ui"
	"brinkmanship/engine/words"
)

var placeKinds = map[string]string{"home": "Home country", "sea": "Sea zone"}

func (b *Board) explainPlace(i int) *ui.Tip {
	g, place := &b.guide.Places[i], &b.view.Places[i]
	tip := &ui.Tip{Title: b.names[g.ID], Aside: placeKinds[g.Kind]}
	note := func(icon assets.Icon, ink ui.Color, text string) {
		tip.Lines = append(tip.Lines, ui.TipLine{Icon: icon, IconColor: ink, Words: text})
	}
	if g.Kind == "region" {
		tip.Aside = fmt.Sprint("Worth ", place.Value, " SP")
	}
	if owner, ok := powerOf(place.Controller); ok {
		note(assets.Crown, owner.ink, "Controlled by "+b.inSentence(owner.id)+".")
	}
	if owner, ok := powerOf(place.Vital); ok {
		note(assets.Star, owner.ink, "Vital to "+b.inSentence(owner.id)+", which pays a penalty to any rival with control here.")
	} else if owner, ok := powerOf(g.VitalFor); ok && b.view.Turn == 0 {
		note(assets.Star, ui.Grey, "Could become vital to "+b.inSentence(owner.id)+".")
	}
	if g.Volatile {
		note(assets.Fire, ui.Rust, "Every power pays a penalty to whoever has control here.")
	}
	if place.NoIncome {
		note(assets.NoMoney, ui.Rust, "Pays no income this turn.")
	}
	if place.Actions > 0 {
		note(assets.Circle, ui.Grey, words.Count(place.Actions, "action")+" taken here this phase.")
	}
	first := len(tip.Lines)
	for _, p := range b.pillsOf(i) {
		line := ui.TipLine{Icon: assets.Cube, IconColor: p.owner.ink, Lead: p.owner.name + ":", Words: b.listStacks(p.stacks)}
		line.Ruled = len(tip.Lines) == first && first > 0
		tip.Lines = append(tip.Lines, line)
	}
	if len(tip.Lines) == first {
		tip.Lines = append(tip.Lines, ui.TipLine{Words: "Nobody has a piece here.", Color: ui.FadedInk})
	}
	if len(g.Adjacent) > 0 {
		var names []string
		for _, id := range g.Adjacent {
			names = append(names, b.inSentence(id))
		}
		tip.Lines = append(tip.Lines, ui.TipLine{Words: "Next to " + words.List(names, "and") + ".", Color: ui.FadedInk, Ruled: true})
	}
	return tip
}

// inSentence is the name of a place or a power with any article.
func (b *Board) inSentence(id string) string { return b.guide.Places[b.places[id]].Name }

func (b *Board) listStacks(stacks []stack) string {
	var names []string
	for _, s := range stacks {
		switch {
		case s.kind == "link":
			names = append(names, "a diplomatic link")
		case s.count > 1:
			names = append(names, words.Count(s.count, strings.ToLower(b.piece(s.kind).Name)))
		default:
			names = append(names, strings.ToLower(b.piece(s.kind).Name))
		}
	}
	return strings.Join(names, ", ")
}
